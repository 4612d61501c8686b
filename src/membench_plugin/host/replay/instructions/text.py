"""What Claude Code makes of one instruction file's Markdown."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

import yaml

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r"(?<!\S)@((?:\\ |[^\s\\#])+)")


@dataclass(frozen=True)
class InstructionText:
    shown: str
    imports: tuple[str, ...] = ()
    is_scoped: bool = False
    """Whether its front matter keeps it for certain paths."""


def parse_instructions(written: str) -> InstructionText:
    text = re.sub(r"\r\n?", "\n", written.removeprefix("\ufeff"))
    is_scoped = False
    if front := _FRONT_MATTER.match(text):
        text, is_scoped = text[front.end() :], _names_paths(front[1])
    if "@" not in text and "<!--" not in text:
        return InstructionText(text.strip(), is_scoped=is_scoped)
    from markdown_it import MarkdownIt

    blocks = MarkdownIt().parse(text)
    prose = (part.content for block in blocks for part in block.children or () if part.type == "text")
    names = (name.replace("\\ ", " ").rstrip(".,;:!?") for words in prose for name in _IMPORT.findall(words))
    return InstructionText(_without_comments(text, blocks).strip(), tuple(names), is_scoped)


def _names_paths(front_matter: str) -> bool:
    with suppress(yaml.YAMLError, RecursionError):
        fields = yaml.load(front_matter, yaml.BaseLoader)
        paths = fields.get("paths") if isinstance(fields, dict) else None
        return any(path not in ("", "**") for path in (paths if isinstance(paths, list) else [paths or ""]))
    return False


def _without_comments(text: str, blocks: "list[Token]") -> str:
    """Only a comment that begins a block of its own is dropped, and then with the blank lines after it."""
    lines = [f"{line}\n" for line in text.split("\n")]
    for block in blocks:
        if block.type == "html_block" and block.level == 0 and block.map and block.content.lstrip().startswith("<!--"):
            first, end = block.map
            rest = _outside_comments(block.content)
            while not rest.strip() and end < len(lines) and not lines[end].strip():
                end += 1
            lines[first:end] = [rest if rest.strip() else "", *[""] * (end - first - 1)]
    return "".join(lines)


def _outside_comments(html: str) -> str:
    *closed, last = html.split("-->")
    return "".join(piece.partition("<!--")[0] if "<!--" in piece else f"{piece}-->" for piece in closed) + last
