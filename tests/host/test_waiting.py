"""What is waited for must not depend on how busy the machine is."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.host.complaints import complaint_in, last_words
from membench_plugin.host.replay.hooks import dispatch
from membench_plugin.systems.base import Question
from membench_plugin.systems.generic.described import PluginSystem
from tests.support.memory_plugins import SHOW
from tests.support.recording_plugin import command, opened, python, session, write_plugin


def test_no_turn_overtakes_an_async_hook(tmp_path, monkeypatch):
    monkeypatch.setattr(dispatch, "PAUSE_SECONDS", 0)
    note_last_prompt = python(
        "import json, os, sys, time; path = json.load(sys.stdin)['transcript_path']; time.sleep(0.4)\n"
        "said = [r['message']['content'] for r in map(json.loads, open(path)) if r['type'] == 'user']\n"
        "print(said[-1], file=open(os.environ['HOME'] + '/kept', 'a'))",
        **{"async": True},
    )
    with opened(
        PluginSystem(write_plugin(tmp_path / "p", {"Stop": [note_last_prompt], "SessionStart": [SHOW]}))
    ) as memory:
        memory.replay(session("One", "Two", "Three"))
        assert [row.text for row in memory.injected(Question("?"))] == ["One\nTwo\nThree"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells how long a process waited for a core")
def test_on_a_busy_core_a_working_hook_keeps_its_time_and_a_sleeping_one_does_not(tmp_path):
    core = min(os.sched_getaffinity(0))
    pinned = f"import os, time; os.sched_setaffinity(0, [{core}])\n"
    working = python(f"{pinned}while time.process_time() < 0.4: pass\nprint('worked')", timeout=1)
    system = PluginSystem(
        write_plugin(tmp_path / "p", {"SessionStart": [working, command("sleep 60; echo slept", timeout=1)]})
    )
    system.prepare()
    with ExitStack() as crowd, opened(system) as memory:
        for _ in range(6):
            crowd.callback(
                crowd.enter_context(
                    subprocess.Popen([sys.executable, "-Sc", f"{pinned}while True: pass"], start_new_session=True)
                ).kill
            )
        assert [row.text for row in memory.injected(Question("?"))] == ["worked"]
        assert memory.context.diagnostics.hooks[0].seconds > 1


def test_what_a_hook_says_on_exit_0_is_kept_and_only_a_complaint_is_a_fault(tmp_path):
    hooks = {"Stop": [command("echo Saved 3 notes, 0 errors >&2")], "SessionEnd": [command("echo Error: disk I/O >&2")]}
    with opened(PluginSystem(write_plugin(tmp_path / "p", hooks))) as memory:
        memory.replay(session("One"))
    diagnostics = memory.context.diagnostics
    assert [hook.stderr for hook in diagnostics.hooks] == ["Saved 3 notes, 0 errors", "Error: disk I/O"]
    assert diagnostics.faults == ["the SessionEnd hook complained: Error: disk I/O"]


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Traceback (most recent call last):\n  File 'a', line 1\n    raise Error\nKeyError: 'x'\n", "KeyError: 'x'"),
        (
            "  throw err;\n\nError: Cannot find module 'zod'\n" + "    at load (a.js:1)\n" * 80,
            "Error: Cannot find module 'zod'",
        ),
        ("sh: 1: bun: not found", "sh: 1: bun: not found"),
        ("\x1b[31mServer not running\x1b[0m", "Server not running"),
        ("[Memo] No Memo server on port 9077.", "[Memo] No Memo server on port 9077."),
        ("WARNING: could not load the model", None),
        ('{"stored": 2, "error": null}', None),
    ],
)
def test_the_line_that_names_the_cause_is_found(output, cause):
    assert complaint_in(output) == cause


@given(st.text())
def test_last_words_are_one_short_printable_line(output):
    said = last_words(output)
    assert len(said) <= 300 and "\n" not in said and "\x1b" not in said
