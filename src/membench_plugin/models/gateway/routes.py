"""The gateway's HTTP side: who may call, which paths are served, and how a failure is answered."""

import asyncio
import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, Protocol

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from membench_plugin.errors import RunStoppedError
from membench_plugin.files import MEGABYTE
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.base import ModelError, Reply, Request
from membench_plugin.models.gateway import anthropic_format, openai_format
from membench_plugin.models.gateway.access import ModelAccess
from membench_plugin.models.gateway.intake import Intake, UnservableError
from membench_plugin.text import count_tokens, one_line

MAX_BODY = 32 * MEGABYTE

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]


class _Format(Protocol):
    def read(self, raw: bytes, client: str) -> Intake: ...
    def response(self, intake: Intake, reply: Reply) -> dict[str, Any]: ...
    def events(self, intake: Intake, reply: Reply) -> Iterator[str]: ...


def application(find_lease: Callable[[str], ModelAccess | None]) -> Starlette:
    async def handle(http: HttpRequest) -> Response:
        bearer = http.headers.get("authorization", "").partition(" ")[2]
        access = find_lease(http.headers.get("x-api-key", "")) or find_lease(bearer)
        if access is None:
            return _error(401, "authentication_error", "This key belongs to no running membench trial.")
        with access.busy():
            return await _respond(http, access)

    return Starlette(routes=[Route("/{path:path}", handle, methods=_METHODS)])


async def _respond(http: HttpRequest, access: ModelAccess) -> Response:
    try:
        return await _route(http, access)
    except UnservableError as error:
        access.note_unserved(str(error))
        return _error(400, "invalid_request_error", f"The membench gateway cannot serve this request: {error}.")
    except ClientDisconnect:
        return Response(status_code=499)
    except RunStoppedError as error:
        # Not 429, which sends some plugins into a long cool-down, nor 401, on which they look for another login.
        return _error(400, "invalid_request_error", str(error))
    except ModelError as error:
        return _error(502, "api_error", str(error))
    except Exception as error:  # A fault of ours must not pass for the system's forgetting.
        access.note_unserved(one_line(f"the gateway failed with {type(error).__name__}"))
        return _error(500, "api_error", "The membench gateway failed.")


async def _route(http: HttpRequest, access: ModelAccess) -> Response:
    # Clients disagree on whether a base URL holds /v1, so it comes once, twice or not at all.
    match http.method, re.sub(r"^(/+v1)*/*", "", http.scope["path"]).rstrip("/").split("/"):
        case "POST", ["messages"]:
            return await _complete(http, access, anthropic_format)
        case "POST", ["chat", "completions"]:
            return await _complete(http, access, openai_format)
        case "POST", ["messages", "count_tokens"]:
            request = (await _read(http, anthropic_format)).request()
            return JSONResponse({"input_tokens": count_tokens(request.text)})
        case "GET", ["models"]:
            page = {"object": "list", "has_more": False, "first_id": access.model, "last_id": access.model}
            return JSONResponse(page | {"data": [_listing(access.model)]})
        case "GET", ["models", *name]:
            return JSONResponse(_listing("/".join(name)))
        case "GET" | "HEAD", _:  # Clients probe for optional features, and lose nothing by a no.
            return _error(404, "not_found_error", "The membench gateway has no such page.")
    raise UnservableError(f"it asks for {http.method} {one_line(http.scope['path'], 80)}")


async def _read(http: HttpRequest, wire: _Format) -> Intake:
    raw = bytearray()
    async for chunk in http.stream():
        raw += chunk
        if len(raw) > MAX_BODY:
            raise UnservableError(f"it is larger than {MAX_BODY // MEGABYTE} MB")
    return wire.read(bytes(raw), http.headers.get("user-agent", ""))


async def _complete(http: HttpRequest, access: ModelAccess, wire: _Format) -> Response:
    intake = await _read(http, wire)
    request = intake.request()
    access.note(intake.adaptations)
    if intake.model != access.model:
        access.note([Adaptation.MODEL_REPLACED])
    with access.awaiting(request):
        reply = await _answer_unless_abandoned(http, access, request)
    if reply.truncated and intake.is_capped:
        access.note([Adaptation.OUTPUT_CAPPED])
    if intake.prefill:
        reply = replace(reply, text=reply.text.lstrip().removeprefix(intake.prefill.strip()))
    # A stream starts only once the whole reply is there, so that a failure keeps its HTTP status.
    if intake.stream:
        return Response("".join(wire.events(intake, reply)), media_type="text/event-stream")
    return JSONResponse(wire.response(intake, reply))


async def _answer_unless_abandoned(http: HttpRequest, access: ModelAccess, request: Request) -> Reply:
    outcome: Future[Reply] = Future()
    outcome.set_running_or_notify_cancel()
    abandoned = threading.Event()

    def work() -> None:
        try:
            outcome.set_result(access.answer(request, lambda: not abandoned.is_set()))
        except Exception as error:
            outcome.set_exception(error)

    started = time.monotonic()
    # A thread for each call: a pool would queue one trial's calls behind another's.
    threading.Thread(target=work, name="gateway-call", daemon=True).start()
    answered = asyncio.wrap_future(outcome)
    # The body is read, so only a disconnect can follow.
    hung_up: asyncio.Future[Any] = asyncio.ensure_future(http.receive())
    try:
        await asyncio.wait([answered, hung_up], return_when=asyncio.FIRST_COMPLETED)
        if answered.done():
            return answered.result()
        abandoned.set()
        access.note_abandoned(request, time.monotonic() - started)
        raise ClientDisconnect
    finally:
        answered.cancel()
        hung_up.cancel()


def _listing(model: str) -> dict[str, Any]:
    """Both formats' fields at once."""
    anthropic_fields = {"type": "model", "display_name": model, "created_at": "1970-01-01T00:00:00Z"}
    return {"id": model, "object": "model", "created": 0, "owned_by": "membench", **anthropic_fields}


def _error(status: int, kind: str, message: str) -> Response:
    """Both SDKs read this shape, and obey the header: the back end has retried already."""
    body = {"type": "error", "error": {"type": kind, "message": message}}
    return JSONResponse(body, status, headers={"x-should-retry": "false"})
