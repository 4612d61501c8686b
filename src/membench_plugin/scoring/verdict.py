"""The result in words. No sentence here quotes a scenario, so all of it may enter a conversation."""

from collections.abc import Iterable

from membench_plugin.notices import Kind, Notice
from membench_plugin.results.figures import Difference, Summary
from membench_plugin.results.run import Run
from membench_plugin.results.trial import ViewName
from membench_plugin.text import listing, plural

_NOTABLE = 0.05


def verdict(run: Run) -> list[str]:
    sentences = []
    if run.state != "finished":
        scored = sum(trial.scored for trial in run.trials)
        cause = f" {run.stopped}" if run.stopped else " It is still running."
        sentences.append(f"This run is partial: {scored} of {plural(run.planned_trials, 'trial')} are scored.{cause}")
    standing = _Standing(run, "injected")
    unmeasured = {check.system: check.reason for check in run.checks if not check.is_measured}
    apart = [str(Notice(Kind.NOT_MEASURED, name, items=(reason,))) for name, reason in unmeasured.items()]
    if standing.leader is None:
        return [*sentences, "There is no verdict: no probe has a score.", *apart]
    sentences += standing.sentences() + apart
    for name, row in standing.rows.items():
        if row.recall is not None and row.recall_floor is not None and row.recall - row.recall_floor >= _NOTABLE:
            sentences.append(
                f"The {row.recall:.2f} of {name} leaves out probes that failed or went unjudged without a hit; "
                f"with those as misses it is {row.recall_floor:.2f}."
            )
    sentences += _against_search(standing, _Standing(run, "search"))
    if unscored := [
        system.name
        for system in run.systems
        if not system.variant_of and system.name not in {*standing.rows, *unmeasured}
    ]:
        sentences.append(f"No result for {listing(unscored)}: no trial has a score, which is not a zero.")
    if len(run.scenarios) == 1:
        sentences.append("This result holds for this one history only.")
    return sentences


class _Standing:
    def __init__(self, run: Run, view: ViewName) -> None:
        self._run = run
        self._when_asked = {check.system for check in run.checks if check.outcome == "when_asked"}
        names = [system.name for system in run.systems if not system.variant_of]
        figures = (run.headline(name) if view == "injected" else run.figures(name, view) for name in names)
        self.rows: dict[str, Summary] = {row.system: row for row in figures if row and row.recall is not None}
        self._differences = {(d.system, d.other): d for d in run.differences if d.view == view}
        # By paired gaps, so that failing the hard scenarios cannot lift a system to the top.
        self.leader = max(self.rows, key=self._rank, default=None)

    def difference(self, ours: str, theirs: str) -> Difference | None:
        return self._differences.get((ours, theirs)) or self._differences.get((theirs, ours))

    def gap(self, ours: str, theirs: str) -> float:
        if not (difference := self.difference(ours, theirs)):
            return 0.0
        gap = difference.gap if difference.floor_gap is None else difference.floor_gap
        return gap if difference.system == ours else -gap

    def beats(self, ours: str, theirs: str) -> bool:
        difference = self.difference(ours, theirs)
        return bool(difference and difference.detected) and self.gap(ours, theirs) > 0

    def _rank(self, system: str) -> tuple[float, int, float]:
        worst_gap = min((self.gap(system, other) for other in self.rows if other != system), default=0.0)
        return worst_gap, self.rows[system].n, self.rows[system].recall or 0.0

    def sentences(self) -> list[str]:
        leader = self.leader or ""
        others = sorted((name for name in self.rows if name != leader), key=lambda name: self.gap(leader, name))
        beaten = [name for name in others if self.beats(leader, name)]
        tied = [name for name in others if name not in beaten and self.difference(leader, name)]
        basis = "its own search" if leader in self._when_asked else "what a new session is given"
        score = f"{self._named([leader])} scores {self._score(leader)} on {basis}"
        if not tied and not beaten:
            return [f"{score}. There is nothing to compare it with."]
        is_highest = all((row.recall or 0) <= (self.rows[leader].recall or 0) for row in self.rows.values())
        others_do = "scores higher" if is_highest else "is shown to do better on the same probes"
        sentences = [f"{score}, and no system {others_do}." if tied else f"{score}, the best result."]
        if tied:
            sentences.append(
                f"There is no detectable difference between it and {self._named(tied)}: {self._reach(tied)}."
            )
        if beaten:
            sentences.append(f"It is ahead of {self._named(beaten)} by more than chance.")
        controls = {system.name for system in self._run.systems if system.is_control}
        if leader in controls:
            sentences.append(
                f"Warning: {leader} is a trivial control, so no system here has shown that it adds anything."
            )
        elif level := [name for name in tied if name in controls]:
            sentences.append(f"Warning: a trivial control ties the winner ({listing(level)}).")
        return sentences

    def _score(self, system: str) -> str:
        row = self.rows[system]
        notes = []
        if interval := row.intervals.get("recall"):
            notes.append(f"95% interval {interval[0]:.2f} to {interval[1]:.2f}")
        for count, what in ((row.failed - row.failed_probes, "trial"), (row.failed_probes, "probe")):
            notes += [f"{plural(count, what)} failed"] if count else []
        if row.unjudged:
            notes.append(f"{plural(row.unjudged, 'probe')} unjudged")
        return f"{row.recall:.2f} of 3" + (f" ({'; '.join(notes)})" if notes else "")

    def _reach(self, tied: list[str]) -> str:
        differences = [self.difference(self.leader or "", name) for name in tied]
        gaps = sorted({f"{d.detectable:.1f}" for d in differences if d and d.detectable is not None})
        if not gaps:
            return "this run is too small to show a gap of any size"
        span = gaps[0] if len(gaps) == 1 else f"{gaps[0]} to {gaps[-1]}, depending on the pair"
        return f"the smallest gap that this run could have shown reliably is about {span}"

    def _named(self, systems: Iterable[str]) -> str:
        notes = {t.system: [f"degraded: {', '.join(t.degraded)}"] if t.degraded else [] for t in self._run.totals}
        for name in self._when_asked:
            notes[name].insert(0, "when asked")
        return listing(f"{name} ({'; '.join(notes[name])})" if notes[name] else name for name in systems)


def _against_search(injected: _Standing, search: _Standing) -> list[str]:
    """Says so when a difference that one view detects is absent or reversed in the other."""
    for first, second, sentence in (
        (search, injected, "{} beats {} on its own search, but does not lead it in what is injected"),
        (injected, search, "{} beats {} in what is injected, but does not lead it on its own search"),
    ):
        both = [name for name in first.rows if name in second.rows]
        splits = [(a, b) for a in both for b in both if first.beats(a, b) and second.gap(a, b) <= 0]
        if splits:
            more = f" (and {plural(len(splits) - 1, 'more pair')} likewise)" if splits[1:] else ""
            return [f"The two views disagree: {sentence.format(*splits[0])}{more}."]
    if search.leader and injected.leader in search.rows and search.gap(search.leader, injected.leader or "") > 0:
        proven = search.beats(search.leader, injected.leader or "")
        certainty = "by more than chance" if proven else "though within chance"
        return [f"The two views disagree: on search alone, {search.leader} is ahead of it, {certainty}."]
    return []
