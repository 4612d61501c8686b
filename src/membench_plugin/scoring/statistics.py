"""Intervals and paired tests for scores that come in clusters.

Probes of one scenario share a store, so they are not independent: the cluster is the unit of chance.
"""

import functools
import itertools
import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

from membench_plugin.results.figures import Interval

ALPHA = 0.05
POWER = 0.8
# Totals become whole numbers on this grid, on which thirds, sevenths and the like are exact.
_GRID = 2520 * 10**6
_MOST_SUMS = 4096
_FLIPS = 40_000

Clusters = Sequence[Sequence[float]]


def mean(clusters: Clusters) -> float:
    return sum(map(sum, clusters)) / sum(map(len, clusters))


def standard_error(clusters: Clusters) -> float:
    """Cluster-robust, with the usual small-sample factor. Needs two clusters."""
    centre, count = mean(clusters), len(clusters)
    spread = sum((sum(values) - centre * len(values)) ** 2 for values in clusters)
    return math.sqrt(spread * count / (count - 1)) / sum(map(len, clusters))


def effective_count(clusters: Clusters) -> int:
    """Kish's: a few large clusters among many small ones count as few."""
    return round(sum(map(len, clusters)) ** 2 / sum(len(values) ** 2 for values in clusters))


def mean_interval(clusters: Clusters, top: float | None, bottom: float = 0) -> Interval | None:
    """95% interval of a mean that lies between `bottom` and `top`, or that is only known to be positive.

    A bounded mean gets Wilson's interval at the effective sample size. A plain t interval would have no
    width when every score is the same, and would claim certainty from a few scenarios.
    """
    if len(clusters) < 2:
        return None
    centre, error = mean(clusters), standard_error(clusters)
    critical = t_quantile(1 - ALPHA / 2, len(clusters) - 1)
    if top is None:
        return max(0.0, centre - critical * error), centre + critical * error
    scale = top - bottom
    share = min(1.0, (centre - bottom) / scale)
    if error <= 1e-9 and bottom < 0 and 0 < share < 1:  # Each probe's net was the same, so both of its shares were.
        _, unseen = wilson(0, len(clusters), critical)
        return max(bottom, centre - unseen), min(top, centre + unseen)
    effective = share * (1 - share) / (error / scale) ** 2 if error > 1e-9 else len(clusters)
    low, high = wilson(share, effective, critical)
    return bottom + low * scale, bottom + high * scale


def wilson(share: float, count: float, critical: float = NormalDist().inv_cdf(1 - ALPHA / 2)) -> Interval:
    pull = critical**2 / count
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def difference_interval(differences: Clusters, top: float, least_half: float = 0) -> Interval | None:
    """95% interval of a paired difference.

    It is never narrower than the share of probes that could differ without one of them having been drawn.
    """
    if len(differences) < 2:
        return None
    centre = mean(differences)
    half = t_quantile(1 - ALPHA / 2, len(differences) - 1) * standard_error(differences)
    unseen = 1 - math.pow(ALPHA, 1 / sum(map(len, differences)))
    half = max(half, unseen * top, least_half)
    return max(-top, centre - half), min(top, centre + half)


def sign_flip_p(differences: Clusters) -> float:
    """Two-sided. Exact where flipping gives few distinct sums, as whole scores do; otherwise from seeded flips."""
    totals = [round(total * _GRID) for values in differences if abs(total := sum(values)) > 1e-12]
    if not totals:
        return 1.0
    unit = math.gcd(*totals)
    if sum(map(abs, totals)) <= _MOST_SUMS * unit:
        return _counted_p([abs(total) // unit for total in totals], abs(sum(totals)) // unit)
    observed = abs(sum(totals)) - len(totals)  # Less what rounding can have added.
    if 2 ** len(totals) > _MOST_SUMS:
        return _sampled_p(totals, observed)
    return fmean(abs(sum(flipped)) >= observed for flipped in itertools.product(*((t, -t) for t in totals)))


def _counted_p(sizes: Sequence[int], observed: int) -> float:
    """One large number holds, in a field of bits for each sum, how many subsets of the sizes have that sum."""
    width, subsets = len(sizes) + 1, 1
    for size in sizes:
        subsets += subsets << size * width
    extreme = subsets >> (sum(sizes) + observed + 1) // 2 * width
    # The fields are digits to the base 2**width, and their sum is less than one digit.
    return min(1.0, 2 * (extreme % ((1 << width) - 1)) / (1 << len(sizes)))


def _sampled_p(totals: Sequence[int], observed: int) -> float:
    import numpy as np

    generator, weights, extreme = np.random.default_rng(0), np.array(totals), 0
    for _ in range(_FLIPS // 2000):
        flipped = generator.integers(0, 2, (2000, len(totals)), dtype=np.int8) @ weights
        extreme += int(np.count_nonzero(np.abs(weights.sum() - 2 * flipped) >= observed))
    return (extreme + 1) / (_FLIPS + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, highest = [0.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted


def clusters_needed(pairs: int) -> int:
    """With fewer, even a clean sweep is within chance."""
    return math.floor(1 + math.log2(pairs / ALPHA)) + 1


def detectable_gap(
    clusters: int, probes: int, errors: Sequence["StandardError"], pairs: int, step: float, top: float
) -> float | None:
    """About the smallest true gap that every one of these tests would detect four times in five; None if none could be.

    `step` is the least by which one probe's scores can differ. Enough clusters must differ by it,
    however small the spread that was seen.
    """
    needed = clusters_needed(pairs)
    if clusters < needed:
        return None
    by_spread = max(error.times(1 - ALPHA / pairs / 2) + error.times(POWER) for error in errors)
    by_count = (needed + NormalDist().inv_cdf(POWER) * math.sqrt(needed)) * step / probes
    return min(top, max(by_spread, by_count))


class StandardError(NamedTuple):
    size: float
    freedom: int

    def times(self, probability: float) -> float:
        return t_quantile(probability, self.freedom) * self.size

    def p(self, gap: float) -> float:
        """Of a two-sided t test."""
        if not self.size:
            return 0.0 if gap else 1.0
        return max(0.0, 1 - _t_central_mass(math.atan(abs(gap) / self.size / math.sqrt(self.freedom)), self.freedom))


def between_histories(family: Sequence[Clusters], contrasts: int) -> list[StandardError]:
    """For each pair, how much its gap moves from one history to another.

    A handful of histories says little about one pair, so the pairs pool what they show, as in an analysis of variance
    by blocks; `contrasts` is how many of them are independent. A pair that moves more than the pool keeps its own.
    """
    own = [standard_error(histories) for histories in family]
    pooled = math.sqrt(fmean(error**2 for error in own)) if own else 0
    return [
        StandardError(max(error, pooled), contrasts * (effective_count(histories) - 1))
        for error, histories in zip(own, family, strict=True)
    ]


@functools.cache
def t_quantile(probability: float, freedom: int) -> float:
    """Student's t, for probabilities above a half. SciPy would add 100 MB to the install for this alone."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_central_mass(angle, freedom) < 2 * probability - 1 else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_central_mass(angle: float, freedom: int) -> float:
    """P(|T| < sqrt(freedom) * tan(angle)), by the finite series for whole degrees of freedom."""
    odd = freedom % 2
    term, series = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * series) if odd else math.sin(angle) * series
