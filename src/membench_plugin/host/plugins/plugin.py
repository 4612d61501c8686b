"""Reads a plugin's folder, and finds the plugins that Claude Code has installed. Nothing here writes."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from membench_plugin.errors import InputError
from membench_plugin.files import read_text
from membench_plugin.host.plugins.hooks import Hook, HookTable, flatten
from membench_plugin.paths import expanded
from membench_plugin.scenario.document import Document, read_document, read_model
from membench_plugin.scenario.faults import Place, explain
from membench_plugin.text import one_line

UNKNOWN_VERSION = "unknown"
MANIFEST = Path(".claude-plugin", "plugin.json")
_DEFAULT_HOOKS = Path("hooks", "hooks.json")
# Parts that only a live model or the user can set in motion: (name, manifest key, default place).
_LIVE_PARTS = (
    ("MCP servers", "mcpServers", ".mcp.json"),
    ("skills", "skills", "skills"),
    ("slash commands", "commands", "commands"),
    ("agents", "agents", "agents"),
    ("monitors", "monitors", "monitors"),
)


@dataclass(frozen=True)
class Plugin:
    name: str
    version: str
    root: Path
    hooks: tuple[Hook, ...] = ()
    """The hooks that a replay runs."""
    unreplayed: tuple[str, ...] = ()
    user_config: Mapping[str, str] = field(default_factory=dict)
    """The defaults of its options. The user's own values are not read: they can be keys to a real account."""
    marketplace: str | None = None
    enabled: bool = True
    original: Path | None = None
    """The folder that `root` is a copy of, if it is one."""

    @classmethod
    def from_hooks(cls, name: str, version: str, root: Path, hooks: Mapping[str, Any]) -> "Plugin":
        """For a program that ships no hooks.json. `hooks` is such a file's content, or its table of events."""
        return cls(name, version, root).with_hooks(_hooks_in(Document(Path(name), hooks, {}), (), hooks))

    def with_hooks(self, more: tuple[Hook, ...]) -> "Plugin":
        left_out = [reason for hook in more if (reason := hook.unreplayable())]
        return replace(
            self,
            hooks=(*self.hooks, *(hook for hook in more if not hook.unreplayable())),
            unreplayed=tuple(dict.fromkeys((*self.unreplayed, *left_out))),
        )


class _Option(BaseModel):
    default: Any = None


class _Manifest(BaseModel):
    name: str | None = None
    version: str | None = None
    user_config: dict[str, _Option] = Field(default_factory=dict, alias="userConfig")


class _HookFile(BaseModel):
    hooks: HookTable


