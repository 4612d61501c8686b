"""Scoring one trial. It needs only what a run record holds, so a stored run can be scored again."""

import dataclasses

from msgspec.structs import replace

from membench_plugin.models.meter import Meter, book
from membench_plugin.phrases import contains, normalise
from membench_plugin.results.row import Row
from membench_plugin.results.setting import ProbeInfo, ScenarioInfo, Settings
from membench_plugin.results.trial import FAULT, PASS_MARK, LossStage, ProbeResult, Trial, View, ViewName
from membench_plugin.scoring.evidence import Evidence
from membench_plugin.scoring.judges.answering import Answerer, grade
from membench_plugin.scoring.judges.base import Case, Judge
from membench_plugin.scoring.metrics.ranking import cut_to_budget, rows_that_fit
from membench_plugin.text import count_tokens


@dataclasses.dataclass(frozen=True)
class Scorer:
    judge: Judge
    settings: Settings
    answerer: Answerer | None = None

    def score(self, trial: Trial, scenario: ScenarioInfo) -> Trial:
        if not trial.probes or (trial.status != "ok" and trial.error_kind != FAULT):
            return replace(trial, scored=True)
        scoring = _TrialScoring(self, trial, scenario)
        probes = [scoring.probe(result, probe) for result, probe in zip(trial.probes, scenario.probes, strict=True)]
        scored = replace(
            trial,
            status="ok",
            error=None,
            error_kind=None,
            probes=probes,
            scored=True,
            judge_usage=None,
            judge_models=sorted(scoring.meter.models),
        )
        book(scored, [scoring.meter])
        faults = trial.diagnostics.faults if trial.diagnostics else []
        return _as_error(scored, faults) if faults and _found_nothing(probes) else scored


class _TrialScoring:
    def __init__(self, scorer: Scorer, trial: Trial, scenario: ScenarioInfo) -> None:
        self.meter = Meter("judge")
        self._scorer = scorer
        self._budget = scorer.settings.budget_tokens
        self._salt = str(trial.repeat)
        self._turns = {turn.id: turn for turn in scenario.turns}
        self._knows_sources = trial.store is not None and (not trial.store or any(row.source for row in trial.store))
        messages = {normalise(text) for turn in scenario.turns for text in (turn.user, turn.assistant) if text}
        self._keeps_verbatim = trial.store is not None and all(normalise(row.text) in messages for row in trial.store)

    def probe(self, result: ProbeResult, probe: ProbeInfo) -> ProbeResult:
        evidence = Evidence(probe, self._turns)
        views = {name: self._view(name, view, probe, evidence) for name, view in result.views.items()}
        answer = result.answer
        if self._scorer.answerer and not (answer and answer.text is not None):
            injected = cut_to_budget(views["injected"].rows, self._budget)
            answer = self._scorer.answerer.answer(probe, injected, self._salt, self.meter)
        elif answer:
            answer = grade(self._scorer.judge, probe, answer, self._salt, self.meter)
        return replace(result, views=views, answer=answer, lost_at=_lost_at(views, result.shown))

    def _view(self, name: ViewName, observed: View, probe: ProbeInfo, evidence: Evidence) -> View:
        rows = observed.rows
        view = View(rows=rows, seconds=observed.seconds, tokens=sum(count_tokens(row.text) for row in rows))
        read: list[Row] = cut_to_budget(rows, self._budget) if name == "injected" else rows
        if self._knows_sources and all(row.source for row in rows):
            view.evidence_recall = evidence.share_found(read)
        if name != "store":
            view.in_budget = rows_that_fit(rows, self._budget)
            # All the rows: a secret past the budget has still reached the model.
            view.violations = [text for text in probe.reject if any(contains(text, row.text) for row in rows)]
        if not probe.answerable:
            view.abstained = None if name == "store" else not rows
            return view
        judge = self._scorer.judge
        case = Case(probe, read, evidence, name != "store", self._salt, self._keeps_verbatim)
        verdict = judge.judge(case, self.meter)
        if verdict.recall is None:
            view.unjudged = verdict.rationale
            return view
        view.recall, view.specificity = verdict.recall, verdict.specificity
        view.rationale, view.relevant = verdict.rationale, verdict.relevant
        if name == "injected" and self._scorer.settings.repeat > 1:
            view.recall_again = judge.judge(dataclasses.replace(case, salt=f"{self._salt} again"), self.meter).recall
        return view


def _lost_at(views: dict[ViewName, View], shown: bool | None) -> LossStage | None:
    """The first stage that failed, for a probe whose fact was not injected."""
    passed = {name: view.recall >= PASS_MARK for name, view in views.items() if view.recall is not None}
    if passed.get("injected", True):
        return None
    if shown is False:
        return "not_shown"
    if passed.get("search"):
        return "not_injected"
    if "store" not in passed:
        return "unknown"
    if not passed["store"]:
        return "not_stored"
    return "not_ranked" if "search" in passed else "not_injected"


def _found_nothing(probes: list[ProbeResult]) -> bool:
    injected = [probe.views["injected"] for probe in probes]
    if judged := [view.recall for view in injected if view.recall is not None]:
        return not any(judged)
    return not any(view.rows for view in injected)


def _as_error(trial: Trial, faults: list[str]) -> Trial:
    """We cannot tell forgetting from the mishap, so the rows stay as evidence and the scores go."""
    probes = [
        ProbeResult(
            query=probe.query,
            shown=probe.shown,
            answer=probe.answer,
            views={
                name: View(rows=view.rows, tokens=view.tokens, seconds=view.seconds, violations=view.violations)
                for name, view in probe.views.items()
            },
        )
        for probe in trial.probes
    ]
    reasons = list(dict.fromkeys(faults))
    error = "; ".join(reasons[:3]) + (f"; and {len(reasons) - 3} more" if len(reasons) > 3 else "")
    return replace(trial, status="error", error=error, error_kind=FAULT, probes=probes)
