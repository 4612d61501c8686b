"""`membench setup SYSTEM`"""

import argparse

from membench_plugin.cli.output import notice, say
from membench_plugin.errors import SetupError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("system", metavar="SYSTEM", help="a name from `membench systems`")
    parser.epilog = (
        "The copy goes into membench's cache folder, and is not added to Claude Code. "
        "For a system that needs no copy, this fetches what its first run would."
    )


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.systems.daemons.system import DaemonSystem
    from membench_plugin.systems.registry import system_named

    system = system_named(arguments.system)
    if isinstance(system, DaemonSystem):
        say(system.set_up(notice))
        return 0
    if reason := system.unavailable():
        raise SetupError(reason)
    system.prepare()
    say(f"{system.name} is ready. Try `membench run --system {arguments.system}`.")
    return 0
