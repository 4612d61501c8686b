"""Reading a response in Anthropic's Messages format, whole or as a stream of events."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from membench_plugin.models.backends.faults import ProviderError
from membench_plugin.models.backends.outcomes import Attempt
from membench_plugin.models.prices import US_ONLY_FACTOR, WEB_SEARCH_USD, Cached, cost_of
from membench_plugin.results.trial import Usage
from membench_plugin.text import count_tokens

Json = dict[str, Any]

MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
"""What reading raises if a server answers 200 with something else."""

_EVENT_END = re.compile(rb"\n\r?\n")


def read_message(message: Json) -> Attempt:
    if message.get("error"):
        raise ProviderError.of(message, None)
    blocks, used = message["content"], message.get("usage") or {}
    said = [block["text"] if block["type"] == "text" else _call_in(block) for block in blocks]
    return Attempt(
        "".join(said),
        message["model"],
        usage_of(message["model"], used),
        message.get("stop_reason"),
        thought=any("thinking" in block["type"] for block in blocks),
        # Asked to, the API itself clears old turns.
        counts_prompt=not (message.get("context_management") or {}).get("applied_edits"),
    )


def _call_in(block: Json) -> str:
    return f"[call of {block.get('name')}]" if block["type"].endswith("tool_use") else ""


def usage_of(model: str, used: Mapping[str, Any]) -> Usage:
    written = used.get("cache_creation_input_tokens") or 0
    for_an_hour = (used.get("cache_creation") or {}).get("ephemeral_1h_input_tokens") or 0
    cached = Cached(used.get("cache_read_input_tokens") or 0, max(0, written - for_an_hour), for_an_hour)
    sent, received = (used.get("input_tokens") or 0) + sum(cached), used.get("output_tokens") or 0
    cost = None if used.get("speed") == "fast" else cost_of(model, sent, received, cached)
    if cost is not None:
        searches = (used.get("server_tool_use") or {}).get("web_search_requests") or 0
        cost = cost * (US_ONLY_FACTOR if used.get("inference_geo") == "us" else 1) + searches * WEB_SEARCH_USD
    return Usage(1, sent, received, cost)


def events_in(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Each server-sent event, byte for byte, as soon as it is whole."""
    unfinished = b""
    for chunk in chunks:
        unfinished += chunk
        while end := _EVENT_END.search(unfinished):
            yield unfinished[: end.end()]
            unfinished = unfinished[end.end() :]
    if unfinished:
        yield unfinished


class StreamedMessage:
    """Puts a message together from its events."""

    def __init__(self) -> None:
        self.error: ProviderError | None = None
        self.is_over = False
        self._message: Json | None = None
        self._written = ""

    def add(self, raw: bytes) -> None:
        data = b"\n".join(line[5:] for line in raw.splitlines() if line.startswith(b"data:"))
        event = json.loads(data) if data.strip().startswith(b"{") else {}
        match event, self._message:
            case {"error": error}, _:
                self.error, self.is_over = ProviderError.of(error, None), True
            case {"type": "message_start", "message": message}, _:
                self._message = {"usage": {}} | message | {"content": []}
            case {"type": "content_block_start", "content_block": block}, dict(message):
                message["content"].append(block)
            case {"type": "content_block_delta", "delta": delta}, dict(message):
                self._written += delta.get("text") or delta.get("thinking") or delta.get("partial_json") or ""
                if delta.get("type") == "text_delta":
                    message["content"].append({"type": "text", "text": delta["text"]})
            case {"type": "message_delta", "delta": delta}, dict(message):
                message |= delta | {"context_management": event.get("context_management")}
                message["usage"] |= {name: count for name, count in (event.get("usage") or {}).items() if count}
            case {"type": "message_stop"}, _:
                self.is_over = True

    def attempt(self, mishap: ProviderError | None) -> Attempt:
        """What a stream brought before it broke off is paid for too. Raises `ProviderError` if that is nothing."""
        error = self.error or mishap or ProviderError("the stream ended before the reply did")
        if self._message is None:
            raise error
        if self._message.get("stop_reason") and not self.error:
            return read_message(self._message)
        self._message["usage"]["output_tokens"] = count_tokens(self._written)
        return replace(read_message(self._message), error=error)
