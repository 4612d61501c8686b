"""`membench run`"""

import argparse

from membench_plugin.cli.options.run import add_full_option, add_run_options, options_of
from membench_plugin.cli.options.values import limited


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    add_full_option(parser)
    parser.add_argument(
        "--fail-under", type=limited("fail_under"), metavar="RECALL", help="exit 1 if injected recall is lower"
    )
    parser.add_argument(
        "--fail-on-leak", action="store_true", help="exit 1 if a secret or another project's fact leaks"
    )


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin import api
    from membench_plugin.cli.console.outcome import run_and_show
    from membench_plugin.systems.catalogue import yours_in_words

    options = options_of(arguments)
    yours = None if options.keys() & {"systems", "resume", "dry_run"} else yours_in_words()
    return run_and_show(
        lambda listener: api.run(listener=listener, **options), arguments.json, is_full=arguments.full, also=yours
    )
