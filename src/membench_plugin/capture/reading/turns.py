"""Folding a session's events into turns, whichever source they came from."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import Any

from membench_plugin.capture.reading import wording
from membench_plugin.capture.reading.events import Aside, Called, Compacted, Event, Prompt, Reading, Returned, Said
from membench_plugin.scenario.schema import ToolCall, Turn
from membench_plugin.text import encodable

MAX_STRING_CHARS = 200_000
MAX_NESTING = 32
CUT_MARK = "[cut by membench]"
FAILURE_WITHOUT_OUTPUT = "The call failed."

_FILE_TOOLS = ("Read", "Edit", "Write")
_EXIT_CODE = re.compile(r"Exit code \d+")


def build_turns(events: Iterable[Event], reading: Reading, tool_output: bool = False) -> Iterator[Turn]:
    """Turns t1, t2 and so on. Only one is held at a time."""
    turn: _OpenTurn | None = None
    in_aside = False
    number = 0
    for event in events:
        if isinstance(event, Prompt):
            if turn:
                yield turn.close()
            number += 1
            turn, in_aside = _OpenTurn(f"t{number}", event, reading, tool_output), False
        elif isinstance(event, Aside):
            in_aside = True
        elif turn and (not in_aside or isinstance(event, Returned | Compacted)):
            turn.add(event)
    if turn:
        yield turn.close()


class _OpenTurn:
    def __init__(self, name: str, prompt: Prompt, reading: Reading, tool_output: bool) -> None:
        self._reading = reading
        self._tool_output = tool_output
        at = prompt.at.replace(microsecond=0) if prompt.at else None
        self._fields = {"id": name, "at": at, "user": self._bounded(prompt.text)}
        self._calls: list[dict[str, Any]] = []
        self._unanswered: dict[str, dict[str, Any]] = {}
        self._message = ""
        self._said: list[str] = []

    def add(self, event: Said | Called | Returned | Compacted) -> None:
        match event:
            case Said(text) if text.strip():
                self._said.append(text.strip())
            case Called() if event.name.strip() and not wording.runs_membench(event.name, event.input):
                self._call(event)
            case Returned() if event.id in self._unanswered:
                self._unanswered.pop(event.id).update(self._outcome(event))
            case Compacted(summary) if summary:
                self._fields["compact"] = self._bounded(summary)

    def close(self) -> Turn:
        tools = tuple(ToolCall.model_validate(call) for call in self._calls)
        return Turn.model_validate({**self._fields, "tools": tools, "assistant": self._take_words()})

    def _call(self, event: Called) -> None:
        arguments = dict(event.input)
        path = arguments.get("file_path")
        # Hooks are given the path in full, whatever the model wrote.
        if event.name in _FILE_TOOLS and isinstance(path, str) and event.cwd.startswith("/") and path[:1] not in "/~":
            arguments["file_path"] = posixpath.normpath(posixpath.join(event.cwd, path))
        call = {
            "name": self._bounded(event.name),
            "input": self._bounded(arguments),
            "say": self._take_words(),
            "parallel": bool(event.message) and event.message == self._message,
            "rejected": "",  # A call that never gets a result was stopped before it ran.
        }
        self._calls.append(call)
        self._unanswered[event.id] = call
        self._message = event.message

    def _outcome(self, result: Returned) -> dict[str, Any]:
        outcome: dict[str, Any] = {"rejected": self._bounded(result.rejected)}
        if result.failed and self._tool_output and result.text:
            outcome["error"] = self._bounded(result.text)
        elif result.failed:
            exit_code = _EXIT_CODE.match(result.text)
            outcome["error"] = exit_code[0] if exit_code else FAILURE_WITHOUT_OUTPUT
        elif self._tool_output and result.rejected is None:
            outcome |= {"output": self._bounded(result.text), "response": self._bounded(result.response)}
        return outcome

    def _take_words(self) -> Any:
        words, self._said = "\n\n".join(self._said), []
        return self._bounded(words or None)

    def _bounded(self, value: Any, depth: int = 0) -> Any:
        """A value that a scenario file can hold: limited in size and nesting, and without image bytes."""
        if isinstance(value, str):
            return encodable(self._cut(value))
        if isinstance(value, list | dict) and depth >= MAX_NESTING:
            self._reading.cut_strings += 1
            return CUT_MARK
        if isinstance(value, list):
            return [self._bounded(item, depth + 1) for item in value]
        if isinstance(value, dict):
            binary = "data" if value.get("type") in ("base64", "image") else "base64"
            return {self._bounded(k): "" if k == binary else self._bounded(v, depth + 1) for k, v in value.items()}
        return value

    def _cut(self, text: str) -> str:
        if len(text) <= MAX_STRING_CHARS:
            return text
        self._reading.cut_strings += 1
        kept = text[:MAX_STRING_CHARS]
        # Cut between words: half a secret would no longer be recognised as one.
        gap = max(kept.rfind(space, -4000) for space in " \n")
        return f"{kept[:gap] if gap > 0 else kept} {CUT_MARK}"
