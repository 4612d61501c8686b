"""Reads rows from what a described system's search or list gives back."""

import json
import math
from typing import Any

from membench_plugin.errors import TrialError
from membench_plugin.results.row import Row
from membench_plugin.systems.generic.descriptor.schema import RowSource
from membench_plugin.text import encodable, one_line


def parse_rows(output: str, source: RowSource, *, one_row: bool = False) -> list[Row]:
    """JSON, JSON Lines or plain text. With `one_row`, plain text is split only by the source's separator."""
    output = output.lstrip("\ufeff").replace("\r\n", "\n").strip()
    if not output or (source.empty and output.startswith(source.empty)):
        return []
    documents = _json_values([output]) or _json_values([line for line in output.split("\n") if line.strip()])
    if documents is None and source.rows:
        raise TrialError(f'"rows" is set, but the output is not JSON: {one_line(output)}', "output")
    if documents is None:
        pieces = [output] if one_row and not source.separator else output.split(source.separator or "\n")
        return [Row(piece.strip()) for piece in pieces if piece.strip()]
    rows = []
    for document in documents:
        items = _required(document, source.rows, "rows") if source.rows else document
        rows += [_row(item, source) for item in (items if isinstance(items, list) else [items])]
    return [row for row in rows if row.text.strip()]


def _json_values(texts: list[str]) -> list[Any] | None:
    try:
        values = [json.loads(text) for text in texts]
    except (ValueError, RecursionError):
        return None
    return values if all(isinstance(value, dict | list) for value in values) else None


def _row(item: Any, source: RowSource) -> Row:
    if isinstance(item, str):
        return Row(encodable(item))
    text, kind, score = _required(item, source.text, "text"), _at(item, source.kind), _at(item, source.score)
    return Row(
        encodable(text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)),
        encodable(kind) if isinstance(kind, str) else None,
        float(score) if isinstance(score, int | float) and abs(score) < 1e300 and math.isfinite(score) else None,
    )


def _required(value: Any, path: str, key: str) -> Any:
    if (found := _at(value, path)) is None:
        seen = one_line(json.dumps(value, ensure_ascii=False))
        raise TrialError(f'the output has no "{path}": {seen}. Check "{key}" in the descriptor.', "output")
    return found


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value
