"""Reading a JSON Lines file of any size, one record at a time."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from membench_plugin.errors import InputError
from membench_plugin.files import MEGABYTE

MAX_LINE_CHARS = 64 * MEGABYTE

Record = dict[str, Any]

_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)


@dataclass
class Unreadable:
    """The lines that a reader had to skip."""

    count: int = 0
    first: int | None = None

    def add(self, line: int) -> None:
        self.count += 1
        self.first = self.first or line


def read_records(path: Path, unreadable: Unreadable | None = None) -> Iterator[tuple[int, Record]]:
    """Each JSON object with its line number. A cut last line is a live session's, and no fault."""
    unreadable = unreadable or Unreadable()
    with _open(path) as file:
        number = 0
        while line := file.readline(MAX_LINE_CHARS):
            number += 1
            if len(line) == MAX_LINE_CHARS and not line.endswith("\n"):
                while (rest := file.readline(MEGABYTE)) and not rest.endswith("\n"):
                    pass
                unreadable.add(number)
            elif isinstance(record := _decode(line), dict):
                yield number, record
            elif line.endswith("\n") and not line.isspace():
                unreadable.add(number)


def text_at(record: Record, key: str) -> str:
    value = record.get(key)
    return value if isinstance(value, str) else ""


def mapping_at(record: Record, key: str) -> Record:
    value = record.get(key)
    return value if isinstance(value, dict) else {}


def mappings_at(record: Record, key: str) -> list[Record]:
    value = record.get(key)
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _decode(line: str) -> Any:
    try:
        return _DECODER.decode(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return None


def _open(path: Path) -> TextIO:
    if not path.is_file():
        cause = "this is not a file" if path.exists() else "no such file"
        raise InputError(f"{path}: {cause}. Name a .jsonl transcript; `membench capture --list` shows the sessions.")
    with path.open("rb") as file:
        start = file.read(4)
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        encoding = "utf-32"
    else:
        encoding = "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8"
    # Only "\n" ends a record: U+2028 occurs raw inside strings.
    return path.open(encoding=encoding, errors="replace", newline="\n")
