"""Anyone's system, given by a descriptor file."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from membench_plugin.errors import InputError
from membench_plugin.host.hooks import flatten
from membench_plugin.host.plugin import UNKNOWN_VERSION, Plugin, find_installed, is_plugin, load_plugin
from membench_plugin.host.plugin_copy import private_copy
from membench_plugin.paths import expanded
from membench_plugin.scenario.document import read_document
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, OptionValue, Switch, System, TrialContext, Workload
from membench_plugin.systems.descriptor_memory import DescribedMemory
from membench_plugin.systems.descriptor_schema import read_descriptor
from membench_plugin.systems.descriptor_setup import Installation
from membench_plugin.systems.plugin_memory import replay_seconds
from membench_plugin.text import one_line

_FILE_NAMES = ("membench.yaml", "membench.yml", "membench.json")


def find_descriptor(plugin_folder: Path) -> Path | None:
    return next((plugin_folder / name for name in _FILE_NAMES if (plugin_folder / name).is_file()), None)


class DescriptorSystem(System):
    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(path, options)
        if path is None:
            raise InputError("--system: a descriptor needs its file. Give the path.")
        self._file = path.resolve()
        self.descriptor = described = read_descriptor(self._file)
        self._shipped = self._find_plugin()
        known = self._shipped or Plugin(self._default_name(), UNKNOWN_VERSION, self._file.parent)
        self.name = described.name or known.name
        self.plugin = replace(known, version=one_line(described.version or known.version, 100))
        self.summary = one_line(described.summary or "a system given by a descriptor")
        self.needs_model = described.needs_model
        self.drain_timeout = described.drain_timeout
        self.switches = tuple(Switch(name, **dict(entry)) for name, entry in described.switches.items())
        self._installation = Installation(self._file, described)

    def version(self) -> str:
        return self.plugin.version

    def unavailable(self) -> str | None:
        absent = [program for program in self.descriptor.requires if not shutil.which(program)]
        return f"it needs {' and '.join(absent)} on PATH. Install that first." if absent else None

    def prepare(self) -> None:
        self._installation.ensure()

    def estimate(self, session: Session) -> Workload:
        hooks = (*self.plugin.hooks, *flatten(self.descriptor.hooks))
        return Workload(seconds=replay_seconds(replace(self.plugin, hooks=hooks), session))

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[Memory]:
        self._installation.ensure()
        plugin = private_copy(self.plugin, context.sandbox) if self._shipped else self.plugin
        values = {**self._installation.values, **{f"switch.{name}": value for name, value in self.options.items()}}
        if self._shipped and self._file.is_relative_to(self.plugin.root):
            values["here"] = str(plugin.root / self._file.parent.relative_to(self.plugin.root))
        memory = DescribedMemory(self.descriptor, plugin, values, context)
        memory.start()
        yield memory
        memory.runner.abandon_background()

    def _default_name(self) -> str:
        return self._file.parent.name if self._file.name in _FILE_NAMES else self._file.stem

    def _find_plugin(self) -> Plugin | None:
        named, here = self.descriptor.plugin, self._file.parent
        if named is None and is_plugin(here):
            return load_plugin(here)
        if named is None and self.descriptor.hooks:
            return None
        if named is None:
            raise InputError(f'{self._file}:1: no plugin is in this folder. Add "plugin", or "hooks" of its own.')
        if os.path.isdir(folder := here / expanded(named)):
            return load_plugin(folder)
        if plugin := find_installed(named):
            return replace(plugin, root=plugin.root.resolve())
        message = f'"{one_line(named)}" is neither a folder nor an installed plugin. Install it, or mend the path.'
        raise InputError(read_document(self._file).fault(("plugin",), message))
