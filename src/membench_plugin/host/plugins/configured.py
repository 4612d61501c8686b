"""What Claude Code loads without a plugin: hooks in settings files, MCP servers and skills."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from membench_plugin.errors import InputError
from membench_plugin.files import read_text
from membench_plugin.host.plugins import settings
from membench_plugin.host.plugins.hooks import Hook
from membench_plugin.host.plugins.plugin import MANIFEST, hooks_in, lenient_json, mapping


@dataclass(frozen=True)
class ConfiguredServer:
    name: str
    entry: Mapping[str, Any]


@dataclass(frozen=True)
class Skill:
    folder: Path
    text: str

    @property
    def description(self) -> str:
        found = re.search(r"(?ms)\A---.*?^description:(.*?)^\S", self.text)
        return found[1] if found else ""


def configured_hooks() -> Iterator[Hook]:
    for file in settings.settings_files():
        table = mapping(lenient_json(file).get("hooks"))
        yield from (hook for hook in hooks_in(file, ("hooks",), table) if isinstance(hook, Hook))


def configured_servers() -> list[ConfiguredServer]:
    """Of two with one name, the project's outranks the user's, and the user's own for this project both."""
    state, folders = lenient_json(settings.state_file()), settings.project_dirs()
    local = [mapping(mapping(state.get("projects")).get(str(folder))) for folder in folders]
    holders = [state, *(lenient_json(folder / ".mcp.json") for folder in folders), *local]
    servers = {name: mapping(entry) for holder in holders for name, entry in mapping(holder.get("mcpServers")).items()}
    return [ConfiguredServer(name, entry) for name, entry in servers.items() if entry.keys() & {"command", "url"}]


def configured_skills() -> Iterator[Skill]:
    for folder in settings.skill_dirs():
        with suppress(InputError):
            if not (folder / MANIFEST).is_file():
                yield Skill(folder, read_text(folder / "SKILL.md"))
