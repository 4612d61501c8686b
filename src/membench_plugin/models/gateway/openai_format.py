"""OpenAI's chat format: requests in, responses and event streams out."""

import json
import time
import uuid
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.base import Reply
from membench_plugin.models.gateway.intake import ANY_OBJECT, Body, Intake, UnservableError, parse
from membench_plugin.text import one_line

Json = dict[str, Any]

_HARMLESS = ("user", "metadata", "store", "service_tier", "parallel_tool_calls", "prompt_cache_key", "usage")
_REFUSED = ("logprobs", "top_logprobs", "audio", "functions", "web_search_options")


class _Part(Body):
    type: str
    text: str = ""


class _Function(Body):
    name: str
    description: str | None = None
    parameters: Json | None = None
    arguments: str = ""


class _Tool(Body):
    function: _Function


class _Turn(Body):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[_Part] | None = None
    tool_calls: list[_Tool] | None = None


class _NamedSchema(Body):
    json_schema: Json | None = Field(None, alias="schema")


class _Format(Body):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: _NamedSchema | None = None


class _Chat(Body):
    model: str = ""
    messages: list[_Turn]
    max_tokens: int | None = Field(None, gt=0)
    max_completion_tokens: int | None = Field(None, gt=0)
    temperature: float | None = Field(None, ge=0, le=2)
    stop: str | list[str] | None = None
    n: Literal[1] | None = None
    stream: bool | None = None
    stream_options: Json | None = None
    response_format: _Format | None = None
    tools: list[_Tool] | None = None
    tool_choice: str | _Tool | None = None


def read(raw: bytes) -> Intake:
    body = parse(raw, _Chat)
    stop = (body.stop,) if isinstance(body.stop, str) else tuple(body.stop or ())
    intake = Intake(
        body.model, bool(body.stream), body.max_completion_tokens or body.max_tokens, body.temperature, stop
    )
    intake.stream_usage = bool((body.stream_options or {}).get("include_usage"))
    intake.ignore_extras(body, harmless=_HARMLESS, refused=_REFUSED)
    for turn in body.messages:
        _read_turn(turn, intake)
    if (wanted := body.response_format) and wanted.type != "text":
        intake.schema = (wanted.json_schema.json_schema if wanted.json_schema else None) or ANY_OBJECT
    _read_tools(body, intake)
    return intake


def _read_turn(turn: _Turn, intake: Intake) -> None:
    parts = [_Part(type="text", text=turn.content)] if isinstance(turn.content, str) else turn.content or []
    if other := next((part.type for part in parts if part.type != "text"), None):
        raise UnservableError(f'it holds a part of type "{one_line(other, 40)}", and only text is served')
    calls = [f"[call of {call.function.name}] {call.function.arguments}" for call in turn.tool_calls or ()]
    text = "\n".join([*(part.text for part in parts), *calls])
    if calls or turn.role == "tool":
        intake.adaptations.add(Adaptation.TOOL_TURNS_AS_TEXT)
    if turn.role == "tool":
        intake.add("user", f"[result of the call] {text}")
    else:
        intake.add("system" if turn.role == "developer" else turn.role, text)


def _read_tools(body: _Chat, intake: Intake) -> None:
    tools = {tool.function.name: tool.function for tool in body.tools or ()}
    if not tools or body.tool_choice == "none":
        return
    only = next(iter(tools)) if body.tool_choice == "required" and len(tools) == 1 else ""
    forced = tools.get(body.tool_choice.function.name if isinstance(body.tool_choice, _Tool) else only)
    if not forced:
        raise UnservableError(f"it lets the model call tools ({one_line(', '.join(tools), 80)})")
    intake.force_tool(forced.name, forced.description, forced.parameters)


def response(intake: Intake, reply: Reply) -> Json:
    message: Json = {"role": "assistant", "content": reply.text}
    if intake.tool:
        function = {"name": intake.tool, "arguments": reply.text}
        call = {"id": f"call_{uuid.uuid4().hex}", "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call]}
    finish_reason = "length" if reply.truncated else "tool_calls" if intake.tool else "stop"
    return {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": reply.model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {
            "prompt_tokens": reply.usage.input_tokens,
            "completion_tokens": reply.usage.output_tokens,
            "total_tokens": reply.usage.tokens,
        },
    }


def events(intake: Intake, reply: Reply) -> Iterator[str]:
    whole = response(intake, reply)
    (choice,), usage = whole.pop("choices"), whole.pop("usage")
    for index, call in enumerate(choice["message"].get("tool_calls", ())):
        call["index"] = index
    steps: list[Json] = [
        {"choices": [{"index": 0, "delta": choice["message"], "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
    ]
    if intake.stream_usage:
        steps.append({"choices": [], "usage": usage})
    for step in steps:
        yield f"data: {json.dumps(whole | {'object': 'chat.completion.chunk'} | step)}\n\n"
    yield "data: [DONE]\n\n"
