"""Paired comparisons between systems."""

import itertools
from collections.abc import Sequence

from membench_plugin.results.figures import Difference
from membench_plugin.results.run import Run
from membench_plugin.results.trial import MAX_SCORE, ViewName
from membench_plugin.scoring import statistics
from membench_plugin.scoring.judges.rules import RULES
from membench_plugin.scoring.metrics.definitions import metric_named
from membench_plugin.scoring.metrics.measurements import Measurements, floor_of

Pairing = tuple[str, str, statistics.Clusters]


def between_systems(run: Run, measured: Measurements) -> list[Difference]:
    """Every pair, on overall recall. Variants are left to `of_variants`, or they would multiply the pairs."""
    pairs = list(itertools.combinations([system.name for system in run.systems if not system.variant_of], 2))
    return [*compare(run, measured, pairs, "injected", "recall"), *compare(run, measured, pairs, "search", "recall")]


def of_variants(run: Run, measured: Measurements) -> list[Difference]:
    pairs = [(system.name, system.variant_of) for system in run.systems if system.variant_of]
    return [*compare(run, measured, pairs, "injected", "recall"), *compare(run, measured, pairs, "search", "mrr")]


def compare(
    run: Run, measured: Measurements, pairs: Sequence[tuple[str, str]], view: ViewName, metric: str
) -> list[Difference]:
    """For `injected`, a system that answers only when asked takes part with its search."""

    def pairings(name: str) -> list[Pairing]:
        views = {system: run.headline_view(system) if view == "injected" else view for pair in pairs for system in pair}
        values = {system: measured.values(system, own, name) for system, own in views.items()}
        return [(ours, theirs, measured.paired(values[ours], values[theirs])) for ours, theirs in pairs]

    step, finished, with_doubtful = step_of(run, metric), pairings(metric), pairings(floor_of(metric))
    differences = tested(finished, view, metric, step)
    doubted = {pairing[:2] for pairing, other in zip(with_doubtful, finished, strict=True) if pairing != other}
    floors = {(d.system, d.other): d for d in tested(with_doubtful, view, metric, step)} if doubted else {}
    for difference in differences:
        if (pair := (difference.system, difference.other)) in doubted and (floor := floors.get(pair)):
            difference.floor_gap = floor.gap
            difference.detected &= floor.detected and floor.gap * difference.gap > 0
    return differences


def step_of(run: Run, metric: str) -> float:
    """The usual least change of one probe's value. The rules judge gives all or nothing."""
    if metric == "recall":
        return MAX_SCORE if run.judge.spec == RULES else 1
    return 0.5 if metric == "mrr" else 1


def tested(pairings: Sequence[Pairing], view: ViewName, metric: str, step: float) -> list[Difference]:
    """One family of tests, corrected together. A pair with no probe in common is left out."""
    pairings = [pairing for pairing in pairings if pairing[2]]
    top = metric_named(metric).top or 1
    p_values = [statistics.sign_flip_p(differences) for _, _, differences in pairings]
    return [
        Difference(
            system=ours,
            other=theirs,
            view=view,
            metric=metric,
            n=sum(map(len, differences)),
            clusters=len(differences),
            gap=round(statistics.mean(differences), 9),
            interval=statistics.difference_interval(differences, top),
            p=p,
            p_adjusted=adjusted,
            detected=adjusted < statistics.ALPHA,
            detectable=statistics.detectable_gap(differences, len(pairings), step, top),
        )
        for (ours, theirs, differences), p, adjusted in zip(pairings, p_values, statistics.holm(p_values), strict=True)
    ]
