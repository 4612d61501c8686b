"""Writing a scenario in the long form."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from membench_plugin.files import write_atomically
from membench_plugin.scenario.schema import FORMAT, Scenario

TURNS_DUMPED_AT_ONCE = 50


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML folds these line breaks everywhere but in double quotes.
        if any(character in text for character in "\x85\u2028\u2029\r"):
            return self.represent_scalar("tag:yaml.org,2002:str", text, style='"')
        # "1e3" is a number to JSON and so to our reader, though not to YAML 1.1.
        numeric = text.lstrip("-")[:1].isdigit() and " " not in text
        style = "|" if "\n" in text else "'" if numeric else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_scenario(scenario: Scenario, as_json: bool = False) -> str:
    if as_json:
        return json.dumps(_fields(scenario), ensure_ascii=False, indent=1) + "\n"
    return "".join(_yaml_pieces(scenario))


def save_scenario(scenario: Scenario, path: Path, mode: int = 0o600) -> None:
    """JSON or YAML, by the file's ending. An existing file is replaced: asking first is the caller's job."""
    write_atomically(path, dump_scenario(scenario, as_json=path.suffix.lower() == ".json"), mode)


def _fields(scenario: Scenario) -> dict[str, Any]:
    fields = scenario.model_dump(mode="json", exclude_defaults=True)
    return {"format": FORMAT, "id": scenario.id, "category": scenario.category, **fields}


def _yaml_pieces(scenario: Scenario) -> Iterator[str]:
    """A few turns at a time: dumping takes PyYAML many times the memory of the text."""
    yield "".join(_yaml_of(scenario, probes=()).partition("\nsessions:")[:2]) + "\n"
    for session in scenario.sessions:
        for start in range(0, len(session.turns), TURNS_DUMPED_AT_ONCE):
            part = session.model_copy(update={"turns": session.turns[start : start + TURNS_DUMPED_AT_ONCE]})
            entry = _yaml_of(scenario, sessions=(part,), probes=()).partition("\nsessions:\n")[2]
            yield entry.partition(" turns:\n")[2] if start else entry
    yield _yaml_of(scenario).partition("\nsessions: []\n")[2]


def _yaml_of(scenario: Scenario, **fields: object) -> str:
    part = scenario.model_copy(update={"sessions": (), **fields})
    text = yaml.dump(_fields(part), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    # YAML ends the document, on a line of its own, after a last text that keeps its trailing blank lines.
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text
