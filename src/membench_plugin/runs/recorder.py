"""Takes in a run's results as they come, from any thread, and decides when to give up on a system."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from membench_plugin.errors import RunStoppedError
from membench_plugin.files import stop_if_out_of_space
from membench_plugin.results.run import Run, State
from membench_plugin.results.trial import Trial, Usage
from membench_plugin.runs.journal import Journal, Progress, TrialKey

FAILURES_IN_A_ROW = 5
_PROGRESS_SECONDS = 0.5


class Recorder:
    def __init__(self, journal: Journal, run: Run, progress: Progress, watch: Callable[[Progress], None]) -> None:
        self.trials: dict[TrialKey, Trial] = {trial.key: trial for trial in run.trials}
        self.progress = replace(
            progress,
            state="running",
            stopped=None,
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
        self._streaks: dict[str, list[Trial]] = {}
        self._given_up: dict[str, str] = {}

    def start(self) -> None:
        self._journal.save_progress(self.progress)
        self._watch(self.progress)

    def record(self, trial: Trial) -> None:
        """Before judging too, since the replay is the costly part."""
        try:
            self._journal.save_trial(trial)
        except OSError as error:
            stop_if_out_of_space(error)
            raise RunStoppedError(f"{self._journal.folder} cannot be written ({error.strerror}). Mend that.") from None
        with self._lock:
            self.trials[trial.key] = trial
            if trial.scored:
                self.progress.done += 1
                self.progress.failed += trial.status != "ok"
                self._count_failure(trial)
                self._save_progress(time.monotonic() - self._saved_at > _PROGRESS_SECONDS)
                self._watch(self.progress)

    def charge(self, usage: Usage) -> None:
        with self._lock:
            self.progress.spent += usage
            self._save_progress(True)

    def given_up(self, system: str) -> str | None:
        return self._given_up.get(system)

    def closing(self, state: State, stopped: str | None) -> Progress:
        with self._lock:
            return replace(self.progress, state=state, stopped=stopped, seconds=time.monotonic() - self._began)

    def _save_progress(self, is_due: bool) -> None:
        self.progress.seconds = time.monotonic() - self._began
        if is_due:
            self._saved_at = time.monotonic()
            with suppress(OSError):  # The next trial that cannot be saved stops the run.
                self._journal.save_progress(self.progress)

    def _count_failure(self, trial: Trial) -> None:
        if trial.status == "skipped":
            return
        streak = [t for t in self._streaks.get(trial.system, ()) if t.error_kind == trial.error_kind] + [trial]
        self._streaks[trial.system] = streak if trial.status != "ok" else []
        if len(self._streaks[trial.system]) >= FAILURES_IN_A_ROW:
            reason = f"stopped after {FAILURES_IN_A_ROW} failures of one kind in a row. The last: {trial.error}"
            self._given_up.setdefault(trial.system, reason)
