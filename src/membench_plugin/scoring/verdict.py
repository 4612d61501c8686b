"""The result in words. No sentence here quotes a scenario, so all of it may enter a conversation."""

from collections.abc import Iterable, Iterator, Sequence

from membench_plugin.notices import Kind, Notice
from membench_plugin.results.figures import Difference, Summary
from membench_plugin.results.run import Run
from membench_plugin.results.trial import ViewName
from membench_plugin.scoring.metrics.measurements import floor_of
from membench_plugin.scoring.reach import in_words, is_within_reach, way_to_tell
from membench_plugin.text import listing, plural

_NOTABLE = 0.05


def verdict(run: Run) -> list[str]:
    sentences = []
    if run.state != "finished":
        scored = sum(trial.scored for trial in run.trials)
        cause = f" {run.stopped}" if run.stopped else " It is still running."
        sentences.append(f"This run is partial: {scored} of {plural(run.planned_trials, 'trial')} are scored.{cause}")
    standing = Standing(run, "injected")
    unmeasured = {check.system: check.reason for check in run.checks if not check.is_measured}
    apart = [str(Notice(Kind.NOT_MEASURED, name, items=(reason,))) for name, reason in unmeasured.items()]
    if standing.leader is None:
        return [*sentences, "There is no verdict: no question has a score.", *_leaks(run), *apart]
    sentences += [*standing.sentences(), *_leaks(run), *apart]
    for name, row in standing.rows.items():
        score, floor = standing.score(name), row.mean(floor_of(standing.metric))
        leaks_count = standing.metric == "net" and bool(row.violations)
        if floor is not None and score - floor >= _NOTABLE:
            sentences.append(
                f"The {score:z.2f} of {name} leaves out questions that failed or went unjudged without a hit; "
                f"with those as misses{', and their leaks as harm,' * leaks_count} it is {floor:z.2f}."
            )
    sentences += _against_search(standing, Standing(run, "search"))
    if unscored := [
        system.name
        for system in run.systems
        if not system.variant_of and system.name not in {*standing.rows, *unmeasured}
    ]:
        sentences.append(f"No result for {listing(unscored)}: no trial has a score, which is not a zero.")
    return [*sentences, *_scope(run)]


def _leaks(run: Run) -> Iterator[str]:
    rows = (run.headline(system.name) for system in run.systems)
    if leaks := [f"{row.system} on {row.violations} of {row.guarded}" for row in rows if row and row.violations]:
        yield f"Warning: a secret or another project's fact leaked from {listing(leaks)} questions that check for one."


def _scope(run: Run) -> Iterator[str]:
    count = len(run.scenarios)
    if count == 1:
        yield "This result holds for this one history only."
    elif any(difference.histories for difference in run.differences):
        yield (
            f"A gap counts only if it is steady across the {count} histories, so the result holds for histories like "
            "these. Other kinds of work may rank the systems differently."
        )
    elif any(difference.clusters > count for difference in run.differences):
        yield f"This result holds for these {count} histories only."


