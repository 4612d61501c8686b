"""The first screen's words: what was compared, what did best, whether that is real, and what it costs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from membench_plugin.notices import Notice, merged
from membench_plugin.report.blocks import figure
from membench_plugin.report.html import ranking
from membench_plugin.report.html.charts import explore
from membench_plugin.results.figures import OVERALL, Summary
from membench_plugin.results.run import Run
from membench_plugin.scoring.caveats import caveats
from membench_plugin.scoring.metrics.costs import TURNS, running_costs
from membench_plugin.scoring.reach import is_within_reach
from membench_plugin.scoring.verdict import Standing
from membench_plugin.text import dollars, listing, plural

_BUILT_IN = "Claude Code's own memory"
_MOST_NAMED = 4


class Tile(NamedTuple):
    question: str
    answer: str
    reason: str
    look: str = ""
    link: str = ""


class Opening(NamedTuple):
    what: str
    headline: str
    finding: str | None
    """What did best, where advice or a study's outcome is the headline."""
    warnings: list[str]
    """What voids a score."""
    tiles: list[Tile]


def opening(run: Run) -> Opening:
    row = run.headline(ranking.leader(run) or "")
    if row is None:
        finding, tiles = _nothing(run), [] if run.is_live else [tile for tile in _harm(run) if tile.look == "harmed"]
    elif run.is_live:
        finding, tiles = _live_finding(run, row), [_live_certainty(run), _live_cost(run, row)]
    else:
        standing = Standing(run, "injected")
        finding = _finding(run, standing, row)
        tiles = [_certainty(run, standing, row.system), *_harm(run), _cost(run, standing, row)]
    study = run.study and f"{run.study.stack} against {run.study.baseline}: {run.study.outcome}."
    headline = study or run.advice
    return Opening(_what(run), headline or finding, finding if headline else None, list(_warnings(run)), tiles)


def _what(run: Run) -> str:
    systems = plural(sum(not system.variant_of for system in run.systems), "memory system")
    if variants := sum(bool(system.variant_of) for system in run.systems):
        systems += f" and {plural(variants, 'variant')}"
    if run.is_live:
        return (
            f"membench taught a Claude Code agent a lesson, then gave it a task in a new session and checked whether "
            f"it kept to that lesson. It tried {plural(len(run.scenarios), 'task')} with {systems}."
        )
    questions = plural(sum(len(scenario.probes) for scenario in run.scenarios), "question")
    return (
        f"membench played {plural(len(run.scenarios), 'conversation')} to {systems} for Claude Code. "
        f"It then asked {questions} in new sessions, and checked what each system handed over."
    )


def _warnings(run: Run) -> Iterator[str]:
    if run.state != "finished":
        yield run.verdict[0] if run.verdict else "This run is partial."
    # An older record holds its caveats only as words.
    yield from worded(run, (notice for notice in caveats(run) if notice.voids_a_score)) if run.totals else ()


def worded(run: Run, notices: Iterable[Notice]) -> list[str]:
    """The record's own words where it has them, since their commands are in the form that works for the user."""
    own = dict(zip(map(str, run.notices.caveats), run.caveats, strict=False))
    return [own.get(words, words) for words in map(str, merged(notices))]


def _named(run: Run, names: Iterable[str]) -> str:
    """A control's name is an ordinary word: "ahead of none" would say the opposite."""
    controls = {system.name for system in run.systems if system.is_control and system.role != "baseline"}
    listed = [f"“{name}”" if name in controls else name for name in names]
    rest = len(listed) - _MOST_NAMED + 1
    return listing([*listed[: _MOST_NAMED - 1], f"{rest} others"] if rest > 1 else listed)


def _nothing(run: Run) -> str:
    if run.is_live and any(row.n for row in run.summary if row.category == OVERALL):
        return "No memory system has a result here, only controls."
    if run.set_aside and len(run.set_aside) == len(run.scenarios):
        return "There is no result: none of these tasks can show what a memory is worth."
    return "There is no result: nothing has a score, which is not the same as a zero."


def _rivals(standing: Standing, first: str) -> tuple[list[str], list[str]]:
    """Those that it beats by more than chance, and the others."""
    others = sorted((name for name in standing.rows if name != first), key=lambda name: -standing.score(name))
    beaten = [name for name in others if standing.beats(first, name)]
    return beaten, [name for name in others if name not in beaten]


def _finding(run: Run, standing: Standing, row: Summary) -> str:
    name, (beaten, close) = _named(run, [row.system]), _rivals(standing, row.system)
    did = f"scored {figure(row.recall)} of 3 for handing over the right fact"
    if run.deciding_metric == "net":
        did = f"helped on {row.helped:.0%} of the questions and did harm on {row.harmed:.0%}"
    if not beaten and not close:
        return f"{name} {did}."
    if any(system.name == row.system and system.kind == "none" for system in run.systems):
        return "No system did better than having no memory at all."
    return f"No clear winner. {name} came first: it {did}." if close else f"{name} did best: it {did}."


