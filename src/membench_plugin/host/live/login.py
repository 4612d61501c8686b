"""Experimental: live sessions on a Claude subscription, through a sign-in that only they use.

Claude Code itself signs in, keeps the token and talks to Anthropic. membench only names the folder to it: it never
opens that folder's files, and no request passes through its gateway.
"""

import json
import os
import re
from pathlib import Path

from membench_plugin import paths
from membench_plugin.errors import SetupError
from membench_plugin.host.live.confinement import require_claude
from membench_plugin.host.sandbox import Sandbox

_WAY_OUT = re.compile(r"(https?|no)_proxy|NODE_EXTRA_CA_CERTS", re.IGNORECASE)


def login_folder() -> Path:
    return paths.data_dir() / "login"


def by_sign_in() -> dict[str, str]:
    """For `Agent.access`. The sandbox then needs the machine's network."""
    way_out = {name: value for name, value in os.environ.items() if _WAY_OUT.fullmatch(name)}
    return {"CLAUDE_SECURESTORAGE_CONFIG_DIR": str(login_folder()), **way_out}


def sign_in() -> None:
    """Hands the terminal to `claude auth login`. Raises `SetupError` unless a trial could then use the sign-in."""
    login_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    with Sandbox.create() as sandbox:
        terminal = {"stdin": None, "stdout": None, "stderr": None, "start_new_session": False}
        sandbox.spawn(
            [require_claude(), "auth", "login", "--claudeai"], env=by_sign_in(), log=None, cwd=None, **terminal
        ).wait()
    if not is_signed_in():
        raise SetupError("The sign-in did not finish, or this Claude Code cannot keep a separate one. Use an API key.")


def sign_out() -> None:
    _auth("logout")


def is_signed_in() -> bool:
    """Costs no model call. It asks from a new sandbox, as a trial would."""
    try:
        return login_folder().is_dir() and json.loads(_auth("status"))["loggedIn"] is True
    except (ValueError, LookupError, TypeError):
        return False


def _auth(action: str) -> str:
    with Sandbox.create() as sandbox:
        return sandbox.run([require_claude(), "auth", action], timeout=60, env=by_sign_in()).stdout