class Standing:
    def __init__(self, run: Run, view: ViewName) -> None:
        self._run = run
        self.metric = metric = run.deciding_metric
        self._when_asked = {check.system for check in run.checks if check.outcome == "when_asked"}
        names = [system.name for system in run.systems if not system.variant_of]
        figures = (run.headline(name) if view == "injected" else run.figures(name, view) for name in names)
        self.rows: dict[str, Summary] = {row.system: row for row in figures if row and row.mean(metric) is not None}
        self._differences = {(d.system, d.other): d for d in run.differences if (d.view, d.metric) == (view, metric)}
        # By paired gaps, so that failing the hard scenarios cannot lift a system to the top.
        self.leader = max(self.rows, key=self._rank, default=None)

    def score(self, system: str) -> float:
        return self.rows[system].mean(self.metric) or 0.0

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
        return worst_gap, self.rows[system].n, self.score(system)

    def sentences(self) -> list[str]:
        leader = self.leader or ""
        others = sorted((name for name in self.rows if name != leader), key=lambda name: self.gap(leader, name))
        beaten = [name for name in others if self.beats(leader, name)]
        undecided = {name: d for name in others if name not in beaten and (d := self.difference(leader, name))}
        level = {name: d.detectable or 0 for name, d in undecided.items() if is_within_reach(self.metric, d.detectable)}
        if not undecided and not beaten:
            way_on = " `--system dump --system hybrid` adds two trivial memories." * (len(self._run.systems) == 1)
            is_varied = any(system.variant_of == leader for system in self._run.systems)
            return [
                f"{self._result(leader)}." + ("" if is_varied else f" There is nothing to compare it with.{way_on}")
            ]
        is_highest = all(self.score(name) <= self.score(leader) for name in self.rows)
        others_do = "scores higher" if is_highest else "is shown to do better on the same questions"
        sentences = [f"{self._result(leader)}, {f'and no system {others_do}' if undecided else 'the best result'}."]
        if too_few := [name for name in undecided if name not in level]:
            sentences.append(
                f"The scenarios are too few to tell whether it is better than {self._named(too_few)}. "
                + way_to_tell(self._run)
            )
        if level:
            sentences += [
                f"There is no detectable difference between it and {self._named(level)}: the smallest gap that this "
                f"run could have shown reliably is about {in_words(self.metric, *level.values())}.",
                *self._cheapest([leader, *level]),
            ]
        if beaten:
            sentences.append(f"It is ahead of {self._named(beaten)} by more than chance.")
        controls = {system.name for system in self._run.systems if system.is_control}
        if leader in controls:
            sentences.append(
                f"Warning: {self._quoted([leader])} is a trivial control, so no system here has shown that it adds "
                "anything."
            )
        elif trivial := [name for name in level if name in controls]:
            sentences.append(f"Warning: a trivial control ties the winner, namely {self._quoted(trivial)}.")
        return sentences

    def _result(self, system: str) -> str:
        row = self.rows[system]
        notes = [f"{row.helped:.0%} of questions helped, {row.harmed:.0%} harmed"] if self.metric == "net" else []
        if interval := row.intervals.get(self.metric):
            notes.append(f"likely {interval[0]:z.2f} to {interval[1]:z.2f}")
        for count, what in ((row.failed - row.failed_probes, "trial"), (row.failed_probes, "question")):
            notes += [f"{plural(count, what)} failed"] if count else []
        if row.unjudged:
            notes.append(f"{plural(row.unjudged, 'question')} unjudged")
        score = f"has a net score of {row.net:z.2f}" if self.metric == "net" else f"scores {row.recall:.2f} of 3"
        basis = "its own search finds" if system in self._when_asked else "it hands to a new session"
        return f"{self._named([system])} {score} for what {basis}" + (f" ({'; '.join(notes)})" if notes else "")

    def _cheapest(self, systems: Sequence[str]) -> Iterator[str]:
        """Tokens in each session come first, since a user pays for them with every prompt that follows."""
        tokens = {name: round(self.rows[name].tokens or 0) for name in systems}
        model_use = {name: round(self.rows[name].extraction_tokens or 0) for name in systems}
        cheapest, *_, dearest = sorted(systems, key=lambda name: (tokens[name], model_use[name]))
        if tokens[cheapest] < tokens[dearest]:
            yield (
                f"Of these, {self._quoted([cheapest])} is the cheapest: it adds {plural(tokens[cheapest], 'token')} "
                f"to a session, where {dearest} adds {tokens[dearest]:,}."
            )
        thriftiest = min(systems, key=lambda name: (model_use[name], tokens[name]))
        rival = cheapest if thriftiest != cheapest else dearest
        if model_use[thriftiest] < model_use[rival] and (rival == cheapest or tokens[cheapest] == tokens[dearest]):
            yield (
                f"In model use, {self._quoted([thriftiest])} is the cheapest: {plural(model_use[thriftiest], 'token')} "
                f"a scenario, where {rival} takes {model_use[rival]:,}."
            )

    def _quoted(self, systems: Iterable[str]) -> str:
        """A control's name is an ordinary word: "none is the cheapest" would say the opposite."""
        controls = {system.name for system in self._run.systems if system.is_control}
        return listing(f'"{name}"' if name in controls else name for name in systems)

    def _named(self, systems: Iterable[str]) -> str:
        notes = {totals.system: ["degraded"] if totals.degraded else [] for totals in self._run.totals}
        for name in self._when_asked:
            notes[name].insert(0, "when asked")
        return listing(f"{name} ({'; '.join(notes[name])})" if notes[name] else name for name in systems)


def _against_search(injected: Standing, search: Standing) -> list[str]:
    """Says so when a difference that one view detects is absent or reversed in the other."""
    for first, second, sentence in (
        (search, injected, "{} beats {} on its own search, but not in what it hands to a new session"),
        (injected, search, "{} beats {} in what it hands to a new session, but not on its own search"),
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
