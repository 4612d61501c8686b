"""A stand-in for Mem0's and kai-style's extractors. It keeps the user's latest message, and only if it is shown it.

It judges nothing, so its scores say what reaches a store and a search, never how well a model extracts.
"""

import re

_MEM0_LATEST = re.compile(r"## New Messages\nuser: (.*?)(?:\nassistant: .*)?\n+## Observation Date", re.DOTALL)
_CODE = re.compile(r"\[\[([0-9a-f]{6}) ")
_MAX_FACT_CHARS = 500


def is_mem0(call):
    return "You are a Memory Extractor" in call.system


def is_kai_style(call):
    return "You keep the long-term notes of an assistant" in call.system


def is_episode(call):
    return "You write up a finished piece of work" in call.system


def sections(call):
    """The (heading, text) pairs of a request laid out by kai-style."""
    code = _CODE.search(call.last_user)[1]
    parts = re.split(rf"\[\[{code} (.*?)\]\]\n", call.last_user)[1:]
    return [(heading, text.strip()) for heading, text in zip(parts[::2], parts[1::2], strict=True)]


def latest_user_message(call):
    if is_mem0(call):
        return _MEM0_LATEST.search(call.last_user)[1].strip()
    return dict(sections(call))["latest user"]


def fact(text, **changes):
    """An item with every field that either extractor may ask for."""
    usual = {"tags": ["fact"], "speaker": "user", "confidence": 1.0, "confirmation_quote": ""}
    return {"text": text, **usual, "intent": "new", "existing_id": "", **changes}


def respond(call):
    """The reply to an extractor's call; None for any other call."""
    if not (is_mem0(call) or is_kai_style(call)):
        return None  # No episode is ever flagged, so none is asked for.
    said = latest_user_message(call)
    if is_mem0(call) and "## Custom Instructions" not in call.last_user:
        return {"memory": [{"id": "0", "text": said, "attributed_to": "user"}]}
    pieces = [said[start : start + _MAX_FACT_CHARS] for start in range(0, len(said), _MAX_FACT_CHARS)]
    return {"memory": [fact(piece) for piece in pieces], "has_episode": False}
