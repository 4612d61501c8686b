"""`membench rejudge`"""

import argparse

from membench_plugin.cli.options.run import add_full_option, add_spending_options, options_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", nargs="?", metavar="RUN", help="an id or a file (default: the latest)")
    parser.add_argument("--judge", "--model", metavar="SPEC", help="rules, or a model (default: detected)")
    add_spending_options(parser)
    add_full_option(parser)


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin import api
    from membench_plugin.cli.console.outcome import run_and_show

    options = options_of(arguments)
    return run_and_show(
        lambda listener: api.rejudge(arguments.run, listener=listener, **options),
        arguments.json,
        is_full=arguments.full,
    )
