"""The files that a task's repository starts with."""

import os
import re
from pathlib import Path, PurePosixPath

from membench_plugin.files import MEGABYTE
from membench_plugin.scenario.tasks.schema import Tree
from membench_plugin.text import one_line

MAX_FILES = 5000
MAX_BYTES = 20 * MEGABYTE
BYPRODUCTS = re.compile(r"\.git|__pycache__|node_modules|\.venv|\.DS_Store|\.\w+_cache|\.cache")
"""Names that tools leave in a repository. They are no part of a fixture, nor of a diff."""

# Settings, skills and agents can all declare hooks, and Claude Code runs hooks and MCP servers unconfined.
_RUNS_UNCONFINED = re.compile(r"(^|/)(\.mcp\.json$|\.git(/|$)|\.claude(/(?!claude\.md$|rules/)|$))", re.IGNORECASE)


def path_fault(path: str) -> str | None:
    """Why a repository cannot hold a file at this path, or None."""
    shown, parts = one_line(path, 80), path.split("/")
    if "\0" in path or any(part in ("", ".", "..") or len(part.encode()) > 255 for part in parts):
        return f'"{shown}" is not the path of a file inside the repository. Write it like src/app.py.'
    if _RUNS_UNCONFINED.search(path):
        return f'"{shown}" could make Claude Code run commands outside its sandbox. Remove it.'
    return None


def clash_in(tree: Tree) -> str | None:
    """A path that is both a file and a folder."""
    return next((str(above) for path in tree for above in PurePosixPath(path).parents if str(above) in tree), None)


def read_fixture(task_file: Path, name: str) -> Tree:
    """Raises `ValueError` with the cause and the fix."""
    beside = task_file.parent.resolve()
    folder = (beside / name).resolve()
    # A task from someone else must not be able to show a model any other folder, nor its own checks.
    if beside not in folder.parents or not folder.is_dir():
        raise ValueError(f'"{one_line(name, 80)}" is not a folder below this file\'s folder. Move it there.')
    tree: Tree = {}
    size = 0
    for above, folders, files in os.walk(folder):
        folders[:] = sorted(entry for entry in folders if not BYPRODUCTS.fullmatch(entry))
        for path in (Path(above, entry) for entry in (*folders, *sorted(files)) if not BYPRODUCTS.fullmatch(entry)):
            inside = path.relative_to(folder).as_posix()
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                raise ValueError(f'"{one_line(inside, 80)}" in the fixture is a link or a device. Put a file there.')
            if path.is_dir():
                continue
            if fault := path_fault(inside):
                raise ValueError(f"in the fixture, {fault}")
            size += path.stat().st_size
            if size > MAX_BYTES or len(tree) >= MAX_FILES:
                raise ValueError(f"the fixture has over {MAX_FILES:,} files or {MAX_BYTES // MEGABYTE} MB. Trim it.")
            tree[inside] = path.read_bytes()
    return tree
