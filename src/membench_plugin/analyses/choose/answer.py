"""From what was found to the answer. No sentence here quotes a scenario, or a system's own output."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from membench_plugin.analyses.choose.advice import advise
from membench_plugin.analyses.choose.candidates import add_figures
from membench_plugin.analyses.choose.planning import CONTROLS, Proposal
from membench_plugin.notices import Kind
from membench_plugin.results.check import Check
from membench_plugin.results.choice import Candidate, Choice
from membench_plugin.results.run import Run
from membench_plugin.scoring.judges.rules import RULES
from membench_plugin.scoring.reach import is_within_reach
from membench_plugin.scoring.verdict import Standing
from membench_plugin.text import listing, plural


@dataclass(frozen=True)
class Findings:
    proposal: Proposal
    checks: Sequence[Check]
    run: Run | None
    live_run: Run | None
    given: Mapping[str, Any]


def answer(found: Findings) -> Choice:
    systems = _rows(found)
    pick, advice = advise(systems, found.run, found.live_run, has_any=not found.proposal.is_empty_handed)
    runs = [run for run in (found.run, found.live_run) if run]
    return Choice(
        advice=advice,
        pick=pick,
        systems=systems,
        not_measured=list(_not_measured(found, systems)),
        certainty=" ".join(_certainty(found)),
        next_step=_next_step(found, systems),
        run=found.run.id if found.run else None,
        live_run=found.live_run.id if found.live_run else None,
        is_whole=all(run.state == "finished" for run in runs),
    )


def _rows(found: Findings) -> list[Candidate]:
    proposal, run = found.proposal, found.run
    checks = {check.system: check for check in (*found.checks, *(run.checks if run else ()))}
    left_out = [*proposal.unusable, *proposal.replay.lineup.left_out]
    lacking_model = {name for notice in left_out if notice.kind is Kind.NEEDS_MODEL for name in notice.items}
    rows = []
    for name in dict.fromkeys((*proposal.typed, *(n.subject for n in proposal.unusable), *(CONTROLS if run else ()))):
        row = Candidate(system=name, is_control=name in CONTROLS, is_installed=name in proposal.installed)
        if check := checks.get(name):
            row.version, row.works = check.version, check.outcome
            row.not_measured = None if check.is_measured else check.reason
        elif name in lacking_model:
            row.works, row.not_measured = "needs_model", "it needs a model, and none was given or found"
        elif not row.is_control:
            row.works, row.not_measured = "broken", "it cannot start here"
        if run and not row.not_measured:
            add_figures(row, run)
            row.not_measured = None if row.helped is not None else "none of its trials came to an end"
        live = found.live_run.headline(name) if found.live_run and not row.is_control else None
        row.passed_live = live.passed if live else None
        rows.append(row)
    standing = Standing(run, "injected") if run else None
    return sorted(rows, key=lambda r: -standing.score(r.system) if standing and r.system in standing.rows else 9)


def _not_measured(found: Findings, systems: Sequence[Candidate]) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for row in (row for row in systems if row.not_measured and row.passed_live is None):
        by_reason.setdefault(row.not_measured or "", []).append(row.system)
    yield from (f"{listing(names)}: {reason}." for reason, names in by_reason.items())
    if not found.live_run:
        yield "Claude Code's own memory, and what an agent does: that takes live sessions."
    if found.run and not any(scenario.origin == "captured" for scenario in found.run.scenarios):
        yield "Your own history: `membench capture --all` adds it."
    if names := found.proposal.to_set_up():
        yield f"{listing(names)}: `membench setup NAME` adds a private copy."


def _certainty(found: Findings) -> Iterator[str]:
    if run := found.run:
        questions = max((row.n for row in run.summary), default=0)
        reach = [d.detectable for d in run.differences if (d.view, d.metric) == ("injected", run.deciding_metric)]
        gaps = [gap for gap in reach if gap is not None and is_within_reach(run.deciding_metric, gap)]
        scale = 100 if run.deciding_metric == "net" else 100 / 3
        yield f"It rests on {plural(questions, 'question')}" + (
            f"; a gap under about {max(gaps) * scale:.0f} percentage points may not show."
            if gaps
            else ", too few to show a gap."
        )
        if run.judge.spec == RULES:
            yield "Answers were matched by phrase, which undercounts a system that rewords."
        if failing := [t.system for t in run.totals if set(t.statuses) - {"ok"}]:
            yield f"Some trials of {listing(failing)} failed."
        if degraded := [totals.system for totals in run.totals if totals.degraded]:
            yield f"{listing(degraded)} ran without some parts."
    if (live := found.live_run) and (row := live.headline(live.playing("baseline") or "")) and row.passed is not None:
        yield f"Live, Claude Code's own memory did {row.passed:.0%} of {plural(row.n, 'task')} as taught."
    for stopped in (run for run in (found.run, found.live_run) if run and run.stopped):
        yield f"It was cut short at {len(stopped.trials)} of {plural(stopped.planned_trials, 'trial')}."
    if not found.run and not found.live_run:
        yield "Nothing was scored."


def _next_step(found: Findings, systems: Sequence[Candidate]) -> str:
    proposal, given = found.proposal, found.given
    if stopped := next((run for run in (found.run, found.live_run) if run and run.notices.stop), None):
        is_capped = stopped.notices.stop and stopped.notices.stop.kind in (Kind.CAP_REACHED, Kind.CAP_REACHED_UNPRICED)
        again = _again(given, "--max-cost", f"{2 * proposal.quote.cap:g}") if is_capped else None
        return again or f"membench {stopped.command} --resume {stopped.id}"
    if broken := next((row.system for row in systems if row.works == "broken"), None):
        return f"membench check {shlex.quote(proposal.typed.get(broken, broken))}"
    if names := proposal.to_set_up():
        return f"membench setup {names[0]}"
    if proposal.can_go_live and not found.live_run:
        return _again(given, "--live")
    if shown := found.run or found.live_run:
        return f"membench report {shown.id} --out report.html"
    live_only = next((row.system for row in systems if row.works == "needs_live"), None)
    return f"membench live --system {shlex.quote(proposal.typed[live_only])}" if live_only else "membench doctor"


def _again(given: Mapping[str, Any], *more: str) -> str:
    """What is stored is reused, so only the rest is paid for."""
    repeated = [
        word for flag in ("system", "suite") for value in given.get(f"{flag}s", ()) for word in (f"--{flag}", value)
    ]
    models = [word for name in ("model", "judge") if name in given for word in (f"--{name}", given[name])]
    flags = [f"--{name}" for name in ("quick", "live") if given.get(name)]
    return shlex.join(["membench", "choose", *repeated, *models, *flags, *more])
