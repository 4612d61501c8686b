"""Which lines of a transcript are repeats, and which prompts were abandoned by a rewind.

Walking the parent links back from the last line loses prompts in real files, whose chains have
gaps. So file order stands, and a branch is dropped only where two typed messages share a parent.
"""

import sqlite3
from typing import Literal

Role = Literal["typed", "message", "link"]


class Branches:
    """Its index is a temporary file, so that memory stays flat however many records there are."""

    def __init__(self) -> None:
        self._index = sqlite3.connect("")
        self._index.executescript(
            """
            PRAGMA cache_size = -512;
            CREATE TABLE records (uuid BLOB PRIMARY KEY, line INTEGER, anchor BLOB, typed INTEGER) WITHOUT ROWID;
            CREATE TABLE typed (line INTEGER PRIMARY KEY, anchor BLOB, previous INTEGER);
            """
        )
        self._latest_typed = 0

    def close(self) -> None:
        self._index.close()

    def add(self, line: int, uuid: str, parent: str, role: Role) -> None:
        """A `link`, such as an attachment, is looked through: it stands for the message above it."""
        if uuid and self._find(uuid):
            return
        _, anchor, typed = (parent and self._find(parent)) or (0, _key(parent), self._latest_typed)
        if role == "typed":
            self._index.execute("INSERT INTO typed VALUES (?, ?, ?)", (line, anchor, typed))
            typed = self._latest_typed = line
        if uuid:
            anchor = anchor if role == "link" and anchor else _key(uuid)
            self._index.execute("INSERT INTO records VALUES (?, ?, ?, ?)", (_key(uuid), line, anchor, typed))

    def is_repeat(self, line: int, uuid: str) -> bool:
        found = self._find(uuid) if uuid else None
        return found is not None and found[0] != line

    def abandoned(self) -> set[int]:
        """Of the typed messages that share a parent, the one that the session last built on stays."""
        typed = self._index.execute("SELECT line, anchor, previous FROM typed ORDER BY line").fetchall()
        last_use: dict[int, int] = {}
        for line, _, previous in reversed(typed):
            last_use[previous] = max(last_use.get(previous, 0), last_use.setdefault(line, line))
        winning_use: dict[bytes, int] = {}
        for line, anchor, _ in typed:
            winning_use[anchor] = max(winning_use.get(anchor, 0), last_use[line])
        dropped: set[int] = set()
        for line, anchor, previous in typed:
            if previous in dropped or (anchor and last_use[line] < winning_use[anchor]):
                dropped.add(line)
        return dropped

    def _find(self, uuid: str) -> tuple[int, bytes, int] | None:
        query = "SELECT line, anchor, typed FROM records WHERE uuid = ?"
        row: tuple[int, bytes, int] | None = self._index.execute(query, (_key(uuid),)).fetchone()
        return row


def _key(uuid: str) -> bytes:
    return uuid.encode(errors="replace")
