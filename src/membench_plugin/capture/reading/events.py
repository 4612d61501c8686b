"""What happened in a session, in terms that a transcript and a recording can both be read into."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from membench_plugin.capture.reading.jsonl import Unreadable


@dataclass(frozen=True)
class Prompt:
    text: str
    at: datetime | None


@dataclass(frozen=True)
class Aside:
    """A slash command, a shell escape or a rewound prompt: left out, with all that follows up to the next prompt."""


@dataclass(frozen=True)
class Said:
    text: str


@dataclass(frozen=True)
class Called:
    id: str
    name: str
    input: dict[str, Any]
    message: str
    """Calls with the same value here were made at once."""
    cwd: str


@dataclass(frozen=True)
class Returned:
    id: str
    text: str
    response: Any = None
    failed: bool = False
    rejected: str | None = None


@dataclass(frozen=True)
class Compacted:
    summary: str


Event = Prompt | Aside | Said | Called | Returned | Compacted


@dataclass
class Reading:
    """What a reader learns on the way, beside the events."""

    cwd: str = ""
    unreadable: Unreadable = field(default_factory=Unreadable)
    rewound: int = 0
    cut_strings: int = 0
    recording_full: bool = False
