"""Runs a descriptor's set-up once, into the cache."""

import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from membench_plugin import paths
from membench_plugin.errors import SetupError, TrialError
from membench_plugin.files import write_atomically
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.snapshots import file_states, remove_tree
from membench_plugin.systems.descriptor_schema import Descriptor, fill
from membench_plugin.text import one_line

_STEP_SECONDS = 1800
# An installer needs the user's way to the package registries. No trial gets these.
_INSTALLER_VARIABLE = re.compile(r"(pip|uv|npm_config|bun|cargo)_.*|(https?|all|no)_proxy|.*_ca_(bundle|certs)", re.I)
_INSTALLER_FILES = (".npmrc", ".pip/pip.conf", ".config/pip/pip.conf", ".config/uv/uv.toml")


class Installation:
    def __init__(self, path: Path, descriptor: Descriptor) -> None:
        self._path = path
        self._steps = descriptor.setup
        recipe = json.dumps([self._steps, sys.base_prefix])
        if re.search(r"\{\{\s*here", recipe):  # It installs from the author's folder, whose changes must count.
            states = file_states(str(path.parent))
            recipe += repr(sorted(s for s in states if not re.search(r"/(\.git|__pycache__)/", s[0])))
        self.folder = paths.cache_dir() / "described" / hashlib.sha256(os.fsencode(recipe)).hexdigest()[:16]
        self.values = {"python": sys.executable, "install": str(self.folder), "here": str(path.parent)}

    def ensure(self) -> None:
        """Safe when started twice at once. An interrupted set-up starts afresh."""
        done = self.folder.with_suffix(".json")
        if not self._steps or (done.exists() and self.folder.exists()):
            return
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder.with_suffix(".lock")):
            if done.exists() and self.folder.exists():
                return
            done.unlink(missing_ok=True)
            remove_tree(self.folder)
            self.folder.mkdir()
            with Sandbox.create() as sandbox:
                _admit_installers(sandbox)
                for step in self._steps:
                    self._run(sandbox, [fill(word, self.values) for word in step])
            write_atomically(done, json.dumps({"format": 1, "steps": self._steps}))

    def _run(self, sandbox: Sandbox, argv: list[str]) -> None:
        try:
            done = sandbox.run(argv, timeout=_STEP_SECONDS, cwd=self.folder)
            cause = last_words(done) if done.returncode else None
        except TrialError as error:
            cause = str(error)
        if cause:
            raise SetupError(f'{self._path}: the set-up step "{one_line(" ".join(argv))}" failed: {cause}')


def last_words(done: "subprocess.CompletedProcess[str]") -> str:
    said = one_line((done.stderr.strip() or done.stdout.strip())[-400:], 400)
    return f"exit status {done.returncode}" + (f": {said}" if said else "")


def _admit_installers(sandbox: Sandbox) -> None:
    sandbox.env |= {name: value for name, value in os.environ.items() if _INSTALLER_VARIABLE.fullmatch(name)}
    for name in _INSTALLER_FILES:
        if (settings := Path.home() / name).is_file():
            (sandbox.home / name).parent.mkdir(parents=True, exist_ok=True)
            (sandbox.home / name).symlink_to(settings)
