import argparse

from logtool import stats
from logtool.parse import read_log

DEFAULT_LIMIT = 10

PARSER = argparse.ArgumentParser(prog="logtool", description="Answers questions about an access log.")
COMMANDS = PARSER.add_subparsers(dest="command", required=True)


def command(name, summary):
    """Registers a subcommand that takes a log. Add further arguments to the function's `parser`."""

    def register(function):
        function.parser = COMMANDS.add_parser(name, help=summary)
        function.parser.add_argument("log", help="the access log")
        function.parser.set_defaults(run=function)
        return function

    return register


def main(argv=None):
    arguments = PARSER.parse_args(argv)
    return arguments.run(arguments) or 0


@command("count", "how many requests there were")
def count(arguments):
    print(len(read_log(arguments.log)))


@command("top", "the paths that were asked for most")
def top(arguments):
    for path, hits in stats.top_paths(read_log(arguments.log), arguments.limit):
        print(hits, path)


top.parser.add_argument("--limit", type=int, default=DEFAULT_LIMIT)
