"""What each live trial is given."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from membench_plugin.results.task import ControlRole
from membench_plugin.runs.live.lesson import Lesson
from membench_plugin.runs.trial import Assignment
from membench_plugin.scenario.tasks.schema import Task
from membench_plugin.scenario.tasks.suites import load_tasks


def assignment(tasks: Sequence[Task], index: int, repeat: int, role: ControlRole | None, out: str | None) -> Assignment:
    task = tasks[index]
    hidden = tuple(Path(place) for place in (*(task.source for task in tasks), out) if place)
    if role == "oracle":
        return Assignment(task, task.drawn(repeat).lesson, hidden)
    return Assignment(task, _another_lesson(tasks, index, repeat) if role == "placebo" else "", hidden)


def _another_lesson(tasks: Sequence[Task], index: int, repeat: int) -> str:
    """The next task's that does not give this one away. A run with no such task borrows a shipped one."""
    own = Lesson.of(tasks[index], repeat)
    shipped = chain.from_iterable(load() for load in [load_tasks])  # Read only if it comes to that.
    lessons = (other.drawn(repeat).lesson for other in chain(tasks[index + 1 :], tasks[:index], shipped))
    return next(lesson for lesson in lessons if not own.is_in(lesson))
