"""Turning a client's request, in either format, into the one kind that back ends take."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.base import Message, Request
from membench_plugin.text import encodable, one_line

MAX_OUTPUT_TOKENS = 16_000
"""Claude Code asks for up to 128,000, which smaller models refuse outright."""

ANY_OBJECT = {"type": "object"}


class UnservableError(Exception):
    """A request that no listed adaptation covers."""


class BeyondTextError(UnservableError):
    """A sound request, which only the provider itself can answer."""


class Body(BaseModel):
    model_config = ConfigDict(extra="allow")


BodyType = TypeVar("BodyType", bound=Body)


def parse(raw: bytes, kind: type[BodyType]) -> BodyType:
    try:
        # JavaScript clients cut text in the middle of an emoji, and pydantic refuses the half that is left.
        return kind.model_validate_json(encodable(json.dumps(json.loads(raw), ensure_ascii=False)))
    except ValidationError as error:
        fault = max(error.errors(), key=lambda each: len(each["loc"]))
        place = ".".join(str(step) for step in fault["loc"]) or "its body"
        raise UnservableError(one_line(f"{place}: {fault['msg']}")) from None
    except (ValueError, RecursionError):
        raise UnservableError("its body is not JSON") from None


@dataclass
class Intake:
    """One request as it is gathered, with what is needed to shape the response."""

    model: str
    stream: bool
    max_tokens: int | None = None
    temperature: float | None = None
    stop: tuple[str, ...] = ()
    schema: dict[str, Any] | None = None
    tool: str | None = None
    """The tool whose input the reply is, if the client asked for JSON that way."""
    stream_usage: bool = False
    adaptations: set[str] = field(default_factory=set)
    _system: list[str] = field(default_factory=list)
    _turns: list[Message] = field(default_factory=list)

    def add(self, role: Literal["system", "user", "assistant"], text: str) -> None:
        """Blank turns go and neighbours of one role merge, since some providers refuse either."""
        if not text.strip():
            return
        if role == "system":
            self._system.append(text)
        elif self._turns and self._turns[-1].role == role:
            self._turns[-1] = Message(role, f"{self._turns[-1].text}\n\n{text}")
        else:
            self._turns.append(Message(role, text))

    def force_tool(self, name: str, description: str | None, schema: dict[str, Any] | None) -> None:
        self.tool, self.schema = name, schema or ANY_OBJECT
        if description:
            self.schema = {"description": description, **self.schema}

    def ignore_extras(self, body: Body, *, harmless: tuple[str, ...], refused: tuple[str, ...]) -> None:
        for name, value in (body.model_extra or {}).items():
            if name in refused and value:
                raise BeyondTextError(f'it uses "{name}"')
            if name not in harmless and value is not None and value is not False:
                self.ignore(name)

    def ignore(self, option: str) -> None:
        self.adaptations.add(f"{Adaptation.OPTION_IGNORED}: {one_line(option, 40)}")

    @property
    def prefill(self) -> str:
        """The start of the reply, where the client wrote it. The response holds only what follows."""
        return self._turns[-1].text if self._turns[1:] and self._turns[-1].role == "assistant" else ""

    @property
    def is_capped(self) -> bool:
        return self.max_tokens is None or self.max_tokens > MAX_OUTPUT_TOKENS

    def request(self) -> Request:
        system, turns = "\n\n".join(self._system), list(self._turns)
        if self.prefill:
            self.adaptations.add(Adaptation.PREFILL_AS_INSTRUCTION)
            turns[-2:] = [Message("user", f"{turns[-2].text}\n\nBegin your reply with exactly: {self.prefill}")]
        if not turns and system:
            system, turns = "", [Message("user", system)]
        if not turns or turns[-1].role != "user":
            raise UnservableError("it holds no prompt")
        limit = min(self.max_tokens or MAX_OUTPUT_TOKENS, MAX_OUTPUT_TOKENS)
        return Request(tuple(turns), system, self.schema, limit, self.temperature, self.stop)
