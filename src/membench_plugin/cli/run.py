"""`membench run`"""

import argparse

from membench_plugin.cli.main import EXIT_INCOMPLETE
from membench_plugin.cli.output import notice
from membench_plugin.cli.run_options import add_run_options, request_of
from membench_plugin.cli.values import number


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="replay nothing: probe the stores of the last run")
    parser.add_argument("--fail-under", type=number(0, 3), metavar="RECALL", help="exit 1 if injected recall is lower")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.cli.printing import refuse_json_in_conversation
    from membench_plugin.cli.running import exit_status, plan_for, print_outcome, run_with_user
    from membench_plugin.scoring.regression import below

    refuse_json_in_conversation(arguments.json)
    outcome = run_with_user(plan_for(request_of(arguments), arguments), arguments)
    print_outcome(outcome, arguments.json)
    too_low = [] if arguments.fail_under is None else below(outcome.run, arguments.fail_under)
    for reason in too_low:
        notice(reason)
    return exit_status(outcome) or (EXIT_INCOMPLETE if too_low else 0)
