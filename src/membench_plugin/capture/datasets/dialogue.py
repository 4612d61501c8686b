"""Chat messages, paired into a scenario's turns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator

from membench_plugin.capture.datasets.records import Words
from membench_plugin.capture.datasets.repairs import Repairs
from membench_plugin.scenario.schema import Session, Turn

Unit = Literal["turn", "session"]

# A turn starts with a prompt, so an assistant that speaks first needs one.
NO_PROMPT = "(no message)"


def _as_role(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Role = Annotated[Literal["user", "assistant"], BeforeValidator(_as_role)]


class ChatMessage(BaseModel, frozen=True):
    role: Role
    content: Words
    has_answer: bool | None = None
    at: datetime | None = None


@dataclass
class Exchange:
    """The messages that become one turn."""

    messages: list[ChatMessage] = field(default_factory=list)

    def turn(self, turn_id: str) -> Turn:
        first = self.messages[0]
        replies = [message.content for message in self.messages if message.role == "assistant"]
        prompt = first.content if first.role == "user" else NO_PROMPT
        return Turn(id=turn_id, at=first.at, user=prompt, assistant="\n\n".join(replies) or None)


@dataclass(frozen=True)
class Chat:
    at: datetime | None
    messages: Sequence[ChatMessage]


@dataclass(frozen=True)
class Placed:
    """Where a message ended up."""

    chat: int
    turn_id: str
    message: ChatMessage


def pair(messages: Iterable[ChatMessage], repairs: Repairs) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for message in messages:
        if message.role == "user":
            exchanges.append(Exchange())
        elif not exchanges or _is_unprompted(message, exchanges[-1].messages[-1]):
            repairs.count(f'Assistant messages that no prompt came before, given "{NO_PROMPT}"')
            exchanges.append(Exchange())
        elif exchanges[-1].messages[-1].role == "assistant":
            repairs.count("Assistant messages joined to the reply before them")
        exchanges[-1].messages.append(message)
    return exchanges


def _is_unprompted(message: ChatMessage, before: ChatMessage) -> bool:
    if before.role == "user" or not message.at or not before.at:
        return False
    return message.at.date() != before.at.date()


def whole_session(turn_id: str, utterances: Iterable[tuple[str, str]]) -> Turn:
    # The published LoCoMo figure depends on this exact wording.
    return Turn(id=turn_id, user="\n".join(f'{speaker} said, "{text}"' for speaker, text in utterances), assistant=None)


def sessions_of(chats: Sequence[Chat], unit: Unit, repairs: Repairs) -> tuple[list[Session], list[Placed]]:
    """Sessions in order of date. Turn ids only count, because systems see them and a source's ids can mark gold."""
    order = list(range(len(chats)))
    if all(chat.at for chat in chats):
        order.sort(key=lambda index: chats[index].at or datetime.min)
    repairs.count("Histories whose sessions were put in order of date", int(order != sorted(order)))
    sessions: list[Session] = []
    placed: list[Placed] = []
    for index in order:
        messages = [message for message in chats[index].messages if message.content.strip()]
        repairs.count("Empty messages skipped", len(chats[index].messages) - len(messages))
        if not messages:
            repairs.count("Empty sessions skipped")
            continue
        name = f"s{len(sessions) + 1}"
        if unit == "session":
            turns = [whole_session(name, ((message.role.title(), message.content) for message in messages))]
            placed += [Placed(index, name, message) for message in messages]
        else:
            turns = []
            for number, exchange in enumerate(pair(messages, repairs), start=1):
                turns.append(exchange.turn(f"{name}t{number}"))
                placed += [Placed(index, turns[-1].id, message) for message in exchange.messages]
        sessions.append(Session(at=chats[index].at, turns=tuple(turns)))
    return sessions, placed
