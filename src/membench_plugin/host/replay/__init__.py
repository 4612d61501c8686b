"""membench itself as the host: recorded sessions are sent to the hooks, and no tool call is ever run."""

import time
from collections.abc import Callable
from datetime import datetime

from membench_plugin.errors import TrialTimeoutError
from membench_plugin.host.base import Host
from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.replay.hooks.dispatch import HookRunner
from membench_plugin.host.replay.session import ReplayedSession
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.row import Row
from membench_plugin.results.trial import Diagnostics
from membench_plugin.scenario.schema import Session

_NO_HOOK = "the plugin fired no hook: none of its hooks matches an event of this replay"


class ReplayHost(Host):
    def __init__(self, plugin: Plugin, sandbox: Sandbox, diagnostics: Diagnostics) -> None:
        self.runner = HookRunner(plugin, sandbox, diagnostics)
        self._diagnostics = diagnostics
        diagnostics.unreplayed += [part for part in plugin.unreplayed if part not in diagnostics.unreplayed]

    def play(self, session: Session, before_turn: Callable[[int], None]) -> None:
        replayed = ReplayedSession(self.runner, session.project, session.at)
        replayed.start()
        self.runner.pause()  # A background hook may not have started its daemon yet.
        for index, turn in enumerate(session.turns):
            before_turn(index)
            replayed.play(turn)
            self.runner.pause()
            self._diagnostics.blame([turn.id])
        replayed.end()
        self._note_silence()

    def probe(self, prompt: str, project: str, at: datetime | None) -> list[Row]:
        rows = ReplayedSession(self.runner, project, at).probe(prompt)
        self.runner.pause()
        self._note_silence()
        return rows

    def wait_for_hooks(self, timeout: float) -> float:
        """Not for those of SessionStart, which can be servers."""
        started = time.monotonic()
        waited = 0.0
        while busy := [hook for hook in self.runner.still_running() if hook.event != "SessionStart"]:
            if (waited := time.monotonic() - started) >= timeout:
                message = f"the {busy[0].event} hook was still running after {timeout:g} s. Raise --drain-timeout."
                raise TrialTimeoutError(message, "drain")
            time.sleep(0.02)
        return timeout - waited

    def abandon_hooks(self) -> None:
        self.runner.abandon_background()

    def _note_silence(self) -> None:
        if not self.runner.still_running() and not self._diagnostics.hooks:
            self._diagnostics.fault(_NO_HOOK, excuses_a_miss=False)
        elif _NO_HOOK in self._diagnostics.faults:
            self._diagnostics.faults.remove(_NO_HOOK)
