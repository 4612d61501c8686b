"""What a system will ask of the model: as earlier runs measured it, or else as the system expects."""

import math
from collections.abc import Sequence
from dataclasses import replace

from membench_plugin.results.setting import SystemInfo
from membench_plugin.results.trial import Usage
from membench_plugin.runs.planning.lineup import Lineup
from membench_plugin.runs.planning.reusing import is_same_code
from membench_plugin.runs.storage.replays import EarlierTrial, earlier_trials
from membench_plugin.runs.trial import TrialSpec
from membench_plugin.runs.workbench import NO_MODEL
from membench_plugin.scenario.schema import Session, Turn
from membench_plugin.systems import registry
from membench_plugin.systems.base import Workload


class Forecast:
    def __init__(self, lineup: Lineup, model: str) -> None:
        self.unknown: dict[str, None] = {}
        """Systems whose use is left out of the figures given so far."""
        self.guessed: dict[str, None] = {}
        self._lineup = lineup
        may_call = [info for info in lineup.infos if model != NO_MODEL and not info.is_control]
        # A run without a model shows nothing of what a system would have asked.
        earlier = [trial for trial in earlier_trials(may_call) if trial.settings.model != NO_MODEL]
        earlier.sort(key=lambda trial: trial.settings.model != model)
        self._measured = {info.name: self._by_history(info, earlier) for info in may_call}

    def of(self, spec: TrialSpec, sessions: Sequence[Session]) -> Workload:
        """For replaying these sessions of the trial, and probing."""
        system = self._lineup.systems[spec.system.name]
        loads = [system.estimate(session) for session in sessions]
        # A probe takes about as long as a turn, for its hooks or its search.
        asking = tuple(Turn(user=probe.query) for probe in spec.scenario.probes if not spec.assigned)
        probing = system.estimate(Session(turns=asking)).seconds if asking else 0.0
        expected = Workload(
            sum(load.calls for load in loads),
            sum(load.input_tokens for load in loads),
            sum(load.output_tokens for load in loads),
            sum(load.seconds for load in loads) + probing,
        )
        if spec.system.name not in self._measured or (spec.store is None and not spec.assigned):
            return expected
        if measured := self._as_measured(spec, sum(len(session.turns) for session in sessions)):
            return replace(measured, seconds=expected.seconds)
        if registry.is_foreign(spec.system):
            is_guess = system.estimate(spec.scenario.sessions[0]).calls
            (self.guessed if is_guess else self.unknown)[spec.system.variant_of or spec.system.name] = None
        return expected

    def _by_history(self, info: SystemInfo, earlier: Sequence[EarlierTrial]) -> dict[str, EarlierTrial]:
        found: dict[str, EarlierTrial] = {}
        for trial in earlier:
            history = trial.scenario.history_hash
            is_alike = trial.system.version == info.version and self._lineup.stores_alike(trial.system, info)
            if is_alike and history not in found and trial.whole_usage:
                found[history] = trial
        return found

    def _as_measured(self, spec: TrialSpec, turns: int) -> Workload | None:
        measured = self._measured[spec.system.name]
        same = measured.get(spec.described.history_hash)
        basis = [same] if same else list(measured.values())
        usage = sum((trial.whole_usage or Usage() for trial in basis), Usage())
        if not usage.calls:
            # A system that was quiet may not be on a longer history, or once it is edited.
            is_certain = same and is_same_code(same.system, spec.system) and not same.had_faults
            return Workload() if is_certain else None
        if turns:
            return _scaled(usage, turns / sum(len(trial.scenario.turns) for trial in basis))
        if same and same.replay_usage:  # Only the probes are left, and some systems ask a model for those too.
            return _scaled(usage - same.replay_usage, len(spec.described.probes) / max(1, len(same.scenario.probes)))
        return None


def _scaled(usage: Usage, factor: float) -> Workload:
    """Rounded up, so that a rare call does not become none."""
    return Workload(*(math.ceil(round(n * factor, 6)) for n in (usage.calls, usage.input_tokens, usage.output_tokens)))
