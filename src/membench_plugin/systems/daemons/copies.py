"""Private, pinned copies of outside programs, in the cache folder."""

import fcntl
import hashlib
import json
import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from membench_plugin import paths
from membench_plugin.errors import SetupError
from membench_plugin.files import write_atomically
from membench_plugin.text import one_line

FORMAT = 1
STEP_SECONDS = 1800
_RECEIPT = "installed.json"
# These would send packages or their bytecode somewhere other than the copy.
_MISLEADING = ("PYTHONPATH", "PYTHONHOME", "PYTHONPYCACHEPREFIX", "PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV", "PIP_USER")


@dataclass(frozen=True)
class Installation:
    """A copy that is being built."""

    name: str
    folder: Path
    lock: int

    def run(self, argv: Sequence[str | Path], doing: str, env: Mapping[str, str] | None = None) -> None:
        """One step. Without `env` it has the user's own, which holds their mirrors and proxies."""
        log = self.folder / "install.log"
        inherited = {name: value for name, value in os.environ.items() if name not in _MISLEADING}
        with log.open("wb") as output:
            # The child shares the lock, so if we are killed no second install starts while it still writes.
            child = subprocess.Popen(
                argv,
                cwd=self.folder,
                env=inherited if env is None else env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[self.lock],
                start_new_session=True,
            )
        try:
            if child.wait(STEP_SECONDS) == 0:
                return
            cause = one_line(log.read_text(errors="replace")[-400:], 400) or f"exit status {child.returncode}"
        except subprocess.TimeoutExpired:
            cause = f"it did not end within {STEP_SECONDS} s"
        finally:
            if child.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)
                child.wait()
        raise SetupError(
            f"{self.name}: {doing} failed: {cause}\n"
            f"All of its output is in {log}. Check the network and the free disk space, then try again."
        )


@dataclass(frozen=True)
class PinnedCopy:
    name: str
    pins: Path
    """Exact versions, one a line. Other pins make another copy, so a run in progress keeps its own."""
    needs: tuple[str, ...]
    """Patterns that each match a file in a whole copy."""
    build: Callable[[Installation], None]

    @property
    def folder(self) -> Path:
        digest = hashlib.sha256(f"{FORMAT} {self.pins.read_text().split()}".encode()).hexdigest()
        return paths.cache_dir() / "copies" / f"{self.name}-{digest[:10]}"

    def version_of(self, package: str) -> str:
        pins = (line.split(";")[0].strip().replace("==", "@").rpartition("@") for line in self.lines())
        return next(version for name, _, version in pins if name == package)

    def lines(self) -> list[str]:
        return [line for line in self.pins.read_text().splitlines() if line.strip()]

    def is_installed(self) -> bool:
        folder = self.folder
        # exists() follows links: an environment is dead once the Python that it was made from is removed.
        return all(any(file.exists() for file in folder.glob(need)) for need in (_RECEIPT, *self.needs))

    def install(self, tell: Callable[[str], None] = lambda _: None) -> None:
        """Safe to run twice at once, and to interrupt: only the last step marks the copy as whole."""
        if self.is_installed():
            return
        folder = self.folder
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with folder.with_name(f"{folder.name}.lock").open("a") as lock:
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    tell(f"Waiting for another install of {self.name}.")
                    fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.is_installed():
                    tell(f"Installing {self.name} into {folder}.")
                    self._rebuild(Installation(self.name, folder, lock.fileno()))
        except OSError as error:
            raise SetupError(
                f"{error.filename or folder}: {self.name} cannot be installed ({error.strerror}). "
                "Free some space, or point MEMBENCH_CACHE at another folder."
            ) from None

    def _rebuild(self, installation: Installation) -> None:
        # It is built in place, because a Python environment cannot be moved.
        folder = installation.folder
        (folder / _RECEIPT).unlink(missing_ok=True)
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir()
        self.build(installation)
        if missing := [need for need in self.needs if not any(folder.glob(need))]:
            raise SetupError(f"{folder}: the install left no {missing[0]}. Check that this platform is supported.")
        write_atomically(folder / _RECEIPT, json.dumps({"format": FORMAT, "pins": self.lines()}), 0o644)
