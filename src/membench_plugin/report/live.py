"""The report of a live run."""

from collections.abc import Iterator, Sequence

from membench_plugin.report import sections, tables
from membench_plugin.report.blocks import NOT_MEASURED, Block, Bullets, Heading, Prose, Quoted, Table, figure, percent
from membench_plugin.results.figures import OVERALL, WITH_SET_ASIDE, Summary
from membench_plugin.results.run import Run
from membench_plugin.results.task import PlayedSession, TaskResult
from membench_plugin.results.trial import Trial
from membench_plugin.text import dollars, listing

TASK_LOSSES = {
    "not_stored": "not stored",
    "not_shown": "not shown",
    "not_obeyed": "shown and not obeyed",
    "not_done": "obeyed and not done",
}
TASK_FLAWS = {
    "oracle_fails": "The agent fails them even when handed the lesson",
    "none_passes": "The agent passes them with no memory",
}
_MOST_NAMED = 8


def task_table(run: Run) -> Iterator[Block]:
    def interval(row: Summary) -> str:
        low, high = row.intervals.get("passed", (None, None))
        return NOT_MEASURED if low is None else f"{low * 100:.0f}–{percent(high)}"

    def with_errors(row: Summary) -> str:
        return percent(row.passed_floor) if row.failed else NOT_MEASURED

    def with_set_aside(row: Summary) -> str:
        whole = run.figures(row.system, "task", WITH_SET_ASIDE)
        return percent(whole.passed if whole else None)

    rows = tables.ranked(run)
    columns: list[tables.Column] = [
        ("as taught", lambda row: percent(row.passed)),
        ("95%", interval),
        ("done", lambda row: percent(row.done)),
        ("obeyed", lambda row: percent(row.obeyed)),
        ("errors", lambda row: str(row.failed or NOT_MEASURED)),
        ("at worst", with_errors),
        ("all tasks", with_set_aside),
        ("tokens", lambda row: figure(row.tokens, 0)),
        ("s", lambda row: figure(row.seconds, 0)),
        ("cost", lambda row: NOT_MEASURED if row.cost_usd is None else dollars(row.cost_usd)),
    ]
    yield from tables.by_system("Tasks done as taught, and what one trial takes", run, rows, columns)
    if any(row.failed for row in rows):
        yield Prose('"At worst" counts the trials that ended in an error as failed tasks.')


def findings(run: Run, with_notes: bool = True) -> Iterator[Block]:
    """No word of a task is in these."""
    yield from _losses(run)
    yield from _set_aside(run)
    if run.effects:
        yield Heading("Each variant against its system: share of tasks done as taught")
        yield tables.difference_table("variant", [(effect.system, effect) for effect in run.effects])
    yield from sections.notes(run) if with_notes else ()


def categories(run: Run) -> Iterator[Block]:
    rows = [row for row in run.summary if row.category not in (OVERALL, WITH_SET_ASIDE)]
    if len(names := list(dict.fromkeys(row.category for row in rows))) > 1:
        cells = {(row.system, row.category): percent(row.passed) for row in rows}
        yield Heading("Done as taught, by category")
        yield Table(["system", *names], [[s.name, *(cells[s.name, name] for name in names)] for s in run.systems])


def trial_title(run: Run, trial: Trial) -> str:
    name = trial.system + (f", repeat {trial.repeat + 1}" if run.settings.repeat > 1 else "")
    if trial.status != "ok" or not (result := trial.task):
        return f"{name}: {trial.status}"
    lost = f" (lesson {TASK_LOSSES[result.lost_at]})" if result.lost_at and not result.obeyed else ""
    return f"{name}: {'done' if result.done else 'not done'}, {'obeyed' if result.obeyed else 'not obeyed'}{lost}"


def trial_blocks(trial: Trial, with_sessions: bool) -> Iterator[Quoted]:
    result = trial.task or TaskResult()
    yield from _quoted(("Error", trial.error), ("Lesson", result.lesson))
    for number, session in enumerate(result.sessions, start=1):
        if with_sessions or session.is_task:
            yield from _session(session, "Task" if session.is_task else f"Teaching session {number}", with_sessions)
    checks = (("The check of done printed", result.done_output), ("The check of obeyed printed", result.obeyed_output))
    yield from _quoted(("Changes", result.diff), *checks)


def task_details(run: Run, only: Sequence[str]) -> Iterator[Block]:
    """Every step is shown only for the tasks that are asked for."""
    for task in (task for task in run.scenarios if not task.withheld and (not only or task.id in only)):
        yield Heading(f"{task.id} ({task.category})")
        for trial in (trial for trial in run.trials if trial.scenario == task.id):
            yield Heading(trial_title(run, trial), 3)
            yield from trial_blocks(trial, with_sessions=bool(only))


def _session(session: PlayedSession, title: str, with_steps: bool) -> Iterator[Quoted]:
    yield from _quoted(*((f"{title}, given by {row.kind}", row.text) for row in session.given))
    for exchange in session.exchanges:
        yield Quoted(f"{title}, prompt", exchange.prompt)
        for step in exchange.steps if with_steps else ():
            yield Quoted(f"{step.tool}{', failed' * step.failed}", f"{step.input}\n\n{step.output}".strip())
        yield from _quoted((f"{title}, answer", exchange.answer))


def _quoted(*parts: tuple[str, str | None]) -> Iterator[Quoted]:
    return (Quoted(label, text) for label, text in parts if text)


def _losses(run: Run) -> Iterator[Block]:
    remembering = {system.name for system in run.systems if system.role in (None, "baseline")}
    rows = [totals for totals in run.totals if totals.system in remembering and totals.losses]
    if stages := [stage for stage in TASK_LOSSES if any(stage in totals.losses for totals in rows)]:
        yield Heading("Where lessons were lost")
        yield Table(
            ["system", *(TASK_LOSSES[stage] for stage in stages)],
            [[totals.system, *(str(totals.losses.get(stage, 0)) for stage in stages)] for totals in rows],
        )


def _set_aside(run: Run) -> Iterator[Block]:
    lines = []
    for flaw, reason in TASK_FLAWS.items():
        if tasks := [task for task, found in run.set_aside.items() if found == flaw]:
            rest = [f"{len(tasks) - _MOST_NAMED} more"] if tasks[_MOST_NAMED:] else []
            lines.append(f"{reason}: {listing([*tasks[:_MOST_NAMED], *rest])}.")
    if lines:
        yield Heading("Tasks that are set aside")
        yield Bullets(lines)
