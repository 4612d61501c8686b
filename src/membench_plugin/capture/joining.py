"""Joining sessions into one scenario's history."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from itertools import count

from membench_plugin.scenario.schema import Scenario, Session, Turn

# A recording and a transcript stamp one prompt at slightly different times.
_SAME_MOMENT = timedelta(seconds=5)


def start_scenario(name: str, category: str, session: Session) -> Scenario:
    return Scenario(id=name, category=category, origin="captured", draft=True, sessions=(session,))


def add_sessions(scenario: Scenario, added: Sequence[Session]) -> Scenario:
    """Turns that are already there are not added again. Sessions with dates are kept in order of time."""
    sessions = list(scenario.sessions)
    known: defaultdict[str, list[Turn]] = defaultdict(list)
    for turn in scenario.turns:
        known[turn.user].append(turn)
    taken = {turn.id.partition("-")[0] for turn in scenario.turns}
    for session in added:
        if fresh := [turn for turn in session.turns if not any(_same(turn, other) for other in known[turn.user])]:
            taken.add(prefix := next(f"s{n}" for n in count(len(sessions) + 1) if f"s{n}" not in taken))
            turns = tuple(turn.model_copy(update={"id": f"{prefix}-{turn.id}"}) for turn in fresh)
            sessions.append(session.model_copy(update={"turns": turns, "at": turns[0].at}))
            for turn in turns:
                known[turn.user].append(turn)
    if len(sessions) == len(scenario.sessions):
        return scenario
    if all(each.at for each in sessions):
        sessions.sort(key=lambda each: each.at.timestamp() if each.at else 0)
    probes = scenario.probes
    if sessions[-1].project != scenario.sessions[-1].project:  # A probe's project defaults to the last session's.
        probes = tuple(probe.model_copy(update={"project": scenario.project_of(probe)}) for probe in probes)
    return scenario.model_copy(update={"sessions": tuple(sessions), "probes": probes, "origin": "captured"})


def _same(turn: Turn, other: Turn) -> bool:
    if turn.at and other.at:
        return abs(turn.at - other.at) <= _SAME_MOMENT
    return turn.assistant == other.assistant and turn.id == other.id.rpartition("-")[2]
