"""The files that Claude Code loads into a new session. A plugin can remember by writing them."""

import os
from collections.abc import Iterator
from pathlib import Path

from membench_plugin.files import MEGABYTE
from membench_plugin.host.replay.instructions.text import InstructionText, parse_instructions
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.row import Row

MAX_FILE_BYTES = 4 * MEGABYTE
_IMPORT_HOPS = 4
_INDEX_LINES, _INDEX_CHARS = 200, 25_000
# The common ones of those that Claude Code imports. It does not take .jsonl, .mdx or .mdc.
_TEXT_ENDINGS = {
    *("", ".md", ".txt", ".text", ".rst", ".log", ".env"),
    *(".json", ".yaml", ".yml", ".toml", ".xml", ".csv", ".html", ".py", ".js", ".ts", ".sh"),
}


def instruction_rows(sandbox: Sandbox, project: Path, auto_memory: Path) -> list[Row]:
    """One row for each file, in the order in which the model reads them."""
    loader = _Loader(sandbox.home)
    # Claude Code would follow the user's imports anywhere, but a file outside the sandbox is the user's real one.
    rows = [*loader.rows(sandbox.config / "CLAUDE.md", sandbox.root), *loader.rules(sandbox.config, sandbox.root)]
    # A project's imports from outside it wait for the user's approval.
    shared = [*loader.rows(project / "CLAUDE.md", project), *loader.rows(project / ".claude" / "CLAUDE.md", project)]
    rules = list(loader.rules(project / ".claude", project))
    last = list(loader.rows(project / "CLAUDE.local.md", project))
    if not shared and not last:
        last = [row for folder in (project, project / ".claude") for row in loader.rows(folder / "AGENTS.md", project)]
    rows += shared + rules + last
    if (index := _read(auto_memory / "MEMORY.md", sandbox.root)) and index.shown:
        rows.append(Row(_opening(index.shown), "MEMORY.md"))
    return rows


class _Loader:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._loaded: set[str] = set()

    def rules(self, folder: Path, within: Path) -> Iterator[Row]:
        for rule in sorted(folder.glob("rules/**/*.md")):
            yield from self.rows(rule, within, is_rule=True)

    def rows(self, path: Path, within: Path, *, is_rule: bool = False, hops: int = 0) -> Iterator[Row]:
        """The file, then what it imports."""
        if (real := os.path.realpath(path)) in self._loaded or not (text := _read(path, within)):
            return
        self._loaded.add(real)
        if text.shown and not (is_rule and text.is_scoped):
            yield Row(text.shown, path.name)
        for name in text.imports if hops < _IMPORT_HOPS else ():
            imported = self._home / name[2:] if name.startswith("~/") else Path(real).parent / name
            if imported.suffix.lower() in _TEXT_ENDINGS:
                yield from self.rows(imported, within, is_rule=is_rule, hops=hops + 1)


def _read(path: Path, within: Path) -> InstructionText | None:
    try:
        if path.is_file() and path.resolve().is_relative_to(within) and path.stat().st_size <= MAX_FILE_BYTES:
            return parse_instructions(path.read_bytes().decode(errors="replace"))
    except OSError:
        pass  # Claude Code goes on without a file that it cannot read.
    return None


def _opening(index: str) -> str:
    """As much of the auto memory's index as is loaded: whole lines, unless the first is too long."""
    opening = "\n".join(index.split("\n", _INDEX_LINES)[:_INDEX_LINES])
    if len(opening) <= _INDEX_CHARS:
        return opening
    return opening[: _INDEX_CHARS + 1].rpartition("\n")[0] or opening[:_INDEX_CHARS]
