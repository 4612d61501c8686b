"""One trial's Mem0, kept in its sandbox. Embedded Qdrant is not thread-safe, so no two trials share one."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from membench_plugin.errors import MembenchError, TrialError
from membench_plugin.files import write_atomically
from membench_plugin.models import embeddings
from membench_plugin.models.base import Request
from membench_plugin.results.row import Row
from membench_plugin.results.trial import TO_ADD_WHAT_IS_OFF
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.known.mem0 import boosts, library
from membench_plugin.text import encodable, one_line

FORMAT = 1
DEFAULT_THRESHOLD = 0.1
_ENTITIES = "entity boosts"


@dataclass(frozen=True)
class Origin:
    """The turn that a row comes from."""

    project: str
    turn: str
    at: datetime | None


@dataclass(frozen=True)
class StoredRow:
    id: str
    text: str
    metadata: dict[str, Any]
    score: float | None = None

    def row(self) -> Row:
        metadata = self.metadata
        source = (metadata["turn"],) if metadata["turn"] else ()
        return Row(
            self.text, metadata["kind"], self.score, source, metadata.get("verbatim", False), at=metadata.get("said_at")
        )


class Store:
    def __init__(self, mem0: Any, context: TrialContext) -> None:
        self._mem0 = mem0
        self._diagnostics = context.diagnostics
        self._uses_spacy = context.diagnostics.settings[_ENTITIES] == "on"
        self._writes: int = max((entry.metadata["order"] for entry in self.entries()), default=0)

    @classmethod
    @contextmanager
    def open(cls, context: TrialContext) -> Iterator["Store"]:
        library.load()
        from mem0 import Memory

        folder = context.sandbox.home / "mem0"
        folder.mkdir(exist_ok=True)
        encoder = _choose_boosts(context, folder / "membench.json")
        context.diagnostics.settings["embedder"] = embeddings.MODEL_ID
        with ExitStack() as closing:
            with _as_trial_error("open its store"):
                mem0 = Memory(_config(str(folder / "qdrant"), str(folder / "history.db")))
            closing.callback(mem0.close)
            closing.callback(mem0.vector_store.client.close)  # Mem0's own close leaves the store locked.
            # Left at None, Mem0 would download one. False is its mark for "unavailable".
            mem0.vector_store._bm25_encoder = encoder or False
            if boosts.has_entities():
                mem0.entity_store._bm25_encoder = encoder or False
            yield cls(mem0, context)

    def extract(self, messages: list[dict[str, str]], origin: Origin, ask: Callable[[Request], str]) -> None:
        """Mem0's own `add`, whose one model call goes to `ask`."""
        self._mem0.llm.ask = ask
        self._add(messages, origin, {"kind": "memory"}, infer=True)

    def keep(self, text: str, origin: Origin, metadata: dict[str, Any], role: str = "user") -> None:
        """Store a text as it is. `metadata` holds at least a `kind`."""
        self._add([{"role": role, "content": text}], origin, metadata, infer=False)

    def delete(self, entry: StoredRow) -> None:
        with self._working("delete a row"):
            self._mem0.delete(entry.id)

    def search(self, query: str, project: str, top_k: int, threshold: float = DEFAULT_THRESHOLD) -> list[StoredRow]:
        """Mem0's own search. `threshold` applies to the cosine, before any boost."""
        with self._working("search"):
            # Mem0 ignores limit= silently; top_k is the real argument.
            found = self._mem0.search(
                encodable(query), filters={"user_id": _user_id(project)}, top_k=top_k, threshold=threshold
            )
        return [StoredRow(hit["id"], hit["memory"], hit["metadata"], hit["score"]) for hit in found["results"]]

    def nearest(self, text: str, project: str, kind: str, count: int) -> list[StoredRow]:
        """By cosine alone, which Mem0's search mixes with its boosts."""
        with self._working("search"):
            vector = self._mem0.embedding_model.embed(text)
            points = self._mem0.vector_store.search(text, vector, count, {"user_id": _user_id(project), "kind": kind})
        return [StoredRow(str(point.id), point.payload["data"], point.payload, point.score) for point in points]

    def entries(self) -> list[StoredRow]:
        """Every row of every project, oldest first. Mem0's `get_all` stops at 20 and wants one user."""
        vectors = self._mem0.vector_store
        with _as_trial_error("list its rows"):
            points, _ = vectors.list(top_k=vectors.client.count(vectors.collection_name).count + 1)
        listed = [StoredRow(str(point.id), point.payload["data"], point.payload) for point in points]
        return sorted(listed, key=lambda entry: (entry.metadata["order"], entry.text))

    def _add(self, messages: list[dict[str, str]], origin: Origin, metadata: dict[str, Any], infer: bool) -> None:
        self._writes += 1
        metadata = {**metadata, "turn": origin.turn, "order": self._writes}
        if origin.at:
            # add(timestamp=) is for the hosted service, and raises. An undated row's created_at is the day of the run.
            metadata["created_at"] = metadata["said_at"] = origin.at.isoformat()
        messages = [{**message, "content": encodable(message["content"])} for message in messages]
        if origin.at and infer:
            self._diagnostics.settings["date in its prompt"] = "the session's"
        with self._working(f"add turn {origin.turn}", origin.at):
            self._mem0.add(messages, user_id=_user_id(origin.project), metadata=metadata, infer=infer)

    @contextmanager
    def _working(self, task: str, at: datetime | None = None) -> Iterator[None]:
        def hear(record: logging.LogRecord) -> None:
            # Extraction reports its own failures, including those that Mem0 does not log.
            if "extraction" not in (message := record.getMessage()):
                self._diagnostics.fault(f"Mem0 warned: {one_line(message)}", "Mem0 warnings")

        with ExitStack() as undo, _as_trial_error(task):
            undo.callback(library.on_warning.reset, library.on_warning.set(hear))
            undo.callback(library.said_on.reset, library.said_on.set(at))
            undo.callback(library.uses_spacy.reset, library.uses_spacy.set(self._uses_spacy))
            yield


