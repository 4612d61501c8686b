"""The folder of recordings, and the switch that hooks/record.sh obeys."""

from pathlib import Path

from membench_plugin import paths
from membench_plugin.files import write_atomically


def recording_files() -> list[Path]:
    return sorted(paths.recordings_dir().glob("*.jsonl"))


def is_on() -> bool:
    return not _off_file().exists()


def switch(on: bool) -> None:
    if on:
        _off_file().unlink(missing_ok=True)
    else:
        write_atomically(_off_file(), "While this file exists, membench records no session.\n")


def purge() -> int:
    files = recording_files()
    for file in list(paths.recordings_dir().glob("*.jsonl*")):  # With what an interrupted recorder left.
        file.unlink(missing_ok=True)
    return len(files)


def _off_file() -> Path:
    return paths.data_dir() / "recording-off"
