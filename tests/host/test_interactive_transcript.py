"""The replay's transcript beside the one that Claude Code writes in a terminal."""

import json
import os
import pty
import select
import subprocess
import time
from collections import Counter

import pytest

from membench_plugin.systems.generic.described import PluginSystem
from tests.support.recording_plugin import command, opened, session, write_plugin
from tests.support.standin import Answer

TOOL = {"name": "Bash", "input": {"command": "echo hi"}, "output": "hi"}
TURNS = [{"user": f"Prompt {n}", "tools": [TOOL] if n == 3 else []} for n in range(9)]


def kinds_in(config):
    (path,) = config.glob("projects/*/*.jsonl")
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    kinds = Counter((r["type"], r.get("subtype") or r.get("attachment", {}).get("type")) for r in records)
    fields = {(r["attachment"]["type"], key) for r in records for key in r.get("attachment", ()) if key != "blank"}
    return kinds, path.stat().st_size, fields


@pytest.mark.real
def test_it_has_the_same_kinds_of_record_and_about_as_many(tmp_path, claude_code, standin):
    def respond(call):
        if not call.body.get("tools"):
            return '{"title": "Session"}'
        return Answer(tools=[("Bash", TOOL["input"])]) if "Prompt 3" in call.last_user else "Got it."

    standin.respond = respond
    (project := tmp_path / "project").mkdir()
    subprocess.run(["git", "init", "-q", project], check=True)
    hooks = {"SessionStart": [command("echo Hello")], "PostToolUse": [command("echo {}")], "Stop": [command("true")]}
    plugin = write_plugin(tmp_path / "plugin", hooks)
    state = {
        "hasCompletedOnboarding": True,
        "customApiKeyResponses": {"approved": [claude_code.env["ANTHROPIC_API_KEY"]]},
        "projects": {str(project): {"hasTrustDialogAccepted": True}},
    }
    (claude_code.config / ".claude.json").write_text(json.dumps(state))
    terminal, theirs = pty.openpty()
    words = [
        claude_code.binary,
        "--plugin-dir",
        plugin,
        "--permission-mode",
        "default",
        "--allowedTools",
        "Bash(echo *)",
    ]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    screen = bytearray()

    def until(condition, retyped=b""):
        deadline = time.monotonic() + 180
        while not condition():
            assert time.monotonic() < deadline, screen[-2000:]
            if select.select([terminal], [], [], 0.3)[0]:
                screen.extend(os.read(terminal, 65536))
            else:
                os.write(terminal, retyped)  # An Enter that comes too soon is taken as part of a paste.

    def turns_done():
        return sum(
            path.read_bytes().count(b'"turn_duration"') for path in claude_code.config.glob("projects/*/*.jsonl")
        )

    env = {**claude_code.env, "TERM": "xterm"}
    with subprocess.Popen(words, cwd=project, env=env, start_new_session=True, **streams) as process:
        try:
            until(lambda: b"shortcuts" in screen)
            for number, turn in enumerate(TURNS):
                os.write(terminal, turn["user"].encode())
                until(lambda number=number: turns_done() > number, b"\r")
            os.write(terminal, b"/exit")
            until(lambda: process.poll() is not None, b"\r")
        finally:
            process.kill()
            os.close(terminal)
            os.close(theirs)
    real, real_size, real_fields = kinds_in(claude_code.config)
    with opened(PluginSystem(plugin)) as memory:
        for earlier in memory.sandbox.config.glob("projects/*/*.jsonl"):
            earlier.unlink()
        memory.replay(session(*TURNS))
        ours, size, fields = kinds_in(memory.sandbox.config)
    assert ours.keys() ^ real.keys() <= {("ai-title", None)}  # The title comes from a call that it may not make.
    assert ours.total() == pytest.approx(real.total(), rel=0.15) and size == pytest.approx(real_size, rel=0.25)
    # A plugin may resume the session with the Claude Code in its own SDK, which reads these.
    assert (
        {field for field in real_fields if field[1] in ("addedLines", "content", "snapshot")} <= fields <= real_fields
    )
