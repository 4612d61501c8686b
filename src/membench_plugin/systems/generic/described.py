"""Anyone's system: a plugin, what a descriptor says, or both."""

import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from membench_plugin import __version__, paths
from membench_plugin.errors import InputError, SetupError, TrialError
from membench_plugin.host.plugins.copying import code_states, code_texts, private_copy
from membench_plugin.host.plugins.hooks import flatten
from membench_plugin.host.plugins.installed import find_installed, plugin_at
from membench_plugin.host.plugins.plugin import UNKNOWN_VERSION, Plugin, is_plugin
from membench_plugin.host.sandbox.environment import admit_installers, offline_variables
from membench_plugin.host.sandbox.network import can_be_private
from membench_plugin.host.sandbox.shims import keep_script_environments
from membench_plugin.notices import Kind, Notice, Tell
from membench_plugin.paths import expanded
from membench_plugin.scenario.document import read_document
from membench_plugin.scenario.schema import Session
from membench_plugin.systems import profiles
from membench_plugin.systems.base import OptionValue, Switch, System, TrialContext, Workload
from membench_plugin.systems.generic import networking, preparing
from membench_plugin.systems.generic.descriptor.memory import DescribedMemory, Knowledge
from membench_plugin.systems.generic.descriptor.schema import Descriptor, read_descriptor
from membench_plugin.systems.generic.descriptor.setup import installation_of, setup_values
from membench_plugin.systems.support.hosted import replay_seconds
from membench_plugin.systems.support.prepared import Harvest, Preparation, prepared
from membench_plugin.text import one_line

_FILE_NAMES = ("membench.yaml", "membench.yml", "membench.json")


def find_descriptor(plugin_folder: Path) -> Path | None:
    return next((plugin_folder / name for name in _FILE_NAMES if (plugin_folder / name).is_file()), None)


class DescriptorSystem(System):
    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(path, options)
        if path is None:
            raise InputError("--system: this needs a plugin's folder or a descriptor file. Give the path.")
        self._file, self.descriptor, self._shipped = self._read(path)
        described = self.descriptor
        known = self._shipped or Plugin(self._default_name(), UNKNOWN_VERSION, self._file.parent)
        self.name = described.name or known.name
        self.plugin = replace(known, version=one_line(described.version or known.version, 100))
        self.summary = one_line(described.summary or "a system given by a descriptor")
        self.needs_model = described.needs_model
        self.drain_timeout = described.drain_timeout
        self.switches = tuple(Switch(name, **dict(entry)) for name, entry in described.switches.items())
        self._installation = installation_of(self._file, described)
        self._known: dict[bool, Knowledge] = {}
        self._lock = threading.Lock()

    def version(self) -> str:
        return self.plugin.version

    def sources(self) -> list[Path]:
        named = re.findall(r"\{\{\s*here\s*\}\}/?([\w./-]*)", self.descriptor.model_dump_json())
        # A script's neighbours count too, since it may import them.
        scripts = [self._file.parent / name for name in named]
        neighbours = [file for script in scripts if script.suffix for file in script.parent.glob(f"*{script.suffix}")]
        programs = [Path(found) for found in map(shutil.which, self.descriptor.requires) if found]
        # A Python program's script stays the same when it is upgraded, unlike the records of its environment.
        for environment in {program.resolve().parent.parent for program in programs}:
            if (environment / "pyvenv.cfg").is_file():
                programs += environment.glob("lib/*/site-packages/*.dist-info/METADATA")
        return [
            self._file,
            *([self.plugin.root] if self._shipped else []),
            *scripts,
            *neighbours,
            *programs,
            *self._home,
        ]

    def unavailable(self) -> str | None:
        if absent := [program for program in self.descriptor.requires if not shutil.which(program)]:
            return f"it needs {' and '.join(absent)} on PATH. Install that first."
        return networking.taken_port(self._ports) if self._takes_turns else None

    def prepare(self) -> None:
        self._knowledge()

    def set_up(self, tell: Tell) -> Notice | None:
        if (profile := profiles.named(self.name)) and profile.pins:
            profile.install(tell)
            return Notice(Kind.PINNED_READY, profile.name, items=(profile.version,), detail=str(profile.pins.folder))
        return super().set_up(tell)

    def estimate(self, session: Session) -> Workload:
        hooks = (*self.plugin.hooks, *flatten(self.descriptor.hooks))
        return Workload(seconds=replay_seconds(replace(self.plugin, hooks=hooks), session))

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[DescribedMemory]:
        known, sandbox = self._knowledge(), context.sandbox
        if not sandbox.restored:
            known.preparation.fill(sandbox)
        with self._on_its_network(context):
            if sandbox.network:
                sandbox.env |= offline_variables()
            elif self._takes_turns:
                context.diagnostics.settings["network"] = "the machine's own, one trial at a time"
            with self._memory(known, context) as memory:
                yield memory

    def _read(self, path: Path) -> tuple[Path, Descriptor, Plugin | None]:
        file = path.resolve()
        descriptor = read_descriptor(file)
        return file, descriptor, _plugin_of(file, descriptor)

    @property
    def _home(self) -> list[Path]:
        return [self._file.parent / self.descriptor.home] if self.descriptor.home else []

    @property
    def _takes_turns(self) -> bool:
        return self.descriptor.network == "private" and (self.needs_network or not can_be_private())

    @cached_property
    def _ports(self) -> set[int]:
        return networking.named_ports(self._code())

    def _code(self) -> Iterator[bytes]:
        yield from map(
            os.fsencode, (self.descriptor.model_dump_json(), repr(self.plugin.hooks), repr(self.plugin.servers))
        )
        for source in self.sources():
            yield from code_texts(source)

    def _on_its_network(self, context: TrialContext) -> AbstractContextManager[None]:
        if self._takes_turns:
            return networking.alone_on_the_network(context.sandbox, self._ports)
        if self.descriptor.network == "private":
            networking.isolate(context)
        return nullcontext()

    def _memory(self, known: Knowledge, context: TrialContext) -> DescribedMemory:
        keep_script_environments(context.sandbox.bin, context.sandbox.env["PATH"])
        plugin = private_copy(self.plugin, context.sandbox) if self._shipped else self.plugin
        switches = {f"switch.{name}": value for name, value in self.options.items()}
        values = {**setup_values(self._file, self._installation.folder), **switches}
        if self._shipped and self._file.is_relative_to(self.plugin.root):
            values["here"] = str(plugin.root / self._file.parent.relative_to(self.plugin.root))
        return DescribedMemory(self.descriptor, plugin, values, known, context)

    def _knowledge(self) -> Knowledge:
        with self._lock:
            if self.needs_network not in self._known:
                if self.descriptor.setup:
                    self._installation.install()
                states = [code_states(source) for source in self.sources()]
                recipe = (
                    __version__,
                    sys.executable,
                    self.descriptor,
                    self.plugin,
                    self.options,
                    self._takes_turns,
                    states,
                )
                self._known[self.needs_network] = known = Knowledge()
                try:
                    known.preparation = prepared(recipe, lambda harvest: self._first_session(known, harvest))
                except BaseException:
                    del self._known[self.needs_network]
                    raise
                known.daemons.update(known.preparation.daemons)
            return self._known[self.needs_network]

    def _first_session(self, known: Knowledge, harvest: Harvest) -> Preparation:
        sandbox = harvest.sandbox
        context = TrialContext(sandbox, None, drain_timeout=self.drain_timeout)
        try:
            with self._on_its_network(context):
                admit_installers(sandbox.env, sandbox.home)
                networking.open_for_installing(sandbox)
                preparing.share_models(sandbox, self._code())
                for folder in self._home:
                    preparing.furnish_home(folder, sandbox)
                if self._shipped and self.plugin.marketplace:
                    preparing.borrow_dependencies(self.plugin, sandbox)
                if self.plugin.marketplace or self._file.is_relative_to(paths.cache_dir()):  # The user installed it.
                    preparing.borrow_from_home(self._code(), sandbox)
                made = preparing.first_session(self._memory(known, context), harvest)
        except TrialError as error:
            raise SetupError(str(error)) from None
        made.daemons = sorted(known.daemons)
        return made

    def _default_name(self) -> str:
        return self._file.parent.name if self._file.name in _FILE_NAMES else self._file.stem


