"""Bars and intervals, as shares of the width that the page gives them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from membench_plugin.report import tables
from membench_plugin.report.blocks import figure, span
from membench_plugin.results.figures import OVERALL, Difference, Interval, Summary, SystemTotals
from membench_plugin.results.run import Run
from membench_plugin.results.trial import MAX_SCORE
from membench_plugin.text import plural

_HUES = 7
_SMALLEST_REACH = 0.1
_MARGIN = 1.06


class Bar(NamedTuple):
    name: str
    hue: int
    recall: float | None
    probes: int
    length: float
    whisker: Interval | None
    missing: int
    """Failed trials and unjudged probes, which are not in the mean."""
    description: str


class Gap(NamedTuple):
    """A paired difference on an axis that has no change at its middle."""

    at: float
    whisker: Interval | None
    detected: bool


class Stack(NamedTuple):
    segments: Sequence[tuple[str, float, float]]
    """Each stage with its start and its length."""


Mark = Bar | Gap | Stack


class Panels(NamedTuple):
    groups: Mapping[str, Sequence[Bar]]


def hue(run: Run, system: str) -> int:
    """Controls share colour 0, and a variant has its system's. A name always stands beside a colour."""
    bases = {info.name: info.variant_of or info.name for info in run.systems if not info.is_control}
    families = list(dict.fromkeys(bases.values()))
    return 1 + families.index(bases[system]) % _HUES if system in bases else 0


def bar(run: Run, row: Summary) -> Bar:
    interval = row.intervals.get("recall")
    parts = [
        "no result" if row.recall is None else f"{figure(row.recall)} of {MAX_SCORE} on {plural(row.n, 'probe')}",
        *([f"95% interval {span(interval)}"] if interval else []),
        *([plural(row.failed, "failed trial")] if row.failed else []),
        *([plural(row.unjudged, "unjudged probe")] if row.unjudged else []),
    ]
    return Bar(
        name=tables.label(run, row.system),
        hue=hue(run, row.system),
        recall=row.recall,
        probes=row.n,
        length=(row.recall or 0) / MAX_SCORE,
        whisker=interval and (interval[0] / MAX_SCORE, interval[1] / MAX_SCORE),
        missing=row.failed + row.unjudged,
        description=", ".join(parts),
    )


def panels(run: Run, rows: Sequence[Summary]) -> Panels:
    scored = dict.fromkeys(row.category for row in rows if row.recall is not None)
    groups = sorted(scored, key=lambda group: group != OVERALL)
    return Panels({group: [bar(run, row) for row in rows if row.category == group] for group in groups})


def reach(differences: Iterable[Difference]) -> float:
    """How far from no change the axis must go to hold every interval."""
    ends = (abs(end) for difference in differences for end in difference.interval or (difference.gap,))
    return max([_SMALLEST_REACH, *ends]) * _MARGIN


def gap(difference: Difference, axis_reach: float) -> Gap:
    def place(value: float) -> float:
        return (1 + value / axis_reach) / 2

    interval = difference.interval
    return Gap(place(difference.gap), interval and (place(interval[0]), place(interval[1])), difference.detected)


def stack(totals: SystemTotals, longest: int) -> Stack:
    lengths = {stage: totals.losses[stage] / longest for stage in tables.LOSS_STAGES if totals.losses.get(stage)}
    return Stack(list(zip(lengths, accumulate(lengths.values(), initial=0.0), lengths.values(), strict=False)))
