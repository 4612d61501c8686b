"""What membench remembers about a history beside the file itself, so that a later call undoes no edit."""

import hashlib
from pathlib import Path

import msgspec

from membench_plugin import paths
from membench_plugin.errors import InputError
from membench_plugin.files import write_atomically
from membench_plugin.scenario.schema import Probe

FORMAT = 1


class HistoryLedger(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    checksum: str = ""
    """Of the file as membench last wrote it."""
    max_turns: int | None = None
    seed: int = 0
    written: dict[str, int] = {}
    """The extent of each turn in that file. One that is no longer there was deleted by the user."""
    closed: set[str] = set()
    """Turns that are never again taken from a transcript: repeats, and those that the user deleted."""
    drafted: set[str] = set()
    """Turns that a model has read."""
    said_again: dict[str, str] = {}
    """The redacted repeat behind each guessed probe, for a review."""

    def save(self, history: Path) -> None:
        write_atomically(_path_for(history), msgspec.json.encode(self, order="deterministic"))


def ledger_of(history: Path) -> HistoryLedger:
    path = _path_for(history)
    if not (history.exists() and path.exists()):
        return HistoryLedger()
    try:
        ledger = msgspec.json.decode(path.read_bytes(), type=HistoryLedger)
    except msgspec.DecodeError:
        raise InputError(f"{path}: damaged. Delete it; turns that you took out of {history} may then return.") from None
    if ledger.format != FORMAT:
        raise InputError(f"{path}: written by a newer membench. Update membench.")
    return ledger


def checksum_of(history: Path) -> str:
    with history.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def key_of(probe: Probe) -> str:
    return hashlib.sha256(repr((probe.query, probe.ground_truth)).encode()).hexdigest()[:16]


def _path_for(history: Path) -> Path:
    digits = hashlib.sha256(bytes(history.resolve())).hexdigest()[:12]
    return paths.data_dir() / "histories" / f"{history.stem[:80]}-{digits}.json"
