"""`membench cancel`"""

import argparse

from membench_plugin.cli.console.output import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", nargs="?", metavar="RUN", help="which one, if several are running")


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.runs.storage.upkeep import running, stop

    if (journal := running(arguments.run)) is None:
        say(f"Run {arguments.run} is not running." if arguments.run else "No run is running.")
        return 0
    run = journal.id
    if stop(journal):
        say(f"Run {run} is stopped, and what is done is kept. Finish it with `membench run --resume {run}`.")
    else:
        say(f"Run {run} was told to stop and is still clearing up. See `membench status`.")
    return 0
