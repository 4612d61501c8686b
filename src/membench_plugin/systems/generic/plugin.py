"""Any plugin, known only by its hooks; and `notes`, the example."""

from collections.abc import Mapping
from pathlib import Path

from membench_plugin import paths
from membench_plugin.errors import InputError
from membench_plugin.host.plugins.copying import private_copy
from membench_plugin.host.plugins.plugin import installed_plugins, load_plugin
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import OptionValue, System, TrialContext, Workload
from membench_plugin.systems.generic.descriptor import DescriptorSystem
from membench_plugin.systems.support.hosted import Deployment, PluginMemory, replay_seconds


class PluginSystem(System):
    summary = "a plugin, replayed through its hooks"

    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(path, options)
        if path is None:
            raise InputError("--system: a plugin needs its folder. Give the path.")
        # Claude Code's records know the name and version where the manifest leaves them out.
        installed = (plugin for plugin in installed_plugins() if plugin.root.resolve() == path.resolve())
        self.plugin = next(installed, None) or load_plugin(path)
        self.name = self.plugin.name

    def version(self) -> str:
        return self.plugin.version

    def estimate(self, session: Session) -> Workload:
        return Workload(seconds=replay_seconds(self.plugin, session))

    def open(self, context: TrialContext) -> PluginMemory:
        return PluginMemory(Deployment(private_copy(self.plugin, context.sandbox)), context)


class NotesSystem(DescriptorSystem):
    """The bundled example. It is described and run like anyone's plugin."""

    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(paths.bundled("examples") / "notes" / "membench.yaml", options)
