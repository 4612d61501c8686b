"""A stand-in language model on loopback. It speaks Anthropic Messages, also as Bedrock and Vertex, and OpenAI chat."""

import base64
import json
import re
import struct
import threading
import time
import uuid
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

# Bedrock and Vertex name the model, and whether to stream, in the path.
_CLOUD = re.compile(
    r"/models?/(?P<model>.+)(/invoke|:rawPredict|(?P<stream>/invoke-with-response-stream|:streamRawPredict))$"
)


def text_of(content):
    """All the text in a message's content, whether it is a string or blocks."""
    if isinstance(content, str):
        return content
    return "\n".join(text_of(block.get("text") or block.get("content") or "") for block in content or [])


@dataclass
class Call:
    path: str
    headers: dict
    body: dict
    raw: bytes = b""
    query: str = ""

    @property
    def system(self):
        inline = [m["content"] for m in self.body["messages"] if m["role"] in ("system", "developer")]
        return "\n".join(text_of(part) for part in [self.body.get("system"), *inline] if part)

    @property
    def last_user(self):
        return text_of([m for m in self.body["messages"] if m["role"] == "user"][-1]["content"])

    @property
    def text(self):
        return "\n".join([text_of(self.body.get("system")), *(text_of(m["content"]) for m in self.body["messages"])])

    @property
    def structured_tool(self):
        """The tool through which the client wants its JSON, if it does."""
        if forced := (self.body.get("tool_choice") or {}).get("name"):
            return forced
        return next((t["name"] for t in self.body.get("tools", []) if t.get("name") == "StructuredOutput"), None)


@dataclass
class Answer:
    text: str | None = None
    tools: list = field(default_factory=list)
    """(name, input) pairs. The real Claude Code executes them."""
    data: object = None
    """A structured reply, delivered in whichever way the client asked for it."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    truncated: bool = False
    thinking: str | None = None
    ending: str | None = None
    """The stop or finish reason, in the provider's own word."""
    model: str | None = None
    """The model that answers, if not the one asked for."""
    usage: dict | None = None
    body: object = None
    """The whole response, in place of all the above."""
    midway: object = None
    """Called when a stream has sent its content. It may return an error to send as an event, or "drop" to hang up."""


class StandIn:
    """`respond(call)` returns text, a dict for a structured reply, or an `Answer`."""

    def __init__(self, respond=lambda call: "Got it.", delay=0.0):
        self.respond = respond
        self.delay = delay
        self.calls = []
        self.counted = []
        """The requests to count tokens."""
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.standin = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def anthropic_env(self):
        return {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": "stand-in-key"}

    def openai_env(self):
        return {"OPENAI_BASE_URL": f"{self.url}/v1", "OPENAI_API_KEY": "stand-in-key"}


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        import sys

        if not isinstance(sys.exception(), ConnectionError):  # Clients that give up are part of some tests.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        path, _, query = self.path.partition("?")
        call = Call(path, {key.lower(): value for key, value in self.headers.items()}, json.loads(raw), raw, query)
        standin = self.server.standin
        if cloud := _CLOUD.search(path):
            call.body |= {"model": unquote(cloud["model"]), "stream": bool(cloud["stream"])}
        elif path.endswith("/messages/count_tokens"):
            standin.counted.append(call)
            return self._send(200, json.dumps({"input_tokens": len(raw) // 4}))
        elif not path.endswith(("/messages", "/chat/completions")):
            return self._send(404, "{}")
        standin.calls.append(call)
        time.sleep(standin.delay)
        answer = standin.respond(call)
        if not isinstance(answer, Answer):
            answer = Answer(text=answer) if isinstance(answer, str) else Answer(data=answer)
        if answer.status != 200 or answer.body is not None:
            error = {"type": "error", "error": {"type": "api_error", "message": answer.text or "stand-in failure"}}
            return self._send(answer.status, json.dumps(answer.body or error), headers=answer.headers)
        if path.endswith("/chat/completions"):
            return self._send(200, json.dumps(_completion(call, answer)))
        if not call.body.get("stream"):
            return self._send(200, json.dumps(_message(call, answer)), headers=answer.headers)
        if path.endswith("/invoke-with-response-stream"):
            return self._stream(call, answer, "application/vnd.amazon.eventstream", _amazon_frame)
        return self._stream(call, answer, "text/event-stream", _server_sent)

    def _send(self, status, text, kind="application/json", headers=None):
        payload = text.encode()
        self._open(status, {"Content-Type": kind, "Content-Length": len(payload), **(headers or {})})
        self.wfile.write(payload)

    def _stream(self, call, answer, kind, frame):
        *content, ending, stop = _events(_message(call, answer))
        self._open(200, {"Content-Type": kind, **answer.headers})
        self.wfile.write(b"".join(map(frame, content)))
        mishap = answer.midway() if answer.midway else None
        if isinstance(mishap, dict):
            self.wfile.write(frame({"type": "error", "error": mishap}))
        elif mishap != "drop":
            self.wfile.write(frame(ending) + frame(stop))

    def _open(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()


def _reply_text(answer):
    return answer.text if answer.data is None else json.dumps(answer.data)


def _completion(call, answer):
    text = _reply_text(answer) or ""
    sent, received = len(call.text) // 4 + 1, len(text) // 4 + 1
    finish = answer.ending or ("length" if answer.truncated else "stop")
    thinking = {"reasoning_content": answer.thinking} if answer.thinking else {}
    return {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion",
        "created": 0,
        "model": answer.model or call.body["model"],
        "choices": [
            {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": text, **thinking}}
        ],
        "usage": answer.usage
        or {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received},
    }


def _message(call, answer):
    text, tools = _reply_text(answer), answer.tools
    if answer.data is not None and call.structured_tool:
        text, tools = None, [(call.structured_tool, answer.data)]
    blocks = [{"type": "text", "text": text}] if text else []
    if answer.thinking:
        blocks.insert(0, {"type": "thinking", "thinking": answer.thinking, "signature": "c2lnbmVk"})
    blocks += [{"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex[:24]}", "name": n, "input": i} for n, i in tools]
    return {
        "id": f"msg_{uuid.uuid4().hex[:24]}",
        "type": "message",
        "role": "assistant",
        "model": answer.model or call.body["model"],
        "content": blocks,
        "stop_reason": answer.ending or ("max_tokens" if answer.truncated else "tool_use" if tools else "end_turn"),
        "stop_sequence": None,
        "usage": answer.usage
        or {
            "input_tokens": len(call.text) // 4 + 1,
            "output_tokens": len(_reply_text(answer) or "") // 4 + 1,
        },
    }


def _events(message):
    """As the API does, it gives the input's tokens at the start and the output's at the end."""
    opening = {"content": [], "stop_reason": None, "usage": message["usage"] | {"output_tokens": 1}}
    yield {"type": "message_start", "message": message | opening}
    for index, block in enumerate(message["content"]):
        if block["type"] == "tool_use":
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        else:
            empty = {name: "" for name in block if name != "type"}
            deltas = [{"type": f"{name}_delta", name: block[name]} for name in empty]
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": {"output_tokens": message["usage"]["output_tokens"]}}
    yield {"type": "message_stop"}


def _server_sent(event):
    return f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()


def _amazon_frame(event):
    named = {":event-type": "chunk", ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        struct.pack(f">B{len(name)}sBH", len(name), name.encode(), 7, len(value)) + value.encode()
        for name, value in named.items()
    )
    payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
    lengths = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame = lengths + struct.pack(">I", zlib.crc32(lengths)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))