def is_plugin(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() or (folder / _DEFAULT_HOOKS).is_file()


def load_plugin(folder: Path) -> Plugin:
    root = expanded(folder).resolve()
    if not is_plugin(root):
        inside = sorted(path.parents[1] for depth in ("*", "*/*") for path in root.glob(f"{depth}/{MANIFEST}"))
        hint = f"Did you mean {inside[0]}?" if inside else "Name a plugin's folder, or a descriptor file."
        raise InputError(f"{folder}: not a plugin: it has neither {MANIFEST} nor {_DEFAULT_HOOKS}. {hint}")
    path = root / MANIFEST
    manifest = read_model(path, _Manifest) if path.is_file() else _Manifest()
    document = read_document(path) if path.is_file() else Document(path, {}, {})
    defaults = {
        key: ",".join(map(str, option.default)) if isinstance(option.default, list) else str(option.default)
        for key, option in manifest.user_config.items()
        if option.default is not None
    }
    return Plugin(
        one_line(manifest.name or root.name, 100),
        one_line(manifest.version or UNKNOWN_VERSION, 100),
        root,
        unreplayed=tuple(name for name, key, place in _LIVE_PARTS if document.data.get(key) or (root / place).exists()),
        user_config=defaults,
    ).with_hooks(tuple(_declared_hooks(root, document)))


def mcp_servers(root: Path) -> dict[str, Any]:
    """The plugin's MCP servers by name, as it declares them."""
    declared = _json(root / MANIFEST).get("mcpServers")
    servers: dict[str, Any] = {}
    for entry in (".mcp.json", *(declared if isinstance(declared, list) else [declared])):
        table = _json(root / entry) if isinstance(entry, str) else _mapping(entry)
        servers |= _mapping(table.get("mcpServers", table))
    return servers


def installed_plugins() -> list[Plugin]:
    """Every installed plugin that can be read, enabled or not."""
    plugins = []
    for install in _installs():
        with suppress(InputError):
            plugins.append(_load_install(install))
    return plugins


def find_installed(name: str) -> Plugin | None:
    """The plugin installed as `name` or `name@marketplace`."""
    wanted = name.strip().lower()
    named = [i for i in _installs() if wanted in (i.name.lower(), f"{i.name}@{i.marketplace}".lower())]
    named = [install for install in named if install.enabled] or named
    if len(named) > 1:
        choices = " or ".join(f"{install.name}@{install.marketplace} ({install.root})" for install in named)
        raise InputError(f'Several installed plugins are called "{name}". Name {choices}.')
    return _load_install(named[0]) if named else None


def _declared_hooks(root: Path, manifest: Document) -> Iterator[Hook]:
    files = [root / _DEFAULT_HOOKS] if (root / _DEFAULT_HOOKS).is_file() else []
    declared = manifest.data.get("hooks")
    entries = enumerate(declared) if isinstance(declared, list) else [(None, declared)]
    for index, entry in entries:
        place: Place = ("hooks",) if index is None else ("hooks", index)
        if isinstance(entry, str) and not os.path.isfile(root / entry):
            raise InputError(manifest.fault(place, f'the hooks file "{one_line(entry)}" is missing. Mend the path.'))
        if isinstance(entry, str):
            files.append(root / entry)
        elif entry is not None:
            yield from _hooks_in(manifest, place, entry)
    for path in dict.fromkeys(path.resolve() for path in files):
        document = read_document(path)
        yield from _hooks_in(document, (), document.data)


def _hooks_in(document: Document, place: Place, data: Any) -> tuple[Hook, ...]:
    wrapped = isinstance(data, Mapping) and "hooks" in data
    try:
        return flatten(_HookFile.model_validate(data if wrapped else {"hooks": data}).hooks)
    except ValidationError as error:
        faults = [document.fault((*place, *at[not wrapped :]), text) for at, text in explain(error, _HookFile)]
        raise InputError("\n".join(faults)) from None


def _installs() -> Iterator[Plugin]:
    """What Claude Code's records say, before any plugin's own files are read."""
    config = expanded(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude")
    enabled: dict[str, Any] = {}
    for settings in (config / "settings.json", Path(".claude/settings.json"), Path(".claude/settings.local.json")):
        enabled |= _mapping(_json(settings).get("enabledPlugins"))
    for key, records in _mapping(_json(config / "plugins" / "installed_plugins.json").get("plugins")).items():
        name, _, marketplace = key.partition("@")
        # One record per scope. The current project's wins, then the user's.
        scopes = [_mapping(record) for record in (records if isinstance(records, list) else [records])]
        scopes.sort(key=lambda record: (record.get("projectPath") != os.getcwd(), "projectPath" in record))
        for record in scopes:
            root = _folder_in_marketplace(config, name, marketplace) or record.get("installPath")
            if isinstance(root, str | Path) and os.path.isdir(root):
                version = str(record.get("version") or UNKNOWN_VERSION)
                yield Plugin(name, version, Path(root), marketplace=marketplace, enabled=bool(enabled.get(key)))
                break


def _folder_in_marketplace(config: Path, name: str, marketplace: str) -> Path | None:
    """Claude Code runs a local marketplace's plugin from its own folder, not from the installed copy."""
    known = _mapping(_json(config / "plugins" / "known_marketplaces.json").get(marketplace))
    source = _mapping(known.get("source"))
    if source.get("source") != "directory" or not isinstance(source.get("path"), str):
        return None
    entries = _json(Path(source["path"], ".claude-plugin", "marketplace.json")).get("plugins")
    for entry in map(_mapping, entries if isinstance(entries, list) else []):
        if entry.get("name") == name and isinstance(entry.get("source"), str):
            folder = Path(source["path"], entry["source"])
            return folder if folder.is_dir() else None
    return None


def _load_install(install: Plugin) -> Plugin:
    plugin = load_plugin(install.root) if is_plugin(install.root) else install
    version = install.version if plugin.version == UNKNOWN_VERSION else plugin.version
    return replace(plugin, name=install.name, version=version, marketplace=install.marketplace, enabled=install.enabled)


def _json(path: Path) -> dict[str, Any]:
    try:
        return _mapping(json.loads(read_text(path)))
    except (InputError, ValueError, RecursionError):
        return {}


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
