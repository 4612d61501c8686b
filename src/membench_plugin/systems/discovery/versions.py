"""The version of the package that a command runs. It is read from the package's records, and nothing is started."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from membench_plugin.host.plugins.plugin import lenient_json
from membench_plugin.systems.discovery.commands import program_of, real_path


def version_run_by(words: Sequence[str]) -> str | None:
    if not (program := program_of(words)):
        return None
    if pinned := re.search(r"(?:==|@)v?(\d[\w.+-]*)$", program):
        return pinned[1]
    if "-m" in words:
        python = _located(words[words.index("-m") - 1])
        return _in_environment(python, f"\n{program.partition('.')[0]}/") if python else None
    if (file := _located(program)) is None:
        return None
    file = file.resolve()
    if "node_modules" not in file.parts:
        return _in_environment(file, f"/bin/{file.name},")
    versions = (lenient_json(folder / "package.json").get("version") for folder in file.parents)
    return next((str(version) for version in versions if version), None)


def _located(word: str) -> Path | None:
    return real_path(word) or (Path(found) if (found := shutil.which(word)) else None)


def _in_environment(program: Path, owned: str) -> str | None:
    """Of the Python package whose list of files holds this text."""
    for record in program.parent.parent.glob("lib/*/site-packages/*.dist-info/RECORD"):
        with suppress(OSError):
            if owned in "\n" + record.read_text(errors="replace"):
                return record.parent.stem.rpartition("-")[2]
    return None
