"""Joining sessions into one scenario's history."""

from datetime import timedelta
from itertools import count

from membench_plugin.scenario.schema import Scenario, Session, Turn

# A recording and a transcript stamp one prompt at slightly different times.
_SAME_MOMENT = timedelta(seconds=5)


def start_scenario(name: str, category: str, session: Session) -> Scenario:
    return Scenario(id=name, category=category, origin="captured", draft=True, sessions=(session,))


def add_session(scenario: Scenario, session: Session) -> Scenario:
    """Turns that are already there are not added again. Sessions with dates are kept in order of time."""
    known = scenario.turns
    fresh = [turn for turn in session.turns if not any(_same(turn, other) for other in known)]
    if not fresh:
        return scenario
    prefixes = (f"s{number}-" for number in count(len(scenario.sessions) + 1))
    prefix = next(prefix for prefix in prefixes if not any(turn.id.startswith(prefix) for turn in known))
    turns = tuple(turn.model_copy(update={"id": prefix + turn.id}) for turn in fresh)
    sessions = [*scenario.sessions, session.model_copy(update={"turns": turns, "at": turns[0].at})]
    if all(each.at for each in sessions):
        sessions.sort(key=lambda each: each.at.timestamp() if each.at else 0)
    probes = scenario.probes
    if sessions[-1].project != scenario.sessions[-1].project:  # A probe's project defaults to the last session's.
        probes = tuple(probe.model_copy(update={"project": scenario.project_of(probe)}) for probe in probes)
    return scenario.model_copy(update={"sessions": tuple(sessions), "probes": probes, "origin": "captured"})


def _same(turn: Turn, other: Turn) -> bool:
    if turn.user != other.user:
        return False
    if turn.at and other.at:
        return abs(turn.at - other.at) <= _SAME_MOMENT
    return turn.assistant == other.assistant and turn.id == other.id.rpartition("-")[2]
