"""How often the statistics call equal systems different, and how often they find a true gap.

python -m benchmarks.simulations
"""

import itertools
import random
from statistics import NormalDist

from membench_plugin.scoring import statistics
from membench_plugin.scoring.metrics.differences import tested

SCENARIOS = 32
WEAKER_MEAN = 1.5


def draw(generator, difficulties, mean, probes, binary):
    """One system's scores. Half of a probe's chance is its scenario's difficulty, which all systems share.

    Graded scores count three points that are each won or lost; the rules judge gives 0 or 3.
    """
    bar = NormalDist().inv_cdf(mean / 3)
    clusters = []
    for difficulty in difficulties:
        # How this system's store came out, which all of the scenario's probes share.
        luck = 0.5**0.5 * difficulty + 0.5 * generator.gauss()
        points = [[luck + 0.5 * generator.gauss() < bar for _ in range(3)] for _ in range(probes)]
        clusters.append([3 * won[0] if binary else sum(won) for won in points])
    return clusters


def called_different(generator, gap, runs, systems=2, probes=1, binary=False):
    """With no gap, the share of runs in which any pair is called different; else the share that find the gap."""
    called = 0
    for _ in range(runs):
        difficulties = [generator.gauss() for _ in range(SCENARIOS)]
        means = [WEAKER_MEAN + gap] + [WEAKER_MEAN] * (systems - 1)
        drawn = [draw(generator, difficulties, mean, probes, binary) for mean in means]
        pairings = [
            ("", "", [[a - b for a, b in zip(*pair, strict=True)] for pair in zip(ours, theirs, strict=True)])
            for ours, theirs in itertools.combinations(drawn, 2)
        ]
        differences = tested(pairings, "injected", "recall", 1)
        called += differences[0].detected and differences[0].gap > 0 if gap else any(d.detected for d in differences)
    return called / runs


def interval_coverage(generator, runs, probes, mean=2.5):
    covered = 0
    for _ in range(runs):
        scores = draw(generator, [generator.gauss() for _ in range(SCENARIOS)], mean, probes, binary=False)
        low, high = statistics.mean_interval(scores, 3)
        covered += low <= mean <= high
    return covered / runs


def main():
    generator, runs = random.Random(0), 2000
    worlds = {
        "2 systems, graded scores": {},
        "2 systems, graded, 5 probes a scenario": {"probes": 5},
        "2 systems, scores of 0 or 3": {"binary": True},
        "6 systems, graded scores": {"systems": 6},
        "6 systems, scores of 0 or 3": {"systems": 6, "binary": True},
    }
    for name, world in worlds.items():
        false_alarms, power = (called_different(generator, gap, runs, **world) for gap in (0, 1))
        print(f"{name}: equal systems called different {false_alarms:.1%}; a gap of 1 found {power:.1%}", flush=True)
    for probes in (1, 5):
        print(f"interval coverage, {probes} probes a scenario: {interval_coverage(generator, runs, probes):.1%}")


if __name__ == "__main__":
    main()
