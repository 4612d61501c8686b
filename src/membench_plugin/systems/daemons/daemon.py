"""A plugin's server, private to one sandbox."""

import http.client
import json
import re
import sqlite3
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.host.processes import end_tree
from membench_plugin.host.sandbox import Argv, Sandbox
from membench_plugin.text import encodable, one_line

if TYPE_CHECKING:
    from membench_plugin.models.gateway import ModelAccess

USER_AGENT = "membench"
START_SECONDS = 240.0
# Trials run side by side, and in each a pool with a thread for every core would spin while it waits.
ONE_THREAD = {"ORT_INTRA_OP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
_REQUEST_SECONDS = 120.0
_POLL_SECONDS = 0.05
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


class Daemon:
    """Whatever goes wrong with it is a `TrialError` that gives the cause."""

    def __init__(self, title: str, sandbox: Sandbox, port: int, argv: Argv, env: Mapping[str, str]) -> None:
        self.title = title
        self.port = port
        self._log = sandbox.tmp / f"daemon-{port}.log"
        self._spawn = partial(sandbox.spawn, argv, env={**ONE_THREAD, **env}, log=self._log)
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        self._log.unlink(missing_ok=True)
        self.process = self._spawn()

    def await_ready(self, ready_path: str) -> None:
        deadline = time.monotonic() + START_SECONDS
        while True:
            self.require_alive()
            try:
                if self._exchange("GET", ready_path, None, 10.0)[0] == 200:
                    return
            except (OSError, http.client.HTTPException):
                pass  # It is not listening yet.
            if time.monotonic() > deadline:
                raise TrialTimeoutError(
                    f"{self.title} was not ready after {START_SECONDS:g} s.{self._last_words()} Lower -j.", "start"
                )
            time.sleep(_POLL_SECONDS)

    def await_idle(self, busy: Callable[[], str | None], model: "ModelAccess | None", timeout: float) -> None:
        """`busy` says what it still has to do. A failed model call ends the wait at once."""
        deadline = time.monotonic() + timeout
        while True:
            self.require_alive()
            work = busy()
            if model:
                work = "a model call has not been answered" if model.in_flight else work
                model.check()
            if work is None:
                return
            if time.monotonic() > deadline:
                raise TrialTimeoutError(
                    f"{self.title} was not done after {timeout:g} s: {work}. Raise --drain-timeout.", "drain"
                )
            time.sleep(_POLL_SECONDS)

    def get(self, path: str, **query: str | int) -> Any:
        encoded = urlencode({name: encodable(str(value)) for name, value in query.items()})
        return self._json("GET", f"{path}?{encoded}" if query else path, None)

    def post(self, path: str, body: Mapping[str, Any]) -> Any:
        return self._json("POST", path, encodable(json.dumps(body, ensure_ascii=False)).encode())

    def require_alive(self) -> None:
        if self.process and (status := self.process.poll()) is not None:
            how = f"signal {-status}" if status < 0 else f"exit status {status}"
            raise TrialError(f"{self.title} died ({how}).{self._last_words()}", "daemon-died")

    def output(self) -> str:
        return _COLOURS.sub("", self._log.read_text(errors="replace")) if self._log.exists() else ""

    def stop(self) -> None:
        # Its state is on disk, and an orderly shutdown takes seconds.
        if self.process and self.process.poll() is None:
            end_tree(self.process)

    def _json(self, method: str, target: str, body: bytes | None) -> Any:
        asked = f"{method} {target.partition('?')[0]}"
        self.require_alive()
        try:
            status, reply = self._exchange(method, target, body, _REQUEST_SECONDS)
        except TimeoutError:
            raise TrialTimeoutError(f"{self.title} hung on {asked} for {_REQUEST_SECONDS:g} s.", "daemon") from None
        except (OSError, http.client.HTTPException) as error:
            time.sleep(0.2)  # Its sockets close a moment before it counts as dead.
            self.require_alive()
            raise TrialError(f"{self.title} did not answer {asked} ({error}).", "daemon") from None
        text = reply.decode(errors="replace")
        try:
            if status == 200:
                return json.loads(text)
        except ValueError:
            pass
        raise TrialError(f"{self.title} answered {asked} with status {status}: {one_line(text)}", "daemon")

    def _exchange(self, method: str, target: str, body: bytes | None, timeout: float) -> tuple[int, bytes]:
        # Unlike the higher-level clients, this one never obeys a proxy variable.
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=timeout)) as connection:
            connection.request(method, target, body, {"User-Agent": USER_AGENT, "Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read()

    def _last_words(self) -> str:
        written = self.output().strip()[-300:]
        return f" Its last output: {one_line(written, 300)}" if written else ""


def listed(reply: Any, key: str, title: str) -> list[dict[str, Any]]:
    """One list of a reply. A reply without it is a fault, not an empty memory."""
    if not isinstance(reply, dict) or reply.get("success") is False or not isinstance(reply.get(key), list):
        raise TrialError(f'{title} gave no list of "{key}": {one_line(json.dumps(reply))}', "daemon")
    records: list[dict[str, Any]] = reply[key]
    return records


def read_database(path: Path, query: str, *parameters: str | int | float) -> list[Any]:
    """Rows from a server's own database, which is left as it is."""
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as database:
            return database.execute(query, parameters).fetchall()
    except sqlite3.Error as error:
        raise TrialError(f"{path.name} cannot be read ({error}).", "store") from None
