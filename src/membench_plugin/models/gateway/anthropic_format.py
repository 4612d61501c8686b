"""Anthropic's Messages format: requests in, responses and event streams out."""

import json
import uuid
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.base import Reply
from membench_plugin.models.gateway.intake import BeyondTextError, Body, Intake, parse
from membench_plugin.text import one_line

Json = dict[str, Any]

_CLAUDE_CODE_SCHEMA_TOOL = "StructuredOutput"
_CLAUDE_CODE_BILLING_LINE = "x-anthropic-billing-header:"


class _Block(Body):
    type: str
    text: str = ""
    name: str = ""
    input: Any = None
    content: "str | list[_Block] | _Block | None" = None


class _Turn(Body):
    role: Literal["system", "user", "assistant"]
    content: str | list[_Block]


class _Tool(Body):
    name: str
    description: str | None = None
    input_schema: Json | None = None


class _Choice(Body):
    type: str
    name: str | None = None


class _Format(Body):
    json_schema: Json = Field(alias="schema")


class _OutputConfig(Body):
    format: _Format | None = None
    effort: str | None = None


class _Messages(Body):
    model: str = ""
    messages: list[_Turn]
    system: str | list[_Block] | None = None
    max_tokens: int | None = Field(None, gt=0)
    temperature: float | None = Field(None, ge=0, le=2)
    stop_sequences: list[str] | None = None
    stream: bool | None = None
    thinking: _Choice | None = None
    tools: list[_Tool] | None = None
    tool_choice: _Choice | None = None
    output_config: _OutputConfig | None = None
    output_format: _Format | None = None


def read(raw: bytes, client: str) -> Intake:
    body = parse(raw, _Messages)
    intake = Intake(body.model, bool(body.stream), body.max_tokens, body.temperature, tuple(body.stop_sequences or ()))
    intake.ignore_extras(
        body, harmless=("metadata", "cache_control", "service_tier"), refused=("mcp_servers", "container")
    )
    for text in _texts(body.system, intake):
        if not text.startswith(_CLAUDE_CODE_BILLING_LINE):
            intake.add("system", text)
    for turn in body.messages:
        intake.add(turn.role, "\n".join(_texts(turn.content, intake)))
    config = body.output_config or _OutputConfig()
    if wanted := config.format or body.output_format:
        intake.schema = wanted.json_schema
    if config.effort:
        intake.ignore("effort")
    if body.thinking and body.thinking.type != "disabled":
        intake.ignore("thinking")
    _read_tools(body, intake, from_claude_code=client.startswith("claude-cli/"))
    return intake


def _texts(content: str | list[_Block] | _Block | None, intake: Intake) -> Iterator[str]:
    if isinstance(content, str):
        yield content
        return
    for block in [content] if isinstance(content, _Block) else content or ():
        if block.type == "text":
            yield block.text
        elif block.type in ("tool_use", "tool_result"):
            intake.adaptations.add(Adaptation.TOOL_TURNS_AS_TEXT)
            if block.type == "tool_use":
                yield f"[call of {block.name}] {json.dumps(block.input, ensure_ascii=False)}"
            else:
                yield " ".join(["[result of the call]", *_texts(block.content, intake)])
        elif "thinking" in block.type:
            intake.ignore("thinking")
        else:
            raise BeyondTextError(f'it holds a block of type "{one_line(block.type, 40)}", and only text is served')


def _read_tools(body: _Messages, intake: Intake, *, from_claude_code: bool) -> None:
    tools = {tool.name: tool for tool in body.tools or ()}
    choice = body.tool_choice or _Choice(type="auto")
    if not tools or choice.type == "none":
        return
    only = next(iter(tools)) if choice.type == "any" and len(tools) == 1 else None
    if (forced := tools.get(choice.name or only or "")) and forced.input_schema is not None:
        intake.force_tool(forced.name, forced.description, forced.input_schema)
        return
    if structured := tools.pop(_CLAUDE_CODE_SCHEMA_TOOL, None):
        intake.force_tool(structured.name, None, structured.input_schema)
    # Claude Code offers its own tools unasked. Any other tool was put there because the system needs it.
    if needed := [name for name in tools if not from_claude_code or name.startswith("mcp__")]:
        raise BeyondTextError(f"it lets the model call tools ({one_line(', '.join(needed), 80)})")
    if tools:
        intake.adaptations.add(Adaptation.TOOLS_WITHHELD)


def response(intake: Intake, reply: Reply) -> Json:
    content: list[Json] = [{"type": "text", "text": reply.text}]
    stop_reason = "max_tokens" if reply.truncated else "end_turn"
    if intake.tool and (arguments := _json_object(reply.text)) is not None:
        content = [{"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": intake.tool, "input": arguments}]
        stop_reason = "tool_use"
    return {
        "id": f"msg_{uuid.uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": reply.model,
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {"input_tokens": reply.usage.input_tokens, "output_tokens": reply.usage.output_tokens},
    }


def events(intake: Intake, reply: Reply) -> Iterator[str]:
    whole = response(intake, reply)
    (block,) = whole["content"]
    if block["type"] == "text":
        opening, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
    else:
        opening, delta = block | {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    unanswered = {"content": [], "stop_reason": None, "usage": whole["usage"] | {"output_tokens": 0}}
    ending = {"stop_reason": whole["stop_reason"], "stop_sequence": None}
    steps: list[Json] = [
        {"type": "message_start", "message": whole | unanswered},
        {"type": "content_block_start", "index": 0, "content_block": opening},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": whole["usage"]},
        {"type": "message_stop"},
    ]
    for step in steps:
        yield f"event: {step['type']}\ndata: {json.dumps(step)}\n\n"


def _json_object(text: str) -> Json | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
