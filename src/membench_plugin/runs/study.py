"""Setting a study's question: which stack, against what, on what kind of data."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

from membench_plugin.datasets import kai, locomo, longmemeval, memoryagentbench
from membench_plugin.errors import InputError
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ScenarioInfo, SystemInfo
from membench_plugin.results.study import DEFAULT_MARGIN, DataKind, Study
from membench_plugin.runs.audit import audited, require_whole_record, systems_named
from membench_plugin.runs.audit_files import AuditFiles, with_findings
from membench_plugin.runs.plan import Request
from membench_plugin.scenario.suites import WINDOW
from membench_plugin.systems import registry
from membench_plugin.systems.registry import STOCK_BASELINE
from membench_plugin.text import listing

_PUBLIC = (locomo.SOURCE, longmemeval.SOURCE, memoryagentbench.SOURCE)
_SHIPPED_SUITES = {"core", "hard", WINDOW}


def beside_baseline(request: Request, is_resumed: bool) -> Request:
    if is_resumed:
        return dataclasses.replace(request, systems=[*request.systems, STOCK_BASELINE] if request.systems else ())
    stacks = [typed for typed in request.systems if typed.strip().lower() != STOCK_BASELINE]
    if not stacks:
        raise InputError(
            f"Name the stack to set beside {STOCK_BASELINE}, as in `membench study --system kai-style`. "
            "For an earlier study: `membench study latest`."
        )
    systems = [stacks[0], STOCK_BASELINE, *stacks[1:]]
    return dataclasses.replace(request, systems=systems, settings={"suites": [WINDOW], **request.settings})


def stack_in(run: Run, typed: str) -> str:
    """What a planned run calls the system that the user typed. Options change its name."""
    spec = registry.parse_system(typed)
    return next(s.name for s in run.systems if (s.kind, s.path) == (spec.kind, spec.path) and not s.variant_of)


def question_for(run: Run, stack: str | None, margin: float | None) -> Study:
    """What is not given stays as in the run's last study."""
    baseline = next((s.name for s in run.systems if s.kind == STOCK_BASELINE and not s.options), None)
    if baseline is None:
        raise InputError(
            f"A study needs stock {STOCK_BASELINE} in the run. Start one with `membench study --system NAME`, "
            "and aim any --option at the stack alone: SYSTEM.SWITCH=VALUE."
        )
    others = [system for system in run.systems if system.name != baseline]
    stack = systems_named(run, [stack])[0] if stack else run.study.stack if run.study else _only_stack(run, others)
    if stack == baseline:
        raise InputError(f"--system: {baseline} is the baseline. Name the stack to set beside it.")
    return Study(
        stack=stack,
        baseline=baseline,
        margin=margin or (run.study.margin if run.study else DEFAULT_MARGIN),
        data=tuple(sorted({_kind_of(run, scenario) for scenario in run.scenarios})),
    )


def studied(run: Run, question: Study, changes: Mapping[str, Any], tell: Callable[[str], None]) -> Run:
    """Audits both stores, unless that is done, and concludes. `changes` are as for `audited`."""
    require_whole_record(run)
    AuditFiles(run).save_question(question)
    run = with_findings(run)
    if run.state != "finished":
        return run
    drawn = run.audit.terms.systems if run.audit else ()
    return audited(run, {**changes, "systems": tuple(dict.fromkeys((*drawn, question.stack, question.baseline)))}, tell)


def _only_stack(run: Run, others: list[SystemInfo]) -> str:
    bases = [system for system in others if not system.variant_of]
    stacks = [system.name for system in bases if not system.is_control] or [system.name for system in bases]
    if len(stacks) != 1:
        choice = f"Name one of {listing(stacks)} with --system." if stacks else "Use `membench study --system NAME`."
        raise InputError(f"Run {run.id} has no single stack to set beside {STOCK_BASELINE}. {choice}")
    return stacks[0]


def _kind_of(run: Run, scenario: ScenarioInfo) -> DataKind:
    source = scenario.source or ""
    if scenario.origin == "imported" and source.startswith(_PUBLIC):
        return "public"
    if source == kai.SOURCE:
        return "keyed"
    return "example" if source == kai.EXAMPLE_SOURCE or set(run.settings.suites) <= _SHIPPED_SUITES else "own"
