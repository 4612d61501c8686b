"""A run's scores as one value per probe and metric, which every mean and comparison starts from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from statistics import fmean

from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.results.trial import FAULT, ProbeResult, View, ViewName
from membench_plugin.scoring.metrics.definitions import METRICS

ProbeKey = tuple[str, int]
Values = Mapping[ProbeKey, float]


class Measurements:
    """A probe's repeats are averaged into one value."""

    def __init__(self, run: Run) -> None:
        self.probes: dict[ProbeKey, ProbeInfo] = {
            (scenario.id, index): probe for scenario in run.scenarios for index, probe in enumerate(scenario.probes)
        }
        self.is_one_history = len(run.scenarios) == 1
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
                    measured |= _certain(result.views[view], view, self.probes[key], measured)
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
        """By scenario; within one long history, by the session that holds the evidence."""
        clusters: defaultdict[object, list[float]] = defaultdict(list)
        for key, value in values.items():
            if keep is None or keep(key):
                clusters[self.probes[key].session if self.is_one_history else key[0]].append(value)
        return list(clusters.values())

    def paired(self, ours: Values, theirs: Values) -> list[list[float]]:
        return self.clustered({key: value - theirs[key] for key, value in ours.items() if key in theirs})


def mean_or_none(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


def floor_of(metric: str) -> str:
    """The metric with doubtful probes counted as misses: the unjudged, and those that found nothing after a mishap.

    Such probes go missing because they were no hit, so leaving them out flatters a system.
    """
    return f"{metric}_floor"


def _certain(view: View, name: ViewName, probe: ProbeInfo, measured: Mapping[str, float | None]) -> dict[str, float]:
    """What is known of a probe even when it has no score."""
    known: dict[str, float] = {}
    if probe.answerable:
        known = {floor_of(metric): measured.get(metric) or 0 for metric in ("recall", "mrr")}
    if probe.reject and name != "store" and (measured or view.violations):
        known["violated"] = bool(view.violations)
    return known


def _measure(result: ProbeResult, name: ViewName) -> dict[str, float | None]:
    view = result.views[name]
    return {metric.name: metric.measure(view, result) for metric in METRICS if name in metric.views}
