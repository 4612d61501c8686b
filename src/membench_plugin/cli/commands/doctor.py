"""`membench doctor`"""

import argparse

from membench_plugin.cli.console.output import notice, say
from membench_plugin.cli.console.printing import print_blocks, print_json
from membench_plugin.cli.main import EXIT_INCOMPLETE
from membench_plugin.paths import expanded
from membench_plugin.report.blocks import Bullets, Prose
from membench_plugin.text import plural


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    parser.add_argument(
        "--bundle",
        nargs="?",
        const=".",
        metavar="FILE",
        help="also write a file for a bug report, with no key and no conversation (default: into this folder)",
    )


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin.analyses.checks.doctor import checkup

    findings = list(checkup())
    faults = sum(finding.level == "fault" for finding in findings)
    if arguments.json:
        print_json(findings)
    else:
        ending = f"{plural(faults, 'fault')} to mend before a run." if faults else "Ready: `membench run`"
        print_blocks([Bullets([f"{f.subject} ({f.level}): {f.detail}" for f in findings]), Prose(ending)])
    if arguments.bundle is not None:
        from membench_plugin.analyses.checks.bundle import write_bundle

        path = write_bundle(expanded(arguments.bundle), findings).absolute()
        (notice if arguments.json else say)(f"Wrote {path}. Read it before you send it.")
    return EXIT_INCOMPLETE if faults else 0
