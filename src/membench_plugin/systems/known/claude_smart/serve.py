"""Serves Reflexio, and says what it is doing. A script, for claude-smart's own Python.

Reflexio learns in a task that outlives its reply to the hook, and has no route that tells of that task. The
task does run within the request's ASGI call, so the calls in progress are an exact signal.
"""

import gc
import importlib
import json
import sys
import time
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

STATUS_PATH = "/membench/status"
FORCE_FLAG = "--force-extraction"
# Hooks drop a request after this long, and still report success.
HOOK_PATIENCE_SECONDS = 5.0

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class Watched:
    def __init__(self, application: Application, force_extraction: bool) -> None:
        self._application = application
        self._force_extraction = force_extraction
        self._in_progress = 0
        self._mishaps: list[str] = []

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"] == STATUS_PATH:
            status = json.dumps({"in_progress": self._in_progress, "mishaps": self._mishaps}).encode()
            self._mishaps = []
            await send({"type": "http.response.start", "status": 200, "headers": []})
            await send({"type": "http.response.body", "body": status})
        elif scope["type"] == "http" and (b"user-agent", b"membench") not in scope["headers"]:
            self._in_progress += 1
            try:
                await self._serve_hook(scope, receive, send)
            finally:
                self._in_progress -= 1
        else:
            await self._application(scope, receive, send)

    async def _serve_hook(self, scope: Message, receive: Receive, send: Send) -> None:
        began = time.monotonic()

        async def watch(message: Message) -> None:
            if message["type"] == "http.response.start":
                if message["status"] >= 400:
                    self._mishaps.append(f"a hook's request to {scope['path']} got status {message['status']}")
                elif time.monotonic() - began > HOOK_PATIENCE_SECONDS:
                    self._mishaps.append(f"a hook's request to {scope['path']} was answered too late")
            await send(message)

        if self._force_extraction and scope["path"] == "/api/publish_interaction":
            receive = await _forced(scope, receive)
        await self._application(scope, receive, watch)


async def _forced(scope: Message, receive: Receive) -> Receive:
    chunks = [await receive()]
    while chunks[-1].get("more_body"):
        chunks.append(await receive())
    publish = json.loads(b"".join(chunk.get("body", b"") for chunk in chunks))
    body = json.dumps(publish | {"force_extraction": True}).encode()
    others = [header for header in scope["headers"] if header[0] != b"content-length"]
    scope["headers"] = [*others, (b"content-length", str(len(body)).encode())]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _call_models_in_threads(litellm: Any) -> None:
    """Reflexio starts a process for each model call, unless the function that it calls is not litellm's own.

    That process only backs up litellm's own time limit. It loads much of litellm anew, and one that is
    forked while another thread holds a lock hangs for two minutes, after which the call is lost.
    """
    completion = litellm.completion
    litellm.completion = lambda *arguments, **named: completion(*arguments, **named)


def main() -> None:
    gc.disable()  # Its imports make a great many objects and free few.
    # This points tiktoken at a vocabulary that litellm carries. Reflexio would download one, or silently store nothing.
    importlib.import_module("litellm.litellm_core_utils.default_encoding")
    application = importlib.import_module("reflexio.server.api").app
    _call_models_in_threads(importlib.import_module("litellm"))
    gc.freeze()
    gc.enable()
    import uvicorn

    watched = Watched(application, FORCE_FLAG in sys.argv)
    uvicorn.run(watched, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")


if __name__ == "__main__":
    main()
