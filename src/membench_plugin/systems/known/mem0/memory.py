"""Feeding Mem0 as its documentation does: one `add` per exchange, without tool calls."""

from collections.abc import Iterator

from membench_plugin.errors import TrialError
from membench_plugin.models.base import Request
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import Session, Turn
from membench_plugin.systems.base import Memory, Question, TrialContext
from membench_plugin.systems.known.mem0 import replies
from membench_plugin.systems.known.mem0.store import Origin, Store


def exchanges(session: Session) -> Iterator[tuple[Origin, list[dict[str, str]]]]:
    for turn in session.turns:
        yield Origin(session.project, turn.id, turn.at or session.at), _messages(turn)


def _messages(turn: Turn) -> list[dict[str, str]]:
    said = (("user", turn.user), ("assistant", turn.assistant))
    return [{"role": role, "content": text} for role, text in said if text and text.strip()]


class StoreMemory(Memory):
    """Lists and searches as Mem0 does. What is written is up to a subclass."""

    def __init__(self, store: Store, threshold: float) -> None:
        self._store = store
        self._threshold = threshold

    def stored(self) -> list[Row]:
        return [entry.row() for entry in self._store.entries()]

    def search(self, question: Question, top_k: int) -> list[Row]:
        return [entry.row() for entry in self._store.search(question.text, question.project, top_k, self._threshold)]


class VerbatimMemory(StoreMemory):
    def replay(self, session: Session) -> None:
        for origin, messages in exchanges(session):
            for message in messages:
                role = message["role"]
                self._store.keep(message["content"], origin, {"kind": role, "verbatim": True}, role)


class ExtractingMemory(StoreMemory):
    def __init__(self, store: Store, threshold: float, context: TrialContext) -> None:
        super().__init__(store, threshold)
        self._context = context

    def replay(self, session: Session) -> None:
        for origin, messages in exchanges(session):
            self._add(origin, messages)
            self._context.diagnostics.blame([origin.turn])

    def _add(self, origin: Origin, messages: list[dict[str, str]]) -> None:
        unparsable = False

        def ask(request: Request) -> str:
            nonlocal unparsable
            reply = replies.ask(self._context, request)
            try:
                if not all(map(replies.has_text, replies.memories_in(replies.read_object(reply.text)))):
                    raise replies.UnparsableReplyError('held a memory without "text"')
            except replies.UnparsableReplyError as error:
                unparsable = True
                replies.note_unparsable(self._context, origin.turn, reply, error)
            return reply.text

        try:
            self._store.extract(messages, origin, ask)
        except TrialError:
            # Mem0 raises on some malformed replies and shrugs at others. Either way one exchange is lost.
            if not unparsable:
                raise
