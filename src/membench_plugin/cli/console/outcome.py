"""The end of a command that runs something: its result, the next step and the exit status."""

from collections.abc import Callable, Iterator
from pathlib import Path

from membench_plugin.api import RunInterrupted
from membench_plugin.cli.console.listener import listening
from membench_plugin.cli.console.output import notice
from membench_plugin.cli.console.printing import print_blocks, print_json, refuse_json_in_conversation, way_on
from membench_plugin.cli.main import EXIT_INCOMPLETE, EXIT_INTERRUPTED
from membench_plugin.hints import in_claude_code
from membench_plugin.listener import Listener
from membench_plugin.notices import Notice
from membench_plugin.report import layouts
from membench_plugin.report.blocks import Block, Bullets
from membench_plugin.report.brief import brief
from membench_plugin.results.run import Run
from membench_plugin.runs.storage.history import report_path


def run_blocks(
    run: Run, is_full: bool = False, file: Path | None = None, also: Notice | None = None
) -> Iterator[Block]:
    """`file` is its Markdown report."""
    steps = [*_next_steps(run, is_full, file), *([str(also)] if also else [])]
    if is_full:
        yield from (*(layouts.compact if in_claude_code() else layouts.summary)(run), Bullets(steps))
    else:
        yield from brief(run, steps, in_claude_code())


def _next_steps(run: Run, is_full: bool, file: Path | None) -> Iterator[str]:
    if run.notices.stop:
        yield f"What is done is kept. {way_on(run.notices.stop, run.id, run.command)}"
    elif any(trial.status != "ok" for trial in run.trials) and not (run.rejudged_from or run.is_shared):
        yield f"Try the failed ones again: `membench {run.command} --resume {run.id} --retry-failed`"
    yield f"Explore it: `membench report {run.id} --out report.html`"
    if not is_full:
        yield f"All figures: `membench report {run.id} --full`"
    if not run.is_live and any(totals.losses for totals in run.totals):
        yield f"What was missed, and why: `membench report {run.id} --misses`"
    if file or is_full:
        yield f"Every {'change' if run.is_live else 'row'}: `{file or f'membench report {run.id} --rows'}`"


def run_and_show(
    work: Callable[[Listener], Run],
    as_json: bool,
    layout: Callable[[Run], Iterator[Block]] | None = None,
    command: str = "run",
    is_full: bool = False,
    also: Notice | None = None,
) -> int:
    """Returns the exit status."""
    refuse_json_in_conversation(as_json)
    try:
        with listening() as listener:
            run = work(listener)
        status = 0 if run.passed else EXIT_INCOMPLETE
    except RunInterrupted as interrupted:
        run, status = interrupted.run, EXIT_INTERRUPTED
    if as_json:
        print_json(run)
    else:
        print_blocks(layout(run) if layout else run_blocks(run, is_full, report_path(run), also))
    if (stop := run.notices.stop) and (as_json or layout):
        notice(f"{stop} What is done is kept. {way_on(stop, run.id, command)}".strip())
    for reason in run.tripped:
        notice(reason)
    return status
