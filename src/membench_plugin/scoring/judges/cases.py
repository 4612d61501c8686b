"""Testing a judge against labelled cases."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Struct
from pydantic import Field, ValidationError

from membench_plugin.errors import InputError
from membench_plugin.files import read_text
from membench_plugin.results.figures import OVERALL, Interval
from membench_plugin.results.row import Row
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.results.trial import MAX_SCORE, PASS_MARK
from membench_plugin.scenario.faults import explain
from membench_plugin.scenario.schema import Category, Expectation, Phrases, Strict, Text
from membench_plugin.scoring.evidence import Evidence
from membench_plugin.scoring.judges.base import Case
from membench_plugin.scoring.statistics import wilson

SHIPPED_CASES = Path(__file__).with_name("cases.jsonl")


class LabelledCase(Strict):
    id: Text
    kind: Category = "unsorted"
    ground_truth: Text
    probe_query: Text
    rows: tuple[str, ...]
    recall: Annotated[int, Field(ge=0, le=MAX_SCORE)]
    expect: Expectation = ()
    outdated: Phrases = ()

    def as_case(self) -> Case:
        probe = ProbeInfo(
            query=self.probe_query, ground_truth=self.ground_truth, expect=self.expect, outdated=self.outdated
        )
        return Case(probe, [Row(text) for text in self.rows], Evidence(probe, {}))


class Agreement(Struct, kw_only=True):
    kind: str
    cases: int
    unjudged: int
    exact: int
    """The judge gave the very score of the label."""
    agreed: int
    """Judge and label are on the same side of the pass mark."""
    interval: Interval | None
    false_accepts: int
    should_fail: int
    false_rejects: int
    should_pass: int


def load_cases(path: Path) -> list[LabelledCase]:
    cases, faults = [], []
    if (text := read_text(path)).lstrip().startswith("["):
        raise InputError(f"{path}:1: this is a JSON array. Write each case as one object on one line.")
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            cases.append(LabelledCase.model_validate(json.loads(line)))
        except ValidationError as error:
            faults += [f"{path}:{number}: {message}" for _, message in explain(error, LabelledCase)]
        except (ValueError, RecursionError):
            faults.append(f"{path}:{number}: not valid JSON. Write each case as one object on one line.")
    if faults or not cases:
        raise InputError("\n".join(faults) or f"{path}:1: there is no case in this file. Add one.")
    return cases


def agreement(cases: Sequence[LabelledCase], scores: Sequence[int | None]) -> list[Agreement]:
    """By kind, then overall. An unjudged case is counted apart, as neither right nor wrong."""
    labelled = list(zip(cases, scores, strict=True))
    kinds = [kind for kind in dict.fromkeys(case.kind for case in cases) if kind != OVERALL]
    return [
        _agreement(kind, [(case.recall, score) for case, score in labelled if kind in (case.kind, OVERALL)])
        for kind in (*kinds, OVERALL)
    ]


def _agreement(kind: str, pairs: list[tuple[int, int | None]]) -> Agreement:
    judged = [(label >= PASS_MARK, score >= PASS_MARK) for label, score in pairs if score is not None]
    agreed = sum(wanted == given for wanted, given in judged)
    return Agreement(
        kind=kind,
        cases=len(pairs),
        unjudged=len(pairs) - len(judged),
        exact=sum(label == score for label, score in pairs),
        agreed=agreed,
        interval=wilson(agreed / len(judged), len(judged)) if judged else None,
        false_accepts=judged.count((False, True)),
        should_fail=sum(not wanted for wanted, _ in judged),
        false_rejects=judged.count((True, False)),
        should_pass=sum(wanted for wanted, _ in judged),
    )
