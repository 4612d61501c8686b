"""The parts that a report is made of, before it is given a format. All their text is plain text."""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    text: str
    level: int = 2


class Prose(NamedTuple):
    """membench's own words. A span in backticks is a command."""

    text: str
    strong: bool = False


class Bullets(NamedTuple):
    """membench's own words, as in `Prose`."""

    items: Sequence[str]


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1
    """How many columns, from the left, are words and not figures."""


class Quoted(NamedTuple):
    """Text from a scenario, a system or a judge, under a label."""

    label: str
    text: str


Block = Heading | Prose | Bullets | Table | Quoted

NOT_MEASURED = "–"


def figure(value: float | None, digits: int = 2) -> str:
    return NOT_MEASURED if value is None else f"{value:z,.{digits}f}"


def percent(share: float | None) -> str:
    return NOT_MEASURED if share is None else f"{share:.0%}"


def span(interval: tuple[float, float] | None, digits: int = 2, signed: bool = False) -> str:
    if interval is None:
        return NOT_MEASURED
    low, high = interval
    return f"{low:+z.{digits}f} to {high:+z.{digits}f}" if signed else f"{low:.{digits}f}–{high:.{digits}f}"
