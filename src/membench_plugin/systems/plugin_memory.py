"""A plugin's state in one trial, driven through its hooks alone."""

import time
from collections.abc import Sequence

import psutil

from membench_plugin.errors import TrialTimeoutError
from membench_plugin.host.dispatch import HookRunner
from membench_plugin.host.plugin import Plugin
from membench_plugin.host.plugin_copy import refresh_copy
from membench_plugin.host.session import HostSession
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, Question, TrialContext
from membench_plugin.systems.quiet import QUIET_SECONDS, wait_until_quiet

_NO_HOOK = "the plugin fired no hook: none of its hooks matches an event of this replay"
_PROBE_CALL_SECONDS = 60.0


class PluginMemory(Memory):
    """Runs `plugin` from its root as given: see `private_copy`. Hooks get `context.sandbox.env`.

    A subclass with a daemon of its own overrides `start` and `stop`, and calls `start` once itself.
    """

    quiet_seconds: float = QUIET_SECONDS
    quiet_ignore: Sequence[str] = ()

    def __init__(self, plugin: Plugin, context: TrialContext) -> None:
        self.plugin = plugin
        self.context = context
        self.sandbox = context.sandbox
        self.runner = HookRunner(plugin, context.sandbox, context.diagnostics)
        self._probed = False
        self._daemons: set[int] = set()
        unreplayed = context.diagnostics.unreplayed
        unreplayed += [part for part in plugin.unreplayed if part not in unreplayed]

    def start(self) -> None:
        """Start what the hooks need. Called again after each rollback."""

    def stop(self) -> None:
        """Stop it in good order before a rollback, which then ends whatever is left."""

    def replay(self, session: Session) -> None:
        self.forget_probe()
        host = HostSession(self.runner, session.project, session.at)
        host.start()
        self.runner.pause()  # A background hook may not have started its daemon yet.
        self._daemons = set(psutil.pids())
        for turn in session.turns:
            host.play(turn)
        host.end()
        self._note_silence()

    def drain(self, timeout: float) -> None:
        left = self.wait_for_hooks(timeout)
        is_daemon = self._daemons.__contains__
        wait_until_quiet(self.context, left, seconds=self.quiet_seconds, ignore=self.quiet_ignore, is_daemon=is_daemon)

    def wait_for_hooks(self, timeout: float) -> float:
        """Wait for background hooks, but for those of SessionStart, which can be servers. Returns the time left."""
        started = time.monotonic()
        waited = 0.0
        while busy := [hook for hook in self.runner.still_running() if hook.event != "SessionStart"]:
            if (waited := time.monotonic() - started) >= timeout:
                message = f"the {busy[0].event} hook was still running after {timeout:g} s. Raise --drain-timeout."
                raise TrialTimeoutError(message, "drain")
            time.sleep(0.02)
        return timeout - waited

    def injected(self, question: Question) -> list[Row]:
        self.forget_probe()
        if not self.sandbox.has_snapshot:
            self.sandbox.snapshot({})
        self._probed = True
        rows = HostSession(self.runner, question.project, question.at).probe(question.text)
        self.runner.pause()
        self._let_model_calls_finish()
        self._note_silence()
        if self.sandbox.refused_claude:
            self.runner.fault("the plugin ran `claude`, and this run has no model: pass --model")
        return rows

    def forget_probe(self) -> None:
        """Undo what the last `injected` stored. It waits for the next use, since most trials have none."""
        if self._probed:
            self.runner.abandon_background()
            self.stop()
            self.sandbox.rollback()
            if self.context.model:  # A job that the probe started may have called just as it was ended.
                self._let_model_calls_finish()
                self.context.model.forgive_abandoned()
            if self.sandbox.restored:
                refresh_copy(self.plugin)
            self._probed = False
            self.start()

    def _let_model_calls_finish(self) -> None:
        # The gateway would take a caller that we ended for one that gave up.
        deadline = time.monotonic() + _PROBE_CALL_SECONDS
        while self.context.model and self.context.model.in_flight and time.monotonic() < deadline:
            time.sleep(0.02)

    def _note_silence(self) -> None:
        diagnostics = self.context.diagnostics
        if not self.runner.still_running() and not diagnostics.hooks:
            self.runner.fault(_NO_HOOK)
        elif _NO_HOOK in diagnostics.faults:
            diagnostics.faults.remove(_NO_HOOK)


def replay_seconds(plugin: Plugin, session: Session) -> float:
    """A rough guess for the estimate: a tenth of a second for each event that the plugin listens to."""
    calls = sum(len(turn.tools) for turn in session.turns)
    events = {hook.event for hook in plugin.hooks}
    return 0.1 * sum(1 if "Session" in e else calls if "Tool" in e else len(session.turns) for e in events)
