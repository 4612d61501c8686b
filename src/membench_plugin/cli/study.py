"""`membench study`"""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from membench_plugin.cli.audit import refreshed
from membench_plugin.cli.audit_options import add_audit_options, changed_terms
from membench_plugin.cli.main import EXIT_INCOMPLETE, EXIT_INTERRUPTED
from membench_plugin.cli.output import in_claude_code, notice
from membench_plugin.cli.run_options import add_run_options, request_of
from membench_plugin.cli.values import number
from membench_plugin.errors import InputError
from membench_plugin.report.blocks import Block, Bullets, Heading, Prose

if TYPE_CHECKING:
    from membench_plugin.results.run import Run


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", nargs="?", metavar="RUN", help="replay nothing: study this stored run (an id, a file or latest)")
    add("--margin", type=number(0.001, 1), metavar="M", help="a difference surely within this is a tie (default: 0.05)")
    add_run_options(parser, default_suite="window")
    parser.add_argument("--dry-run", action="store_true", help="replay nothing: probe the stores of the last run")
    add_audit_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.cli.printing import print_blocks, print_json, refuse_json_in_conversation
    from membench_plugin.runs.executor import INTERRUPTED

    refuse_json_in_conversation(arguments.json)
    run = _stored(arguments) if arguments.run else _replayed(arguments)
    if arguments.json:
        print_json(run)
    else:
        print_blocks(_blocks(run))
    if run.stopped:
        notice(f"{run.stopped} What is done is kept. Finish it with `membench study --resume {run.id}`.")
    if run.stopped == INTERRUPTED and not arguments.run:
        return EXIT_INTERRUPTED
    return 0 if run.is_clean else EXIT_INCOMPLETE


def _replayed(arguments: argparse.Namespace) -> "Run":
    from membench_plugin.cli.running import plan_for, run_with_user
    from membench_plugin.runs.audit_files import with_findings
    from membench_plugin.runs.study import beside_baseline, question_for, stack_in, studied

    request = beside_baseline(request_of(arguments), is_resumed=bool(arguments.resume))
    plan = plan_for(request, arguments)
    stack = stack_in(plan.run, request.systems[0]) if request.systems else None
    question = question_for(with_findings(plan.run) if arguments.resume else plan.run, stack, arguments.margin)
    plan.run.study = question  # It is saved with the plan, so it outlives a kill.
    run = run_with_user(plan, arguments).run
    return refreshed(studied(run, question, changed_terms(arguments), notice))


def _stored(arguments: argparse.Namespace) -> "Run":
    from membench_plugin.runs.history import load_run
    from membench_plugin.runs.study import question_for, studied

    request = request_of(arguments)
    others = (arguments.resume, arguments.retry_failed, arguments.out, arguments.scheduler, request.dry_run)
    if request.settings or request.variations or any(others) or len(request.systems) > 1:
        raise InputError(
            "A stored run is not replayed, so it takes only one --system, --margin, --json and the audit's terms. "
            "For a new study, leave out RUN."
        )
    run = load_run(arguments.run)
    changes = changed_terms(arguments)
    is_shared = any(scenario.withheld for scenario in run.scenarios)
    if is_shared and run.study and not (request.systems or arguments.margin or changes):
        return run
    question = question_for(run, request.systems[0] if request.systems else None, arguments.margin)
    return refreshed(studied(run, question, changes, notice))


def _blocks(run: "Run") -> Iterator[Block]:
    from membench_plugin.report import layouts, tables
    from membench_plugin.report.audit import audit_blocks
    from membench_plugin.report.study import study_blocks

    yield from study_blocks(run)
    yield from tables.effects(run)
    yield from audit_blocks(run, with_rows=False)
    if not in_claude_code():
        yield from layouts.failures(run)
    if run.caveats:
        yield Heading("Caveats")
        yield Bullets(run.caveats)
    yield Prose(layouts.setting_line(run))
    yield Prose(f"Again, with the labels given by then: `membench study {run.id}`")
    yield Prose(f"With recall, rows and the clusters' groups: `membench report {run.id} --out report.html`")
