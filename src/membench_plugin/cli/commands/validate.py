"""`membench validate`"""

import argparse

from membench_plugin.cli.console.output import say
from membench_plugin.text import plural


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", nargs="+", metavar="SUITE", help="a suite's name, a file or a folder")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.results.setting import Settings
    from membench_plugin.runs.planning.plan import load_scenarios

    scenarios, drafts = load_scenarios(Settings(suites=tuple(arguments.suites)))
    for scenario in scenarios:
        size = f"{plural(len(scenario.turns), 'turn')}, {plural(len(scenario.probes), 'probe')}"
        say(f"{scenario.id}: {scenario.category}, {size}, hash {scenario.digest()}")
    for path in drafts:
        say(f"{path}: a draft, which runs skip")
    say(f"{plural(len(scenarios), 'scenario')}, no faults.")
    return 0
