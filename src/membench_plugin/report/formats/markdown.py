"""Blocks as Markdown, in which outside text can become neither markup, a link nor an image."""

import re
from collections.abc import Callable, Iterable

from membench_plugin.report.blocks import Block, Bullets, Heading, Prose, Quoted, Table
from membench_plugin.text import printable

# An underscore inside a word is no emphasis, and escaping it would clutter names such as top_k.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_COMMAND = re.compile(r"(`[^`\n]+`)")


def markdown(blocks: Iterable[Block], reword: Callable[[str], str] = str) -> str:
    """`reword` is applied to membench's own words, never to quoted text."""
    return "\n\n".join(_block(block, reword) for block in blocks) + "\n"


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", printable(" ".join(text.split())))


def _block(block: Block, reword: Callable[[str], str]) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {escaped(text)}"
        case Prose(text, _):
            return _prose(reword(text))
        case Bullets(items):
            return "\n".join(f"- {_prose(reword(item))}" for item in items)
        case Table(header, rows, text_columns):
            rule = ["---"] * text_columns + ["--:"] * (len(header) - text_columns)
            lines = [map(escaped, header), rule, *(map(escaped, row) for row in rows)]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        case Quoted(label, text):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
            return f"**{escaped(label)}**" + (f"\n\n{fence}text\n{printable(text)}\n{fence}" if text else "")


def _prose(text: str) -> str:
    parts = _COMMAND.split(printable(" ".join(text.split())))
    return "".join(
        part if index % 2 else _MARKUP.sub(lambda mark: f"\\{mark[0]}", part) for index, part in enumerate(parts)
    )
