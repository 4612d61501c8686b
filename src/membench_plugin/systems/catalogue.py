"""Every system that could be named here, and whether it can run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from membench_plugin.errors import MembenchError
from membench_plugin.host.plugins.plugin import installed_plugins
from membench_plugin.systems import registry
from membench_plugin.systems.base import Switch

_OURSELVES = "membench"


@dataclass(frozen=True)
class Entry:
    name: str
    summary: str = ""
    version: str | None = None
    unavailable: str | None = None
    needs_model: bool = False
    by_default: bool = False
    switches: tuple[Switch, ...] = ()


def catalogue() -> Iterator[Entry]:
    installed = [plugin.name for plugin in installed_plugins() if plugin.name != _OURSELVES]
    return map(entry_for, dict.fromkeys([*registry.BUILT_IN, *installed]))


def entry_for(name: str) -> Entry:
    try:
        system = registry.system_named(name)
        unavailable = system.unavailable()
        version = None if unavailable else system.version()
    except MembenchError as error:
        return Entry(name, unavailable=str(error))
    by_default = name in registry.DEFAULTS
    return Entry(name, system.summary, version, unavailable, system.needs_model, by_default, system.switches)


def without_a_model(entry: Entry) -> Entry:
    if not entry.needs_model:
        return entry
    return replace(entry, unavailable=f"it needs a model{f', and {entry.unavailable}' if entry.unavailable else '.'}")
