"""pydantic's validation errors in plain words, each with its place and its fix."""

import re
from collections.abc import Sequence

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from membench_plugin.text import one_line, suggestion

Place = tuple[str | int, ...]


def explain(error: ValidationError, model: type[BaseModel]) -> list[tuple[Place, str]]:
    """Each validation fault in plain words, once."""
    known = _keys_of(model)
    details = error.errors()
    unknown: dict[Place, list[str]] = {}
    for detail in details:
        if detail["type"] == "extra_forbidden":
            unknown.setdefault(detail["loc"][:-1], []).append(str(detail["loc"][-1]))
    explained: dict[Place, str] = {}
    for detail in details:
        place = _place(detail["loc"])
        if not _follows_from_another(detail, place, unknown.get(detail["loc"][:-1], [])):
            explained.setdefault(place, _describe(detail, place, known))
    return list(explained.items())


def _place(location: Sequence[str | int]) -> Place:
    # pydantic puts the name of each union member that it tried into the location.
    members = re.compile(r"constrained-str|str|(tuple|list|dict|function-\w+)\[.*")
    return tuple(part for part in location if isinstance(part, int) or not members.fullmatch(part))


def _follows_from_another(detail: ErrorDetails, place: Place, unknown_beside: list[str]) -> bool:
    if detail["type"] == "too_short":
        return bool(detail["input"])  # The list only looks short because its items failed.
    return detail["type"] == "missing" and any(suggestion(key, [str(place[-1])]) for key in unknown_beside)


def _keys_of(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    objects = [schema, *schema.get("$defs", {}).values()]
    return sorted({key for definition in objects for key in definition.get("properties", {})})


def _describe(detail: ErrorDetails, place: Place, known: list[str]) -> str:
    key = one_line(next((part for part in reversed(place) if isinstance(part, str)), "the file"), 40)
    subject = f'an entry of "{key}"' if place and isinstance(place[-1], int) else f'"{key}"'
    match detail["type"]:
        case "extra_forbidden" if " " in key:  # Not quoted: it is a conversation's own words.
            return 'text stands where a key belongs. Put its key before it, and quotes around it if it holds ": ".'
        case "extra_forbidden":
            others = [name for name in known if name != key]
            return f'unknown key "{key}".{suggestion(key, others) or " Remove it, or check its indentation."}'
        case "missing":
            return f"{subject} is missing. Add it."
        case "too_short":
            return f"{subject} is empty. Add at least one entry."
        case "string_pattern_mismatch" if not str(detail["input"]).strip():
            return f"{subject} is empty. Fill it in."
        case "string_pattern_mismatch":
            return f'{subject} may hold only letters, digits, spaces and "._+-". Rename it.'
        case "string_type" if detail["input"] is None:
            return f'{subject} is empty. Fill it in, with quotes if it starts with "#".'
        case "string_type":
            return f'{subject} must be text. Put quotes around text that holds ": " or starts with a bracket.'
        case "model_type" | "dict_type":
            return f'{subject} must be a mapping of "key: value" lines.'
        case "tuple_type" | "list_type":
            return f'{subject} must be a list. Start each entry with "- ".'
        case "bool_parsing" | "bool_type":
            return f"{subject} must be true or false."
        case "value_error":
            return f"{subject}: {detail['msg'].removeprefix('Value error, ')}."
        case _:
            return f"{subject}: {detail['msg'].replace('Input should', 'it must')}."
