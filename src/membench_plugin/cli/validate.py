"""`membench validate`"""

import argparse

from membench_plugin.cli.output import say
from membench_plugin.text import plural


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", nargs="+", metavar="SUITE", help="a suite's name, a file or a folder")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.scenario.suites import load_suites

    selection = load_suites(arguments.suites)
    for scenario in selection.scenarios:
        size = f"{plural(len(scenario.turns), 'turn')}, {plural(len(scenario.probes), 'probe')}"
        say(f"{scenario.id}: {scenario.category}, {size}, hash {scenario.digest()}")
    for path in selection.drafts:
        say(f"{path}: a draft, which runs skip")
    say(f"{plural(len(selection.scenarios), 'scenario')}, no faults.")
    return 0
