"""Writing a scenario in the long form."""

import json
from pathlib import Path
from typing import Any

import yaml

from membench_plugin.files import write_atomically
from membench_plugin.scenario.schema import FORMAT, Scenario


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
    fields = scenario.model_dump(mode="json", exclude_defaults=True)
    data: dict[str, Any] = {"format": FORMAT, "id": scenario.id, "category": scenario.category, **fields}
    if as_json:
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def save_scenario(scenario: Scenario, path: Path, mode: int = 0o600) -> None:
    """JSON or YAML, by the file's ending. An existing file is replaced: asking first is the caller's job."""
    write_atomically(path, dump_scenario(scenario, as_json=path.suffix.lower() == ".json"), mode)
