"""Copies of the plugin for tests to install, break and watch."""

import os
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from tests.support.programs import REPO, missing

SHIPPED = [".claude-plugin", "bin", "commands", "examples", "hooks", "launcher", "requirements", "scenarios", "src"]
SHELL_TOOLS = ["sh", "cat", "cksum", "dirname", "readlink", "sed", "sleep"]


def copy_plugin(folder):
    for name in SHIPPED:
        shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ["plugin.json", "pyproject.toml", "README.md", "LICENSE"]:
        shutil.copy(REPO / name, folder / name, follow_symlinks=False)
    return folder


def commit_all(folder):
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
    for words in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *words], env=env, check=True)


def files_in(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def real_uv():
    return shutil.which("uv", path=Path(sys.executable).parent) or missing("uv")


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "the awaited state never came"
        time.sleep(0.05)
    return found


class SmallMachine:
    """A bare PATH and an offline index of one tiny package, so that a real set-up takes a second, not a minute."""

    def __init__(self, root):
        self.root = root
        self.bin, self.wheels, self.home = root / "bin", root / "wheels", root / "home"
        self.cache = root / "cache folder"
        self.gate, self.installs = root / "gate", root / "installs"
        for folder in (self.bin, self.wheels, self.home):
            folder.mkdir(parents=True)
        for name in SHELL_TOOLS:
            (self.bin / name).symlink_to(shutil.which(name))
        (self.bin / "python3").symlink_to(os.path.realpath(sys.executable))
        for version in ("1.0", "2.0"):
            self._write_wheel(version)
        self.env = {
            "PATH": str(self.bin),
            "HOME": str(self.home),
            "MEMBENCH_CACHE": str(self.cache),
            "MEMBENCH_HOME": str(root / "data"),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
            "UV_OFFLINE": "1",
            "UV_FIND_LINKS": self.wheels.as_uri(),
            "UV_CACHE_DIR": str(root / "uv-cache"),
        }

    def plugin(self, name="my plugin", pin="1.0"):
        folder = copy_plugin(self.root / name)
        (folder / "requirements" / "runtime.txt").write_text(f"tiny=={pin}\n")
        return folder

    def add_uv(self, folder=None):
        """The real uv, behind a script that counts installs, litters like pip, and waits while `gate` exists."""
        gate, installs = shlex.quote(str(self.gate)), shlex.quote(str(self.installs))
        script = (folder or self.bin) / "uv"
        script.parent.mkdir(parents=True, exist_ok=True)
        script.write_text(
            f'#!/bin/sh\nif [ "$1" = pip ]; then\n  echo $$ >>{installs}\n'
            '  : >"${TMPDIR:-$HOME}/pip-unpack-$$"\n'
            f'  while [ -e {gate} ]; do sleep 0.05; done\nfi\nexec {shlex.quote(real_uv())} "$@"\n'
        )
        script.chmod(0o755)

    def installers(self):
        return [int(pid) for pid in self.installs.read_text().split()] if self.installs.exists() else []

    def start(self, command, *words, cwd=None):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([command, *words], env=self.env, cwd=cwd or self.home, text=True, **streams)

    def run(self, command, *words, cwd=None):
        process = self.start(command, *words, cwd=cwd)
        stdout, stderr = process.communicate(timeout=200)
        return subprocess.CompletedProcess(words, process.returncode, stdout, stderr)

    def _write_wheel(self, version):
        info = f"tiny-{version}.dist-info"
        with zipfile.ZipFile(self.wheels / f"tiny-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("tiny.py", f"VERSION = {version!r}\n")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tiny\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")
