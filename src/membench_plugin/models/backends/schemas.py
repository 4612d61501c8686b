"""Fitting a JSON schema to what each provider accepts."""

import json
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from membench_plugin.models.base import Request

Schema = dict[str, Any]

_NAMED_PARTS = ("properties", "patternProperties", "$defs", "definitions")
_PARTS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not", "if", "then", "else")


def is_any_object(schema: Schema) -> bool:
    """What JSON mode asks for: the prompt describes the shape, and the schema does not."""
    return schema == {"type": "object"}


def has_open_object(schema: Schema) -> bool:
    """Whether some object takes keys that the schema does not name."""
    return any(part.get("additionalProperties", not part.get("properties")) is not False for part in _objects(schema))


def is_strict(schema: Schema) -> bool:
    """Whether every object is closed and needs all its keys, as OpenAI's strict mode demands."""
    return all(
        part.get("additionalProperties") is False and set(part.get("required", ())) == set(part.get("properties", ()))
        for part in _objects(schema)
    )


def without_keywords(schema: Schema, *keywords: str) -> Schema:
    """A property that merely has a keyword's name stays."""
    copy = deepcopy(schema)
    for part in _parts(copy):
        for keyword in keywords:
            part.pop(keyword, None)
    return copy


def with_schema_in_prompt(request: Request) -> Request:
    assert request.schema is not None
    if is_any_object(request.schema):
        demand = "Reply with one JSON object and nothing else."
    else:
        demand = f"Reply with JSON that fits this schema, and nothing else:\n{json.dumps(request.schema)}"
    return replace(request, schema=None, system=f"{request.system}\n\n{demand}".lstrip())


def _objects(schema: Schema) -> Iterator[Schema]:
    for part in _parts(schema):
        kind = part.get("type")
        if "properties" in part or "object" in (kind if isinstance(kind, list) else [kind]):
            yield part


def _parts(schema: object) -> Iterator[Schema]:
    if isinstance(schema, list):
        for item in schema:
            yield from _parts(item)
    elif isinstance(schema, dict):
        yield schema
        for keyword in _PARTS:
            yield from _parts(schema.get(keyword))
        for keyword in _NAMED_PARTS:
            if isinstance(named := schema.get(keyword), dict):
                yield from _parts(list(named.values()))
