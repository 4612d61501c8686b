"""`membench run`"""

import argparse

from membench_plugin.cli.run_options import add_run_options, request_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="replay nothing: probe the stores of the last run")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.cli.printing import refuse_json_in_conversation
    from membench_plugin.cli.running import exit_status, plan_for, print_outcome, run_with_user

    refuse_json_in_conversation(arguments.json)
    outcome = run_with_user(plan_for(request_of(arguments), arguments), arguments)
    print_outcome(outcome, arguments.json)
    return exit_status(outcome)
