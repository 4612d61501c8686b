"""What an interval says against a margin, and how much more data would make it say something."""

import math
from collections.abc import Callable
from typing import Literal

from membench_plugin.analyses.audit.rates import rate_gap
from membench_plugin.results.audit import Rate
from membench_plugin.results.figures import Interval
from membench_plugin.scoring import statistics

Reading = Literal["above", "below", "tie", "open"]

_NEARLY_NORMAL = 200
"""Degrees of freedom beyond which Student's t hardly moves, while its series keeps growing."""


def reading(interval: Interval, margin: float) -> Reading:
    """A gap that is real but surely smaller than the margin is a tie."""
    low, high = interval
    if -margin <= low and high <= margin:
        return "tie"
    return "above" if low > 0 else "below" if high < 0 else "open"


def probes_needed(differences: statistics.Clusters, margin: float) -> int:
    """In all, if further probes come in clusters like these, with the same gap and spread."""
    if len(differences) < 2:  # One cluster shows no spread, so that between its probes stands in.
        differences = [[value] for values in differences for value in values]
    count, gap = sum(map(len, differences)), statistics.mean(differences)
    error = statistics.standard_error(differences) if count > 1 else 0.0
    differing = sum(abs(sum(values)) > 1e-12 for values in differences)

    def settles(probes: int) -> bool:
        growth = probes / count
        freedom = min(_NEARLY_NORMAL, max(1, int(len(differences) * growth) - 1))
        by_spread = statistics.t_quantile(1 - statistics.ALPHA / 2, freedom) * error / math.sqrt(growth)
        half = max(by_spread, 1 - math.pow(statistics.ALPHA, 1 / probes))
        said = reading((gap - half, gap + half), margin)
        return said == "tie" or (said != "open" and differing * growth >= statistics.clusters_needed(1))

    return _least(count + 1, settles)


def labels_needed(ours: Rate, theirs: Rate, margin: float) -> int:
    """For each system, in all, if the rates and the share of unsure labels stay. With no labels, at rates of 0."""

    def settles(labels: int) -> bool:
        our_count, their_count = (labels * (r.decided / r.labelled if r.decided else 1) for r in (ours, theirs))
        return reading(rate_gap(ours.rate or 0, our_count, theirs.rate or 0, their_count).interval, margin) != "open"

    return _least(max(ours.labelled, theirs.labelled) + 1, settles)


def _least(size: int, settles: Callable[[int], bool]) -> int:
    """To within one in a hundred. A shrinking interval always ends up inside the margin or clear of 0."""
    while not settles(size):
        size += max(1, size // 100)
    return size
