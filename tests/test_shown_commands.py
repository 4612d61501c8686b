"""Every command that the README and the examples show is run as typed, through the launcher, from a fresh copy."""

import json
import os
import re
import subprocess

import pytest

from tests.launcher.plugin_copy import copy_plugin
from tests.support import judge_model, mem0_model
from tests.support.programs import REPO, tool

PAGES = ["README.md", *sorted(str(page.relative_to(REPO)) for page in REPO.glob("examples/**/README.md"))]
_PROGRAM = r"(?:bin/membench|claude plugin|pytest) "
_COMMAND = re.compile(rf"^(?:    )?({_PROGRAM}.*)$|`({_PROGRAM}[^`]*)`", re.MULTILINE)
_LOCOMO = {
    "sample_id": "conv-1",
    "conversation": {
        "speaker_a": "A",
        "speaker_b": "B",
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [{"speaker": "A", "dia_id": "D1:1", "text": "The kiln is fired on Mondays."}],
    },
    "qa": [{"question": "When is the kiln fired?", "answer": "Mondays", "evidence": ["D1:1"], "category": 4}],
}


def commands_in(page):
    return [block or inline for block, inline in _COMMAND.findall((REPO / page).read_text())]


@pytest.mark.real
@pytest.mark.timeout(900)
@pytest.mark.parametrize("page", PAGES)
def test_the_commands_work_as_typed(page, tmp_path, standin):
    clone = copy_plugin(tmp_path / "a clone")
    (clone / "locomo10.json").write_text(json.dumps([_LOCOMO]))  # The one file that a reader brings.
    standin.respond = lambda call: judge_model.respond(call) or mem0_model.respond(call)
    assert commands_in(page)
    for command in commands_in(page):
        env = {**os.environ, "CLAUDE_CONFIG_DIR": str(tmp_path / "claude")}
        if "--model anthropic" in command:
            env |= standin.anthropic_env()
        if command.startswith("claude "):
            env |= {"PATH": f"{tool('claude').parent}{os.pathsep}{env['PATH']}", "HOME": str(tmp_path)}
        done = subprocess.run(
            command, shell=True, cwd=clone, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"


@pytest.mark.parametrize("page", PAGES)
def test_no_command_is_shown_in_a_form_that_the_test_would_miss(page):
    assert re.findall(r"(?m)(?:^ *|`)membench \w.*", (REPO / page).read_text()) == []


def test_the_manual_shows_the_gate_that_is_run():
    assert (REPO / "examples" / "gate" / "test_memory.py").read_text() in (REPO / "docs" / "python.md").read_text()
