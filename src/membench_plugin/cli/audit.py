"""`membench audit`"""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from membench_plugin.cli.audit_options import add_audit_options, changed_terms
from membench_plugin.cli.main import EXIT_INCOMPLETE
from membench_plugin.cli.output import agree_to_spend, can_ask, in_claude_code, notice, pasteable
from membench_plugin.cli.run_options import add_spending_options
from membench_plugin.errors import InputError, SetupError
from membench_plugin.paths import expanded
from membench_plugin.text import dollars, plural

if TYPE_CHECKING:
    from membench_plugin.results.audit import Audit
    from membench_plugin.results.run import Run


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", nargs="?", metavar="RUN", help="an id or a file (default: the latest)")
    add("--system", action="append", metavar="NAME", help="draw facts from this system only; repeatable")
    add_audit_options(parser)
    add = parser.add_argument_group("labelling").add_argument
    add(
        "--label",
        action=argparse.BooleanOptionalAction,
        help="ask about each fact (default: in a terminal, unless a sheet or a model is named)",
    )
    add("--export", type=Path, metavar="FILE", help="write the sample as a CSV sheet, to label in a spreadsheet")
    add("--import", type=Path, dest="sheet", metavar="FILE", help="take in the labels of such a sheet")
    add("--model", "--judge", metavar="SPEC", help="have this model label too; its labels are kept apart")
    add("--model-labels", action="store_true", help="the same, with the detected model")
    add_spending_options(parser, writes_run=False)


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.cli.printing import refuse_json_in_conversation
    from membench_plugin.runs.audit import audited, require_a_store, systems_named
    from membench_plugin.runs.history import load_run

    refuse_json_in_conversation(arguments.json)
    is_asked = _is_asked(arguments)
    run = load_run(arguments.run)
    require_a_store(run)
    model = _model(arguments)
    if arguments.sheet:
        run = _import(run, expanded(arguments.sheet))
    chosen = {"systems": systems_named(run, arguments.system)} if arguments.system else {}
    run = audited(run, changed_terms(arguments) | chosen, notice)
    assert run.audit, "a run with a store has just been audited"
    try:
        if arguments.export:
            _export(run, run.audit, expanded(arguments.export))
        is_whole = _label_by_model(run, run.audit, model, arguments) if model else True
        if is_asked:
            from membench_plugin.cli.audit_labelling import label_in_terminal

            label_in_terminal(run, run.audit)
    finally:
        run = refreshed(run)
    _show(run, arguments.json, is_labelling=is_asked or bool(arguments.export))
    return 0 if is_whole else EXIT_INCOMPLETE


def refreshed(run: "Run") -> "Run":
    """With the labels so far, which also go into the run's record and report."""
    from membench_plugin.report import layouts
    from membench_plugin.report.markdown import markdown
    from membench_plugin.runs.audit_files import publish, with_findings

    run = with_findings(run)
    publish(run, markdown(layouts.full(run), pasteable))
    return run


def _is_asked(arguments: argparse.Namespace) -> bool:
    if arguments.label and in_claude_code():
        raise InputError("--label would put stored facts into this conversation. Use `membench audit --export FILE`.")
    if arguments.label and arguments.json:
        raise InputError("--label and --json both need standard output. Label first, then ask for --json.")
    others = (arguments.export, arguments.sheet, arguments.model, arguments.model_labels, arguments.json)
    return can_ask() and not any(others) if arguments.label is None else bool(arguments.label)


def _model(arguments: argparse.Namespace) -> str | None:
    if arguments.model is None and not arguments.model_labels:
        return None
    from membench_plugin.runs.plan import chosen_judge
    from membench_plugin.scoring.rules import RULES

    model = chosen_judge(arguments.model, notice)
    if model == RULES and arguments.model is None:
        raise SetupError("--model-labels needs a model. Log in to Claude Code, or name one with --model.")
    return None if model == RULES else model


def _import(run: "Run", path: Path) -> "Run":
    from membench_plugin.runs.audit import record_marks
    from membench_plugin.runs.audit_files import with_findings
    from membench_plugin.runs.audit_sheet import read_sheet
    from membench_plugin.scoring.audit.sample import facts_of

    marks = read_sheet(path, {fact.id for system in run.systems for fact in facts_of(run, system.name)})
    if not marks:
        raise InputError(f"{path}: its label column is empty. Fill it in, and save the sheet as CSV.")
    before = run.audit.labels.operator if run.audit else {}
    changed = sum(fact in before and before[fact].mark != mark for fact, mark in marks.items())
    record_marks(run, marks)
    notice(f"Took {plural(len(marks), 'label')}: {len(marks.keys() - before.keys()):,} new, {changed:,} changed.")
    return with_findings(run)


def _export(run: "Run", audit: "Audit", path: Path) -> None:
    from membench_plugin.cli.audit_labelling import GUIDE
    from membench_plugin.runs.audit_sheet import write_sheet

    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError(f"--export: the sheet is CSV, which any spreadsheet opens. Name it {path.stem}.csv.")
    write_sheet(path, audit)
    notice(f"Wrote {plural(len(audit.facts), 'fact')} to {path.absolute()}. Fill in the label column. {GUIDE}")
    notice(f"Then: `membench audit {run.id} --import {shlex.quote(str(path))}`")


def _label_by_model(run: "Run", audit: "Audit", model: str, arguments: argparse.Namespace) -> bool:
    """Whether every fact got a label."""
    from membench_plugin.runs.audit_files import AuditFiles
    from membench_plugin.runs.audit_model import expected_usage, label_by_model, left_for
    from membench_plugin.runs.executor import DEFAULT_JUDGES
    from membench_plugin.runs.runner import DEFAULT_MAX_COST

    if not (facts := left_for(model, audit)):
        return True
    usage = expected_usage(model, facts)
    cap = DEFAULT_MAX_COST if arguments.max_cost is None else arguments.max_cost
    estimate = (
        f"Estimate: {plural(usage.calls, 'model call')}, {usage.tokens:,} tokens, cost {dollars(usage.cost_usd)}."
    )
    agree_to_spend(f"{estimate} Labelling stops at {cap:g} USD.", arguments.yes or arguments.model is not None)
    problems = label_by_model(AuditFiles(run), facts, model, cap, arguments.jobs or DEFAULT_JUDGES)
    if problems:
        notice(f"The model left {plural(len(problems), 'fact')} unlabelled; the same command goes on. {problems[0]}")
    return not problems


def _show(run: "Run", as_json: bool, is_labelling: bool) -> None:
    from membench_plugin.cli.printing import print_blocks, print_json
    from membench_plugin.report.audit import audit_blocks
    from membench_plugin.report.blocks import Prose
    from membench_plugin.report.study import study_blocks

    if as_json:
        print_json(run.audit)
    elif is_labelling and run.audit and (left := len(run.audit.unlabelled)):
        # Each system's rows and tally would tell the operator whose facts are still to come.
        go_on = f"Go on with `membench audit {run.id}`, or see the figures so far by adding --no-label."
        print_blocks([Prose(f"{left:,} of {plural(len(run.audit.facts), 'fact')} left to label. {go_on}")])
    elif in_claude_code():
        page = Prose(f"The groups stay out of this chat: `membench report {run.id} --out report.html`")
        print_blocks([*audit_blocks(run, with_rows=False), *study_blocks(run), page])
    else:
        print_blocks([*audit_blocks(run, with_rows=True), *study_blocks(run)])
