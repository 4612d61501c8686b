"""What a cell opens to, as data for the page's script.

A long history repeats a few thousand texts in tens of thousands of rows, so each text is kept once and named by its
number. Each scenario is a JSON document of its own, parsed only when it is opened.
"""

from collections.abc import Sequence
from typing import NamedTuple

from membench_plugin.report import tables
from membench_plugin.report.html.grid import Cell, cell, trials_by_cell
from membench_plugin.results.row import Row, cut_to_budget
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo, ScenarioInfo, TurnInfo
from membench_plugin.results.trial import Answer, Diagnostics, ProbeResult, Trial, Usage, View
from membench_plugin.scoring.metrics.digests import hook_results
from membench_plugin.text import dollars, plural, printable

Fields = dict[str, object]


class PageData(NamedTuple):
    shared: Fields
    scenarios: Sequence[Fields]


def evidence(run: Run) -> PageData:
    packer = _Packer(run.settings.budget_tokens)
    trials = trials_by_cell(run)
    scenarios = [
        packer.scenario(scenario, [trials[scenario.id, system.name] for system in run.systems])
        for scenario in run.scenarios
    ]
    shared: Fields = {
        "systems": [system.name for system in run.systems],
        "views": tables.VIEW_TITLES,
        "budget": run.settings.budget_tokens,
        "texts": [printable(text) for text in packer.texts],
        "rows": list(packer.rows),
        "cells": list(packer.cells),
    }
    return PageData(shared, scenarios)


def _present(**fields: object) -> Fields:
    """Zero and false stay: only what is absent is left out."""
    return {name: value for name, value in fields.items() if value is not None and value not in ([], (), {}, "")}


class _Packer:
    def __init__(self, budget_tokens: int) -> None:
        self._budget = budget_tokens
        self.texts: dict[str, int] = {}
        self.rows: dict[tuple[int, str | None, tuple[str, ...]], int] = {}
        self.cells: dict[Cell, int] = {}

    def scenario(self, scenario: ScenarioInfo, by_system: Sequence[Sequence[Trial]]) -> Fields:
        return {
            "id": scenario.id,
            "category": scenario.category,
            "withheld": scenario.withheld,
            "turns": [self._turn(turn) for turn in scenario.turns],
            "probes": [
                self._probe(probe, [cell(trials, index) for trials in by_system])
                for index, probe in enumerate(scenario.probes)
            ],
            "cells": self._cells([cell(trials) for trials in by_system]),
            "trials": [[self._trial(trial) for trial in trials] for trials in by_system],
        }

    def _text(self, text: str | None) -> int | None:
        return self.texts.setdefault(text, len(self.texts)) if text else None

    def _rows(self, rows: Sequence[Row]) -> list[int]:
        keys = ((self.texts.setdefault(row.text, len(self.texts)), row.kind, row.source) for row in rows)
        return [self.rows.setdefault(key, len(self.rows)) for key in keys]

    def _cells(self, cells: Sequence[Cell]) -> list[int]:
        return [self.cells.setdefault(each, len(self.cells)) for each in cells]

    def _turn(self, turn: TurnInfo) -> Fields:
        return _present(
            id=turn.id,
            session=turn.session,
            user=self._text(turn.user),
            tools=[self._text(tool) for tool in turn.tools],
            assistant=self._text(turn.assistant),
        )

    def _probe(self, probe: ProbeInfo, cells: Sequence[Cell]) -> Fields:
        return _present(
            query=self._text(probe.query),
            truth=self._text(probe.ground_truth if probe.answerable else "None: surfacing nothing is right."),
            category=probe.category,
            evidence=probe.evidence,
            expect=[entry if isinstance(entry, str) else " | ".join(entry) for entry in probe.expect],
            outdated=probe.outdated,
            reject=probe.reject,
            draftedBy=probe.drafted_by,
            guessed=probe.guessed or None,
            cells=self._cells(cells),
        )

    def _trial(self, trial: Trial) -> Fields:
        diagnostics = trial.diagnostics or Diagnostics()
        return _present(
            repeat=trial.repeat,
            status=trial.status,
            scored=trial.scored,
            error=self._text(trial.error),
            probes=[self._result(result) for result in trial.probes],
            store=None if trial.store is None else {"rows": self._rows(trial.store)},
            hookTally=[f"{n:,} {result}" for result, n in hook_results(diagnostics).items()],
            hooks=[
                (
                    self._text(h.event),
                    h.result,
                    round(h.seconds * 1000),
                    h.exit_code,
                    h.output_chars,
                    self._text(h.detail),
                )
                for h in diagnostics.hooks
            ],
            facts=[(name, self._text(text)) for name, text in _facts(trial, diagnostics) if text],
        )

    def _result(self, result: ProbeResult) -> Fields:
        return _present(
            views={name: self._view(view, name == "injected") for name, view in result.views.items()},
            lost=result.lost_at and tables.LOSS_STAGES[result.lost_at],
            shown=result.shown,
            answer=result.answer and self._answer(result.answer),
        )

    def _answer(self, answer: Answer) -> Fields:
        grade = {True: "right", False: "wrong", None: "ungraded"}[answer.correct]
        return _present(
            grade=grade, abstained=answer.abstained, text=self._text(answer.text), why=self._text(answer.rationale)
        )

    def _view(self, view: View, is_injected: bool) -> Fields:
        fit = view.in_budget if view.in_budget is not None and view.in_budget < len(view.rows) else None
        crossing = cut_to_budget(view.rows, self._budget)[fit:] if is_injected and fit is not None else []
        scores = [None if row.score is None else float(f"{row.score:.3g}") for row in view.rows]
        return _present(
            rows=self._rows(view.rows),
            scores=scores if any(score is not None for score in scores) else None,
            recall=view.recall,
            specificity=view.specificity,
            why=self._text(view.rationale),
            outcome=view.outcome,
            misleads=self._text(view.misleads),
            unjudged=self._text(view.unjudged),
            relevant=view.relevant,
            tokens=view.tokens or None,
            fit=fit,
            fitLetters=len(printable(crossing[0].text)) if crossing else None,
            violations=view.violations,
            abstained=view.abstained,
        )


def _facts(trial: Trial, diagnostics: Diagnostics) -> list[tuple[str, str | None]]:
    usage = trial.system_usage or trial.usage or Usage()
    used = f"{plural(usage.calls, 'call')}, {plural(usage.tokens, 'token')}, cost {dollars(usage.cost_usd)}"
    return [
        ("duration", None if trial.seconds is None else f"{trial.seconds:,.2f} s"),
        ("model use", used if usage.calls else None),
        ("store reused from", trial.reused),
        *(("fault", fault) for fault in dict.fromkeys(diagnostics.faults)),
        ("degraded", "; ".join(diagnostics.degraded)),
        ("not replayed", "; ".join(diagnostics.unreplayed)),
        *diagnostics.settings.items(),
        *((what, f"{count:,}") for what, count in diagnostics.counts.items()),
    ]
