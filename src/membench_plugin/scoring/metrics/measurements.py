"""A run's scores as one value per probe and metric, which every mean and comparison starts from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from statistics import fmean
from typing import NamedTuple

from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.results.trial import FAULT, ProbeResult, View, ViewName
from membench_plugin.scoring.metrics.definitions import METRICS
from membench_plugin.scoring.statistics import Clusters, effective_count

ProbeKey = tuple[str, int]
Values = Mapping[ProbeKey, float]

_LONG_HISTORY_PROBES = 10
_FEW_HISTORIES = 4
"""With fewer, nothing can be said of how a gap varies between histories."""
_MANY_HISTORIES = 20


class Pairing(NamedTuple):
    """One system's value less another's, on each probe that both have."""

    system: str
    other: str
    clusters: Clusters
    histories: Clusters = ()
    """The same by scenario, where the clusters are sessions of several histories."""


class Measurements:
    """A probe's repeats are averaged into one value."""

    def __init__(self, run: Run, only: Collection[str] | None = None) -> None:
        """`only` names the scenarios that will be compared."""
        self.probes: dict[ProbeKey, ProbeInfo] = {
            (scenario.id, index): probe for scenario in run.scenarios for index, probe in enumerate(scenario.probes)
        }
        sizes = {s.id: len(s.probes) for s in run.scenarios if only is None or s.id in only}
        long = {name for name, size in sizes.items() if size >= _LONG_HISTORY_PROBES or len(sizes) == 1}
        self.by_session = long if len(long) < _MANY_HISTORIES else set()
        """Long histories that are too few to be the unit of chance themselves."""
        self._repeats: defaultdict[tuple[str, ViewName, str], defaultdict[ProbeKey, list[float]]]
        self._repeats = defaultdict(lambda: defaultdict(list))
        self._means: dict[tuple[str, ViewName, str], Values] = {}
        # An empty store names no source either, so only the other trials tell whether a system can.
        sourceless = {trial.system for trial in run.trials if trial.store and not any(r.source for r in trial.store)}
        for trial in run.trials:
            if not trial.scored or (trial.status != "ok" and trial.error_kind != FAULT):
                continue
            for index, result in enumerate(trial.probes):
                key = (trial.scenario, index)
                for view in (name for name, seen in result.views.items() if not seen.unmeasured):
                    measured = _measure(result, view) if trial.status == "ok" else {}
                    is_scorable = not (self.probes[key].needs_model_judge and run.judge.spec == "rules")
                    measured |= _certain(result.views[view], view, self.probes[key], measured, is_scorable)
                    for metric, value in measured.items():
                        if value is not None and not (metric == "evidence_recall" and trial.system in sourceless):
                            self._repeats[trial.system, view, metric][key].append(value)

    def repeats(self, system: str, view: ViewName, metric: str) -> Mapping[ProbeKey, list[float]]:
        return self._repeats.get((system, view, metric), {})

    def values(self, system: str, view: ViewName, metric: str) -> Values:
        if (system, view, metric) not in self._means:
            repeats = self.repeats(system, view, metric)
            self._means[system, view, metric] = {key: sum(seen) / len(seen) for key, seen in sorted(repeats.items())}
        return self._means[system, view, metric]

    def clustered(self, values: Values, keep: Callable[[ProbeKey], bool] | None = None) -> list[list[float]]:
        """By scenario; within a few long histories, by the session that holds the evidence."""
        clusters: defaultdict[object, list[float]] = defaultdict(list)
        for key, value in values.items():
            if keep is None or keep(key):
                clusters[key[0], self.probes[key].session if key[0] in self.by_session else None].append(value)
        return list(clusters.values())

    def paired(self, system: str, other: str, ours: Values, theirs: Values) -> Pairing:
        gaps = {key: value - theirs[key] for key, value in ours.items() if key in theirs}
        histories: defaultdict[str, list[float]] = defaultdict(list)
        for (scenario, _), gap in gaps.items():
            histories[scenario].append(gap)
        clusters = self.clustered(gaps)
        spans_histories = len(clusters) > len(histories) and effective_count([*histories.values()]) >= _FEW_HISTORIES
        return Pairing(system, other, clusters, [*histories.values()] if spans_histories else ())


def mean_or_none(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


def floor_of(metric: str) -> str:
    """The metric with doubtful probes counted as misses: the unjudged, and those that found nothing after a mishap.

    Such probes go missing because they were no hit, so leaving them out flatters a system.
    """
    return f"{metric}_floor"


def _certain(
    view: View, name: ViewName, probe: ProbeInfo, measured: Mapping[str, float | None], is_scorable: bool
) -> dict[str, float]:
    """What is known of a probe even when it has no score."""
    known: dict[str, float] = {}
    if probe.answerable and is_scorable:
        known = {floor_of(metric): measured.get(metric) or 0 for metric in ("recall", "mrr")}
    if name != "store" and (known or (probe.reject and not probe.answerable)) and (view.outcome or view.recall is None):
        known[floor_of("net")] = -1 if view.violations else measured.get("net") or 0
    if probe.reject and name != "store" and (measured or view.violations):
        known["violated"] = bool(view.violations)
    return known


def _measure(result: ProbeResult, name: ViewName) -> dict[str, float | None]:
    view = result.views[name]
    return {metric.name: metric.measure(view, result) for metric in METRICS if name in metric.views}
