"""Reading one of Claude Code's transcript files."""

import re
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from membench_plugin.capture.reading import wording
from membench_plugin.capture.reading.branches import Branches, Role
from membench_plugin.capture.reading.events import Aside, Called, Compacted, Event, Prompt, Reading, Returned, Said
from membench_plugin.capture.reading.jsonl import Record, Unreadable, mapping_at, mappings_at, read_records, text_at

_SLASH_COMMAND = re.compile(r"/[\w:-]+(\s|$)")


def read_transcript(path: Path, reading: Reading) -> Iterator[Event]:
    """Two passes, since only a later line shows that an earlier one was rewound."""
    with closing(Branches()) as branches:
        for line, record in _main_thread(path, Unreadable()):
            branches.add(line, text_at(record, "uuid"), text_at(record, "parentUuid"), _role(record))
        abandoned = branches.abandoned()
        queue = _Queue()
        for line, record in _main_thread(path, reading.unreadable):
            reading.cwd = reading.cwd or text_at(record, "cwd")
            if branches.is_repeat(line, text_at(record, "uuid")):
                continue
            for event in queue.merge(record, _events(record)):
                if line in abandoned and isinstance(event, Prompt):
                    reading.rewound += 1
                    yield Aside()
                else:
                    yield event


def first_prompt(path: Path) -> str | None:
    """Quick on any size of file, so it pays no heed to rewinds."""
    events = (event for _, record in _main_thread(path, Unreadable()) for event in _events(record))
    return next((event.text for event in events if isinstance(event, Prompt)), None)


def _main_thread(path: Path, unreadable: Unreadable) -> Iterator[tuple[int, Record]]:
    for line, record in read_records(path, unreadable):
        if record.get("type") in ("user", "assistant") and not isinstance(record.get("message"), dict):
            unreadable.add(line)
        elif not record.get("isSidechain"):
            yield line, record


def _role(record: Record) -> Role:
    if record.get("type") == "user" and _typed(record):
        return "typed"
    is_message = record.get("type") in ("user", "assistant") and not record.get("isMeta")
    return "message" if is_message or _typed(record) else "link"


def _events(record: Record) -> Iterator[Event]:
    message = mapping_at(record, "message")
    if record.get("type") == "assistant":
        yield from _assistant_events(record, message)
    elif record.get("isCompactSummary"):
        yield Compacted(wording.summary_of(wording.text_of(message.get("content"))))
    elif results := _results(record):
        yield from (_returned(record, block) for block in results)
    elif typed := _typed(record):
        yield typed


def _results(record: Record) -> list[Record]:
    blocks = mappings_at(mapping_at(record, "message"), "content")
    return [block for block in blocks if block.get("type") == "tool_result"]


def _typed(record: Record) -> Prompt | Aside | None:
    attachment = mapping_at(record, "attachment")
    if record.get("type") == "user" and not _results(record) and not record.get("isCompactSummary"):
        content = mapping_at(record, "message").get("content")
    elif attachment.get("type") == "queued_command":
        content = attachment.get("prompt")
    else:
        return None
    if _is_machine_made(record) or _is_machine_made(attachment):
        return Aside() if wording.announces_own_job(wording.text_of(content)) and not record.get("isMeta") else None
    kind, text = wording.classify(wording.text_of(content))
    if kind == "machine":
        return None
    return Prompt(text, _moment(record)) if kind == "prose" else Aside()


def _is_machine_made(part: Record) -> bool:
    origin, mode = mapping_at(part, "origin").get("kind"), part.get("commandMode")
    return bool(part.get("isMeta")) or origin not in (None, "human") or mode not in (None, "prompt")


def _assistant_events(record: Record, message: Record) -> Iterator[Event]:
    # Claude Code writes API errors and "No response requested." in the assistant's name.
    if record.get("isApiErrorMessage") or message.get("model") == "<synthetic>":
        return
    if text := text_at(message, "content"):
        yield Said(text)
    for block in mappings_at(message, "content"):
        if block.get("type") == "text":
            yield Said(text_at(block, "text"))
        elif block.get("type") == "tool_use":
            yield Called(
                id=text_at(block, "id"),
                name=text_at(block, "name"),
                input=mapping_at(block, "input"),
                message=text_at(message, "id") or text_at(record, "uuid"),
                cwd=text_at(record, "cwd"),
            )


def _returned(record: Record, block: Record) -> Returned:
    call, text = text_at(block, "tool_use_id"), wording.text_of(block.get("content"))
    if not block.get("is_error"):
        return Returned(call, text, record.get("toolUseResult"))
    rejected = wording.refusal(text)
    if rejected is None and record.get("holdsPersonsWords"):
        rejected = text.strip()
    elif rejected is None and record.get("toolDenialKind"):
        rejected = ""
    return Returned(call, text, failed=rejected is None, rejected=rejected)


def _moment(record: Record) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text_at(record, "timestamp"))
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


class _Queue:
    """A message typed mid-turn may leave a record of its own, or queue operations alone. It counts once."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._delivered: list[Prompt] = []

    def merge(self, record: Record, events: Iterator[Event]) -> Iterator[Event]:
        if record.get("type") == "queue-operation":
            self._operate(record)
        for event in events:
            if isinstance(event, Prompt):
                self._waiting = [text for text in self._waiting if text != event.text]
                self._delivered = [prompt for prompt in self._delivered if prompt.text != event.text]
            elif isinstance(event, Said | Called):
                yield from self._delivered
                self._delivered = []
            yield event

    def _operate(self, record: Record) -> None:
        operation = record.get("operation")
        _, text = wording.classify(wording.text_of(record.get("content")))
        if operation == "enqueue":
            self._waiting.append(text)
        elif operation == "popAll":
            self._waiting = []
        elif self._waiting and (not text or text in self._waiting):
            text = self._waiting.pop(self._waiting.index(text) if text else 0)
            absorbed = operation == "remove" and record.get("reason") in (None, "absorbed_mid_turn")
            if absorbed and wording.classify(text)[0] == "prose" and not _SLASH_COMMAND.match(text):
                self._delivered.append(Prompt(text, _moment(record)))
