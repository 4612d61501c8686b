"""One trial's use of the model: what it asked, what that cost, and what went wrong."""

import threading
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from membench_plugin.errors import RunStoppedError, TrialError
from membench_plugin.models.base import Backend, ModelError, Reply, Request
from membench_plugin.models.gateway import equipment
from membench_plugin.models.meter import Meter, Role
from membench_plugin.notices import Notice, StopError, stop_of
from membench_plugin.results.trial import Usage

_ABANDONED = "model-abandoned"


class ModelAccess(Meter):
    def __init__(self, backend: Backend, url: str, key: str, role: Role = "system") -> None:
        super().__init__(role)
        self.anthropic_url = url
        self.openai_url = f"{url}/v1"
        self.key = key
        self.model = backend.spec.partition(":")[2] or backend.spec
        self.in_flight = 0
        self.last_activity = time.monotonic()
        self.shown: list[str] = []
        """What the system's own model was shown. An agent sees every fact, and extracts none."""
        self.adaptations: set[str] = set()
        self._backend = backend
        self._lock = threading.Lock()
        self._revoked = False
        self._stopped: Notice | None = None
        self._failures: dict[Hashable, tuple[str, str]] = {}
        self._awaited: list[Hashable] = []

    def equip(self, bin_dir: Path) -> dict[str, str]:
        """Writes a `claude` that leads to the gateway, and returns the variables that lead SDKs there."""
        equipment.write_claude(bin_dir, self.anthropic_url, self.key)
        return equipment.sdk_variables(self.anthropic_url, self.openai_url, self.key)

    def complete(self, request: Request) -> Reply:
        """A metered call from this process. It raises, and `check` reports the failure even if that is swallowed."""
        with self.busy(), self.awaiting(request):
            return self.answer(request, lambda: True)

    def check(self) -> None:
        """Raises if the system was denied an answer, since what it then lacks is not its own forgetting.

        A failure is forgiven once the same prompt has been answered, and held back while it is being asked again.
        """
        with self._lock:
            if self._stopped:
                raise StopError(self._stopped)
            standing = [failure for subject, failure in self._failures.items() if subject not in self._awaited]
        if standing:
            message, kind = standing[0]
            raise TrialError(message + (f" ({len(standing) - 1} more like it)" if standing[1:] else ""), kind)

    def forgive_abandoned(self) -> None:
        """For callers that membench itself has ended."""
        with self._lock:
            self._failures = {key: failure for key, failure in self._failures.items() if failure[1] != _ABANDONED}

    # The rest is the gateway's side.

    def revoke(self) -> None:
        self._revoked = True

    @contextmanager
    def busy(self) -> Iterator[None]:
        self._count(+1)
        try:
            yield
        finally:
            self._count(-1)

    @contextmanager
    def awaiting(self, request: Request) -> Iterator[None]:
        with self._lock:
            self._awaited.append(_subject(request))
            if self.role == "system":
                self.shown.append(request.text)
        try:
            yield
        finally:
            with self._lock:
                self._awaited.remove(_subject(request))

    def answer(self, request: Request, wanted: Callable[[], bool]) -> Reply:
        try:
            reply = self._backend.complete_if_wanted(request, lambda: wanted() and not self._revoked)
        except RunStoppedError as error:
            self._stopped = stop_of(error)
            raise
        except Exception as error:
            with self._lock:
                self.usage += error.usage if isinstance(error, ModelError) else Usage()
                if wanted():
                    self._failures[_subject(request)] = f"A model call failed: {error}", "model"
            raise
        with self._lock:
            self.add(reply)
            if wanted():
                self._failures.pop(_subject(request), None)
        self.note(reply.adaptations)
        return reply

    def note(self, adaptations: Iterable[str]) -> None:
        with self._lock:  # A new set, so that a reader never sees one change under it.
            self.adaptations = self.adaptations | {str(adaptation) for adaptation in adaptations}

    def note_abandoned(self, request: Request, seconds: float) -> None:
        message = f"The system gave up on a model call after {seconds:.0f} s. Lower -j, or use a faster model."
        with self._lock:
            self._failures[_subject(request)] = message, _ABANDONED

    def note_unserved(self, cause: str) -> None:
        with self._lock:
            self._failures[cause] = f"The model gateway cannot serve the system's request: {cause}.", "model-request"

    def _count(self, change: int) -> None:
        with self._lock:
            self.last_activity = time.monotonic()
            self.in_flight += change


def _subject(request: Request) -> Hashable:
    """What a retry has in common with the call that it repeats."""
    return request.system, request.messages