class PluginSystem(DescriptorSystem):
    """A plugin that brings no descriptor. It gets the profile of its name, if there is one."""

    def _read(self, path: Path) -> tuple[Path, Descriptor, Plugin | None]:
        plugin = plugin_at(path)
        profile = profiles.named(plugin.name)
        described = profile.for_any_copy if profile else Descriptor(summary="a plugin, replayed through its hooks")
        return (
            profile.file if profile else plugin.root / _FILE_NAMES[0],
            described.model_copy(update={"network": "private"}),
            plugin,
        )


class PinnedSystem(DescriptorSystem):
    """The private copy that `membench setup` makes of a system with a profile. Its path is the profile's name."""

    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(path, options)
        assert self._profile.pins, "only such a profile is offered"
        self._installation = self._profile.pins.installation

    def unavailable(self) -> str | None:
        if not self._installation.is_installed():
            return f"{self.name} is not set up. `membench setup {self.name}` installs a private copy."
        return super().unavailable()

    def sources(self) -> list[Path]:
        return [*super().sources(), *([self._profile.pins.file] if self._profile.pins else [])]

    def _read(self, path: Path) -> tuple[Path, Descriptor, Plugin | None]:
        if (profile := profiles.named(str(path))) is None:
            raise InputError(f"--system: this membench has no profile of {path}.")
        self._profile = profile
        return profile.file, profile.for_pinned_copy, None


class NotesSystem(DescriptorSystem):
    """The bundled example. It is described and run like anyone's plugin."""

    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(paths.bundled("examples") / "notes" / "membench.yaml", options)


def _plugin_of(file: Path, descriptor: Descriptor) -> Plugin | None:
    named, here = descriptor.plugin, file.parent
    if named is None and is_plugin(here):
        return plugin_at(here)
    if named is None and (descriptor.hooks or descriptor.servers or descriptor.search or descriptor.home):
        return None
    if named is None:
        raise InputError(f'{file}:1: no plugin is in this folder. Add "plugin", or "hooks", "servers" or "search".')
    if os.path.isdir(folder := here / expanded(named)):
        return plugin_at(folder)
    if plugin := find_installed(named):
        return plugin
    message = f'"{one_line(named)}" is neither a folder nor an installed plugin. Install it, or mend the path.'
    raise InputError(read_document(file).fault(("plugin",), message))
