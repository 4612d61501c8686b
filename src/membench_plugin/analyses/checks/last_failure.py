"""The last command that failed for a cause other than its input, kept for `doctor --bundle`."""

import contextlib
import json
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from membench_plugin import paths
from membench_plugin.errors import InputError, SetupError
from membench_plugin.files import write_atomically

FORMAT = 1


def remember(command: str, error: Exception) -> None:
    """Only a `SetupError` keeps its message. Any other may quote a conversation."""
    if isinstance(error, InputError | BrokenPipeError):
        return
    frames = traceback.extract_tb(error.__traceback__)
    failure = {
        "format": FORMAT,
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": command,
        "error": type(error).__name__,
        "message": str(error) if isinstance(error, SetupError) else None,
        "raised_in": [f"{'/'.join(Path(f.filename).parts[-3:])}:{f.lineno} {f.name}" for f in frames[-12:]],
    }
    with contextlib.suppress(Exception):  # The failure itself matters more.
        write_atomically(_file(), json.dumps(failure))


def recall() -> dict[str, Any] | None:
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        failure: dict[str, Any] = json.loads(_file().read_bytes())
        return failure if failure["format"] == FORMAT else None
    return None


def _file() -> Path:
    return paths.cache_dir() / "last-failure.json"
