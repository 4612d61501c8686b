import json
import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from membench_plugin import paths
from membench_plugin.host.sandbox import Sandbox
from tests.capture.sessions import RECORD_SH, event, record

MEGABYTE = 1024 * 1024
PROMPT = event("UserPromptSubmit", prompt="Deploy on Tuesdays. ü\u2028")


def recorded(session="s-1"):
    lines = (paths.recordings_dir() / f"{session}.jsonl").read_bytes().split(b"\n")[:-1]
    return [json.loads(line) for line in lines]


def assert_harmless(result):
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def sparse_recording(name, size=0, days_old=0):
    path = paths.recordings_dir() / f"{name}.jsonl"
    path.parent.mkdir(exist_ok=True)
    path.touch()
    os.truncate(path, size)
    os.utime(path, (time.time() - days_old * 86400,) * 2)
    return path


def test_a_payload_is_kept_whole_and_private():
    assert_harmless(record(b"\xef\xbb\xbf" + json.dumps(PROMPT, indent=2, ensure_ascii=False).encode()))
    assert [(line["format"], line["payload"]) for line in recorded()] == [(1, PROMPT)]
    assert (paths.recordings_dir() / "s-1.jsonl").stat().st_mode & 0o777 == 0o600
    assert paths.recordings_dir().stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    "payload",
    [
        b"",
        b'{"session_id": "s-1", "prompt": ',
        b'{"session_id": "s-1"} trailing',
        b"\xff\x00[",
        b"[1]",
        pytest.param(b"[" * 100_000, id="deep"),
        {"session_id": "../outside"},
        {"session_id": 7},
        event("PreToolUse", agent_id="a1"),
    ],
)
def test_bad_payloads_and_subagents_leave_nothing(payload, data_home):
    assert_harmless(record(payload))
    assert list(data_home.rglob("*.jsonl")) == []


def test_replays_are_ignored(data_home):
    assert_harmless(record(PROMPT, MEMBENCH_REPLAY="1"))
    with Sandbox.create() as sandbox:
        env = {"MEMBENCH_HOME": str(data_home)}
        assert sandbox.run(["sh", RECORD_SH], input=json.dumps(PROMPT), env=env, timeout=120).returncode == 0
    assert list(data_home.iterdir()) == []


def test_a_missing_script_or_python_is_harmless(tmp_path):
    assert_harmless(record(PROMPT, script=shutil.copy(RECORD_SH, tmp_path)))
    assert_harmless(record(PROMPT, PATH=str(tmp_path)))
    (tmp_path / "python3").write_text("#!/bin/sh\necho broken; echo broken >&2; exit 2\n")
    (tmp_path / "python3").chmod(0o755)
    assert_harmless(record(PROMPT, PATH=str(tmp_path)))
    assert_harmless(record(PROMPT, MEMBENCH_HOME=str(tmp_path / "python3" / "below-a-file")))


def test_a_full_disk_costs_only_the_record_that_did_not_fit():
    large = json.dumps(event("Stop", last_assistant_message="x" * 50_000)).encode()
    limited = subprocess.run(["sh", "-c", 'ulimit -f 2; sh "$0"', RECORD_SH], input=large, capture_output=True)
    assert_harmless(limited)
    record(PROMPT)
    cut, whole = (paths.recordings_dir() / "s-1.jsonl").read_bytes().splitlines()
    assert 0 < len(cut) < len(large)
    assert json.loads(whole)["payload"] == PROMPT


def test_parallel_hooks_never_tear_a_record():
    payloads = [event("PostToolUse", tool_response=letter * 400_000) for letter in "abcdefghijklmnop"]
    with ThreadPoolExecutor(len(payloads)) as pool:
        list(pool.map(record, payloads))
    assert sorted(line["payload"]["tool_response"] for line in recorded()) == [p["tool_response"] for p in payloads]


def test_a_huge_payload_is_cut():
    record(event("PostToolUse", tool_name="Read", tool_response={"content": "x" * 5 * MEGABYTE}))
    assert recorded()[0]["payload"]["tool_response"] == {"content": "x" * 250_000}


def test_a_session_stops_growing_at_its_limit():
    path = sparse_recording("s-1", 50 * MEGABYTE - 10)
    record(PROMPT)
    size = path.stat().st_size
    record(PROMPT)
    assert path.stat().st_size == size < 50 * MEGABYTE + 100


def test_old_and_surplus_recordings_go_when_a_session_starts():
    sparse_recording("expired", days_old=31)
    sparse_recording("recent", days_old=29)
    record(event("SessionStart"))
    assert {path.stem for path in paths.recordings_dir().iterdir()} == {"s-1", "recent"}
    for days in range(1, 13):
        sparse_recording(f"day-{days}", 49 * MEGABYTE, days)
    record(event("SessionStart"))
    assert {path.stem for path in paths.recordings_dir().iterdir()} == {"s-1", *(f"day-{n}" for n in range(1, 10))}


@pytest.mark.parametrize("variable", [None, "XDG_DATA_HOME", "MEMBENCH_HOME"])
def test_the_recorder_and_the_package_agree_on_the_folder(variable, tmp_path, monkeypatch):
    monkeypatch.delenv("MEMBENCH_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    if variable:
        monkeypatch.setenv(variable, "~/moved" if variable == "MEMBENCH_HOME" else str(tmp_path / "moved"))
    record(PROMPT)
    assert paths.recordings_dir().is_relative_to(tmp_path)
    assert len(recorded()) == 1


def test_recordings_can_be_listed_switched_off_and_purged(membench):
    record(PROMPT)
    listed = membench("recordings").stdout
    assert "s-1" in listed and "1 recording," in listed and "Tuesdays" not in listed
    assert "Recording is off" in membench("recordings", "off").stdout
    record(PROMPT)
    assert len(recorded()) == 1
    membench("recordings", "on")
    record(PROMPT)
    assert len(recorded()) == 2
    assert "Deleted 1 recording." in membench("recordings", "purge").stdout
    assert list(paths.recordings_dir().iterdir()) == []
