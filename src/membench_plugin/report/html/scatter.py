"""Quality against cost. Across, places are shares of the width; down, they are pixels."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from membench_plugin.report import tables
from membench_plugin.report.blocks import figure
from membench_plugin.report.html.charts import bar
from membench_plugin.results.figures import Interval, Summary
from membench_plugin.results.run import Run
from membench_plugin.results.trial import MAX_SCORE
from membench_plugin.scoring.metrics.digests import extraction_costs
from membench_plugin.text import dollars, one_line

_LINE = 15
_LEAST_HEIGHT = 230
# Labels that keep apart at a phone's width keep apart at any other.
_NARROWEST = 270
_LETTER = 6.6
_LABEL_OFFSET = 12
_LONGEST_LABEL = 30
_OVERHANG = 26
_UNKNOWN_FROM = 0.76


class Point(NamedTuple):
    name: str
    hue: int
    x: float
    y: float
    whisker: Interval | None
    is_known: bool
    label_y: float
    label_is_left: bool
    description: str


class Scatter(NamedTuple):
    axis: str
    height: int
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, int]]
    unknown_from: float | None
    """Where the lane starts that holds systems whose cost is not known."""
    points: Sequence[Point]


def against_extraction_cost(run: Run) -> Scatter | None:
    if not any(totals.usage.calls for totals in run.totals):
        return None
    costs = extraction_costs(run)
    return _scatter(run, "extraction cost per scenario", lambda row: costs[row.system], "$")


def against_tokens(run: Run) -> Scatter | None:
    if all(row.tokens is None for row in tables.overall(run, "injected")):
        return None
    return _scatter(run, "tokens injected per probe", lambda row: row.tokens)


def _scatter(run: Run, axis: str, cost_of: Callable[[Summary], float | None], unit: str = "") -> Scatter | None:
    rows = sorted((r for r in tables.overall(run, "injected") if r.recall is not None), key=lambda r: -(r.recall or 0))
    if not rows:
        return None
    costs = [cost_of(row) for row in rows]
    height = max(_LEAST_HEIGHT, (len(rows) + 4) * _LINE)
    ticks = _ticks(max((cost for cost in costs if cost is not None), default=0))
    scale = (_UNKNOWN_FROM - 0.1 if None in costs else 1) / (ticks[-1] or 1)
    digits = max(0, -math.floor(math.log10(ticks[1]))) if ticks[1:] else 0
    digits = max(digits, 2) if unit else digits
    labels = _Labels(height)
    places = [_UNKNOWN_FROM + 0.04 if cost is None else cost * scale for cost in costs]
    bars = [bar(run, row) for row in rows]
    for x, drawn in zip(places, bars, strict=True):
        labels.avoid(x, height * (1 - drawn.length))
    points = []
    for row, cost, x, drawn in zip(rows, costs, places, bars, strict=True):
        name, y = one_line(row.system, _LONGEST_LABEL), round(height * (1 - drawn.length), 1)
        whisker = drawn.whisker and (round(height * (1 - drawn.whisker[0])), round(height * (1 - drawn.whisker[1])))
        description = f"{drawn.name}: {drawn.description}; {axis}: {dollars(cost) if unit else figure(cost, 0)}"
        points.append(Point(name, drawn.hue, x, y, whisker, cost is not None, *labels.place(name, x, y), description))
    return Scatter(
        axis=axis,
        height=height,
        x_ticks=[(tick * scale, unit + figure(tick, digits)) for tick in ticks],
        y_ticks=[(round(height * (1 - score / MAX_SCORE), 1), score) for score in range(MAX_SCORE + 1)],
        unknown_from=_UNKNOWN_FROM if None in costs else None,
        points=points,
    )


def _ticks(largest: float) -> list[float]:
    """Round values from 0 to just past the largest, in at most four steps."""
    if largest <= 0:
        return [0.0]
    power = 10.0 ** math.floor(math.log10(largest / 4))
    step = next(size * power for size in (1, 2, 5, 10) if size * power * 4 >= largest)
    return [step * count for count in range(math.ceil(largest / step) + 1)]


class _Labels:
    """Gives each label the free line that is nearest to its point."""

    def __init__(self, height: int) -> None:
        self._height = height
        self._taken: list[tuple[float, float, float]] = []

    def avoid(self, x: float, y: float) -> None:
        self._taken.append((x * _NARROWEST - 5, x * _NARROWEST + 5, y))

    def place(self, name: str, x: float, y: float) -> tuple[float, bool]:
        at, width = x * _NARROWEST, len(name) * _LETTER
        extents = {
            False: (at + _LABEL_OFFSET, at + _LABEL_OFFSET + width),
            True: (at - _LABEL_OFFSET - width, at - _LABEL_OFFSET),
        }
        inside = [side for side, (start, end) in extents.items() if start >= 0 and end <= _NARROWEST + _OVERHANG]
        sides = inside or [x > 0.5]
        lines = sorted((y + step for step in range(-self._height, self._height, 3)), key=lambda line: abs(line - y))
        for line in (line for line in [y, *lines] if 0 <= line <= self._height):
            for side in sides:
                if self._is_free(*extents[side], line):
                    self._taken.append((*extents[side], line))
                    return round(line, 1), side
        return y, sides[0]

    def _is_free(self, start: float, end: float, line: float) -> bool:
        return not any(start < right and left < end and abs(line - y) < _LINE for left, right, y in self._taken)
