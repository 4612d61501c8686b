"""One model call, made in a thread, and its client, who may hang up at any time."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from membench_plugin.models.base import Head
from membench_plugin.models.gateway.access import ModelAccess, Topic

_Part = Head | bytes | Response | Exception


class CallInProgress(Response):
    """The call ends in a response. If it has streamed the start of one by then, only that response's body follows."""

    def __init__(self, access: ModelAccess, topic: Topic, receive: Receive) -> None:
        self.background = None
        self._access = access
        self._topic = topic
        self._loop = asyncio.get_running_loop()
        self._parts: asyncio.Queue[_Part] = asyncio.Queue()
        self._began = time.monotonic()
        self._is_abandoned = False
        self._in_flight = contextlib.ExitStack()
        # The request's body is read, so only a disconnect can follow.
        self._hung_up: asyncio.Future[Any] = asyncio.ensure_future(receive())

    def is_wanted(self) -> bool:
        return not self._is_abandoned and self._access.is_open()

    def send(self, part: _Part) -> None:
        with contextlib.suppress(RuntimeError):  # The gateway has closed.
            self._loop.call_soon_threadsafe(self._parts.put_nowait, part)

    async def response_of(self, calling: Callable[[], Response]) -> Response:
        """Returns as soon as there is something to send. Raises what the call does, until then."""
        self._in_flight.enter_context(self._access.awaiting(self._topic))

        def work() -> None:
            try:
                self.send(calling())
            except Exception as error:
                self.send(error)

        # A thread for each call: a pool would queue one trial's calls behind another's.
        threading.Thread(target=work, name="gateway-call", daemon=True).start()
        first = await self._next()
        if isinstance(first, Head):
            self._in_flight.enter_context(self._access.busy())
            self.status_code = first.status
            self.init_headers(first.headers)
            return self
        if isinstance(first, Exception):
            raise first
        assert isinstance(first, Response)
        return first

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._in_flight, contextlib.suppress(ClientDisconnect):
            await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
            while isinstance(part := await self._next(), bytes):
                await send({"type": "http.response.body", "body": part, "more_body": True})
            await send({"type": "http.response.body", "body": part.body if isinstance(part, Response) else b""})

    async def _next(self) -> _Part:
        arrival = asyncio.ensure_future(self._parts.get())
        await asyncio.wait([arrival, self._hung_up], return_when=asyncio.FIRST_COMPLETED)
        if arrival.done() and isinstance(arrival.result(), Head | bytes):
            return arrival.result()
        self._hung_up.cancel()
        with self._in_flight:
            if arrival.done():
                return arrival.result()
            arrival.cancel()
            self._is_abandoned = True
            # An agent drops requests of its own accord, and its session says if it lacks an answer.
            if self._access.role != "agent":
                self._access.note_abandoned(self._topic, time.monotonic() - self._began)
            raise ClientDisconnect
