"""The trials that a plan still needs, grouped into jobs."""

from collections import defaultdict
from pathlib import Path

from membench_plugin import paths
from membench_plugin.results.setting import ScenarioInfo, SystemInfo
from membench_plugin.runs.planning.plan import Plan
from membench_plugin.runs.planning.variants import replay_key
from membench_plugin.runs.storage.journal import Journal
from membench_plugin.runs.trial import TrialSpec
from membench_plugin.scenario.schema import Scenario

Job = tuple[TrialSpec, ...]
"""Run in order by one worker: a replay, then the variants that only probe its store."""


def jobs_of(plan: Plan, journal: Journal) -> list[Job]:
    """Scenario by scenario, so that a run that is cut short still has pairs to compare."""
    sharing: defaultdict[object, list[SystemInfo]] = defaultdict(list)
    for info in plan.lineup.infos:
        sharing[replay_key(info, plan.lineup.systems[info.name].switches)].append(info)
    stores = _Stores(plan, journal)
    described = {scenario.id: scenario for scenario in plan.run.scenarios}
    done = {trial.key for trial in plan.run.trials}
    jobs = (
        [stores.spec(info, group[0], scenario, described[scenario.id], repeat) for info in group]
        for repeat in range(plan.run.settings.repeat)
        for scenario in plan.scenarios
        for group in sharing.values()
    )
    return [left for job in jobs if (left := tuple(spec for spec in job if spec.key not in done))]


class _Stores:
    def __init__(self, plan: Plan, journal: Journal) -> None:
        self._plan = plan
        self._journal = journal
        self._earlier = None
        if earlier_id := plan.run.settings.stores_of:
            self._earlier = Journal(paths.runs_dir() / earlier_id)
            earlier = self._earlier.plan()
            self._histories = {scenario.id: scenario.history_hash for scenario in earlier.scenarios}
            self._earlier_systems = earlier.systems

    def spec(
        self, info: SystemInfo, replayer: SystemInfo, scenario: Scenario, described: ScenarioInfo, repeat: int
    ) -> TrialSpec:
        store: Path | None = self._journal.store_of((replayer.name, scenario.id, repeat))
        reused = None
        if self._earlier:
            is_same_history = self._histories.get(scenario.id) == described.history_hash
            maker = self._earlier_maker(info) if is_same_history else None
            reused = f"run {self._earlier.id}"
            store = self._earlier.store_of((maker, scenario.id, repeat)) if maker else None
        elif info is not replayer:
            reused = replayer.name
        return TrialSpec(
            info, scenario, described, self._plan.run.settings, repeat, store, reused, self._journal.ledger
        )

    def _earlier_maker(self, info: SystemInfo) -> str | None:
        """The earlier run's system that stored what this one would."""
        switches = self._plan.lineup.systems[info.name].switches
        for earlier in self._earlier_systems:
            is_same_program = (earlier.kind, earlier.path) == (info.kind, info.path)
            if is_same_program and replay_key(earlier, switches)[1:] == replay_key(info, switches)[1:]:
                return earlier.name
        return None
