"""The launcher, the wheel and a pip install from git all run the same job."""

import json
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.launcher.plugin_copy import commit_all, copy_plugin, files_in, real_uv
from tests.support.programs import REPO

JOB = ["run", "--model", "none", "--system", "bm25", "--system", "notes", "--only", "corr-async", "--json"]


def lines_of(name):
    return [line for line in (REPO / "requirements" / name).read_text().splitlines() if not line.startswith("#")]


def test_the_pins_are_exact_and_cover_what_the_project_asks_for():
    project = tomllib.loads((REPO / "pyproject.toml").read_text())["project"]
    for file, wanted in [("runtime.txt", project["dependencies"]), ("dev.txt", lines_of("dev.in"))]:
        pins = {canonicalize_name(pin.name): pin for pin in map(Requirement, lines_of(file))}
        assert all([part.operator for part in pin.specifier] == ["=="] and not pin.url for pin in pins.values())
        for need in map(Requirement, wanted):
            pin = pins.get(canonicalize_name(need.name))
            assert pin and next(iter(pin.specifier)).version in need.specifier, f"{need}: run scripts/pin"


def test_the_tests_run_on_the_versions_that_users_get():
    runtime, dev = ({line.split(" ;")[0] for line in lines_of(name)} for name in ("runtime.txt", "dev.txt"))
    assert runtime <= dev


def succeed(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def scores_from(membench, folder):
    trials = json.loads(succeed(membench, *JOB, cwd=folder))["trials"]
    return {trial["system"]: (trial["status"], trial["probes"][0]["views"]["injected"]["recall"]) for trial in trials}


@pytest.mark.real
def test_every_way_of_installing_runs_the_same_job_from_any_folder(ready_plugin, tmp_path):
    elsewhere = tmp_path / "some other folder"
    elsewhere.mkdir()
    before = files_in(ready_plugin)
    expected = scores_from(ready_plugin / "bin" / "membench", elsewhere)
    assert {system: status for system, (status, _) in expected.items()} == {"bm25": "ok", "notes": "ok"}
    assert files_in(ready_plugin) == before

    uv, source, environment = real_uv(), copy_plugin(tmp_path / "source"), tmp_path / "environment"
    commit_all(source)
    python, membench = environment / "bin" / "python", environment / "bin" / "membench"
    # By default the wheel is built from the source distribution, which checks that as well.
    succeed(uv, "build", "--out-dir", tmp_path / "dist", source)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    succeed(uv, "venv", "--no-project", "--python", sys.executable, environment)
    succeed(uv, "pip", "install", "--python", python, "-c", "requirements/runtime.txt", wheel, "pip", cwd=source)
    hidden = source.rename(tmp_path / "moved")
    assert scores_from(membench, elsewhere) == expected

    succeed(uv, "pip", "uninstall", "--python", python, "membench-plugin")
    assert not membench.exists()
    succeed(python, "-m", "pip", "install", f"git+{hidden.as_uri()}")
    assert scores_from(membench, elsewhere) == expected
    assert not list(elsewhere.iterdir())
