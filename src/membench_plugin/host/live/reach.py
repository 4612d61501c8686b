"""Which files the agent's commands and a task's checks can reach.

Everything is hidden but the operating system, the programs on PATH and the trial itself. A list of private places
would always miss one: another checkout, a mounted disk, a second home.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from membench_plugin import paths
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.sandbox.environment import inherited_environment

_SYSTEM = re.compile(r"usr|s?bin|lib\w*|etc|opt|nix|gnu|snap|dev|proc|sys|System|Library|Applications|private")
_PRIVATE_ON_MACOS = ("/private/tmp", "/private/var/tmp", "/private/var/folders", "/private/var/root")
# What a program in some bin/ needs from beside that folder.
_BESIDE_BIN = ("lib", "lib64", "libexec", "pyvenv.cfg", "Cellar")
_INTERPRETERS = ("python3", "node", "git", "bash")


@dataclass(frozen=True)
class Reach:
    """Of the places that enclose a file, the innermost decides."""

    hidden: tuple[Path, ...]
    readable: tuple[Path, ...]

    def layers(self) -> list[tuple[Path, bool]]:
        """Each place that changes anything, and whether it can be read; outer ones first."""
        rules = dict.fromkeys(self.readable, True) | dict.fromkeys(self.hidden, False)
        kept: dict[Path, bool] = {}
        for place in sorted(rules):
            if rules[place] != next((kept[above] for above in place.parents if above in kept), True):
                kept[place] = rules[place]
        return list(kept.items())


def own_folder(sandbox: Sandbox) -> Path:
    """Where the live host keeps its files in a sandbox."""
    return sandbox.root / "live"


def reach_in(sandbox: Sandbox, hidden: Iterable[Path], readable: Iterable[Path] = ()) -> Reach:
    home = Path(os.path.expanduser("~")).resolve()
    outside = [entry for entry in Path("/").iterdir() if entry.is_dir() and not entry.is_symlink()]
    private = [entry for entry in outside if not _SYSTEM.fullmatch(entry.name)]
    private += map(Path, _PRIVATE_ON_MACOS if sys.platform == "darwin" else ())
    private += [
        home,
        sandbox.root.parent,
        paths.data_dir(),
        paths.expanded(os.environ.get("CLAUDE_CONFIG_DIR") or home),
    ]
    for place in (paths.bundled("scenarios"), *hidden):
        private += [place, *(above / ".git" for above in place.resolve().parents)]  # History holds the file too.
    # Transcripts hold the lesson: the agent's own, and those of the system's `claude`.
    private += [sandbox.config, sandbox.bin / ".claude-home", own_folder(sandbox)]
    programs = (place.resolve() for place in _programs(sandbox.env["PATH"]) if os.path.exists(place))
    return Reach(
        tuple({place.resolve() for place in private if os.path.exists(place)} - {Path("/")}),
        (sandbox.root, *(place.resolve() for place in readable), *(p for p in programs if not home.is_relative_to(p))),
    )


def _programs(search_path: str) -> Iterator[Path]:
    """People keep their interpreters in their home folder."""
    yield from (Path(value) for value in inherited_environment().values() if os.path.isabs(value))
    folders = [Path(folder) for folder in search_path.split(os.pathsep)]
    folders += [
        Path(found).resolve().parent for name in _INTERPRETERS if (found := shutil.which(name, path=search_path))
    ]
    for folder in folders:
        yield folder
        if folder.name == "bin":
            yield from (folder.parent / name for name in _BESIDE_BIN)
            if os.path.isdir(folder.parent / "Cellar"):
                yield folder.parent / "opt"
            with suppress(OSError, ValueError):  # A virtual environment needs the Python that made it.
                if base := re.search(r"^home *= *(/.+)", (folder.parent / "pyvenv.cfg").read_text(), re.MULTILINE):
                    folders += {Path(base[1])} - set(folders)
