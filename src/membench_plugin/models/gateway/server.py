"""Runs an ASGI application on a free loopback port, in a thread."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from membench_plugin.errors import SetupError


@contextmanager
def serve(application: ASGIApp) -> Iterator[str]:
    """Yields the base URL."""
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="critical",
        access_log=False,
        # Longer than clients keep a connection, so that none is closed under a request being sent.
        timeout_keep_alive=3600,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    # asyncio turns Nagle's delay off only where the protocol is spelled out.
    with socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        try:
            listener.bind(("127.0.0.1", 0))
        except OSError as error:
            raise SetupError(
                f"The model gateway cannot listen on 127.0.0.1 ({error.strerror}). Allow local connections."
            ) from None
        thread = threading.Thread(target=server.run, args=([listener],), name="gateway", daemon=True)
        thread.start()
        try:
            while not server.started:
                if not thread.is_alive():
                    raise SetupError("The model gateway did not start. Run `membench doctor`.")
                time.sleep(0.005)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join(10)
