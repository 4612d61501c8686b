"""Checking systems on request."""

from collections.abc import Mapping, Sequence
from typing import Any

from membench_plugin.errors import SetupError, TrialError
from membench_plugin.listener import Listener, require_consent
from membench_plugin.models.budget import Budget
from membench_plugin.models.quote import Quote, priced
from membench_plugin.models.spec import detect_model
from membench_plugin.results.check import Check
from membench_plugin.results.setting import Settings, SystemSpec
from membench_plugin.runs.checking.checker import check_anew
from membench_plugin.runs.checking.lesson import long_session
from membench_plugin.runs.execution.runner import Execution
from membench_plugin.runs.planning.lineup import Lineup, line_up
from membench_plugin.runs.planning.plan import model_name
from membench_plugin.runs.planning.variants import Variations
from membench_plugin.runs.workbench import NO_MODEL, Workbench
from membench_plugin.systems import registry


def check_systems(typed: Sequence[str], given: Mapping[str, Any], listener: Listener) -> list[Check]:
    """In the order named. No earlier answer is taken on trust."""
    specs = [registry.parse_system(name) for name in typed]
    model = model_name(given["model"]) if "model" in given else str(detect_model())
    settings, execution = Settings(model=model, drain_timeout=given.get("drain_timeout")), Execution.of(given)
    ready = [_lined_up(spec, model, listener) for spec in specs]
    lineups = [lineup for lineup in ready if isinstance(lineup, Lineup)]
    if model != NO_MODEL and not all(lineup.infos[0].is_control for lineup in lineups):
        require_consent(listener, _quote(lineups, model, execution.cap(), execution.yes or "model" in given))
    with Workbench(settings, [], Budget(execution.cap())) as bench:
        return [_checked(each, bench, listener) if isinstance(each, Lineup) else each for each in ready]


def _lined_up(spec: SystemSpec, model: str, listener: Listener) -> Lineup | Check:
    try:
        return line_up([spec], Variations(), model != NO_MODEL, listener.tell)
    except SetupError as error:
        return Check(system=spec.name, outcome="broken", reason="it cannot start here", way_on=str(error))


def _checked(lineup: Lineup, bench: Workbench, listener: Listener) -> Check:
    (info,) = lineup.infos
    system = lineup.systems[info.name]
    try:
        if system.needs_vetting():
            bench.vet(system)
        return check_anew(info, system, bench, listener.tell)
    except SetupError as error:
        return Check(
            system=info.name, version=info.version, outcome="broken", reason="it cannot start here", way_on=str(error)
        )
    except TrialError as error:
        raise SetupError(f"{info.name} could not be checked. {error}") from None


def _quote(lineups: Sequence[Lineup], model: str, cap: float, is_agreed: bool) -> Quote:
    loads = [system.estimate(long_session()) for lineup in lineups for system in lineup.systems.values()]
    totals = (sum(getattr(load, part) for load in loads) for part in ("calls", "input_tokens", "output_tokens"))
    unknown = tuple(info.name for lineup in lineups for info in lineup.infos if registry.is_foreign(info))
    return Quote(
        usage=priced(model, *totals), cap=cap, is_agreed=is_agreed, purpose=f"the check with {model}", unknown=unknown
    )
