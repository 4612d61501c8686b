"""YAML or JSON that remembers its line numbers, checked against a pydantic model.

Every file that users write by hand goes through here, so that faults read alike everywhere.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from membench_plugin.errors import InputError
from membench_plugin.files import read_text
from membench_plugin.scenario.faults import Place, explain
from membench_plugin.text import encodable, one_line

MAX_DEPTH = 64
MAX_ALIASED_VALUES = 1_000_000
MAX_REPEATED_CHARS = 32_000_000

Model = TypeVar("Model", bound=BaseModel)

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nested deeper than {MAX_DEPTH} levels. Flatten it."
_NULLS = {"", "~", "null", "Null", "NULL"}
# Under these keys a value is free-form JSON and keeps its type. Elsewhere it stays text until the model
# says otherwise, so that `user: no` and `expect: [3.10]` mean what was typed.
_FREE_FORM_KEYS = {"input", "response", "arguments", "options"}
_JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d+)?([eE][+-]?\d{1,2})?")
_NOT_IN_YAML = re.compile("[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Place, int]
    spellings: dict[Place, str] = field(default_factory=dict)
    """For a key that a reader has tidied, such as "User" to "user", how the file spells it."""

    def fault(self, place: Place, message: str) -> str:
        """`file:line: message`, at the nearest enclosing place that the file has."""
        place = tuple(self.spellings.get(place[: depth + 1], part) for depth, part in enumerate(place))
        while place and place not in self.lines:
            place = place[:-1]
        return f"{self.path}:{self.lines.get(place, 1)}: {message}"


def read_document(path: Path) -> Document:
    text = read_text(path)
    is_json = path.suffix.lower() == ".json"
    try:
        events = yaml.parse(_json_as_yaml(path, text) if is_json else text, Loader=_Loader)
        return _Builder(path, events).build()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_fault(path, text, error)) from None
    except yaml.YAMLError:
        control = _NOT_IN_YAML.search(text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        raise InputError(f"{path}:{line}: a control character. Remove it, and save as UTF-8.") from None


def read_model(path: Path, model: type[Model]) -> Model:
    """The file as `model`, or an `InputError` with one line for every fault."""
    return validated(read_document(path), model)


def validated(document: Document, model: type[Model]) -> Model:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        faults = [document.fault(place, message) for place, message in explain(error, model)]
        raise InputError("\n".join(faults)) from None


def _json_as_yaml(path: Path, text: str) -> str:
    """JSON is YAML but for tabs, surrogate pairs and a few raw characters. Lines stay where they are."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON ({error.msg}). Mend that line.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}:1: nested too deeply, or a number is too long. Simplify it.") from None

    def respell(string: re.Match[str]) -> str:
        quoted = json.dumps(encodable(json.loads(string[0])), ensure_ascii=False)
        return _NOT_IN_YAML.sub(lambda raw: f"\\u{ord(raw[0]):04x}", quoted)

    return re.sub(r'"[^"\\]*(?:\\.[^"\\]*)*"', respell, text).replace("\t", " ")


def _syntax_fault(path: Path, text: str, error: yaml.MarkedYAMLError) -> str:
    mark = error.problem_mark or error.context_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in (error.problem or ""):  # The parser reads ahead, and may notice before we do.
        return f"{path}:{line}: {_TOO_DEEP}"
    source = [*text.split("\n"), ""][min(line - 1, text.count("\n") + 1)]
    indent = source[: len(source) - len(source.lstrip())]
    if "\t" in indent or "\xa0" in indent:
        return f"{path}:{line}: the indentation has a tab or a no-break space. Indent with plain spaces."
    return (
        f"{path}:{line}: not valid YAML ({error.problem}). Check the indentation, and put quotes around "
        'text that holds ": " or starts with punctuation.'
    )


class _Builder:
    """Builds plain values from parser events, so that depth is bounded before anything recurses."""

    def __init__(self, path: Path, events: Iterator[yaml.Event]) -> None:
        self._path = path
        self._events = events
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._chars = 0
        self._aliased_values = self._aliased_chars = 0

    def build(self) -> Document:
        documents: list[Any] = []
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self._value(event, (), free_form=False)
            if value is not None and documents:
                raise self._fault(event, 'a second document after "---". Give each its own file.')
            if value is not None:
                documents.append(value)
        if not documents:
            raise InputError(f"{self._path}:1: the file is empty. Fill it in or remove it.")
        return Document(self._path, documents[0], self._lines)

    def _value(self, event: yaml.Event, place: Place, free_form: bool) -> Any:
        if len(place) > MAX_DEPTH:
            raise self._fault(event, _TOO_DEEP)
        self._lines.setdefault(place, _line_of(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        values_before, chars_before = self._values, self._chars
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event, free_form)
            self._chars += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*place, len(value)), free_form))
        else:
            value = self._mapping(place, free_form)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (value, self._values - values_before, self._chars - chars_before)
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise self._fault(event, 'text that starts with "*" is read as an alias. Put quotes around it.')
        value, values, chars = self._anchors[event.anchor]
        self._values += values
        self._chars += chars
        self._aliased_values += values
        self._aliased_chars += chars
        if self._aliased_values > MAX_ALIASED_VALUES or self._aliased_chars > MAX_REPEATED_CHARS:
            limits = f"{MAX_ALIASED_VALUES:,} values or {MAX_REPEATED_CHARS:,} characters"
            raise self._fault(event, f"aliases repeat over {limits}. Use fewer.")
        return value

    def _mapping(self, place: Place, free_form: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fault(event, 'a key must be text. Put quotes around text that starts with "{".')
            key = event.value
            self._chars += len(key)
            if key in mapping:
                raise self._fault(event, f'"{one_line(key, 40)}" appears twice here. Is a "- " missing?')
            self._lines[(*place, key)] = _line_of(event)
            value = self._value(next(self._events), (*place, key), free_form or key in _FREE_FORM_KEYS)
            if key == "<<" and not event.style and isinstance(value, dict):
                merged.update(value)
            else:
                mapping[key] = value
        return {**merged, **mapping}

    def _fault(self, event: yaml.Event, message: str) -> InputError:
        return InputError(f"{self._path}:{_line_of(event)}: {message}")


def _line_of(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _scalar(event: yaml.ScalarEvent, free_form: bool) -> Any:
    if event.style:
        return event.value
    if event.value in _NULLS:
        return None
    return json.loads(event.value) if free_form and _JSON_SCALAR.fullmatch(event.value) else event.value
