"""The end of a command that runs something: its result, the next step and the exit status."""

from collections.abc import Callable, Iterator

from membench_plugin.api import RunInterrupted
from membench_plugin.cli.console.listener import listening
from membench_plugin.cli.console.output import notice
from membench_plugin.cli.console.printing import print_blocks, print_json, refuse_json_in_conversation, way_on
from membench_plugin.cli.main import EXIT_INCOMPLETE, EXIT_INTERRUPTED
from membench_plugin.hints import in_claude_code
from membench_plugin.listener import Listener
from membench_plugin.report import layouts
from membench_plugin.report.blocks import Block, Prose
from membench_plugin.results.run import Run
from membench_plugin.runs.storage.history import report_path


def _result(run: Run) -> Iterator[Block]:
    yield from (layouts.compact if in_claude_code() else layouts.summary)(run)
    if run.notices.stop:
        yield Prose(f"What is done is kept. {way_on(run.notices.stop, run.id, run.command)}")
    elif any(trial.status != "ok" for trial in run.trials) and not run.rejudged_from:
        yield Prose(f"To try the failed trials again: `membench {run.command} --resume {run.id} --retry-failed`.")
    details = "Each trial's answer and changes" if run.is_live else "Each scenario's rows and rationale"
    yield Prose(f"{details}: `{report_path(run)}`")
    if not run.is_live and any(totals.losses for totals in run.totals):
        yield Prose(f"What each system missed, and why: `membench report {run.id} --misses`")
    yield Prose(f"As a page: `membench report {run.id} --format html --out report.html`")


def run_and_show(
    work: Callable[[Listener], Run],
    as_json: bool,
    layout: Callable[[Run], Iterator[Block]] = _result,
    command: str = "run",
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
        print_blocks(layout(run))
    if (stop := run.notices.stop) and (as_json or layout is not _result):
        notice(f"{stop} What is done is kept. {way_on(stop, run.id, command)}".strip())
    for reason in run.tripped:
        notice(reason)
    return status
