"""Means with their intervals, per system, view and group of probes."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import variance

from membench_plugin.results.figures import OVERALL, Noise, Summary, SystemTotals
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.results.trial import Diagnostics, Trial, Usage, ViewName
from membench_plugin.scoring import statistics
from membench_plugin.scoring.metrics.definitions import METRICS, VIEWS, metric_named
from membench_plugin.scoring.metrics.measurements import Measurements, ProbeKey, floor_of, mean_or_none

_POSITIONS = ("only", "first", "middle", "last")


def by_category(run: Run, measured: Measurements) -> list[Summary]:
    groups = _groups(measured, lambda probe: probe.category if probe.category != OVERALL else None)
    return list(_summaries(run, measured, {**groups, OVERALL: set(measured.probes)}))


def by_position(run: Run, measured: Measurements) -> list[Summary]:
    groups = _groups(measured, lambda probe: probe.position if probe.answerable else None)
    return list(_summaries(run, measured, {name: groups[name] for name in _POSITIONS if name in groups}))


def _groups(measured: Measurements, name_of: Callable[[ProbeInfo], str | None]) -> dict[str, set[ProbeKey]]:
    groups: defaultdict[str, set[ProbeKey]] = defaultdict(set)
    for key, probe in measured.probes.items():
        if name := name_of(probe):
            groups[name].add(key)
    return groups


def _summaries(run: Run, measured: Measurements, groups: dict[str, set[ProbeKey]]) -> Iterator[Summary]:
    for system in run.systems:
        trials = [trial for trial in run.trials if trial.system == system.name]
        offered = {name for trial in trials for probe in trial.probes[:1] for name in probe.views} | {"injected"}
        for view in (view for view in VIEWS if view in offered):
            for name, keys in groups.items():
                scenarios = {scenario for scenario, _ in keys}
                within = [trial for trial in trials if trial.scenario in scenarios]
                yield _summary(measured, system.name, view, name, keys, within)


def _summary(
    measured: Measurements, system: str, view: ViewName, group: str, keys: set[ProbeKey], trials: Sequence[Trial]
) -> Summary:
    def values(metric: str) -> list[float]:
        return [value for key, value in measured.values(system, view, metric).items() if key in keys]

    violated = values("violated")
    summary = Summary(
        system=system,
        view=view,
        category=group,
        n=len(values("recall")),
        failed=sum(trial.status != "ok" for trial in trials) + len(values("failed")),
        failed_probes=len(values("failed")),
        unjudged=len(values("unjudged")),
        violations=sum(map(bool, violated)) if violated else None,
        guarded=len(violated),
        unanswerable=len(values("abstained")),
    )
    for name in (metric.name for metric in METRICS if metric.is_summarised):
        add_mean(summary, name, measured.clustered(measured.values(system, view, name), keys.__contains__))
    for name in ("recall", "net"):
        if summary.mean(name) is None:
            setattr(summary, floor_of(name), None)
            summary.intervals.pop(floor_of(name), None)
    for name, clusters in _per_trial(trials).items():
        add_mean(summary, name, clusters)
    return summary


def _per_trial(trials: Sequence[Trial]) -> dict[str, list[list[float]]]:
    figures: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    finished = [trial for trial in trials if trial.status == "ok"]
    all_priced = all((trial.system_usage or Usage()).cost_usd is not None for trial in finished)
    for trial in finished:
        if trial.diagnostics and trial.diagnostics.hooks:
            figures["hook_seconds"][trial.scenario] += [hook.seconds for hook in trial.diagnostics.hooks]
        if usage := trial.system_usage:
            figures["extraction_tokens"][trial.scenario].append(usage.tokens)
            if all_priced:
                figures["extraction_cost_usd"][trial.scenario].append(usage.cost_usd or 0.0)
    return {metric: list(clusters.values()) for metric, clusters in figures.items()}


def add_mean(summary: Summary, metric: str, clusters: statistics.Clusters) -> None:
    if not clusters:
        return
    mean = round(statistics.mean(clusters), 7)
    if metric in Summary.__struct_fields__:
        setattr(summary, metric, mean)
    else:
        summary.other_means[metric] = mean
    scale = metric_named(metric)
    if interval := statistics.mean_interval(clusters, scale.top, scale.bottom):
        summary.intervals[metric] = (round(interval[0], 7), round(interval[1], 7))


def noise(run: Run, measured: Measurements) -> list[Noise]:
    """What varies between repeats, less what varies when the same rows are judged twice, is the system's own."""
    found = []
    for system in run.systems:
        repeated = measured.repeats(system.name, "injected", "recall").values()
        total = mean_or_none(variance(scores) for scores in repeated if len(scores) > 1)
        judge = mean_or_none(measured.values(system.name, "injected", "judge_variance").values())
        if total is not None and judge is not None:
            own = math.sqrt(max(0.0, total - judge))
            found.append(Noise(system=system.name, total=math.sqrt(total), judge=math.sqrt(judge), own=own))
    return found


def totals(run: Run) -> list[SystemTotals]:
    return [_totals(system.name, [t for t in run.trials if t.system == system.name]) for system in run.systems]


def _totals(system: str, trials: list[Trial]) -> SystemTotals:
    diagnostics = [trial.diagnostics or Diagnostics() for trial in trials]
    counts: Counter[str] = Counter()
    settings: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for seen in diagnostics:
        counts.update(seen.counts)
        counts.update(f'hook outcomes "{hook.result}"' for hook in seen.hooks if hook.result != "ok")
        for name, value in seen.settings.items():
            settings[name][value] = None
    return SystemTotals(
        system=system,
        statuses=Counter(trial.status for trial in trials),
        usage=sum((trial.system_usage or trial.usage or Usage() for trial in trials), Usage()),
        losses=Counter(
            part.lost_at for trial in trials for part in (*trial.probes, trial.task) if part and part.lost_at
        ),
        degraded=sorted({part for seen in diagnostics for part in seen.degraded}),
        unreplayed=sorted({part for seen in diagnostics for part in seen.unreplayed}),
        settings={name: " / ".join(list(values)[:3]) for name, values in settings.items()},
        counts=+counts,
    )
