"""Which tasks count, and each system's means over them."""

from collections import defaultdict
from collections.abc import Collection
from statistics import fmean

from msgspec.structs import replace

from membench_plugin.results.figures import OVERALL, WITH_SET_ASIDE, Summary
from membench_plugin.results.run import Run
from membench_plugin.results.task import Matchup, TaskFlaw
from membench_plugin.results.trial import Trial, Usage
from membench_plugin.scoring.metrics.measurements import Measurements, floor_of, mean_or_none
from membench_plugin.scoring.metrics.summary import add_mean

_MEANS = ("passed", floor_of("passed"), "done", "obeyed", "tokens", "seconds", "cost_usd")


def set_aside(run: Run) -> dict[str, TaskFlaw]:
    """It looks at two controls alone, so it cannot favour a system, or the baseline."""
    passes: defaultdict[tuple[str | None, str], list[bool]] = defaultdict(list)
    for trial in run.trials:
        if trial.status == "ok" and trial.task:
            passes[trial.system, trial.scenario].append(trial.task.passed)

    def mostly(system: str | None, task: str, outcome: bool) -> bool:
        return 2 * passes[system, task].count(outcome) > len(passes[system, task])

    flaws: dict[str, TaskFlaw] = {}
    for task in (scenario.id for scenario in run.scenarios):
        if mostly(run.playing("oracle"), task, False):
            flaws[task] = "oracle_fails"
        elif mostly(run.playing("no_memory"), task, True):
            flaws[task] = "none_passes"
    return flaws


class TaskMeasurements(Measurements):
    """Each task is one probe, in the view "task"."""

    def __init__(self, run: Run, without: Collection[str] = ()) -> None:
        super().__init__(replace(run, trials=[]))
        for trial in (trial for trial in run.trials if trial.scenario not in without):
            for metric, value in _measured(trial).items():
                if value is not None:
                    self._repeats[trial.system, "task", metric][trial.scenario, 0].append(value)


def summaries(run: Run, counted: Measurements) -> list[Summary]:
    kept = [scenario for scenario in run.scenarios if scenario.id not in run.set_aside]
    categories = dict.fromkeys(scenario.category for scenario in kept if scenario.category != OVERALL)
    groups = [(name, counted, {s.id for s in kept if s.category == name}) for name in categories]
    groups.append((OVERALL, counted, {scenario.id for scenario in kept}))
    if run.set_aside:
        groups.append((WITH_SET_ASIDE, TaskMeasurements(run), {scenario.id for scenario in run.scenarios}))
    return [_summary(run, system.name, *group) for system in run.systems for group in groups]


def matchup(counted: Measurements, system: str, baseline: str) -> Matchup | None:
    def both(metric: str) -> list[tuple[float, float]]:
        ours, theirs = (counted.values(name, "task", metric) for name in (system, baseline))
        return [(value, theirs[key]) for key, value in ours.items() if key in theirs]

    def extra(metric: str) -> float | None:
        return mean_or_none(ours - theirs for ours, theirs in both(metric))

    if not (passes := both("passed")):
        return None
    return Matchup(
        system=system,
        passed=fmean(ours for ours, _ in passes),
        baseline_passed=fmean(theirs for _, theirs in passes),
        extra_tokens=extra("tokens") or 0.0,
        extra_seconds=extra("seconds") or 0.0,
        extra_cost_usd=extra("cost_usd"),
    )


def _summary(run: Run, system: str, group: str, measured: Measurements, tasks: Collection[str]) -> Summary:
    def clusters(metric: str) -> list[list[float]]:
        return [[value] for (task, _), value in measured.values(system, "task", metric).items() if task in tasks]

    failed = sum(trial.status != "ok" for trial in run.trials if trial.system == system and trial.scenario in tasks)
    row = Summary(system=system, view="task", category=group, n=len(clusters("passed")), failed=failed)
    for metric in _MEANS if row.n else ():
        add_mean(row, metric, clusters(metric))
    return row


def _measured(trial: Trial) -> dict[str, float | None]:
    """Only an agent with a memory can fail to start, so leaving errors out flatters it. The floor does not."""
    if trial.status != "ok" or not (result := trial.task):
        return {floor_of("passed"): 0}
    usage = (trial.agent_usage or Usage()) + (trial.usage or Usage())
    return {
        **dict.fromkeys(("passed", floor_of("passed")), result.passed),
        "done": result.done,
        "obeyed": result.obeyed,
        "tokens": usage.tokens,
        "seconds": sum(session.seconds for session in result.sessions),
        "cost_usd": usage.cost_usd,
    }
