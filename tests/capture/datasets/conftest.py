import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from membench_plugin.scenario.suites import load_suites


@dataclass
class Imported:
    status: int
    said: str
    out: Path

    @property
    def scenarios(self):
        assert self.status == 0, self.said
        return load_suites([str(self.out)]).scenarios


@pytest.fixture
def run_import(membench, tmp_path):
    """Imports a path, or a value that is first saved as JSON."""

    def call(kind, source, *options, out="out"):
        if not isinstance(source, Path):
            (tmp_path / "source.json").write_text(json.dumps(source, indent=1))
            source = tmp_path / "source.json"
        done = membench("import", kind, source, "--out", tmp_path / out, *options)
        return Imported(done.returncode, done.stdout + done.stderr, tmp_path / out)

    return call
