"""What a run record keeps of a scenario: enough to show it, and to judge it again."""

import json
from typing import Literal

from membench_plugin.results.setting import ProbeInfo, ScenarioInfo, TurnInfo
from membench_plugin.scenario.schema import Probe, Scenario, ToolCall

Position = Literal["only", "first", "middle", "last"]


def describe(scenario: Scenario) -> ScenarioInfo:
    turns = []
    places: dict[str, tuple[int, int, Position]] = {}
    for number, session in enumerate(scenario.sessions):
        for index, turn in enumerate(session.turns):
            turns.append(TurnInfo(turn.id, number, turn.user, turn.assistant, tuple(map(_as_text, turn.tools))))
            places[turn.id] = (number, index, _position(index, len(session.turns)))
    return ScenarioInfo(
        id=scenario.id,
        hash=scenario.digest(),
        history_hash=scenario.history_digest(),
        category=scenario.category,
        origin=scenario.origin,
        source=scenario.source,
        turns=turns,
        probes=[_probe(probe, scenario, places) for probe in scenario.probes],
    )


def _probe(probe: Probe, scenario: Scenario, places: dict[str, tuple[int, int, Position]]) -> ProbeInfo:
    evidence = sorted(places[turn] for turn in probe.evidence)
    return ProbeInfo(
        query=probe.query,
        ground_truth=probe.ground_truth,
        category=probe.category or scenario.category,
        at=probe.at.isoformat() if probe.at else None,
        evidence=probe.evidence,
        said_by_user=probe.said_by_user,
        said_by_assistant=probe.said_by_assistant,
        needs_model_judge=probe.needs_model_judge,
        expect=probe.expect,
        outdated=probe.outdated,
        reject=probe.reject,
        answerable=probe.answerable,
        drafted_by=probe.drafted_by,
        guessed=probe.guessed,
        position=evidence[-1][2] if evidence else None,
        session=evidence[0][0] if evidence else None,
    )


def _position(index: int, length: int) -> Position:
    if length == 1:
        return "only"
    return "first" if index == 0 else "last" if index == length - 1 else "middle"


def _as_text(call: ToolCall) -> str:
    request = f"{call.name} {json.dumps(call.input, ensure_ascii=False)}"
    return "\n".join(filter(None, (call.say, request, call.output, call.error, call.rejected)))
