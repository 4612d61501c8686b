"""A new user's first session with a system, in which it installs what it needs. It hears no scenario."""

import filecmp
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from membench_plugin.errors import SetupError, TrialError
from membench_plugin.host.plugins import settings
from membench_plugin.host.plugins.copying import shared_copy
from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.plugins.variables import plugin_data
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.sandbox.snapshots import remove_tree
from membench_plugin.models import embeddings
from membench_plugin.scenario.schema import DEFAULT_PROJECT, HOME_PLACEHOLDER, Session, Turn
from membench_plugin.systems.base import Question
from membench_plugin.systems.generic.descriptor.memory import DescribedMemory
from membench_plugin.systems.support.embedder import share_embedder
from membench_plugin.systems.support.prepared import MARKER, Harvest, Preparation, banner_lines, template

_GREETING = "Hello, is this thing on"
INSTALL_QUIET_SECONDS = 4.0


def first_session(memory: DescribedMemory, harvest: Harvest) -> Preparation:
    """What it makes of the session's start is kept. Of the one turn after that, only what it installs."""
    sandbox, diagnostics = memory.sandbox, memory.context.diagnostics
    memory.quiet_seconds = INSTALL_QUIET_SECONDS
    try:
        memory.initialise()
    except TrialError as error:
        raise SetupError(str(error)) from None
    with _noted(diagnostics.fault), memory:
        memory.host.open_session(DEFAULT_PROJECT, None)
    sandbox.end_processes()
    harvest.keep_state(unless_it_holds=[str(memory.values["port"])])
    memory.quiet_seconds, memory.probes_write = INSTALL_QUIET_SECONDS / 4, False
    faults, banner = list(diagnostics.faults), set()
    with suppress(TrialError), memory:  # It has no model here, so some of this may well fail.
        banner = banner_lines(memory.injected(Question(f"{_GREETING}?")))
        memory.replay(Session(turns=(Turn(id="t1", user=f"{_GREETING}?"),)))
        memory.drain(memory.context.drain_timeout)
        memory.search(Question(_GREETING), 1)
    harvest.keep_dependencies(told=_GREETING)
    return Preparation(faults=faults, banner=sorted(banner))


def borrow_dependencies(plugin: Plugin, sandbox: Sandbox) -> None:
    """From the installed copy's data folder, so that no network is needed. Whatever else is there may be memories."""
    ours = plugin_data(plugin, sandbox)
    theirs = settings.config_dir() / "plugins" / "data" / ours.name
    borrowed = False
    for entry in template.entries(theirs) if theirs.is_dir() else ():
        if entry.is_dir() and template.is_dependency(entry):
            target = ours / entry.relative_to(theirs)
            shutil.copytree(entry, target, symlinks=True, ignore=_data_files)
            template.relocate(target, theirs, ours)
            borrowed = True
    for entry in theirs.iterdir() if borrowed else ():
        if entry.is_file() and _says_what_is_installed(entry, plugin.root):
            shutil.copy2(entry, ours / entry.name)


def _data_files(folder: str, names: list[str]) -> list[str]:
    """Someone's store may lie at the top of an environment."""
    is_top = "pyvenv.cfg" in names
    return [
        name for name in names if is_top and name != "pyvenv.cfg" and Path(name).suffix and Path(folder, name).is_file()
    ]


def _says_what_is_installed(file: Path, root: Path) -> bool:
    """A copy of one of the plugin's own files, or a stamp that holds no more than a version or a hash."""
    if (root / file.name).is_file():
        return filecmp.cmp(file, root / file.name, shallow=False)
    return bool(MARKER.search(file.name)) and file.stat().st_size < 100 and len(file.read_bytes().split()) <= 1


def furnish_home(folder: Path, sandbox: Sandbox) -> None:
    """`{{home}}` in a file becomes the sandbox's home."""
    for source in template.entries(folder):
        target = sandbox.home / source.relative_to(folder)
        if source.is_symlink() or template.is_dependency(source):
            remove_tree(target)
            target.symlink_to(shared_copy(source.resolve()) if source.is_dir() else source.resolve())
        elif source.is_dir():
            target.mkdir(exist_ok=True)
        else:
            target.write_bytes(source.read_bytes().replace(HOME_PLACEHOLDER.encode(), bytes(sandbox.home)))
            shutil.copymode(source, target)


def share_models(sandbox: Sandbox) -> None:
    """Chroma's library has no setting for its cache, so the user's model, or else ours, is linked in."""
    theirs = Path("~/.cache/chroma/onnx_models").expanduser()
    if any(theirs.glob("*/onnx/model.onnx")):
        (sandbox.home / ".cache" / "chroma").mkdir(parents=True, exist_ok=True)
        (sandbox.home / ".cache" / "chroma" / "onnx_models").symlink_to(theirs)
    elif embeddings.is_downloaded():
        share_embedder(sandbox)


@contextmanager
def _noted(fault: Callable[[str], None]) -> Iterator[None]:
    """The trials meet the same failure, and report it."""
    try:
        yield
    except TrialError as error:
        fault(str(error))
