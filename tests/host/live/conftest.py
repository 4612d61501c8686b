import os
import shutil
import sys

import pytest

from tests.support.programs import missing, tool


@pytest.fixture(autouse=True)
def real_claude(monkeypatch):
    if sys.platform == "linux" and not (shutil.which("bwrap") and shutil.which("socat")):
        missing("bubblewrap with socat")
    monkeypatch.setenv("PATH", f"{tool('claude').parent}{os.pathsep}{os.environ['PATH']}")