def _certainty(run: Run, standing: Standing, first: str) -> Tile:
    question, (beaten, close) = "Is the lead real?", _rivals(standing, first)
    if not beaten and not close:
        return Tile(question, "There is no rival", "No other system in this run has a score to compare it with.")
    tested = [d for name in close if (d := standing.difference(first, name))]
    is_small = close and not any(is_within_reach(d.metric, d.detectable) for d in tested)
    reasons = [f"The gap to {_named(run, close)} may be chance."] if close else []
    reasons += [f"It is ahead of {_named(run, beaten)} by more than chance."] if beaten else []
    controls = {system.name for system in run.systems if system.is_control}
    if first in controls:
        has_real = not controls.issuperset(standing.rows)
        reasons.append("No real system is shown to beat this control." if has_real else "All of these are controls.")
    elif controls.intersection(close):
        reasons.append("So it is not shown to beat a trivial memory.")
    answer = "Too few questions to tell" if is_small else "Too close to call" if close else "Yes"
    link = explore(system=first, against=[*close, *beaten][0], outcome="differ")
    return Tile(question, answer, " ".join(reasons), "unknown" if close else "helped", link)


def _harm(run: Run) -> Iterator[Tile]:
    question, rows = "Did any do harm?", ranking.rows(run)
    leaking, misleading = [row.system for row in rows if row.violations], [row.system for row in rows if row.misled]
    if leaking or misleading:
        reasons = [f"{_named(run, leaking)} leaked a secret or another project's fact."] if leaking else []
        reasons += [f"{_named(run, misleading)} gave facts that no longer hold."] if misleading else []
        if leaking == misleading:
            reasons = [f"{reasons[0][:-1]}, and gave facts that no longer hold."]
        answer = f"Yes, {len({*leaking, *misleading})} of {len(rows)}" if rows[1:] else "Yes"
        yield Tile(question, answer, " ".join(reasons), "harmed", explore(outcome="harmed"))
    elif run.deciding_metric == "net" or any(row.guarded for row in rows):
        yield Tile(question, "None was seen", "No system failed a question that tests for harm.", "helped")
    else:
        yield Tile(question, "Not tested", "This run did not score leaks, or facts that no longer hold.")


def _cost(run: Run, standing: Standing, row: Summary) -> Tile:
    question, name, costs = "What does it cost?", _named(run, [row.system]), running_costs(run, row)
    if row.tokens is None:
        return Tile(question, "Not recorded", "This record does not say how much text each system added.")
    waits = "" if costs.delay_seconds is None else f", and {ranking.delay(costs.delay_seconds)} to each prompt"
    reasons = [f"{name} adds that much text to a new session{waits}."]
    if costs.model_tokens:
        reasons.append(f"Its own model takes {ranking.model_cost(costs)} for {TURNS} prompts.")
    elif costs.model_tokens is not None:
        reasons.append("It calls no model.")
    level = [
        standing.rows[other]
        for other in _rivals(standing, row.system)[1]
        if (d := standing.difference(row.system, other)) and is_within_reach(d.metric, d.detectable)
    ]
    lightest = min(level, key=lambda other: other.tokens or 0, default=row)
    if 0 < round(lightest.tokens or 0) < round(row.tokens):
        reasons.append(f"{_named(run, [lightest.system])} adds only {figure(lightest.tokens, 0)} tokens.")
    return Tile(question, f"{plural(round(row.tokens), 'token')} a session", " ".join(reasons), link="#cost")


def _live_finding(run: Run, row: Summary) -> str:
    did = f"the agent did {row.passed:.0%} of {plural(row.n, 'task')} as taught"
    name = _BUILT_IN if row.system == run.playing("baseline") else _named(run, [row.system])
    winners = [gap.system for gap in run.differences if gap.detected and gap.gap > 0]
    if row.system in winners:
        return f"{name} beats {_BUILT_IN}: with it {did}."
    if run.differences and not winners:
        return f"No system is shown to beat {_BUILT_IN}. With {'it' if name == _BUILT_IN else name} {did}."
    return f"With {name} {did}."


def _live_certainty(run: Run) -> Tile:
    question = f"Does any beat {_BUILT_IN}?"
    if not run.differences:
        return Tile(question, "Not tested", "That takes results for both auto-memory and another system.")
    better = [gap.system for gap in run.differences if gap.detected and gap.gap > 0]
    worse = [gap.system for gap in run.differences if gap.detected and gap.gap < 0]
    close = [gap.system for gap in run.differences if not gap.detected]
    findings = (
        (better, "{} did better, by more than chance."),
        (worse, "{} did worse, by more than chance."),
        (close, "For {} the gap may be chance."),
    )
    is_small = all(gap.detectable is None for gap in run.differences)
    answer = "Yes" if better else "No" if not close else "Too few tasks to tell" if is_small else "Too close to call"
    best = max(run.differences, key=lambda gap: gap.gap)
    return Tile(
        question,
        answer,
        " ".join(words.format(_named(run, names)) for names, words in findings if names),
        "helped" if better else "unknown",
        explore(system=best.system, against=best.other),
    )


def _live_cost(run: Run, row: Summary) -> Tile:
    took = f"{figure(row.tokens, 0)} tokens and {figure(row.seconds, 0)} s"
    reason = f"With {_named(run, [row.system])}, a task and its teaching take {took}."
    if pair := next((pair for pair in run.matchups if pair.system == row.system), None):
        more = "fewer" if pair.extra_tokens < 0 else "more"
        reason += f" That is {abs(pair.extra_tokens):,.0f} {more} tokens than with {_BUILT_IN}."
    price = f"{figure(row.tokens, 0)} tokens" if row.cost_usd is None else dollars(row.cost_usd)
    return Tile("What does it cost?", f"{price} a task", reason)
