"""Asking an extractor, and reading its reply as leniently as Mem0 does. Mem0 says nothing when that fails."""

import json
from typing import Any

from membench_plugin.errors import TrialError
from membench_plugin.models.base import Flaw, ModelError, Reply, Request
from membench_plugin.results.trial import UNPARSABLE
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.known.mem0 import library


class UnparsableReplyError(ValueError):
    """The message ends the sentence "the reply ...". It never quotes the reply, which may be private."""


def ask(context: TrialContext, request: Request) -> Reply:
    if context.model is None:
        raise TrialError("this system needs a model. Pass --model.", "model")
    try:
        return context.model.complete(request)
    except ModelError as error:
        raise TrialError(f"the extractor's model call failed: {error}", "model") from None


def read_object(text: str) -> dict[str, Any]:
    library.load()
    from mem0.memory.utils import extract_json, remove_code_blocks

    bare = remove_code_blocks(text)
    if not bare:
        raise UnparsableReplyError("was empty")
    for candidate in (bare, extract_json(bare)):
        try:
            parsed = json.loads(candidate, strict=False)
        except (ValueError, RecursionError):
            continue
        if not isinstance(parsed, dict):
            raise UnparsableReplyError("was not a JSON object")
        return parsed
    raise UnparsableReplyError("was not JSON")


def memories_in(parsed: dict[str, Any]) -> list[Any]:
    memories = parsed.get("memory")
    if not isinstance(memories, list):
        raise UnparsableReplyError('had no "memory" list')
    return memories


def has_text(memory: Any) -> bool:
    return isinstance(memory, dict) and isinstance(memory.get("text"), str) and bool(memory["text"].strip())


def note_unparsable(context: TrialContext, turn: str, reply: Reply, error: UnparsableReplyError) -> None:
    cause = Flaw.CUT_OFF if reply.truncated else error
    context.diagnostics.fault(f"turn {turn}: the extractor's reply {cause}", UNPARSABLE)
