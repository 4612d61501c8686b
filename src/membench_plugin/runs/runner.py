"""A run from its plan to its record."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from membench_plugin.errors import InputError, RunStoppedError, SetupError
from membench_plugin.files import write_atomically
from membench_plugin.models.budget import Budget
from membench_plugin.results.run import Run, encode
from membench_plugin.results.trial import Usage
from membench_plugin.runs.cluster import ClusterExecutor, connect
from membench_plugin.runs.executor import DEFAULT_JUDGES, INTERRUPTED, LocalExecutor, default_workers
from membench_plugin.runs.history import assemble
from membench_plugin.runs.jobs import jobs_of
from membench_plugin.runs.journal import Journal, Progress
from membench_plugin.runs.plan import Plan
from membench_plugin.runs.recorder import Recorder
from membench_plugin.runs.upkeep import clear_abandoned_sandboxes
from membench_plugin.runs.workbench import NO_MODEL, Workbench
from membench_plugin.scoring.rules import RULES

DEFAULT_MAX_COST = 10.0


@dataclass(frozen=True)
class Means:
    """How a run is carried out. None of it changes the result, so all of it may change on resuming."""

    jobs: int | None = None
    max_cost: float | None = None
    out: Path | None = None
    scheduler: str | None = None

    def workers(self, plan: Plan) -> int:
        return self.jobs or default_workers(plan.lineup.systems.values())

    def judges(self, plan: Plan) -> int:
        settings = plan.run.settings
        return self.jobs or DEFAULT_JUDGES if settings.judge != RULES or settings.answer else 1

    def cap(self, plan: Plan) -> float:
        earlier = plan.journal.progress().max_cost if plan.journal else None
        return next(cap for cap in (self.max_cost, earlier, DEFAULT_MAX_COST) if cap is not None)


@dataclass(frozen=True)
class Outcome:
    run: Run
    folder: Path
    """Where its record and report are."""

    @property
    def was_interrupted(self) -> bool:
        return self.run.stopped == INTERRUPTED


def carry_out(plan: Plan, means: Means, watch: Callable[[Progress], None], render: Callable[[Run], str]) -> Outcome:
    """`render` makes the Markdown report that is stored beside the record."""
    clear_abandoned_sandboxes()
    progress = plan.journal.progress() if plan.journal else Progress(spent=_check_readiness(plan, means))
    progress = replace(progress, max_cost=means.cap(plan), out=str(means.out.absolute()) if means.out else progress.out)
    journal = plan.journal or Journal.create()
    with journal.held():
        plan.run = replace(plan.run, id=journal.id)
        journal.save_plan(plan.run)
        for trial in plan.redone:
            journal.forget(trial)
        for trial in () if plan.journal else plan.run.trials:
            journal.save_trial(trial)
        recorder = Recorder(journal, plan.run, progress, watch)
        recorder.start()
        stopped = _execute(plan, means, journal, recorder)
        is_whole = sum(trial.scored for trial in recorder.trials.values()) == plan.run.planned_trials
        if plan.run.rejudged_from and not stopped:
            stopped = f"Finish the run that it scores first: `membench run --resume {plan.run.rejudged_from}`."
        progress = recorder.closing("finished", None) if is_whole else recorder.closing("stopped", stopped)
        run = assemble(plan.run, list(recorder.trials.values()), progress)
        return Outcome(run, _publish(run, render(run), journal, progress))


def _check_readiness(plan: Plan, means: Means) -> Usage:
    """Finds a missing key, or an untested version that fails its check, before there is a run to show for it."""
    budget = Budget(means.cap(plan))
    if means.scheduler:
        if plan.run.settings.stores_of:
            raise InputError("--dry-run probes stores on this machine. Leave out --scheduler.")
        connect(means.scheduler).close()
        return budget.spent
    with _workbench(plan, budget) as bench:
        for name, system in list(plan.lineup.systems.items()):
            try:
                if name in plan.lineup.systems and system.needs_vetting():
                    bench.vet(system)
            except SetupError as error:
                plan.lineup.drop(name, str(error))
                plan.run = replace(plan.run, systems=plan.lineup.infos, left_out=plan.lineup.left_out)
    return budget.spent


def _workbench(plan: Plan, budget: Budget) -> Workbench:
    settings = plan.run.settings
    if plan.run.rejudged_from:  # The systems' model has done its part, and may be out of reach by now.
        settings = replace(settings, model=NO_MODEL)
    bench = Workbench(settings, plan.run.systems, budget)
    for name, system in plan.lineup.systems.items():
        bench.adopt(name, system)
    return bench


def _execute(plan: Plan, means: Means, journal: Journal, recorder: Recorder) -> str | None:
    """Returns why it stopped early, if it did."""
    budget = Budget(means.cap(plan), recorder.progress.spent, recorder.charge)
    jobs = jobs_of(plan, journal)
    unjudged = [trial for trial in plan.run.trials if not trial.scored]
    try:
        if means.scheduler:
            with connect(means.scheduler) as client:
                ClusterExecutor(client, plan.run, budget, recorder).execute(jobs, unjudged, means.jobs)
        else:
            with _workbench(plan, budget) as bench:
                executor = LocalExecutor(bench, recorder, {scenario.id: scenario for scenario in plan.run.scenarios})
                executor.execute(jobs, unjudged, means.workers(plan), means.judges(plan))
    except KeyboardInterrupt:
        return INTERRUPTED
    except (RunStoppedError, SetupError) as error:
        return str(error)
    return budget.stopped


def _publish(run: Run, report: str, journal: Journal, progress: Progress) -> Path:
    record = encode(run)
    folders = [journal.folder, *([Path(progress.out)] if progress.out else [])]
    try:
        for folder in folders:
            write_atomically(folder / journal.record_path.name, record)
            write_atomically(folder / journal.report_path.name, report)
        journal.save_progress(progress)
    except OSError as error:
        cause = run.stopped or f"{error.filename}: {error.strerror}."
        raise RunStoppedError(
            f"{cause} The record could not be written, but finished trials are kept: `membench run --resume {run.id}`."
        ) from None
    return folders[-1]
