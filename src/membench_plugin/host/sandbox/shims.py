"""Programs that would reach beyond a sandbox get a small script in front of them, first on its PATH."""

import functools
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from membench_plugin.files import write_atomically

_UV = """#!/bin/sh
[ "$1" = run ] && for word; do
    case $word in -*) continue ;; python*) break ;; esac
    [ -f "$word" ] && needs=$(sed -n '/^# \\/\\/\\/ script/,/^# \\/\\/\\/$/p' "$word") && [ -n "$needs" ] || continue
    export VIRTUAL_ENV="$HOME/.cache/uv-scripts/$(printf %s "$needs" | cksum | tr ' ' -)"
    shift
    exec {uv} run --active "$@"
done
exec {uv} "$@"
"""


def confine_searches_by_name(folder: Path, path: str) -> None:
    """Scripts end "orphans" by name, which would hit the user's own and other trials'. These see one network only."""
    for name, program, more in (("pgrep", "pgrep", ""), ("pkill", "pkill", ""), ("killall", "pkill", " -x")):
        if real := _real(program, folder, path, "--nslist"):  # BusyBox's lacks that.
            write_atomically(folder / name, f'#!/bin/sh\nexec {real} --ns $$ --nslist net{more} "$@"\n', 0o700)


def keep_script_environments(folder: Path, path: str) -> None:
    """uv files a script's environment under the script's path, so every trial would add one to the user's cache."""
    if real := _real("uv", folder, path, "--active", "run"):
        write_atomically(folder / "uv", _UV.format(uv=real), 0o700)


def _real(program: str, folder: Path, path: str, option: str, *command: str) -> str | None:
    """Quoted for a shell, if it is installed and knows the option."""
    real = shutil.which(program, path=os.pathsep.join(part for part in path.split(os.pathsep) if part != str(folder)))
    return shlex.quote(real) if real and option in _help_of(real, *command) else None


@functools.cache
def _help_of(*words: str) -> str:
    try:
        return subprocess.run([*words, "--help"], capture_output=True, stdin=subprocess.DEVNULL).stdout.decode(
            errors="replace"
        )
    except OSError:
        return ""