@contextmanager
def _as_trial_error(task: str) -> Iterator[None]:
    try:
        yield
    except MembenchError:
        raise
    except Exception as error:
        if isinstance(error.__cause__, MembenchError):  # Mem0 wraps whatever the model call raised.
            raise error.__cause__ from None
        raise TrialError(f"Mem0 could not {task}: {type(error).__name__}: {one_line(str(error))}", "mem0") from None


def _user_id(project: str) -> str:
    return quote(project)  # Mem0 refuses white space.


def _config(vectors: str, history: str) -> Any:
    from mem0.configs.base import MemoryConfig

    store = {"provider": "qdrant", "config": {"path": vectors, "embedding_model_dims": embeddings.DIMENSIONS}}
    config = MemoryConfig(vector_store=store, history_db_path=history)
    # Set afterwards, because validation knows only the built-in providers.
    config.llm.provider = config.embedder.provider = library.PROVIDER
    return config


def _choose_boosts(context: TrialContext, record: Path) -> Any:
    """Note which boosts are on, and return the BM25 encoder. Rows written without a boost cannot be found by it."""
    encoder = boosts.bm25_encoder()
    on = {"BM25": encoder is not None, _ENTITIES: boosts.has_entities()}
    if record.exists():
        written = json.loads(record.read_bytes())
        if written["format"] != FORMAT:
            raise TrialError("another version of membench wrote this store. Replay with `membench run`.", "snapshot")
        on = {name: on[name] and written["boosts"][name] for name in on}
    write_atomically(record, json.dumps({"format": FORMAT, "boosts": on}))
    diagnostics = context.diagnostics
    for name, is_on in on.items():
        diagnostics.settings[name] = "on" if is_on else "off"
        if not is_on:
            diagnostics.degrade(f"no {name}")
            diagnostics.settings[TO_ADD_WHAT_IS_OFF] = "`membench setup mem0`"
    return encoder if on["BM25"] else None
