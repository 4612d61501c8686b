"""What changed between two runs, and whether that should fail a build."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from membench_plugin.errors import InputError
from membench_plugin.results.comparison import Comparison, Flip, SystemChange
from membench_plugin.results.run import Run
from membench_plugin.results.trial import PASS_MARK, ViewName
from membench_plugin.scoring.judges.rules import RULES
from membench_plugin.scoring.metrics.differences import step_of, tested
from membench_plugin.scoring.metrics.measurements import Measurements, Values, mean_or_none
from membench_plugin.text import listing, plural

_VIEWS: tuple[ViewName, ...] = ("injected", "search")


@dataclass(frozen=True)
class Gates:
    on_regression: bool = False
    under: float | None = None
    max_drop: float | None = None


def compare_runs(base: Run, new: Run, gates: Gates) -> Comparison:
    _require_same_terms(base, new)
    hashes = {scenario.id: scenario.hash for scenario in base.scenarios}
    common = [scenario.id for scenario in new.scenarios if hashes.get(scenario.id) == scenario.hash]
    if not common:
        raise InputError("These runs have no scenario in common (an edited one does not count). Run both on one suite.")
    pairs = _system_pairs(base, new)
    sides = _Sides(base, new, common)
    changes = [sides.change(before, after) for before, after in pairs]
    by_name = {change.system: change for change in changes}
    for view in _VIEWS:
        pairings = [(after, before, sides.differences(before, after, view)) for before, after in pairs]
        for difference in tested(pairings, view, "recall", step_of(new, "recall")):
            by_name[difference.system].differences.append(difference)
    tripped = [reason for change in changes for reason in _tripped(change, gates)]
    if gates.under is not None:
        tripped += below(new, gates.under)
    missing = [s.name for s in base.systems if not s.is_control and s.name not in {before for before, _ in pairs}]
    if gates != Gates() and missing:
        tripped.append(f"The new run lacks {listing(missing)}.")
    notes = list(_notes(base, new, common, pairs))
    return Comparison(
        base=base.id,
        new=new.id,
        scenarios=len(common),
        systems=changes,
        notes=notes,
        tripped=tripped,
        is_gated=gates != Gates(),
    )


def below(run: Run, floor: float) -> list[str]:
    """Controls and variants are there for contrast, so they are held to the floor only if nothing else ran."""
    gated = [system for system in run.systems if not system.is_control and not system.variant_of] or run.systems
    probes = sum(probe.answerable for scenario in run.scenarios for probe in scenario.probes)
    reasons = []
    for system in gated:
        row = run.headline(system.name)
        if row is None or row.recall is None:
            reasons.append(f"{system.name} has no score to hold to --fail-under {floor:g}.")
        elif row.recall < floor:
            reasons.append(f"{system.name} scores {row.recall:.2f}, under --fail-under {floor:g}.")
        elif (worst := min(row.recall * row.n / max(probes, row.n), row.recall_floor or row.recall)) < floor:
            reasons.append(
                f"{system.name} lacks scores, and could be as low as {worst:.2f}: under --fail-under {floor:g}."
            )
    return reasons


def _require_same_terms(base: Run, new: Run) -> None:
    def terms(run: Run) -> dict[str, object]:
        settings = run.settings
        return {
            "--judge": run.judge.spec,
            "the judge's prompt": run.judge.prompt_hash,
            "the judge's model": listing(run.judge.models) if base.judge.models and new.judge.models else None,
            "--model": settings.stores_model or settings.model,
            "--top-k": settings.top_k,
            "--budget-tokens": settings.budget_tokens,
            "--replies": settings.replies,
        }

    before, after = terms(base), terms(new)
    if base.judge.spec != new.judge.spec:
        before = {name: value for name, value in before.items() if name.startswith("--")}
    if unequal := [f"{name} ({value} and {after[name]})" for name, value in before.items() if value != after[name]]:
        raise InputError(
            f"These runs differ in {listing(unequal)}, so a change would say nothing about the systems. "
            "Run both on the same terms; `membench rejudge` changes a stored run's judge."
        )


def _system_pairs(base: Run, new: Run) -> list[tuple[str, str]]:
    """By name; and if one system is left on each side, it was renamed."""
    before, after = ([system.name for system in run.systems] for run in (base, new))
    pairs = [(name, name) for name in after if name in before]
    gone = [system.name for system in base.systems if system.name not in after and not system.is_control]
    added = [system.name for system in new.systems if system.name not in before and not system.is_control]
    if len(gone) == len(added) == 1:
        pairs.append((gone[0], added[0]))
    if not pairs:
        raise InputError(f"These runs have no system in common ({listing(before)}; {listing(after)}).")
    return pairs


class _Sides:
    def __init__(self, base: Run, new: Run, common: Sequence[str]) -> None:
        self._runs = (base, new)
        self._measured = (Measurements(base), Measurements(new))
        self._common = set(common)
        self._measured[1].is_one_history = len(common) == 1

    def _shared(self, before: str, after: str, view: ViewName, metric: str) -> tuple[Values, Values]:
        old, new = self._measured[0].values(before, view, metric), self._measured[1].values(after, view, metric)
        keys = [key for key in new if key in old and key[0] in self._common]
        return {key: old[key] for key in keys}, {key: new[key] for key in keys}

    def differences(self, before: str, after: str, view: ViewName) -> list[list[float]]:
        old, new = self._shared(before, after, view, "recall")
        return self._measured[1].paired(new, old)

    def change(self, before: str, after: str) -> SystemChange:
        versions = [next(s.version for s in run.systems if s.name == n) for run, n in self._named(before, after)]
        old, new = self._shared(before, after, "injected", "recall")
        scored = [self._measured[side].values(name, "injected", "recall") for side, name in enumerate((before, after))]
        failing = [
            {t.scenario for t in run.trials if t.system == n and t.status != "ok"}
            for run, n in self._named(before, after)
        ]
        unscored = {key[0] for key in scored[0] if key not in scored[1]}
        drops = [was - scored[1].get(key, 0) for key, was in scored[0].items() if key[0] in self._common]
        return SystemChange(
            worst_drop=mean_or_none(drops),
            system=after,
            base_system=before,
            base_version=versions[0],
            version=versions[1],
            base_recall=mean_or_none(old.values()),
            recall=mean_or_none(new.values()),
            is_deterministic=self._is_deterministic(before, after),
            flips=list(self._flips(before, after)),
            new_failures=sorted(((failing[1] - failing[0]) | unscored) & self._common),
        )

    def _named(self, before: str, after: str) -> Iterator[tuple[Run, str]]:
        return zip(self._runs, (before, after), strict=True)

    def _flips(self, before: str, after: str) -> Iterator[Flip]:
        for view in _VIEWS:
            old, new = self._shared(before, after, view, "recall")
            for key in new:
                if (old[key] >= PASS_MARK) != (new[key] >= PASS_MARK):
                    yield Flip(*key, view, "hit" if new[key] >= PASS_MARK else "miss")
        old, new = self._shared(before, after, "injected", "violated")
        yield from (Flip(*key, "injected", "leak") for key in new if new[key] and not old[key])

    def _is_deterministic(self, before: str, after: str) -> bool:
        """No model had a part in it, and no repeat disagreed with another."""
        for measured, (run, name) in zip(self._measured, self._named(before, after), strict=True):
            base = next((system.variant_of for system in run.systems if system.name == name), None)
            trials = [trial for trial in run.trials if trial.system in (name, base)]
            was_shown = any(probe.shown is not None for trial in trials for probe in trial.probes)
            if (
                run.judge.spec != RULES
                or was_shown
                or any(trial.system_usage and trial.system_usage.calls for trial in trials)
            ):
                return False
            if any(
                len(set(scores)) > 1 for view in _VIEWS for scores in measured.repeats(name, view, "recall").values()
            ):
                return False
        return True


def _tripped(change: SystemChange, gates: Gates) -> Iterator[str]:
    name = change.system
    if gates.on_regression:
        for difference in change.differences:
            if difference.detected and difference.gap < 0:
                yield f"{name}: {difference.view} recall fell by {-difference.gap:.2f}, which is beyond noise."
        if change.new_failures:
            yield f"{name}: {plural(len(change.new_failures), 'scenario')} newly without a result."
        if change.is_deterministic and (worse := {flip.scenario for flip in change.flips if flip.to != "hit"}):
            yield f"{name}: {plural(len(worse), 'scenario')} got worse, and these runs are deterministic."
    if gates.max_drop is not None and (drop := change.worst_drop or 0) > gates.max_drop + 1e-9:
        fell = "may have fallen, with its new failures," if change.new_failures else "fell"
        yield f"{name}: injected recall {fell} by {drop:.2f}, more than --max-drop {gates.max_drop:g}."


def _notes(base: Run, new: Run, common: Sequence[str], pairs: Sequence[tuple[str, str]]) -> Iterator[str]:
    for side, (title, run) in enumerate((("base", base), ("new", new))):
        if run.state != "finished":
            yield f"The {title} run is partial."
        if apart := [scenario.id for scenario in run.scenarios if scenario.id not in common]:
            yield f"Not compared, being edited or only in the {title} run: {plural(len(apart), 'scenario')}."
        if alone := [system.name for system in run.systems if system.name not in {pair[side] for pair in pairs}]:
            yield f"Not compared, being only in the {title} run: {listing(alone)}."
        for totals in run.totals:
            if totals.degraded:
                yield f"{totals.system} ran degraded in the {title} run: {listing(totals.degraded)}."
