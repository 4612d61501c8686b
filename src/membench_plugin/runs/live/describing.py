"""What a run record keeps of a task, and of the sessions in which an agent worked on it."""

import json

from msgspec.structs import replace

from membench_plugin import paths
from membench_plugin.host.live.record import LiveSession
from membench_plugin.results.setting import ScenarioInfo
from membench_plugin.results.task import AgentTurn, PlayedSession, Step
from membench_plugin.runs.planning.describing import describe
from membench_plugin.scenario.schema import Probe, Scenario, ToolCall
from membench_plugin.scenario.tasks.schema import Task
from membench_plugin.text import encodable

_KEPT_CHARS = 4000


def as_scenario(task: Task) -> Scenario:
    """Its sessions, with the task as the one question and the lesson as its answer."""
    sessions = (*task.teaching_sessions(), task.task_session())
    probe = Probe(query=task.task, ground_truth=task.lesson)
    return Scenario(id=task.id, category=task.category, sessions=sessions, probes=(probe,))


def described(task: Task) -> ScenarioInfo:
    """A user's fixture may be their real code, which a shared record must not quote."""
    is_shipped = task.source and task.source.resolve().is_relative_to(paths.bundled("scenarios").resolve())
    origin = "imported" if task.fixtures and not is_shipped else "written"
    return replace(describe(as_scenario(task)), hash=task.digest(), history_hash=task.digest(), origin=origin)


def recorded(played: LiveSession, is_task: bool) -> PlayedSession:
    return PlayedSession(
        project=played.session.project,
        is_task=is_task,
        exchanges=[
            AgentTurn(turn.user, tuple(map(_step, turn.tools)), encodable(turn.assistant or ""))
            for turn in played.session.turns
        ],
        given=[replace(row, text=encodable(row.text)) for row in played.given],
        seconds=played.seconds,
    )


def _step(call: ToolCall) -> Step:
    asked = "\n".join(
        f"{key}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for key, value in call.input.items()
    )
    return Step(call.name, _cut(asked), _cut(call.error or call.output or ""), failed=call.error is not None)


def _cut(text: str) -> str:
    rest = len(text) - _KEPT_CHARS
    return encodable(text if rest <= 0 else f"{text[:_KEPT_CHARS]}\n[and {rest:,} more characters]")
