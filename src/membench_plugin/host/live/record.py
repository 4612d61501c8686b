"""What happened in a live session, as data."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from membench_plugin.host.live.process import Message, parsed
from membench_plugin.results.row import Row
from membench_plugin.results.trial import Usage
from membench_plugin.scenario.schema import Session, ToolCall, Turn

_INPUT_TOKENS = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens")


@dataclass(frozen=True)
class LiveSession:
    session: Session
    """The prompts, with the agent's tool calls, their results and its replies. Any system can replay it."""
    calls: tuple[ToolCall, ...]
    """Every tool call in order, those of subagents too."""
    given: tuple[Row, ...]
    """What the model was handed unasked: hook output, and files such as MEMORY.md. The rest came through `calls`."""
    usage: Usage
    """By Claude Code's own count. Behind the gateway, its meter is the one to trust."""
    seconds: float

    @property
    def commands(self) -> list[str]:
        return [str(call.input.get("command", "")) for call in self.calls if call.name == "Bash"]

    @property
    def answer(self) -> str:
        return self.session.turns[-1].assistant or ""


@dataclass
class _OpenTurn:
    asked: Turn
    at: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    calls: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """What was said since the last tool call."""


class SessionRecorder:
    """Folds Claude Code's messages into turns."""

    def __init__(self, project: str) -> None:
        self._project = project
        self._began = time.monotonic()
        self._turns: list[_OpenTurn] = []
        self._calls: dict[str, dict[str, Any]] = {}
        self._replies: set[str] = set()
        self._last_caller: str | None = None
        self._spent: list[dict[str, Any]] = []

    def begin(self, turn: Turn) -> None:
        self._turns.append(_OpenTurn(turn))

    def hear(self, message: Message) -> None:
        if not self._turns:
            return
        if message.get("type") == "assistant" and not message.get("error"):
            self._replies.add(message["message"].get("id"))
            self._acted(message["message"], is_subagent=bool(message.get("parent_tool_use_id")))
        elif message.get("type") == "user":
            for block in _blocks(message["message"]):
                if (call := self._calls.get(block.get("tool_use_id", ""))) is not None:
                    call["error" if block.get("is_error") else "output"] = _text_of(block.get("content"))
                    call["response"] = None if block.get("is_error") else message.get("tool_use_result")
        elif message.get("type") == "result":
            self._spent = list(message.get("modelUsage", {}).values())  # Counted from the session's start.

    def session(self, transcript: Path) -> LiveSession | None:
        """None if no prompt was sent."""
        if not self._turns:
            return None
        calls = {key: ToolCall(**call) for key, call in self._calls.items()}
        turns = tuple(
            Turn(
                id=turn.asked.id,
                at=turn.at,
                user=turn.asked.user,
                tools=tuple(calls[key] for key in turn.calls),
                assistant="\n\n".join(turn.words) or None,
            )
            for turn in self._turns
        )
        usage = Usage(
            len(self._replies),
            sum(model.get(kind, 0) for model in self._spent for kind in _INPUT_TOKENS),
            sum(model.get("outputTokens", 0) for model in self._spent),
            sum(model.get("costUSD", 0.0) for model in self._spent),
        )
        whole = Session(project=self._project, at=turns[0].at, turns=turns)
        seconds = round(time.monotonic() - self._began, 3)
        return LiveSession(whole, tuple(calls.values()), tuple(_given(transcript)), usage, seconds)

    def _acted(self, reply: Message, is_subagent: bool) -> None:
        turn = self._turns[-1]
        for block in _blocks(reply):
            if block.get("type") == "text" and block["text"].strip() and not is_subagent:
                turn.words.append(block["text"].strip())
            elif block.get("type") == "tool_use":
                given = block["input"] if isinstance(block["input"], dict) else {}
                call = self._calls[block["id"]] = {"name": block["name"].strip() or "unnamed", "input": given}
                if not is_subagent:
                    call |= {"say": "\n\n".join(turn.words) or None, "parallel": reply.get("id") == self._last_caller}
                    turn.calls.append(block["id"])
                    turn.words, self._last_caller = [], reply.get("id")


def _blocks(message: Message) -> list[Message]:
    return message["content"] if isinstance(message.get("content"), list) else []


def _text_of(content: Any) -> str:
    if not isinstance(content, list):
        return str(content or "")
    parts = (part if isinstance(part, str) else part.get("text") or part.get("tool_name") for part in content)
    return "\n".join(filter(None, parts))


def _given(transcript: Path) -> Iterator[Row]:
    """Only the transcript tells which output reached the model, and in what length."""
    for line in transcript.read_bytes().split(b"\n") if transcript.is_file() else ():
        attached = (parsed(line) or {}).get("attachment", {}) if b'"attachment"' in line else {}
        event, text = attached.get("hookEvent"), ""
        match attached.get("type"):
            case "instructions":
                yield from (Row(file["content"], Path(file["path"]).name) for file in attached["files"])
            case "hook_success" if event in ("SessionStart", "UserPromptSubmit"):
                text = _text_of(attached.get("content"))
            case "hook_additional_context":
                text = _text_of(attached.get("content"))
            case "async_hook_response":
                text = _text_of(attached.get("response", {}).get("hookSpecificOutput", {}).get("additionalContext"))
            case "hook_blocking_error":
                text = _text_of(attached.get("blockingError", {}).get("blockingError"))
        if text.strip():
            yield Row(text, event)
