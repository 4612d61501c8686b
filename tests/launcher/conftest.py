import os
import shutil
import subprocess
from pathlib import Path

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


@pytest.fixture
def old_machine(machine):
    """Its default Python is a real 3.9."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    candidates = [*pyenv.glob("versions/3.9*/bin/python3"), shutil.which("python3.9"), "/usr/bin/python3"]
    for python in candidates:
        if python and os.path.exists(python) and b" 3.9." in subprocess.run([python, "-V"], capture_output=True).stdout:
            (machine.bin / "python3").unlink()
            (machine.bin / "python3").symlink_to(python)
            return machine
    return pytest.skip("this machine has no Python 3.9")
