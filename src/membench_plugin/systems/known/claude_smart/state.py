"""What claude-smart has on disk, to tell whether a probe changed it."""

from dataclasses import dataclass
from pathlib import Path

from membench_plugin.host.sandbox.snapshots import file_states
from membench_plugin.systems.support.http_service import read_database

# A virtual table's content is in ordinary ones, which need no extension to be read.
_PLAIN_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'"


@dataclass(frozen=True)
class DiskState:
    data: Path
    hooks_folder: Path
    files: frozenset[tuple[str, int, int]]
    rows: int
    """A hash. A search writes to the database's files, though it changes no row."""

    @classmethod
    def of(cls, data: Path, hooks_folder: Path) -> "DiskState":
        states = (state for folder in (data, hooks_folder) for state in file_states(str(folder)))
        files = frozenset(state for state in states if not state[0].endswith((".db", "-wal", "-shm", ".log")))
        return cls(data, hooks_folder, files, hash(tuple(map(_rows_hash, sorted(data.rglob("*.db"))))))

    def restore(self) -> bool:
        """Deletes the files that hooks have added since. False if more has changed, which takes a restart to undo."""
        now = DiskState.of(self.data, self.hooks_folder)
        added = [Path(path) for path, _, _ in now.files - self.files]
        is_only_added_to = now.rows == self.rows and self.files <= now.files
        if not is_only_added_to or not all(path.is_relative_to(self.hooks_folder) for path in added):
            return False
        for path in added:
            path.unlink(missing_ok=True)
        return True


def _rows_hash(database: Path) -> int:
    names = (name.replace('"', '""') for (name,) in read_database(database, _PLAIN_TABLES))
    return hash(tuple(hash(tuple(read_database(database, f'SELECT * FROM "{name}"'))) for name in names))
