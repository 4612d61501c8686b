"""A live run's result in words. No sentence here quotes a task, so all of it may enter a conversation."""

from collections.abc import Iterator

from membench_plugin.results.figures import Difference
from membench_plugin.results.run import Run
from membench_plugin.results.task import Matchup
from membench_plugin.text import dollars, plural


def live_verdict(run: Run) -> list[str]:
    return list(_sentences(run))


def _sentences(run: Run) -> Iterator[str]:
    if run.state != "finished":
        cause = f" {run.stopped}" if run.stopped else " It is still running."
        yield f"This run is partial: {len(run.trials)} of {plural(run.planned_trials, 'trial')} are done.{cause}"
    if len(run.set_aside) == len(run.scenarios):
        yield "There is no verdict: every task is set aside, since none of them can show what a memory is worth."
        return
    baseline = run.playing("baseline")
    gaps, matchups = {gap.system: gap for gap in run.differences}, {pair.system: pair for pair in run.matchups}
    judged = [system.name for system in run.systems if not system.role and not system.variant_of]
    for name in judged:
        yield " ".join(_against_baseline(gaps[name], matchups[name])) if name in gaps else _alone(run, name)
    if baseline and not gaps:
        yield _alone(run, baseline)
    if not baseline and judged:
        yield "To see whether that beats Claude Code's own memory, add --system auto-memory."
    if not baseline and not judged:
        yield from (_alone(run, system.name) for system in run.systems)
    if run.set_aside:
        yield f"Set aside for every system: {len(run.set_aside)} of {plural(len(run.scenarios), 'task')}."


def _alone(run: Run, system: str) -> str:
    row = run.headline(system)
    if row is None or row.passed is None:
        return f"There is no result for {system}: no trial that counts came to an end, which is not a zero."
    return f"With {system} the agent did {row.passed:.0%} of {plural(row.n, 'task')} as it had been taught."


def _against_baseline(gap: Difference, matchup: Matchup) -> Iterator[str]:
    finding = "is not shown to beat" if not gap.detected else "beats" if gap.gap > 0 else "does worse than"
    shares = f"{matchup.passed:.0%} of {plural(gap.n, 'task')} as taught, against {matchup.baseline_passed:.0%}"
    yield f"{gap.system} {finding} {gap.other}: with it the agent did {shares}."
    if gap.interval:
        yield f"The true gap is likely {_points(gap.interval[0])} to {_points(gap.interval[1])} points (95% interval)."
    if gap.floor_gap is not None and _points(gap.floor_gap) != _points(gap.gap):
        yield f"If trials that went wrong count as failed tasks, the gap is {_points(gap.floor_gap)} points."
    if not gap.detected and gap.detectable is None:
        yield "This run has too few tasks to show a gap of any size."
    money = "its extra cost is unknown"
    if (cost := matchup.extra_cost_usd) is not None:
        money = f"costs {dollars(abs(cost))} {'less' if cost < 0 else 'more'}"
    tokens = f"{abs(matchup.extra_tokens):,.0f} {'fewer' if matchup.extra_tokens < 0 else 'more'} tokens"
    time = f"{abs(matchup.extra_seconds):.1f} s {'less' if matchup.extra_seconds < 0 else 'more'}"
    yield f"A trial takes {tokens} and {time}, and {money}."


def _points(share: float) -> str:
    return f"{round(share * 100):+}"
