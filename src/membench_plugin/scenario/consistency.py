"""Faults between the parts of a scenario.

These checks read the unvalidated long form, so that a typo in one place does not hide them.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from membench_plugin.scenario.faults import Place
from membench_plugin.scenario.schema import DEFAULT_PROJECT
from membench_plugin.text import one_line, suggestion

_BOOLEAN = TypeAdapter(bool)


def inconsistencies(data: dict[str, Any]) -> Iterator[tuple[Place, str]]:
    turn_ids: set[str] = set()
    turns = [(s, t, turn) for s, session in _entries(data, "sessions") for t, turn in _entries(session, "turns")]
    for number, (session_index, turn_index, turn) in enumerate(turns, start=1):
        turn_id = str(turn.get("id") or f"t{number}")
        if turn_id in turn_ids:
            place = ("sessions", session_index, "turns", turn_index, "id")
            yield place, f'two turns have the id "{one_line(turn_id, 40)}". Rename one.'
        turn_ids.add(turn_id)
    if _flag(data.get("draft", False)) is not False:
        return
    if not data.get("probes"):
        yield (), 'there is no probe. Add "probe_query" and "ground_truth", or a "probes" list.'
    projects = {str(session.get("project", DEFAULT_PROJECT)) for _, session in _entries(data, "sessions")}
    for index, probe in _entries(data, "probes"):
        is_misspelled = any(key != "ground_truth" and suggestion(key, ["ground_truth"]) for key in probe)
        has_truth = is_misspelled or str(probe.get("ground_truth", "")).strip()
        if _flag(probe.get("answerable", True)) and not has_truth:
            yield ("probes", index, "ground_truth"), '"ground_truth" is missing. Add it, or "answerable: false".'
        project = str(probe.get("project"))
        if project not in projects and (meant := {name.lower(): name for name in projects}.get(project.lower())):
            yield ("probes", index, "project"), f'no session has this project. Did you mean "{one_line(meant, 40)}"?'
        evidence = _listed(probe.get("evidence"))
        for key in ("said_by_user", "said_by_assistant"):
            for position, cited in enumerate(_listed(probe.get(key))):
                if isinstance(cited, str) and cited not in evidence:
                    yield (
                        ("probes", index, key, position),
                        f'"{one_line(cited, 40)}" is not in "evidence". Add it there.',
                    )
        for position, cited in enumerate(evidence):
            if turns and isinstance(cited, str) and cited not in turn_ids:
                advice = suggestion(cited, turn_ids) or " Turns without an id are t1, t2 and so on."
                yield ("probes", index, "evidence", position), f'no turn has the id "{one_line(cited, 40)}".{advice}'


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _entries(mapping: dict[str, Any], key: str) -> list[tuple[int, dict[str, Any]]]:
    listed = mapping.get(key)
    return [(i, entry) for i, entry in enumerate(listed if isinstance(listed, list) else ()) if isinstance(entry, dict)]


def _flag(value: Any) -> bool | None:
    """None if it is neither true nor false, which validation reports."""
    try:
        return _BOOLEAN.validate_python(value)
    except ValidationError:
        return None
