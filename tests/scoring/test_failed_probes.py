"""Failures count for each probe and each turn, not for each trial."""

import json

import pytest

from tests.support import mem0_model
from tests.support.recording_plugin import python, write_plugin
from tests.support.suites import overall, record_of

BIRDS = ["heron", "ibis", "plover", "crake"]
KEEP = "import json, os, sys; said = json.load(sys.stdin)['prompt']; file = os.environ['HOME'] + '/kept'\n"


@pytest.fixture
def history(tmp_path):
    turns = [{"id": bird, "user": f"Queue {n} is called {bird}."} for n, bird in enumerate(BIRDS)]
    probes = [
        {"query": f"What is queue {n} called?", "ground_truth": bird, "expect": [bird], "evidence": [bird]}
        for n, bird in enumerate(BIRDS)
    ]
    (tmp_path / "h.json").write_text(json.dumps({"id": "h", "sessions": [{"turns": turns}], "probes": probes}))
    return tmp_path / "h.json"


@pytest.mark.parametrize(
    ("flaw", "failed", "recall"),
    [
        ("assert not ('?' in said and '0' not in said)", 3, 3),
        ("assert 'ibis' not in said", 1, 3),
        ("if 'ibis' in said: sys.exit()", 0, 2.25),
    ],
    ids=["crashes when asked", "crashes when told", "is merely picky"],
)
def test_a_miss_after_a_crash_is_no_zero(membench, tmp_path, history, flaw, failed, recall):
    hook = python(f"{KEEP}{flaw}\nprint(said, file=open(file, 'a'), flush=True); print(open(file).read())")
    plugin = write_plugin(tmp_path / "flawed", {"UserPromptSubmit": [hook]})
    done = membench("run", "--system", plugin, "--suite", history, "--json")
    row = overall(record_of(done), "flawed")
    assert (row["failed"], row["n"], row["recall"], done.returncode) == (failed, 4 - failed, recall, int(failed > 0))
    assert row["recall_floor"] == recall * (4 - failed) / 4
    again = overall(record_of(membench("rejudge", "--judge", "rules", "--json")), "flawed")
    assert (again["failed"], again["recall"]) == (failed, recall)


def test_an_extractors_unreadable_reply_fails_only_that_turns_probes(membench, history, standin, monkeypatch):
    standin.respond = lambda call: mem0_model.respond(call) if "heron" in mem0_model.latest_user_message(call) else "no"
    for name, value in standin.anthropic_env().items():
        monkeypatch.setenv(name, value)
    done = membench("run", "--system", "mem0", "--suite", history, "--judge", "rules", "--json")
    row = overall(record_of(done), "mem0")
    assert (row["failed"], row["n"], row["recall"]) == (3, 1, 3)
