"""`membench study`"""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from membench_plugin.cli.options.audit import add_audit_options, changed_terms
from membench_plugin.cli.options.run import add_run_options, options_of
from membench_plugin.cli.options.values import limited
from membench_plugin.hints import in_claude_code
from membench_plugin.report.blocks import Block, Prose

if TYPE_CHECKING:
    from membench_plugin.results.run import Run


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", nargs="?", metavar="RUN", help="replay nothing: study this stored run (an id, a file or latest)")
    add(
        "--margin",
        type=limited("margin"),
        metavar="M",
        help="a gap that is surely smaller than this counts as a tie (default: 0.05)",
    )
    add_run_options(parser, default_suite="window")
    add_audit_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    from membench_plugin import api
    from membench_plugin.cli.console.outcome import run_and_show

    options = {"run": arguments.run, "margin": arguments.margin, **options_of(arguments), **changed_terms(arguments)}
    return run_and_show(lambda listener: api.study(listener=listener, **options), arguments.json, _blocks, "study")


def _blocks(run: "Run") -> Iterator[Block]:
    from membench_plugin.report import layouts, sections
    from membench_plugin.report.audit import audit_blocks
    from membench_plugin.report.study import study_blocks

    yield from study_blocks(run)
    yield from sections.effects(run)
    yield from sections.variants_fabrication(run)
    yield from audit_blocks(run, with_rows=False)
    if not in_claude_code():
        yield from sections.failures(run)
    yield from sections.notes(run)
    yield Prose(layouts.setting_line(run))
    yield Prose(f"Again, with the labels given by then: `membench study {run.id}`")
    yield Prose(f"With recall, rows and the near-duplicates: `membench report {run.id} --out report.html`")
