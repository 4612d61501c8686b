"""Finding the user's Claude Code, and the environment in which membench starts it."""

import json
import os
import shutil
import subprocess
import tempfile

# What a running Claude Code gives its hooks and tools. A child that inherits it acts as part of that session.
_SESSION_VARIABLES = (
    "CLAUDECODE",
    "CLAUDE_CODE_CHILD_SESSION",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_MESSAGING_",
    "CLAUDE_CODE_SESSION_",
    "CLAUDE_CODE_SSE_PORT",
    "CLAUDE_EFFORT",
    "CLAUDE_ENV_FILE",
    "CLAUDE_PID",
    "CLAUDE_PLUGIN_",
    "CLAUDE_PROJECT_DIR",
)


def find_claude() -> str | None:
    found = shutil.which("claude")
    return os.path.abspath(found) if found else None


def user_environment() -> dict[str, str]:
    """This process's environment, with its login and without the session that may have started membench."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_SESSION_VARIABLES)}
    return inherited | {"MEMBENCH_REPLAY": "1"}


def is_logged_in() -> bool:
    """Costs no model call. Claude Code counts any key as a login, even a wrong one."""
    if not (claude := find_claude()):
        return False
    try:
        with tempfile.TemporaryDirectory(prefix="membench-") as empty:
            status = subprocess.run(
                [claude, "auth", "status"],
                env=user_environment(),
                cwd=empty,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=60,
            )
        return json.loads(status.stdout)["loggedIn"] is True
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError):
        return False
