import socket
import subprocess
import sys

import pytest

from membench_plugin.errors import TrialError
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.row import Row
from membench_plugin.systems.base import Memory
from membench_plugin.systems.known import vetting


def holding(sandbox, expression):
    """Starts a process that keeps what the expression opens."""
    program = f"import socket, sys; held = {expression}; print(flush=True); sys.stdin.read()"
    child = sandbox.spawn([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert child.stdout.readline()
    return child


def test_a_connection_to_any_server_but_the_gateway_fails():
    with Sandbox.create() as sandbox, socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        with holding(sandbox, f"socket.create_connection(('127.0.0.1', {port}))"):
            vetting.require_contained(sandbox, {port})
            with pytest.raises(TrialError, match=f"connected to 127.0.0.1:{port}"):
                vetting.require_contained(sandbox, set())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells how a file was opened")
def test_a_file_written_outside_the_sandbox_fails(tmp_path):
    with Sandbox.create() as sandbox, holding(sandbox, "open('own.db', 'w')"):
        vetting.require_contained(sandbox, set())
        outside = f"open({str(tmp_path / 'users.db')!r}, 'w')"
        with holding(sandbox, outside), pytest.raises(TrialError, match=r"writes to .*users\.db"):
            vetting.require_contained(sandbox, set())


def test_a_write_in_the_plugins_folder_fails(tmp_path):
    watch = vetting.FolderWatch(tmp_path)
    watch.require_unchanged()
    (tmp_path / "state.json").touch()
    with pytest.raises(TrialError, match=r"state\.json, in its own folder, changed"):
        watch.require_unchanged()


@pytest.mark.parametrize(("verbatim", "cause"), [(True, "did not store"), (False, "did not find")])
def test_a_logged_prompt_or_a_blind_search_fails(verbatim, cause):
    class Blind(Memory):
        def replay(self, session):
            self.rows = [Row(turn.user, verbatim=verbatim) for turn in session.turns]

        def stored(self):
            return self.rows

    with pytest.raises(TrialError, match=cause):
        vetting.store_then_find(Blind(), 1)
