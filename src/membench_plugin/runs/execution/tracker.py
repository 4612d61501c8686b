"""Takes in a run's results as they come, from any thread, and decides when to give up on a system."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from membench_plugin.files import stop_if_out_of_space
from membench_plugin.host.sandbox.snapshots import remove_tree
from membench_plugin.notices import Kind, Notice, StopError
from membench_plugin.results.progress import Progress
from membench_plugin.results.run import Run
from membench_plugin.results.trial import Trial, Usage
from membench_plugin.runs.storage.journal import Journal, TrialKey

FAILURES_IN_A_ROW = 5
_PROGRESS_SECONDS = 0.5


class Tracker:
    def __init__(self, journal: Journal, run: Run, progress: Progress, watch: Callable[[Progress], None]) -> None:
        self.trials: dict[TrialKey, Trial] = {trial.key: trial for trial in run.trials}
        self.progress = replace(
            progress,
            state="running",
            stopped=None,
            stop=None,
            pid=os.getpid(),
            systems=[system.name for system in run.systems],
            planned=run.planned_trials,
            done=sum(trial.scored for trial in run.trials),
            failed=sum(trial.scored and trial.status != "ok" for trial in run.trials),
        )
        self._journal = journal
        self._watch = watch
        self._lock = threading.RLock()
        self._began = time.monotonic() - progress.seconds
        self._saved_at = 0.0
        self._queues: defaultdict[str, list[TrialKey]] = defaultdict(list)
        self._places: dict[TrialKey, int] = {}
        self._given_up: dict[str, str] = {}

    def start(self, order: Iterable[TrialKey]) -> None:
        """`order` is that of the trials which are left to run."""
        for key in (key for key in order if key not in self._places):
            self._places[key] = len(self._queues[key[0]])
            self._queues[key[0]].append(key)
        self._journal.save_progress(self.progress)
        self._watch(self.progress)

    def check_cancelled(self) -> None:
        if self._journal.cancel_path.exists():
            raise KeyboardInterrupt

    def record(self, trial: Trial) -> None:
        """Before judging too, since the replay is the costly part."""
        try:
            self._journal.save_trial(trial)
        except OSError as error:
            stop_if_out_of_space(error)
            raise StopError(Notice(Kind.UNWRITABLE, str(error.strerror), detail=str(self._journal.folder))) from None
        with self._lock:
            self._count(self.trials.get(trial.key), -1)
            self.trials[trial.key] = trial
            self._count(trial, +1)
            if trial.scored:
                if trial.status in ("error", "timeout"):
                    self._give_up_if_hopeless(trial)
                self._save_progress(time.monotonic() - self._saved_at > _PROGRESS_SECONDS)
                self._watch(self.progress)

    def take_back(self, system: str) -> None:
        """Forgets all of a system's trials and what they stored, so that they run again."""
        with self._lock:
            for trial in [trial for trial in self.trials.values() if trial.system == system]:
                self._journal.forget(trial)
                remove_tree(self._journal.store_of(trial.key))
                self._count(self.trials.pop(trial.key), -1)
            self._given_up.pop(system, None)

    def charge(self, usage: Usage) -> None:
        with self._lock:
            self.progress.spent += usage
            self._save_progress(True)

    def given_up(self, system: str) -> str | None:
        return self._given_up.get(system)

    def closing(self, stop: Notice | None) -> Progress:
        with self._lock:
            return replace(self.progress, seconds=time.monotonic() - self._began).ended(stop)

    def _count(self, trial: Trial | None, change: int) -> None:
        if trial and trial.scored:
            self.progress.done += change
            self.progress.failed += change * (trial.status != "ok")

    def _save_progress(self, is_due: bool) -> None:
        self.progress.seconds = time.monotonic() - self._began
        if is_due:
            self._saved_at = time.monotonic()
            with suppress(OSError):  # The next trial that cannot be saved stops the run.
                self._journal.save_progress(self.progress)

    def _give_up_if_hopeless(self, trial: Trial) -> None:
        """In the plan's order, not that of finishing: failures end early, while successes wait for the judge."""
        if (place := self._places.get(trial.key)) is None:
            return
        streak, queue = 1, self._queues[trial.system]
        for side in (reversed(queue[:place]), queue[place + 1 :]):
            streak += len(list(takewhile(lambda key: _fails_like(self.trials.get(key), trial), side)))
        if streak >= FAILURES_IN_A_ROW:
            reason = f"stopped after {FAILURES_IN_A_ROW} failures of one kind in a row. The last: {trial.error}"
            self._given_up.setdefault(trial.system, reason)


def _fails_like(other: Trial | None, trial: Trial) -> bool:
    return other is not None and other.scored and other.status == trial.status and other.error_kind == trial.error_kind
