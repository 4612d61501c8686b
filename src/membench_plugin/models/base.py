"""What a model back end is, whoever provides it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self

from membench_plugin.errors import MembenchError
from membench_plugin.results.trial import Usage


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    system: str = ""
    schema: dict[str, Any] | None = None
    """A JSON schema for the reply, whose text is then the JSON. The caller still validates it."""
    max_tokens: int = 1024
    temperature: float | None = None
    stop: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """All that the model is shown, the schema aside."""
        return "\n\n".join(part for part in (self.system, *(message.text for message in self.messages)) if part)


@dataclass(frozen=True)
class Reply:
    text: str
    model: str
    """The id that the provider resolved, never an alias."""
    usage: Usage
    truncated: bool = False
    adaptations: tuple[str, ...] = ()
    """What the back end had to change about the request."""


class ModelError(MembenchError):
    """One call failed for good, after any retries."""

    usage = Usage()
    """What its attempts cost."""


class Backend(ABC):
    """Safe to call from many threads."""

    spec: str
    """The back end with its model spelled out, such as `claude:claude-haiku-4-5`."""

    @abstractmethod
    def complete(self, request: Request) -> Reply:
        """Raises `ModelError`, or `RunStoppedError` when no later call can succeed either."""

    def complete_if_wanted(self, request: Request, wanted: Callable[[], bool]) -> Reply:
        """Like `complete`, but it may give up with `ModelError`, unpaid, once nobody waits for the reply."""
        return self.complete(request)

    def close(self) -> None:  # noqa: B027 (a back end that holds nothing need not override it)
        """Ends every child process. Calls in flight, and later ones, raise `RunStoppedError`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
