"""A run's folder. Each trial is on disk as soon as it exists, so a crash loses only those in progress."""

import fcntl
import hashlib
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from membench_plugin import paths
from membench_plugin.errors import InputError
from membench_plugin.files import write_atomically
from membench_plugin.results.run import FORMAT, Run, State, encode, read_record, read_run
from membench_plugin.results.trial import Trial, Usage

TrialKey = tuple[str, str, int]


class Progress(Struct, kw_only=True):
    """Small, so that `status` need not read the trials."""

    format: int = FORMAT
    state: State = "running"
    stopped: str | None = None
    pid: int | None = None
    systems: list[str] = []
    planned: int = 0
    done: int = 0
    failed: int = 0
    seconds: float = 0.0
    spent: Usage = Usage()
    max_cost: float | None = None
    out: str | None = None


class _Entry(Struct):
    format: int
    trial: Trial


class Journal:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.name
        self.record_path = folder / f"run-{self.id}.json"
        self.report_path = folder / f"report-{self.id}.md"
        self.progress_path = folder / "progress.json"
        self.stores = folder / "stores"
        self.ledger = folder / "sandboxes"

    @classmethod
    def create(cls) -> "Journal":
        paths.runs_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        while True:
            folder = paths.runs_dir() / datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")[:-3]
            with suppress(FileExistsError):
                folder.mkdir(mode=0o700)
                return cls(folder)

    @contextmanager
    def held(self) -> Iterator[None]:
        """While a process holds this lock the run is alive. The lock lapses if the process is killed."""
        with (self.folder / "lock").open("a") as lock:
            for _ in range(20):  # `status` takes the lock for an instant to test it.
                with suppress(BlockingIOError):
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                time.sleep(0.01)
            else:
                raise InputError(f"Run {self.id} is still running. Wait for it, or use `membench cancel {self.id}`.")
            yield

    @property
    def is_alive(self) -> bool:
        try:
            with (self.folder / "lock").open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except OSError:
            pass
        return False

    def save_plan(self, run: Run) -> None:
        write_atomically(self.folder / "plan.json", encode(replace(run, trials=[])))

    def save_progress(self, progress: Progress) -> None:
        write_atomically(self.progress_path, encode(progress))

    def save_trial(self, trial: Trial) -> None:
        write_atomically(self._trial_path(trial.key), encode(_Entry(FORMAT, trial)))

    def forget(self, trial: Trial) -> None:
        """Drops a failed trial. Its checkpoint stays, unless a mishap may have damaged what was stored."""
        from membench_plugin.host.snapshots import remove_tree

        if trial.diagnostics and trial.diagnostics.faults:
            remove_tree(self.store_of(trial.key))
        self._trial_path(trial.key).unlink(missing_ok=True)

    def _trial_path(self, key: TrialKey) -> Path:
        return self.folder / "trials" / f"{_file_name(key)}.json"

    def store_of(self, key: TrialKey) -> Path:
        return self.stores / _file_name(key)

    def plan(self) -> Run:
        return read_run(self.folder / "plan.json")

    def progress(self) -> Progress:
        progress = read_record(self.progress_path, Progress, "progress file")
        if progress.state == "running" and not self.is_alive:
            # It may have finished between the two looks.
            progress = read_record(self.progress_path, Progress, "progress file")
            if progress.state == "running":
                return replace(progress, state="stopped", stopped="Its process ended unexpectedly.")
        return progress

    def trials(self) -> list[Trial]:
        found = []
        for entry in os.scandir(self.folder / "trials") if (self.folder / "trials").is_dir() else ():
            # A power cut can leave an empty file. That trial simply counts as not done.
            with suppress(InputError):
                if entry.name.endswith(".json"):
                    found.append(read_record(Path(entry.path), _Entry, "trial").trial)
        return found


def _file_name(key: TrialKey) -> str:
    readable = re.sub(r"[^A-Za-z0-9-]+", "_", f"{key[0][:40]}--{key[1][:60]}")
    return f"{readable}--{hashlib.sha256(repr(key).encode()).hexdigest()[:10]}"
