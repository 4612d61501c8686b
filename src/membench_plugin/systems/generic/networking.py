"""Keeping the user's own servers out of a system's reach."""

import errno
import re
import socket
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from filelock import FileLock

from membench_plugin import paths
from membench_plugin.errors import TrialError
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.sandbox.activity import is_installer
from membench_plugin.host.sandbox.environment import mirror_ports
from membench_plugin.host.sandbox.network.proxy import Proxy
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.support.installation import STEP_SECONDS

_PORT = re.compile(
    rb"(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])[\"']?\s*[:,/ ]\s*(\d{4,5})\b"
    rb"|(?<![a-z])port(?![a-z])[^\n\d]{0,40}?(\d{4,5})\b|listen\((\d{4,5})\b|[a-z]Port\W{1,6}(\d{4,5})\b",
    re.IGNORECASE,
)
_IDLE_SECONDS = 3.0
_TURN = threading.Lock()


def named_ports(contents: Iterable[bytes]) -> set[int]:
    """The ports that a system's code and settings name. One that it computes is not found."""
    found = {int(b"".join(groups)) for content in contents for groups in _PORT.findall(content)}
    return {port for port in found if 1024 <= port < 65536}


def taken_port(ports: Iterable[int]) -> str | None:
    """Why a system with these ports must not run on the machine's own network now. Nothing is connected to."""
    for port in sorted(ports):
        for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET, ""), (socket.AF_INET6, "::1")):
            try:
                with socket.socket(family) as trial:
                    trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                    trial.bind((host, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    return (
                        f"something is listening on its port {port}, perhaps your own copy, which a trial would write "
                        "into. Stop that for the run, or give the system a port of its own with a descriptor."
                    )
    return None


@contextmanager
def alone_on_the_network(sandbox: Sandbox, ports: Iterable[int]) -> Iterator[None]:
    """Without a private network, trials that may use one fixed port take turns, across all runs."""
    paths.cache_dir().mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        held.enter_context(_TURN)
        held.enter_context(FileLock(paths.cache_dir() / "network.lock"))
        if reason := taken_port(ports):
            raise TrialError(reason, "port")
        held.callback(sandbox.end_processes)  # Its server must be gone before the next trial's turn.
        yield


def isolate(context: TrialContext) -> None:
    context.sandbox.make_private()
    if context.model and (port := urlsplit(context.model.anthropic_url).port):
        context.sandbox.admit(port)


def open_for_installing(sandbox: Sandbox) -> None:
    """A private network gets a way out through a proxy. Time limits stand still while something is being fetched."""
    ports = mirror_ports()
    proxy = Proxy(ports)
    if sandbox.network:
        url = f"http://127.0.0.1:{sandbox.network.serve(proxy.handle)}"
        for name in [name for name in sandbox.env if name.lower().endswith("_proxy")]:
            del sandbox.env[name]
        sandbox.env |= dict.fromkeys(
            ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY", "npm_config_https_proxy"), url
        )
        sandbox.env |= dict.fromkeys(("no_proxy", "NO_PROXY"), "localhost,127.0.0.1,::1") | {"NODE_USE_ENV_PROXY": "1"}
        for port in ports:
            sandbox.admit(port)
        with suppress(OSError):  # The proxy alone serves most installers.
            sandbox.network.open_the_web(proxy.pass_on)
    deadline = time.monotonic() + STEP_SECONDS

    def is_installing() -> bool:
        now = time.monotonic()
        return now < deadline and (
            now - proxy.last_traffic < _IDLE_SECONDS or any(map(is_installer, sandbox.processes()))
        )

    sandbox.is_installing = is_installing
