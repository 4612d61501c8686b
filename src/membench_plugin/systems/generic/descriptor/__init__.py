"""Anyone's system, given by a descriptor file."""

import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from membench_plugin.errors import InputError
from membench_plugin.host.plugins.copying import private_copy
from membench_plugin.host.plugins.hooks import flatten
from membench_plugin.host.plugins.plugin import UNKNOWN_VERSION, Plugin, find_installed, is_plugin, load_plugin
from membench_plugin.paths import expanded
from membench_plugin.scenario.document import read_document
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import OptionValue, Switch, System, TrialContext, Workload
from membench_plugin.systems.generic.descriptor.memory import DescribedMemory
from membench_plugin.systems.generic.descriptor.schema import read_descriptor
from membench_plugin.systems.generic.descriptor.setup import installation_of, setup_values
from membench_plugin.systems.support.hosted import replay_seconds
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
        self._installation = installation_of(self._file, described)

    def version(self) -> str:
        return self.plugin.version

    def sources(self) -> list[Path]:
        named = re.findall(r"\{\{\s*here\s*\}\}/?([\w./-]*)", self.descriptor.model_dump_json())
        # A script's neighbours count too, since it may import them.
        scripts = [self._file.parent / name for name in named]
        neighbours = [file for script in scripts if script.suffix for file in script.parent.glob(f"*{script.suffix}")]
        programs = [Path(found) for found in map(shutil.which, self.descriptor.requires) if found]
        return [self._file, *([self.plugin.root] if self._shipped else []), *scripts, *neighbours, *programs]

    def unavailable(self) -> str | None:
        absent = [program for program in self.descriptor.requires if not shutil.which(program)]
        return f"it needs {' and '.join(absent)} on PATH. Install that first." if absent else None

    def prepare(self) -> None:
        if self.descriptor.setup:
            self._installation.install()

    def estimate(self, session: Session) -> Workload:
        hooks = (*self.plugin.hooks, *flatten(self.descriptor.hooks))
        return Workload(seconds=replay_seconds(replace(self.plugin, hooks=hooks), session))

    def open(self, context: TrialContext) -> DescribedMemory:
        self.prepare()
        plugin = private_copy(self.plugin, context.sandbox) if self._shipped else self.plugin
        values = {
            **setup_values(self._file, self._installation.folder),
            **{f"switch.{name}": value for name, value in self.options.items()},
        }
        if self._shipped and self._file.is_relative_to(self.plugin.root):
            values["here"] = str(plugin.root / self._file.parent.relative_to(self.plugin.root))
        return DescribedMemory(self.descriptor, plugin, values, context)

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
