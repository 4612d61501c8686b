"""Who plays Claude Code for a plugin. The trial picks one, and no system knows which."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.row import Row
from membench_plugin.results.trial import Diagnostics
from membench_plugin.scenario.schema import Session


@dataclass(frozen=True)
class Pace:
    """How a host waits for the system, as a person's pauses would."""

    seconds: float = 120.0
    """How long a background hook may go on while the system shows no sign of work."""
    is_working: Callable[[], bool] = lambda: False
    settle: Callable[[], None] = lambda: None
    """Waits for what a session's start has set going."""


class Host(ABC):
    """Runs one plugin with the sandbox's environment, and notes in the diagnostics how its hooks fared."""

    pace = Pace()

    @abstractmethod
    def play(self, session: Session, before_turn: Callable[[int], None]) -> None:
        """One session from its start to its end. `before_turn` gets each turn's index, and may take its time."""

    @abstractmethod
    def probe(self, prompt: str, project: str, at: datetime | None) -> list[Row]:
        """Opens a new session with this prompt, and returns all that its model is then given."""

    def open_session(self, project: str, at: datetime | None) -> None:  # noqa: B027 - a live agent searches in its own
        """Only starts one, which is when some systems bring their index up to date."""

    def wait_for_hooks(self, timeout: float) -> float:
        """Waits for hooks that outlive their event, and returns the time left. Raises `TrialTimeoutError`."""
        return timeout

    def abandon_hooks(self) -> None:  # noqa: B027 - only a host that runs hooks itself has any to abandon
        """Called before the sandbox's processes are ended, so that this does not pass for a crash."""


HostMaker = Callable[[Plugin, Sandbox, Diagnostics], Host]
