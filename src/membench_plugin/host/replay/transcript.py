"""Writes the transcript file that hooks read, in Claude Code's format. It only ever appends."""

import json
import re
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from membench_plugin.text import count_tokens, encodable

HOST_VERSION = "2.1.358"
"""The Claude Code release whose behaviour the replay follows."""
HOST_MODEL = "claude-opus-5-6"
_TICK = timedelta(milliseconds=1)
_CONTINUED = (
    "This session is being continued from a previous conversation that ran out of context. "
    "The summary below covers the earlier portion of the conversation.\n\nSummary:\n"
)


def new_id(prefix: str = "") -> str:
    return f"{prefix}_{uuid.uuid4().hex[:24]}" if prefix else str(uuid.uuid4())


class Transcript:
    def __init__(self, config: Path, project: Path, session_id: str) -> None:
        self.path = config / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project)) / f"{session_id}.jsonl"
        self._common = {
            "userType": "external",
            "entrypoint": "cli",
            "cwd": str(project),
            "sessionId": session_id,
            "version": HOST_VERSION,
            "gitBranch": "main",
        }
        self._last: str | None = None
        self._clock: datetime | None = None
        self._unwritten: list[str] = []
        self._tokens = 0

    def set_clock(self, moment: datetime | None) -> None:
        """Date later records from this moment on. Until one is set, they carry the real time."""
        self._clock = moment or self._clock

    def user(self, content: Any, prompt_id: str, **fields: Any) -> None:
        self._tokens += count_tokens(str(content))
        self._add({"promptId": prompt_id, "type": "user", "message": {"role": "user", "content": content}, **fields})

    def assistant(self, block: dict[str, Any], message_id: str, stop_reason: str) -> str:
        """One block of a message: each has a record of its own. Returns the record's id."""
        written = count_tokens(str(block.get("text") or block.get("input")))
        cache = {"cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}
        message = {
            "id": message_id,
            "type": "message",
            "role": "assistant",
            "model": HOST_MODEL,
            "content": [block],
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": {"input_tokens": self._tokens, **cache, "output_tokens": written},
        }
        self._tokens += written
        return self._add({"message": message, "type": "assistant"})

    def attachment(self, **attachment: Any) -> None:
        self._add({"attachment": attachment, "type": "attachment"})

    def compaction(self, summary: str, prompt_id: str) -> None:
        boundary = {"type": "system", "subtype": "compact_boundary", "content": "Conversation compacted"}
        metadata = {"trigger": "manual", "preTokens": self._tokens}
        self._add({"parentUuid": None, "logicalParentUuid": self._last, **boundary, "compactMetadata": metadata})
        self._tokens = 0
        self.user(_CONTINUED + summary, prompt_id, isVisibleInTranscriptOnly=True, isCompactSummary=True)

    def flush(self) -> None:
        if self._unwritten:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.write(encodable("".join(self._unwritten)).encode())
            self._unwritten.clear()

    def _add(self, fields: dict[str, Any]) -> str:
        moment = (self._clock or datetime.now(UTC)).astimezone(UTC)
        self._clock = self._clock and self._clock + _TICK
        stamp = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        own = new_id()
        record = {"parentUuid": self._last, "isSidechain": False, **fields, "uuid": own, "timestamp": stamp}
        self._unwritten.append(json.dumps(record | self._common, ensure_ascii=False, separators=(",", ":")) + "\n")
        self._last = own
        return own
