import json

import pytest

from membench_plugin import __version__
from membench_plugin.analyses.checks import doctor, last_failure
from membench_plugin.errors import InputError, SetupError
from tests.support.standin import Answer
from tests.support.suites import FACT, write_suite


@pytest.fixture
def bundle(membench, tmp_path, monkeypatch):
    """Writes one and returns its text. The slow checks have tests of their own."""
    monkeypatch.setenv("MEMBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(doctor, "_hook_replay", lambda: ("ok", "not tried"))
    monkeypatch.setattr(doctor, "catalogue", list)
    monkeypatch.chdir(tmp_path)

    def write():
        done = membench("doctor", "--bundle")
        (path,) = tmp_path.glob("membench-bundle-*.json")
        assert (done.returncode, str(path) in done.stdout) == (0, True)
        return path.read_text()

    return write


def test_it_tells_the_last_runs_failure_without_key_host_or_conversation(
    bundle, membench, standin, tmp_path, monkeypatch
):
    private = {"OPENAI_API_KEY": "plain-words", "HTTPS_PROXY": "http://ann:hunter22@proxy.acme.invalid"}
    for name, value in (standin.openai_env() | private | {"MEMBENCH_MODEL_CALLS": "3"}).items():
        monkeypatch.setenv(name, value)
    standin.respond = lambda call: Answer(status=401, text=f"No plain-words for {call.last_user}")
    stopped = membench("run", "--system", "bm25", "--suite", write_suite(tmp_path / "acme"), "--judge", "openai:local")
    assert "Tuesdays" in stopped.stdout + stopped.stderr, "the provider quoted the conversation"

    text = bundle()
    written = json.loads(text)
    assert written["versions"]["membench"] == __version__
    assert {"OPENAI_API_KEY": "set", "MEMBENCH_MODEL_CALLS": "3"}.items() <= written["variables"].items()
    run = written["last_failed_run"]
    assert (run["settings"]["judge"], run["stop_cause"]) == ("openai:local", "the provider refused access (HTTP 401)")
    assert [word for word in ("plain-words", "hunter22", "acme", "Tuesday", "deploy") if word in text] == []


def test_it_tells_where_a_command_failed_and_quotes_only_a_setup_fault(bundle, monkeypatch, tmp_path):
    def failed(error):
        try:
            raise error
        except Exception as raised:
            last_failure.remember("run", raised)
        text = bundle()
        next(tmp_path.glob("membench-bundle-*")).unlink()
        return text, json.loads(text)["last_failed_command"]

    monkeypatch.setenv("OPENAI_API_KEY", "plain-words")
    assert failed(InputError(FACT))[1] is None
    assert failed(SetupError("No way in for plain-words."))[1]["message"] == "No way in for [key]."
    text, failure = failed(KeyError(FACT))
    assert (failure["error"], "test_bundle.py" in failure["raised_in"][0], FACT in text) == ("KeyError", True, False)


def test_it_never_replaces_another_file(bundle, membench, tmp_path):
    (tmp_path / "notes.json").write_text("Mine.")
    assert membench("doctor", "--bundle", "notes.json").returncode == 2
    assert (tmp_path / "notes.json").read_text() == "Mine."
    assert [membench("doctor", "--bundle", "again.json").returncode for _ in range(2)] == [0, 0]
