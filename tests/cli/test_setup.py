import pytest

from tests.support.real_plugins import require


@pytest.mark.real
@pytest.mark.parametrize("name", ["claude-mem", "claude-smart"])
def test_a_second_setup_installs_nothing(membench, name, monkeypatch, tmp_path):
    folder = require(name)
    monkeypatch.setenv("PATH", str(tmp_path))
    done = membench("setup", name)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"is ready in {folder}" in done.stdout
    assert f"`membench run --system {name}`" in done.stdout


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        (None, "no working `node` is on PATH"),
        ("v18.19.0", "Node.js 20.12 or newer is needed, and PATH has v18.19.0"),
        ("v22.1.0", "no `npm` is on PATH"),
    ],
)
def test_a_missing_tool_is_named(membench, monkeypatch, tmp_path, node, cause):
    monkeypatch.setenv("MEMBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    if node:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {node} $0\n")
        (tmp_path / "node").chmod(0o755)
    done = membench("setup", "claude-mem")
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_users_own_copy_is_refused(membench, tmp_path):
    done = membench("setup", f"claude-mem={tmp_path}")
    assert done.returncode == 2
    assert "never touches your own copy" in done.stderr


def test_a_system_that_needs_no_copy_is_ready(membench):
    done = membench("setup", "bm25")
    assert (done.returncode, done.stdout) == (0, "bm25 is ready. Try `membench run --system bm25`.\n")


def test_a_misspelt_name_gets_a_suggestion(membench):
    done = membench("setup", "claude-men")
    assert done.returncode == 2
    assert 'Did you mean "claude-mem"?' in done.stderr
