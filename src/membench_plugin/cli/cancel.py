"""`membench cancel`"""

import argparse

from membench_plugin.cli.output import say
from membench_plugin.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", nargs="?", metavar="RUN", help="which one, if several are running")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.runs.history import find_journal, journals
    from membench_plugin.runs.upkeep import stop

    alive = [
        journal for journal in ([find_journal(arguments.run)] if arguments.run else journals()) if journal.is_alive
    ]
    if not alive:
        say(f"Run {arguments.run} is not running." if arguments.run else "No run is running.")
        return 0
    if len(alive) > 1:
        raise InputError(f"Several are running. Name one: {', '.join(f'`membench cancel {j.id}`' for j in alive)}.")
    run = alive[0].id
    if stop(alive[0]):
        say(f"Run {run} is stopped, and what is done is kept. Finish it with `membench run --resume {run}`.")
    else:
        say(f"Run {run} was told to stop and is still clearing up. See `membench status`.")
    return 0
