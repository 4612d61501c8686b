"""Who plays Claude Code for a plugin. The trial picks one, and no system knows which."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime

from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.row import Row
from membench_plugin.results.trial import Diagnostics
from membench_plugin.scenario.schema import Session


class Host(ABC):
    """Runs one plugin with the sandbox's environment, and notes in the diagnostics how its hooks fared."""

    @abstractmethod
    def play(self, session: Session, before_turn: Callable[[int], None]) -> None:
        """One session from its start to its end. `before_turn` gets each turn's index, and may take its time."""

    @abstractmethod
    def probe(self, prompt: str, project: str, at: datetime | None) -> list[Row]:
        """Opens a new session with this prompt, and returns all that its model is then given."""

    def wait_for_hooks(self, timeout: float) -> float:
        """Waits for hooks that outlive their event, and returns the time left. Raises `TrialTimeoutError`."""
        return timeout

    def abandon_hooks(self) -> None:  # noqa: B027 - only a host that runs hooks itself has any to abandon
        """Called before the sandbox's processes are ended, so that this does not pass for a crash."""


HostMaker = Callable[[Plugin, Sandbox, Diagnostics], Host]
