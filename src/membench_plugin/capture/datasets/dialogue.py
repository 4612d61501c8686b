"""Chat messages, paired into a scenario's turns."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator

from membench_plugin.capture.datasets.records import Words
from membench_plugin.capture.datasets.repairs import Repairs
from membench_plugin.scenario.schema import Session, Turn

Unit = Literal["turn", "session"]

# A turn starts with a prompt, so an assistant that speaks first needs one.
NO_PROMPT = "(no message)"
_LONGEST_PAUSE_IN_A_REPLY = timedelta(minutes=30)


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
        replies = [message.content for message in self.messages if message.role == "assistant" and message.content]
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
    is_whole_session: bool = False


def turns_of(placed: Iterable[Placed]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.turn_id for each in placed))


def said_by(role: str, marked: Sequence[Placed]) -> tuple[str, ...]:
    """The turns in which only this side's message is marked as holding the answer."""
    others = turns_of(each for each in marked if each.message.role != role or each.is_whole_session)
    return tuple(turn for turn in turns_of(marked) if turn not in others)


def pair(
    messages: Iterable[ChatMessage], repairs: Repairs, is_scheduled: Callable[[ChatMessage], bool] = lambda _: False
) -> list[Exchange]:
    """A scheduled message answers nothing, even if it comes between a prompt and its reply."""
    exchanges: list[Exchange] = []
    current: Exchange | None = None
    for message in messages:
        if message.role == "user":
            exchanges.append(current := Exchange([message]))
        elif is_scheduled(message):
            repairs.count(f'Messages of scheduled jobs and reminders, given "{NO_PROMPT}"')
            exchanges.append(Exchange([message]))
        elif current and not _is_unprompted(message, current.messages[-1]):
            is_joined = current.messages[-1].role == "assistant" and current.messages[-1].content and message.content
            repairs.count("Assistant messages joined to the reply before them", int(bool(is_joined)))
            current.messages.append(message)
        elif message.content:
            repairs.count(f'Assistant messages that no prompt came before, given "{NO_PROMPT}"')
            exchanges.append(current := Exchange([message]))
    return exchanges


def _is_unprompted(message: ChatMessage, before: ChatMessage) -> bool:
    if before.role == "user" or not message.at or not before.at:
        return False
    return message.at - before.at > _LONGEST_PAUSE_IN_A_REPLY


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
            placed += [Placed(index, name, message, is_whole_session=True) for message in messages]
        else:
            turns = []
            for number, exchange in enumerate(pair(messages, repairs), start=1):
                turns.append(exchange.turn(f"{name}t{number}"))
                placed += [Placed(index, turns[-1].id, message) for message in exchange.messages]
        sessions.append(Session(at=chats[index].at, turns=tuple(turns)))
    return sessions, placed
