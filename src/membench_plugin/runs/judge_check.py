"""Putting labelled cases before a judge."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct
from msgspec.structs import replace

from membench_plugin.errors import RunStoppedError
from membench_plugin.models.budget import Budget
from membench_plugin.results.run import FORMAT
from membench_plugin.results.setting import JudgeInfo, Settings
from membench_plugin.results.trial import Usage
from membench_plugin.runs.executor import INTERRUPTED
from membench_plugin.runs.plan import judge_info
from membench_plugin.runs.workbench import Workbench
from membench_plugin.scoring.judge import Tally, Verdict
from membench_plugin.scoring.judge_check import Agreement, LabelledCase, agreement


class CaseResult(Struct):
    id: str
    kind: str
    label: int
    recall: int | None
    rationale: str


class JudgeCheck(Struct, kw_only=True):
    format: int = FORMAT
    judge: JudgeInfo
    spent: Usage
    stopped: str | None
    kinds: list[Agreement]
    cases: list[CaseResult]


def check_judge(judge: str, cases: Sequence[LabelledCase], max_cost: float, at_once: int) -> JudgeCheck:
    budget, tally = Budget(max_cost), Tally()
    with Workbench(Settings(judge=judge), [], budget) as bench, ThreadPoolExecutor(at_once) as pool:

        def verdict(case: LabelledCase) -> Verdict:
            try:
                return bench.judge.judge(case.as_case(), tally)
            except RunStoppedError as stopped:
                return Verdict(None, str(stopped))

        try:
            verdicts = list(pool.map(verdict, cases))
        except KeyboardInterrupt:
            budget.stop(INTERRUPTED)
            bench.end_calls()
            raise
    return JudgeCheck(
        judge=replace(judge_info(judge), models=sorted(tally.models)),
        spent=budget.spent,
        stopped=budget.stopped,
        kinds=agreement(cases, [verdict.recall for verdict in verdicts]),
        cases=[CaseResult(c.id, c.kind, c.recall, v.recall, v.rationale) for c, v in zip(cases, verdicts, strict=True)],
    )
