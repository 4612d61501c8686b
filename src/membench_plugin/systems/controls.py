"""The trivial baselines. Each keeps one verbatim row per message, per project."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, ClassVar

from membench_plugin import __version__
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, Question, System, TrialContext

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_COLUMNS = "text, role, turn"
_MOST_KNOWN_VECTORS = 10_000

_known_vectors: dict[str, bytes] = {}


def _row(text: str, role: str, turn: str, score: float | None = None) -> Row:
    return Row(text, kind=role, score=score, source=(turn,), verbatim=True)


class _Messages(Memory):
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # The file is a throw-away copy; what must survive a crash is in the sandbox's snapshots.
        database.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA locking_mode = EXCLUSIVE"
        )
        database.execute("CREATE TABLE IF NOT EXISTS messages (text, role, turn, project, vector)")

    def replay(self, session: Session) -> None:
        messages = [
            (text, role, turn.id, session.project)
            for turn in session.turns
            for role, text in (("user", turn.user), ("assistant", turn.assistant))
            if text
        ]
        with self._database:
            self._database.executemany(f"INSERT INTO messages ({_COLUMNS}, project) VALUES (?, ?, ?, ?)", messages)

    def stored(self) -> list[Row]:
        return self._rows(f"SELECT {_COLUMNS} FROM messages ORDER BY rowid")

    def _rows(self, query: str, parameters: Iterable[Any] = ()) -> list[Row]:
        return [_row(*columns) for columns in self._database.execute(query, tuple(parameters))]


class _Forgetful(_Messages):
    def replay(self, session: Session) -> None:
        pass

    def search(self, question: Question, top_k: int) -> list[Row]:
        return []


class _Newest(_Messages):
    def search(self, question: Question, top_k: int) -> list[Row]:
        query = f"SELECT {_COLUMNS} FROM messages WHERE project = ? ORDER BY rowid DESC LIMIT ?"
        return self._rows(query, (question.project, top_k))


class _Keywords(_Messages):
    def replay(self, session: Session) -> None:
        (last,) = self._database.execute("SELECT coalesce(max(rowid), 0) FROM messages").fetchone()
        super().replay(session)
        with self._database:
            index = self.index_of(session.project)
            self._database.execute(
                f"INSERT INTO {index} (rowid, text) SELECT rowid, text FROM messages WHERE rowid > ?", (last,)
            )

    def search(self, question: Question, top_k: int) -> list[Row]:
        # Quoted, so that words such as NOT and NEAR are not operators.
        terms = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"[^\W_]+", question.text.lower())))
        index = self.index_of(question.project)
        best = f"SELECT rowid AS id, -bm25({index}) AS score FROM {index}(?) ORDER BY score DESC, id LIMIT ?"
        query = f"SELECT {_COLUMNS}, score FROM ({best}) JOIN messages ON messages.rowid = id ORDER BY score DESC, id"
        return self._rows(query, (terms, top_k)) if terms else []

    def index_of(self, project: str) -> str:
        """An index for each project, so that ranking need not read every matching row to filter it."""
        name = f"words_{project.encode().hex()}"
        layout = "fts5(text, content = '', tokenize = 'porter unicode61')"
        self._database.execute(f"CREATE VIRTUAL TABLE IF NOT EXISTS {name} USING {layout}")
        return name


def _embedded(texts: list[str]) -> dict[str, bytes]:
    """Scenarios share background sessions. Queries are not remembered, so that search latency stays real."""
    from membench_plugin.models.embeddings import embed

    vectors = {text: vector for text in texts if (vector := _known_vectors.get(text))}
    new = [text for text in dict.fromkeys(texts) if text not in vectors]
    vectors |= {text: vector.tobytes() for text, vector in zip(new, embed(new), strict=True)}
    if len(_known_vectors) > _MOST_KNOWN_VECTORS:
        _known_vectors.clear()
    _known_vectors.update(vectors)
    return vectors


class _Vectors(_Messages):
    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(database)
        self._indexes: dict[str, tuple[list[tuple[str, str, str]], NDArray[np.float32]]] = {}

    def drain(self, timeout: float) -> None:
        if new := self._database.execute("SELECT rowid, text FROM messages WHERE vector IS NULL").fetchall():
            vectors = _embedded([text for _, text in new])
            with self._database:
                updates = [(vectors[text], rowid) for rowid, text in new]
                self._database.executemany("UPDATE messages SET vector = ? WHERE rowid = ?", updates)
            self._indexes.clear()

    def search(self, question: Question, top_k: int) -> list[Row]:
        import numpy as np

        from membench_plugin.models.embeddings import embed

        if question.project not in self._indexes:
            query = f"SELECT {_COLUMNS}, vector FROM messages WHERE project = ? ORDER BY rowid"
            found = self._database.execute(query, (question.project,)).fetchall()
            matrix = np.array([np.frombuffer(columns[-1], dtype=np.float32) for columns in found])
            self._indexes[question.project] = ([columns[:-1] for columns in found], matrix)
        messages, matrix = self._indexes[question.project]
        if not messages:
            return []
        # Rounded, so that equal texts tie and keep their order whatever batch they were embedded in.
        cosines = np.round(matrix @ embed([question.text])[0], 5)
        best = np.argsort(-cosines, kind="stable")[:top_k]
        return [_row(*messages[int(index)], round(float(cosines[index]), 5)) for index in best]


class _Control(System):
    is_control = True
    megabytes = 20
    memory: ClassVar[type[_Messages]]

    def version(self) -> str:
        return __version__

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[Memory]:
        with closing(sqlite3.connect(context.sandbox.home / "messages.db")) as database:
            yield self.memory(database)


class NoMemory(_Control):
    name = "none"
    summary = "control: remembers nothing"
    memory = _Forgetful


class Recent(_Control):
    name = "recent"
    summary = "control: the newest messages, whatever the query"
    memory = _Newest


class Bm25(_Control):
    name = "bm25"
    summary = "control: keyword search over all messages (SQLite FTS5)"
    memory = _Keywords

    def unavailable(self) -> str | None:
        try:
            with closing(sqlite3.connect(":memory:")) as database:
                _Keywords(database).index_of("any")
        except sqlite3.OperationalError:
            return "this Python's SQLite lacks FTS5. Use a Python from python.org or uv."
        return None


class Vector(_Control):
    name = "vector"
    summary = "control: MiniLM cosine search over all messages"
    memory = _Vectors

    def prepare(self) -> None:
        from membench_plugin.models.embeddings import ensure_model

        ensure_model()
