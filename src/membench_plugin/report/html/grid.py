"""The system-by-scenario grid: what each cell says before it is opened."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from membench_plugin.report import tables
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo, ScenarioInfo, SystemInfo
from membench_plugin.results.trial import MAX_SCORE, PASS_MARK, Trial
from membench_plugin.scoring.metrics.digests import digest
from membench_plugin.text import plural


class Cell(NamedTuple):
    text: str
    look: str
    """`s0` to `s3` for a score; otherwise `failed`, `unjudged`, `pending` or `unanswerable`."""
    missing: int = 0
    """Failed trials and unjudged probes beside the ones that gave the score."""
    leaked: bool = False
    missed: bool = False


class Line(NamedTuple):
    scenario: ScenarioInfo
    probes: str
    cells: Sequence[Cell]
    tags: str
    """What the filter above the grid can ask for."""


class Grid(NamedTuple):
    systems: Sequence[str]
    lines: Sequence[Line]


def with_outline(run: Run) -> Run:
    """The least record lists neither systems nor scenarios, so its trials stand in for them."""
    if not run.systems:
        names = dict.fromkeys(trial.system for trial in run.trials)
        run = replace(run, systems=[SystemInfo(name=name, kind=name, version="") for name in names])
    if run.scenarios:
        return run
    probes: dict[str, list[ProbeInfo]] = {}
    for trial in run.trials:
        if not probes.get(trial.scenario):
            probes[trial.scenario] = [ProbeInfo(query=probe.query, category="") for probe in trial.probes]
    return replace(
        run,
        scenarios=[
            ScenarioInfo(id=name, hash="", history_hash="", category="", probes=p) for name, p in probes.items()
        ],
        trials=[replace(trial, scored=True) for trial in run.trials],
    )


def trials_by_cell(run: Run) -> defaultdict[tuple[str, str], list[Trial]]:
    """By scenario and system, in the order of the repeats."""
    found: defaultdict[tuple[str, str], list[Trial]] = defaultdict(list)
    for trial in sorted(run.trials, key=lambda trial: trial.repeat):
        found[trial.scenario, trial.system].append(trial)
    return found


def grid(run: Run) -> Grid:
    trials = trials_by_cell(run)
    lines = []
    for scenario in run.scenarios:
        cells = [cell(trials[scenario.id, system.name]) for system in run.systems]
        tags = {
            "missed": any(each.missed or each.leaked for each in cells),
            "differ": len({(each.text, each.leaked) for each in cells}) > 1,
            "unknown": any(each.missing or each.look in ("failed", "unjudged", "pending") for each in cells),
        }
        probes = plural(len(scenario.probes), "probe") if len(scenario.probes) > 1 else ""
        lines.append(Line(scenario, probes, cells, " ".join(tag for tag, holds in tags.items() if holds)))
    return Grid([tables.label(run, system.name).strip() for system in run.systems], lines)


def cell(trials: Sequence[Trial], only_probe: int | None = None) -> Cell:
    found = digest(trials, only_probe)
    if not found.finished:
        if found.failures:
            return Cell(found.failures[0], "failed")
        return Cell("waiting" if trials else "not run", "pending")
    failed = len(found.failures)
    if (mean := found.recall) is not None:
        text = f"{mean:.0f}" if mean.is_integer() and found.probes == 1 else f"{mean:.2f}"
        # The palest and the deepest shade are kept for nothing and for everything.
        shade = int(mean) if mean in (0, MAX_SCORE) else 1 if mean < PASS_MARK else 2
        return Cell(text, f"s{shade}", failed + found.unjudged, found.leaked, found.missed)
    if found.unjudged or found.is_silent is None:
        return Cell("unjudged", "unjudged", failed, found.leaked)
    return Cell(
        "silent" if found.is_silent else "not silent", "unanswerable", failed, found.leaked, not found.is_silent
    )
