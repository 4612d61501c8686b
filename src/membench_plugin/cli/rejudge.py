"""`membench rejudge`"""

import argparse

from membench_plugin.cli.run_options import add_spending_options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", nargs="?", metavar="RUN", help="an id or a file (default: the latest)")
    parser.add_argument("--judge", "--model", metavar="SPEC", help="rules, or a model (default: detected)")
    add_spending_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.cli.output import notice
    from membench_plugin.cli.printing import refuse_json_in_conversation
    from membench_plugin.cli.running import exit_status, print_outcome, run_with_user
    from membench_plugin.runs.history import load_run
    from membench_plugin.runs.plan import chosen_judge
    from membench_plugin.runs.resuming import plan_rejudge

    refuse_json_in_conversation(arguments.json)
    stored = load_run(arguments.run)
    plan = plan_rejudge(stored, chosen_judge(arguments.judge, notice), model_was_picked=arguments.judge is None)
    outcome = run_with_user(plan, arguments)
    print_outcome(outcome, arguments.json)
    return exit_status(outcome)
