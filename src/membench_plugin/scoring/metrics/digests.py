"""Sums over a few trials. They are too many to store, so a report asks for them as it goes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from membench_plugin.results.run import Run
from membench_plugin.results.trial import PASS_MARK, Diagnostics, HookResult, Status, Trial, View


class Digest(NamedTuple):
    """What one system injected on one scenario, or on one of its probes, over all repeats."""

    finished: int
    failures: list[Status]
    probes: int
    recall: float | None
    unjudged: int
    missed: bool
    leaked: bool
    is_silent: bool | None
    """On the unanswerable probes; None if there are none."""


def digest(trials: Sequence[Trial], only_probe: int | None = None) -> Digest:
    """By the summary's rule: finished trials only, and a probe's repeats count as one."""
    finished = [trial for trial in trials if trial.status == "ok" and trial.scored]
    repeats: defaultdict[int, list[View]] = defaultdict(list)
    for trial in finished:
        probes = trial.probes if only_probe is None else trial.probes[only_probe : only_probe + 1]
        for index, probe in enumerate(probes):
            if view := probe.views.get("injected"):
                repeats[index].append(view)
    views = [view for seen in repeats.values() for view in seen]
    scores = [[view.recall for view in seen if view.recall is not None] for seen in repeats.values()]
    silences = [view.abstained for view in views if view.abstained is not None]
    return Digest(
        finished=len(finished),
        failures=[trial.status for trial in trials if trial.status != "ok"],
        probes=len(repeats),
        recall=fmean(fmean(seen) for seen in scores if seen) if any(scores) else None,
        unjudged=sum(any(view.unjudged for view in seen) for seen in repeats.values()),
        missed=any(score < PASS_MARK for seen in scores for score in seen) or any(view.misleads for view in views),
        leaked=any(view.violations for view in views),
        is_silent=all(silences) if silences else None,
    )


def failures_by_cause(run: Run) -> list[list[Trial]]:
    groups: defaultdict[object, list[Trial]] = defaultdict(list)
    for trial in run.trials:
        if trial.status != "ok":
            groups[trial.system, trial.status, trial.error_kind].append(trial)
    return list(groups.values())


def hook_results(diagnostics: Diagnostics) -> Counter[HookResult]:
    return Counter(hook.result for hook in diagnostics.hooks)


def extraction_costs(run: Run) -> dict[str, float | None]:
    """For each scenario. 0 for a system that called no model; None if the price, or the store's maker, is unknown."""
    borrowers = {
        trial.system for trial in run.trials if trial.reused and trial.status == "ok" and not trial.replay_usage
    }
    free = {totals.system for totals in run.totals if not totals.usage.calls} - borrowers
    rows = (run.figures(system) for system in dict.fromkeys(row.system for row in run.summary))
    return {row.system: 0.0 if row.system in free else row.extraction_cost_usd for row in rows if row}
