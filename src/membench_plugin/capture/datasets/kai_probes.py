"""Kai's probes. They name facts by ids that mean nothing in another store, so each needs a text or a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from membench_plugin.capture.datasets.records import Words, checked, first_fault, read_values
from membench_plugin.capture.datasets.repairs import Repairs
from membench_plugin.errors import InputError
from membench_plugin.files import read_text
from membench_plugin.scenario.schema import Moment, Probe
from membench_plugin.text import one_line, suggestion

# People copy a time without its fraction of a second, or without its seconds.
TOLERANCE = timedelta(seconds=60)
OWN_KEYS = ("category", "expect", "outdated", "reject", "answerable")


@dataclass(frozen=True)
class _Said:
    at: datetime
    turn_id: str | None
    text: str


class Timeline:
    """Finds the message that a time means, whether or not the window kept it."""

    def __init__(self) -> None:
        self._said: list[_Said] = []

    def add(self, at: datetime, turn_id: str, text: str) -> None:
        self._said.append(_Said(at, turn_id, text))

    def leave_out(self, at: datetime) -> None:
        self._said.append(_Said(at, None, ""))

    def find(self, at: datetime) -> _Said | None:
        # A shortened time is earlier than its message, so a later message wins over a nearer earlier one.
        near = [said for said in self._said if abs(said.at - at) <= TOLERANCE]
        shortened = timedelta(seconds=0 if at.microsecond else 1 if at.second else 60)
        return min(
            near,
            key=lambda said: (not timedelta() <= said.at - at <= shortened, abs(said.at - at), not said.turn_id),
            default=None,
        )


class _Entry(BaseModel):
    question: Words = Field(pattern=r"\S")
    expected_fact_id: Words = ""
    ground_truth_text: Words = ""
    source_turn_ts: Moment | None = None
    notes: Any = None


class _Fact(BaseModel):
    id: Words
    text: Words = Field(validation_alias=AliasChoices("text", "memory", "content", "fact"))


class _UnusableError(Exception):
    def __init__(self, what: str, message: str) -> None:
        super().__init__(message)
        self.what = what


def read_facts(path: Path) -> dict[str, str]:
    """Records with an id and a text, Mem0's `{"results": [...]}`, or one object that maps ids to texts."""
    facts: dict[str, str] = {}
    for place, value in read_values(path):
        records = [value]
        if isinstance(value, dict) and isinstance(value.get("results"), list):
            records = value["results"]
        elif isinstance(value, dict) and "id" not in value:
            records = [{"id": name, "text": text} for name, text in value.items()]
        facts |= {fact.id: fact.text for fact in (checked(record, _Fact, place, "a fact") for record in records)}
    return facts


def read_probes(path: Path, facts: dict[str, str], timeline: Timeline, repairs: Repairs) -> list[Probe]:
    probes = []
    named_before = len(repairs.problems)
    for place, fields in _entries(path, repairs):
        try:
            probes.append(_probe(fields, place, facts, timeline, repairs))
        except _UnusableError as error:
            repairs.name(error.what, f"{place}: {error}", str(fields.get("question", "")))
    if not probes:
        reasons = [problem.message for problem in repairs.problems[named_before:]]
        raise InputError("\n".join([*reasons, f"{path}: no usable probe. Add or mend one."]))
    return probes


def _entries(path: Path, repairs: Repairs) -> Iterator[tuple[str, dict[str, Any]]]:
    known = (*_Entry.model_fields, *OWN_KEYS)
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        place = f"{path}:{number}"
        try:
            written = json.loads(line.strip())
        except (ValueError, RecursionError):
            written = None
        if not isinstance(written, dict):
            repairs.name("Corrupt probe lines skipped", f"{place}: not a JSON object. Write each probe on one line.")
            continue
        fields = {key.strip().lower(): value for key, value in written.items() if value not in (None, "")}
        for key in [key for key in fields if key not in known]:
            message = f'{place}: unknown key "{one_line(key, 40)}".{suggestion(key, known)}'
            repairs.name("Unknown probe keys ignored", message)
        yield place, fields


def _probe(fields: dict[str, Any], place: str, facts: dict[str, str], timeline: Timeline, repairs: Repairs) -> Probe:
    try:
        entry = _Entry.model_validate(fields)
        probe = Probe.model_validate(
            {"query": entry.question} | {key: fields[key] for key in OWN_KEYS if key in fields}
        )
    except ValidationError as error:
        raise _UnusableError("Corrupt probe lines skipped", first_fault(error, Probe)) from None
    truth = entry.ground_truth_text.strip() or facts.get(entry.expected_fact_id, "").strip()
    said = timeline.find(entry.source_turn_ts) if entry.source_turn_ts else None
    if said and not said.turn_id:
        message = "its source turn is outside the window. Widen the window to keep it."
        raise _UnusableError("Probes whose source turn was left out, skipped", message)
    if entry.source_turn_ts and not said:
        message = 'no message is within a minute of "source_turn_ts". Copy the "ts" of the message with the answer.'
        if not truth:
            raise _UnusableError("Probes whose time matches no message, skipped", message)
        repairs.name("Probes whose time matches no message, kept with no evidence", f"{place}: {message}", probe.query)
    if not truth and not said and probe.answerable:
        has = f'only the fact id "{one_line(entry.expected_fact_id, 60)}"' if entry.expected_fact_id else "no answer"
        message = f'this probe has {has}. Add "ground_truth_text" or "source_turn_ts", or give --facts with that fact.'
        raise _UnusableError("Probes with neither a text nor a time, skipped", message)
    repairs.count("Fact ids resolved to text", int(bool(truth and not entry.ground_truth_text.strip())))
    if not said:
        return probe.model_copy(update={"ground_truth": truth})
    repairs.count("Probe times matched to a message within a minute", int(said.at != entry.source_turn_ts))
    repairs.count("Probes whose ground truth is their source message", int(not truth))
    return probe.model_copy(update={"ground_truth": truth or said.text, "evidence": (said.turn_id,)})
