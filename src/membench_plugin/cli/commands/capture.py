"""`membench capture`"""

import argparse

from membench_plugin.cli.options.capture import add_options, check_options


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    check_options(arguments)
    from membench_plugin.cli.console.capturing import capture

    return capture(arguments)
