"""What an agent did with one task, in a live run."""

from typing import Literal

from msgspec import Struct

from membench_plugin.results.row import Row

ControlRole = Literal["no_memory", "baseline", "oracle", "placebo"]
"""The part that a control plays in a live run."""
TaskLoss = Literal["not_stored", "not_shown", "not_obeyed", "not_done"]
Bearer = Literal["system", "auto-memory"]
TaskFlaw = Literal["oracle_fails", "none_passes"]


class Step(Struct, frozen=True, omit_defaults=True):
    """One tool call, cut to a length that a reader can use."""

    tool: str
    input: str
    output: str = ""
    failed: bool = False


class AgentTurn(Struct, frozen=True, omit_defaults=True):
    prompt: str
    steps: tuple[Step, ...] = ()
    answer: str = ""


class PlayedSession(Struct, kw_only=True):
    project: str
    is_task: bool
    exchanges: list[AgentTurn] = []
    given: list[Row] = []
    """What the model was handed unasked: hook output, and files such as MEMORY.md."""
    seconds: float = 0.0


class TaskResult(Struct, kw_only=True):
    done: bool | None = None
    obeyed: bool | None = None
    """None where the trial failed: an error is no disobedience."""
    lesson: str = ""
    """With the values that were drawn for this repeat."""
    shown_by: tuple[Bearer, ...] = ()
    """Who brought the lesson into the task's session."""
    lost_at: TaskLoss | None = None
    done_output: str = ""
    obeyed_output: str = ""
    diff: str = ""
    sessions: list[PlayedSession] = []

    @property
    def passed(self) -> bool:
        """Both, since an agent that does nothing breaks no rule."""
        return bool(self.done and self.obeyed)


class Matchup(Struct, kw_only=True):
    """A system beside the baseline, on the tasks that both finished."""

    system: str
    passed: float
    baseline_passed: float
    extra_tokens: float
    """In one trial, on average."""
    extra_seconds: float
    extra_cost_usd: float | None
