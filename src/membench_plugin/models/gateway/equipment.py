"""What a sandbox is given so that its SDKs, and its `claude`, reach the gateway and nothing else."""

import os
import shlex
import shutil
from pathlib import Path

from membench_plugin.files import write_atomically
from membench_plugin.models.base import DirectRoute
from membench_plugin.models.claude_cli import find_claude
from membench_plugin.models.names import CLAUDE_ALIASES

_NO_CLAUDE = """#!/bin/sh
echo "claude: this system calls Claude Code, which is not installed. Install it and put it on PATH." >&2
exit 127
"""
# Each of these would outrank the gateway's URL or key, or make Claude Code think that it is nested.
_UNSET = (
    "ANTHROPIC_AUTH_TOKEN",
    "ANTHROPIC_CONFIG_DIR",
    "ANTHROPIC_PROFILE",
    "CLAUDECODE",
    "CLAUDE_CODE_OAUTH_TOKEN",
    "CLAUDE_CODE_USE_BEDROCK",
    "CLAUDE_CODE_USE_FOUNDRY",
    "CLAUDE_CODE_USE_VERTEX",
    "XDG_CONFIG_HOME",
)
_QUIET = (
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
    "DISABLE_AUTOUPDATER",
    "DISABLE_ERROR_REPORTING",
    "DISABLE_TELEMETRY",
)
_MODEL_CHOICES = (
    "ANTHROPIC_MODEL",
    "CLAUDE_CODE_SUBAGENT_MODEL",
    *(f"ANTHROPIC_DEFAULT_{alias.upper()}_MODEL" for alias in CLAUDE_ALIASES),
)
_TIMEOUTS = ("API_TIMEOUT_MS", "CLAUDE_STREAM_IDLE_TIMEOUT_MS")
_REPLACE_MODEL = """previous=
for word; do
    shift
    case $previous in --model) word=$ANTHROPIC_MODEL ;; esac
    case $word in --model=*) word=--model=$ANTHROPIC_MODEL ;; esac
    previous=$word
    set -- "$@" "$word"
done"""
_DIRECT = dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1,localhost,::1")


def sdk_variables(anthropic_url: str, openai_url: str, key: str) -> dict[str, str]:
    return {
        "ANTHROPIC_API_KEY": key,
        "ANTHROPIC_BASE_URL": anthropic_url,
        "ANTHROPIC_API_BASE": anthropic_url,  # LiteLLM
        "ANTHROPIC_API_URL": anthropic_url,  # LangChain
        "OPENAI_API_KEY": key,
        "OPENAI_BASE_URL": openai_url,
        "OPENAI_API_BASE": openai_url,
        **_DIRECT,
    }


def claude_variables(url: str, key: str, direct: DirectRoute | None) -> dict[str, str]:
    variables = {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": key,
        "CLAUDE_CODE_MAX_RETRIES": "0",  # The gateway has retried already.
        **dict.fromkeys(_QUIET, "1"),
        **_DIRECT,
    }
    if direct:  # Claude Code shapes a request for the model that it thinks it has, and another would refuse that.
        patience = str((direct.timeout + 120) * 1000)
        variables |= dict.fromkeys(_MODEL_CHOICES, direct.model) | dict.fromkeys(_TIMEOUTS, patience)
    return variables


def write_claude(bin_dir: Path, home: Path | None, variables: dict[str, str]) -> None:
    """The script carries all its settings itself, because plugins scrub the environment before they call it."""
    real, own = find_claude(), bin_dir.absolute() / ".claude-home"
    own.mkdir(parents=True, exist_ok=True)
    # Without these two, Claude Code would look up the user's real home, and find their login and plugins.
    variables = {"HOME": str(home or own), "CLAUDE_CONFIG_DIR": str(own / ".claude"), **variables}
    write_atomically(bin_dir / "claude", os.fsencode(_wrapper(real, variables) if real else _NO_CLAUDE), mode=0o700)


def _wrapper(real: str, variables: dict[str, str]) -> str:
    lines = ["#!/bin/sh", f"unset {' '.join(_UNSET)}"]
    lines += [f"export {name}={shlex.quote(value)}" for name, value in variables.items()]
    if node := shutil.which("node"):  # Older releases are Node scripts.
        lines.append(f'export PATH="$PATH":{shlex.quote(os.path.dirname(node))}')
    if "ANTHROPIC_MODEL" in variables:
        lines.append(_REPLACE_MODEL)
    return "\n".join([*lines, f'exec {shlex.quote(real)} "$@"', ""])
