"""A Messages request that is passed on as it is. It is read only for its text, its model and its limit."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from membench_plugin.models.base import Head, Message, Passage, Request
from membench_plugin.models.gateway.access import Topic
from membench_plugin.models.gateway.intake import MAX_OUTPUT_TOKENS, UnservableError
from membench_plugin.text import encodable

# Never the trial's key, nor anything that concerns only the connection to the gateway.
_FORWARDED_HEADERS = ("anthropic-", "x-claude-code-", "x-app", "x-stainless-", "user-agent", "accept")
_KEPT_BACK = ("accept-encoding",)


@dataclass(frozen=True)
class VerbatimRequest:
    raw: bytes
    body: dict[str, Any]
    headers: Mapping[str, str]
    topic: Topic

    @classmethod
    def read(cls, raw: bytes, headers: Mapping[str, str]) -> "VerbatimRequest":
        try:
            body = json.loads(raw)
            # A deferred tool is not shown to the model until it is searched for.
            tools = [tool.get("description") for tool in body.get("tools") or () if not tool.get("defer_loading")]
            parts = [body.get("system"), *(turn["content"] for turn in body["messages"]), *tools]
            texts = [encodable("\n".join(_texts(part))) for part in parts]
            limit = int(body.get("max_tokens") or MAX_OUTPUT_TOKENS)
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError, RecursionError):
            raise UnservableError("its body is not a Messages request") from None
        gist = Request((Message("user", "\n\n".join(filter(None, texts))),), max_tokens=max(1, limit))
        # Claude Code recovers from an error by changing its request, so the session is what a retry has in common.
        topic = Topic(headers.get("x-claude-code-session-id") or gist.text, gist)
        passed = {n: text for n, text in headers.items() if n.startswith(_FORWARDED_HEADERS) and n not in _KEPT_BACK}
        return cls(raw, body, passed, topic)

    @property
    def model(self) -> str:
        return str(self.body.get("model"))

    @property
    def thinks_or_caches(self) -> bool:
        thinking = self.body.get("thinking")
        return (isinstance(thinking, dict) and thinking.get("type") != "disabled") or b'"cache_control"' in self.raw

    def passage(
        self, target: str, model: str, send: Callable[[Head | bytes], None], wanted: Callable[[], bool]
    ) -> Passage:
        """Byte for byte, if it asks for that model."""
        body = self.raw if model == self.model else json.dumps(self.body | {"model": model}).encode()
        return Passage(target, self.headers, body, self.topic.request, send, wanted)


def _texts(content: Any) -> Iterator[str]:
    match content:
        case str():
            yield content
        case list():
            for block in content:
                yield from _texts(block)
        case {"type": "document", "source": {"type": "text", "data": text}} | {"text": text}:
            yield from _texts(text)
        case {"input": arguments}:
            yield json.dumps(arguments, ensure_ascii=False)
        case {"content": inner}:
            yield from _texts(inner)
