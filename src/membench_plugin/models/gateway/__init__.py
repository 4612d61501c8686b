"""A loopback endpoint through which sandboxed systems reach the run's one model, metered by trial."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

from membench_plugin.errors import SetupError
from membench_plugin.models.base import Backend
from membench_plugin.models.gateway.access import ModelAccess
from membench_plugin.models.meter import Role

__all__ = ["Gateway", "ModelAccess"]


class Gateway:
    """Serves while its `with` block lasts. The back ends stay their owner's to close.

    `backend` serves the systems. `agent`, from `open_agent`, serves the leases of that role. Either may stand alone.
    """

    url: str

    def __init__(self, backend: Backend | None, agent: Backend | None = None) -> None:
        self._backend = backend
        self._agent = agent or backend
        self._leases: dict[str, ModelAccess] = {}
        self._serving = ExitStack()

    def __enter__(self) -> Self:
        from membench_plugin.models.gateway.routes import application
        from membench_plugin.models.gateway.server import serve

        self.url = self._serving.enter_context(serve(application(self._leases.get)))
        return self

    def __exit__(self, *_: object) -> None:
        self._serving.close()

    @contextmanager
    def lease(self, role: Role = "system") -> Iterator[ModelAccess]:
        """One role's access in one trial, with a key that is worthless once the block ends."""
        if not (backend := self._agent if role == "agent" else self._backend):
            raise SetupError(f"This run has no model for the {role}. Pass --model.")
        access = ModelAccess(backend, self.url, f"sk-membench-{secrets.token_hex(24)}", role)
        self._leases[access.key] = access
        try:
            yield access
        finally:
            del self._leases[access.key]
            access.revoke()
