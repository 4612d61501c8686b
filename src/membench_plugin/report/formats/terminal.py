"""Blocks for a terminal. Colour adds emphasis and never carries meaning."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.cells import cell_len

from membench_plugin.report.blocks import Block, Bullets, Heading, Prose, Quoted, Table
from membench_plugin.text import printable

_GAP = "  "
_LEAST_NAME_WIDTH = 18
_WORD = re.compile(r"(?:`[^`]*`|\S)+")


def terminal(blocks: Iterable[Block], width: int = 80, bold: bool = False, reword: Callable[[str], str] = str) -> str:
    """`reword` is applied to membench's own words, never to quoted text."""

    def strong(lines: Iterable[str]) -> list[str]:
        return [f"\x1b[1m{line}\x1b[0m" if bold else line for line in lines]

    lines: list[str] = []
    previous: Block | None = None
    for block in blocks:
        is_under_heading = isinstance(previous, Heading) and previous.level > 1
        if previous is not None and not is_under_heading and not (type(previous) is type(block) is Quoted):
            lines.append("")
        match block:
            case Heading(text, _):
                lines += strong(_wrapped(text, width))
            case Prose(text, is_strong):
                wrapped = _wrapped(reword(text), width)
                lines += strong(wrapped) if is_strong else wrapped
            case Bullets(items):
                lines += [line for item in items for line in _wrapped(reword(item), width, "- ", "  ")]
            case Table():
                lines += _table(block, width)
            case Quoted(label, text):
                lines += _wrapped(label, width)
                for line in text.split("\n") if text else ():
                    indent = "  | " + line[: len(line) - len(line.lstrip(" "))][:8]
                    lines += _wrapped(line, width, indent, "  |     ", keep_commands=False)
        previous = block
    return "\n".join(lines) + "\n"


def _wrapped(text: str, width: int, first: str = "", later: str = "", keep_commands: bool = True) -> list[str]:
    """A command in backticks stays on one line, so that it can be pasted."""
    lines, used, is_empty = [first], len(first), True
    text = printable(text)
    for word in _WORD.findall(" ".join(text.split())) if keep_commands else text.split():
        size = len(word) if word.isascii() else cell_len(word)
        if not is_empty and used + 1 + size > width:
            lines.append(later)
            used, is_empty = len(later), True
        lines[-1] += word if is_empty else f" {word}"
        used += size + (not is_empty)
        is_empty = False
    return [line.rstrip() for line in lines]


def _table(table: Table, width: int) -> Iterator[str]:
    """A table that is too wide is continued below, with its first column repeated. No figure is ever cut."""
    rows = [[printable(" ".join(cell.split())) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(cell_len(row[column]) for row in rows) for column in range(len(table.header))]
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - width
    if excess > 0 and widths[0] - excess >= _LEAST_NAME_WIDTH:
        widths[0] -= excess  # The few longer names then take a line of their own.
    parts, used = [[0]], widths[0]
    for column in range(1, len(widths)):
        used += len(_GAP) + widths[column]
        if used > width and len(parts[-1]) > 1:
            parts.append([0])
            used = widths[0] + len(_GAP) + widths[column]
        parts[-1].append(column)
    for number, columns in enumerate(parts):
        if number:
            yield ""
        for row in (rows[0], ["─" * size for size in widths], *rows[1:]):
            yield from _row(row, columns, widths, table.text_columns)


def _row(row: Sequence[str], columns: Sequence[int], widths: Sequence[int], text_columns: int) -> Iterator[str]:
    if cell_len(row[0]) > widths[0]:
        yield row[0]
        row = ["", *row[1:]]
    padded = []
    for column in columns:
        padding = " " * (widths[column] - cell_len(row[column]))
        padded.append(row[column] + padding if column < text_columns else padding + row[column])
    yield _GAP.join(padded).rstrip()
