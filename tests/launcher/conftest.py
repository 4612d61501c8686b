import subprocess

import pytest

from tests.launcher.plugin_copy import SmallMachine, copy_plugin


@pytest.fixture
def machine(tmp_path):
    small = SmallMachine(tmp_path / "a machine")
    yield small
    small.gate.unlink(missing_ok=True)


@pytest.fixture(scope="session")
def ready_plugin(tmp_path_factory, scrubbed_environment):
    """A copy with the real pins. Its environment is kept in the tests' cache, so it is built once."""
    plugin = copy_plugin(tmp_path_factory.mktemp("launcher") / "the plugin")
    done = subprocess.run([plugin / "bin" / "membench", "--version"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return plugin
