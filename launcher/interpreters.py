"""Finds a Python that can run membench."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# The versions for which scripts/pin has checked that every pin has a wheel.
OLDEST, NEWEST = (3, 11), (3, 13)
PINNED_RANGE = ">=3.11,<3.14"

_NAMES = ("python3.13", "python3.12", "python3.11", "python3")


def find_python(*, accept_newer: bool) -> str | None:
    """One in the pinned range. Failing that a newer one, if it is accepted."""
    newer = None
    for candidate in _candidates():
        version, python = inspect(candidate)
        if OLDEST <= version <= NEWEST:
            return python
        if version > NEWEST and accept_newer:
            newer = newer or python
    return newer


def _candidates() -> Iterator[str]:
    yield os.path.realpath(sys.executable)
    home = Path(os.path.expanduser("~"))
    pyenv = Path(os.environ.get("PYENV_ROOT") or home / ".pyenv")
    folders = [Path(entry) for entry in os.get_exec_path() if os.path.isabs(entry)]
    folders += [home / ".local" / "bin", Path("/opt/homebrew/bin")]
    folders += sorted(pyenv.glob("versions/3.1[1-9]*/bin"), reverse=True)
    for folder in dict.fromkeys(folders):
        for name in _NAMES:
            # On macOS that one is 3.9 at best, and at worst opens an installation dialog.
            is_apples = sys.platform == "darwin" and folder == Path("/usr/bin")
            if os.access(folder / name, os.X_OK) and not is_apples:
                yield str(folder / name)


def inspect(python: str) -> tuple[tuple[int, ...], str]:
    """Its version, and the program behind any shim or link. A pyenv shim can exist and yet not run."""
    try:
        printed = subprocess.run(
            [python, "-I", "-S", "-c", "import sys; print(*sys.version_info[:2], sys.executable)"],
            cwd="/",
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=30,
            check=True,
        ).stdout
        major, minor, program = os.fsdecode(printed).rstrip("\n").split(" ", 2)
        return (int(major), int(minor)), os.path.realpath(program)
    except (OSError, ValueError, subprocess.SubprocessError):
        return (), python
