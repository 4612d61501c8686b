import os
import pty
import subprocess
import sys
from contextlib import suppress

from tests.support.suites import write_suite

WORDS = [sys.executable, "-m", "membench_plugin", "run", "--system", "notes", "--model", "none", "--suite"]


def test_a_terminal_gets_a_bar_and_its_cursor_back(tmp_path):
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen([*WORDS, write_suite(tmp_path / "s")], stdout=subprocess.DEVNULL, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert "━" in shown.decode() and b"2/2 trials" in shown
    assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")


def test_under_the_slash_command_progress_stays_apart_from_messages(tmp_path):
    env = {**os.environ, "MEMBENCH_PROGRESS_FILE": str(tmp_path / "progress")}
    done = subprocess.run([*WORDS, write_suite(tmp_path / "s")], env=env, capture_output=True, text=True)
    assert done.stderr == "2 scenarios on notes\n"
    assert (tmp_path / "progress").read_text().startswith("Preparing notes\n0/2 trials")
