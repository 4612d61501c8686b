"""The operating system's sandbox: whether Claude Code can have one here, and the same for membench's checks."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from membench_plugin.errors import SetupError, TrialError
from membench_plugin.host.live.reach import Reach, reach_in
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.models.claude_cli import find_claude
from membench_plugin.text import listing, one_line

_SEATBELT = "/usr/bin/sandbox-exec"
_PACKAGES = {"bwrap": "bubblewrap", "socat": "socat", "git": "git"}
_INSTALLERS = {
    "apt-get": "sudo apt-get install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "zypper": "sudo zypper install",
    "apk": "sudo apk add",
    "brew": "brew install",
}
_SEATBELT_BASE = """(version 1)
(deny default)
(allow process-exec process-fork sysctl-read ipc-posix-sem ipc-posix-shm file-read*)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-write-data file-ioctl (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))"""


def require_claude() -> str:
    if claude := find_claude():
        return claude
    raise SetupError("A live session needs Claude Code on PATH. Install it: npm install -g @anthropic-ai/claude-code")


def require_confinement() -> None:
    """Call once before a live run. Raises `SetupError` with the line that installs what is missing."""
    require_claude()
    why = "A live session runs a model's commands, so it needs Claude Code's sandbox"
    if sys.platform not in ("linux", "darwin"):
        raise SetupError(f"{why}, which exists on Linux, macOS and WSL 2 only.")
    needed = _PACKAGES if sys.platform == "linux" else {"git": "git"}
    if missing := [package for program, package in needed.items() if not shutil.which(program)]:
        line = next((line for program, line in _INSTALLERS.items() if shutil.which(program)), _INSTALLERS["apt-get"])
        raise SetupError(f"{why}, and git. This machine lacks {listing(missing)}. Run: {line} {' '.join(missing)}")
    with Sandbox.create() as sandbox:
        try:
            tried = sandbox.run([*confined(reach_in(sandbox, ()), [sandbox.tmp]), "/bin/sh", "-c", ":"], timeout=60)
            fault = (tried.stderr or f"exit status {tried.returncode}") if tried.returncode else None
        except TrialError as error:
            fault = str(error)
    if fault:
        cure = (
            "Let bwrap make user namespaces: Ubuntu 24.04 and later need an AppArmor profile for it, and most "
            "containers and WSL 1 forbid them"
            if sys.platform == "linux"
            else "One sandbox cannot start in another, so run membench from a plain terminal"
        )
        raise SetupError(f"{why}, which cannot start here ({one_line(fault)}). {cure}.")


def confined(reach: Reach, writable: Sequence[Path]) -> list[str]:
    """The words to put before a command so that it has no network, and writes only in `writable`."""
    if sys.platform == "darwin":
        return [_SEATBELT, "-p", seatbelt_profile(reach, writable)]
    words = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent"]
    words += ["--new-session", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
    for place, readable in reach.layers():
        if readable:
            words += ["--ro-bind-try", str(place), str(place)]
        else:
            words += ["--tmpfs", str(place)] if place.is_dir() else ["--ro-bind", "/dev/null", str(place)]
    return [*words, *(word for place in writable for word in ("--bind", str(place), str(place))), "--"]


def seatbelt_profile(reach: Reach, writable: Sequence[Path]) -> str:
    """Of the rules that match, the last decides."""

    def below(place: Path) -> str:
        return f"(subpath {json.dumps(str(place), ensure_ascii=False)})"

    rules = [f"({'allow' if readable else 'deny'} file-read* {below(place)})" for place, readable in reach.layers()]
    rules += [f"(allow file-read* file-write* {below(place)})" for place in writable]
    # Programs look at each folder on the way to their files.
    return "\n".join([_SEATBELT_BASE, *rules, "(allow file-read-metadata (vnode-type DIRECTORY))"])
