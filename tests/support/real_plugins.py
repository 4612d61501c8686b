"""Running the real claude-mem and claude-smart against the stand-in extractor."""

import os
from contextlib import contextmanager
from unittest import mock

from membench_plugin.host.sandbox import Sandbox
from membench_plugin.models.backends import open_backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.gateway import Gateway
from membench_plugin.models.spec import ModelSpec
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.registry import system_named
from tests.support.programs import missing


def require(name):
    """The folder of its pinned copy."""
    system = system_named(name)
    if not all(copy.installation.is_installed() for copy in (system.pinned, *system.helpers)):
        missing(name)
    system.prepare()
    return system.pinned.folder


@contextmanager
def trial_context(standin):
    with mock.patch.dict(os.environ, standin.anthropic_env()):
        backend = open_backend(ModelSpec.parse("anthropic"), Budget(100))
    with Gateway(backend) as gateway, gateway.lease() as access, Sandbox.create() as sandbox:
        sandbox.env.update(access.equip(sandbox.bin))
        yield TrialContext(sandbox, access)


def files_in(folder):
    """Each file's size and time of change."""
    return {path: (path.lstat().st_size, path.lstat().st_mtime_ns) for path in folder.rglob("*")}
