"""Carrying out a plan in front of a user: the estimate, their agreement, progress and the ending."""

import argparse
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from membench_plugin.cli.main import EXIT_INCOMPLETE, EXIT_INTERRUPTED
from membench_plugin.cli.output import agree_to_spend, in_claude_code, notice, pasteable
from membench_plugin.cli.printing import print_blocks, print_json
from membench_plugin.cli.progress import ProgressDisplay
from membench_plugin.cli.run_options import means_of
from membench_plugin.errors import InputError
from membench_plugin.models.budget import capped_cost
from membench_plugin.report import layouts
from membench_plugin.report.blocks import Block, Prose
from membench_plugin.report.markdown import markdown
from membench_plugin.runs.estimate import estimate
from membench_plugin.runs.plan import Plan, Request, plan_run
from membench_plugin.runs.resuming import plan_resume
from membench_plugin.runs.runner import Means, Outcome, carry_out
from membench_plugin.runs.workbench import NO_MODEL
from membench_plugin.scoring.rules import RULES
from membench_plugin.text import listing, plural


def plan_for(request: Request, arguments: argparse.Namespace) -> Plan:
    if arguments.resume:
        return plan_resume(arguments.resume, request, arguments.retry_failed, notice)
    if arguments.retry_failed:
        raise InputError("--retry-failed needs a run: `membench run --resume latest --retry-failed`.")
    return plan_run(request, notice)


def run_with_user(plan: Plan, arguments: argparse.Namespace) -> Outcome:
    means = means_of(arguments)
    if means.out:
        _require_writable(means.out)
    run = plan.run
    notice(f"{plural(len(run.scenarios), 'scenario')} on {listing(system.name for system in run.systems)}")
    if run.settings.judge != RULES or (run.settings.model != NO_MODEL and not run.rejudged_from):
        _show_estimate(plan, means, arguments.yes)
    display = ProgressDisplay()
    with _stopping_cleanly():
        try:
            return carry_out(plan, means, display.show, lambda done: markdown(layouts.full(done), pasteable))
        finally:
            display.clear()


def print_outcome(outcome: Outcome, as_json: bool) -> None:
    if as_json:
        print_json(outcome.run)
        if outcome.run.stopped:
            notice(f"{outcome.run.stopped} {resume_hint(outcome)}")
        return
    layout = layouts.compact if in_claude_code() else layouts.summary
    print_blocks([*layout(outcome.run), *_next_steps(outcome)])


def resume_hint(outcome: Outcome, command: str = "run") -> str:
    if "--resume" in (outcome.run.stopped or ""):  # The reason has a way out of its own.
        return "What is done is kept."
    return f"What is done is kept. Finish it with `membench {command} --resume {outcome.run.id}`."


def exit_status(outcome: Outcome) -> int:
    if outcome.was_interrupted:
        return EXIT_INTERRUPTED
    return 0 if outcome.run.is_clean else EXIT_INCOMPLETE


def _next_steps(outcome: Outcome) -> Iterator[Block]:
    run = outcome.run
    if run.stopped:
        yield Prose(resume_hint(outcome))
    elif any(trial.status != "ok" for trial in run.trials) and not run.rejudged_from:
        yield Prose(f"To try the failed trials again: `membench run --resume {run.id} --retry-failed`.")
    yield Prose(f"Each scenario's rows and rationale: `{outcome.folder / f'report-{run.id}.md'}`")
    yield Prose(f"As a page: `membench report {run.id} --format html --out report.html`")


def _show_estimate(plan: Plan, means: Means, yes: bool) -> None:
    expected, cap = estimate(plan, means.workers(plan), means.judges(plan)), means.cap(plan)
    text = f"{expected} The run stops at {cap:g} USD"
    text += ", which is likely too little: raise --max-cost." if capped_cost(expected.total) > cap else "."
    agree_to_spend(text, is_agreed=yes or not plan.model_was_picked)


def _require_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"--out: {folder} cannot be a folder ({error.strerror}). Choose another.") from None
    if not os.access(folder, os.W_OK):
        raise InputError(f"--out: {folder} cannot be written to. Choose another folder.")


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Being told to end, or losing the terminal, is handled like Ctrl-C: sandboxes are cleared up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    signals = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Under nohup it stays ignored.
        signals.append(signal.SIGHUP)

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        for number in signals:  # A second Ctrl-C must not cut the clean-up short.
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    earlier = {number: signal.signal(number, interrupt) for number in signals}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
