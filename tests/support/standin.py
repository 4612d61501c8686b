"""A stand-in language model on loopback. It speaks Anthropic Messages and OpenAI chat."""

import json
import threading
import time
import uuid
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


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
    """Not sent in streams."""


class StandIn:
    """`respond(call)` returns text, a dict for a structured reply, or an `Answer`."""

    def __init__(self, respond=lambda call: "Got it.", delay=0.0):
        self.respond = respond
        self.delay = delay
        self.calls = []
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
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.split("?")[0]
        if not path.endswith(("/messages", "/chat/completions")):
            return self._send(404, "{}")
        standin = self.server.standin
        call = Call(path, {key.lower(): value for key, value in self.headers.items()}, body)
        standin.calls.append(call)
        time.sleep(standin.delay)
        answer = standin.respond(call)
        if not isinstance(answer, Answer):
            answer = Answer(text=answer) if isinstance(answer, str) else Answer(data=answer)
        if answer.status != 200:
            error = {
                "type": "error",
                "error": {"type": "api_error", "message": answer.text or "stand-in failure"},
            }
            return self._send(answer.status, json.dumps(error), headers=answer.headers)
        if path.endswith("/chat/completions"):
            return self._send(200, json.dumps(_completion(call, answer)))
        message = _message(call, answer)
        if body.get("stream"):
            return self._send(200, "".join(_events(message)), "text/event-stream")
        return self._send(200, json.dumps(message))

    def _send(self, status, text, kind="application/json", headers=None):
        payload = text.encode()
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(payload), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)


def _reply_text(answer):
    return answer.text if answer.data is None else json.dumps(answer.data)


def _completion(call, answer):
    text = _reply_text(answer) or ""
    sent, received = len(call.text) // 4 + 1, len(text) // 4 + 1
    finish = "length" if answer.truncated else "stop"
    thinking = {"reasoning_content": answer.thinking} if answer.thinking else {}
    return {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion",
        "created": 0,
        "model": call.body["model"],
        "choices": [
            {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": text, **thinking}}
        ],
        "usage": {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received},
    }


def _message(call, answer):
    text, tools = _reply_text(answer), answer.tools
    if answer.data is not None and call.structured_tool:
        text, tools = None, [(call.structured_tool, answer.data)]
    blocks = [{"type": "text", "text": text}] if text else []
    if answer.thinking and not call.body.get("stream"):
        blocks.insert(0, {"type": "thinking", "thinking": answer.thinking, "signature": ""})
    blocks += [{"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex[:24]}", "name": n, "input": i} for n, i in tools]
    return {
        "id": f"msg_{uuid.uuid4().hex[:24]}",
        "type": "message",
        "role": "assistant",
        "model": call.body["model"],
        "content": blocks,
        "stop_reason": "max_tokens" if answer.truncated else "tool_use" if tools else "end_turn",
        "stop_sequence": None,
        "usage": {
            "input_tokens": len(call.text) // 4 + 1,
            "output_tokens": len(_reply_text(answer) or "") // 4 + 1,
        },
    }


def _events(message):
    def event(kind, **fields):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"

    yield event("message_start", message={**message, "content": [], "stop_reason": None})
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty, delta = (
                {**block, "input": {}},
                {"type": "input_json_delta", "partial_json": json.dumps(block["input"])},
            )
        yield event("content_block_start", index=index, content_block=empty)
        yield event("content_block_delta", index=index, delta=delta)
        yield event("content_block_stop", index=index)
    yield event(
        "message_delta",
        delta={"stop_reason": message["stop_reason"], "stop_sequence": None},
        usage=message["usage"],
    )
    yield event("message_stop")
