"""The cap on what one run may spend, shared by the gateway and the judge."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from membench_plugin.models.prices import UNKNOWN_PRICE
from membench_plugin.notices import Kind, Notice, StopError
from membench_plugin.results.trial import Usage

DEFAULT_MAX_COST = 10.0
_NOTHING = Usage()


def capped_cost(usage: Usage) -> float:
    """What `usage` counts for against the cap. Without a price, that goes by its tokens."""
    return UNKNOWN_PRICE.of(usage.input_tokens, usage.output_tokens) if usage.cost_usd is None else usage.cost_usd


class Budget:
    """Safe to use from many threads. `on_charge` is given each charge, one at a time."""

    def __init__(
        self, max_cost: float, spent: Usage = _NOTHING, on_charge: Callable[[Usage], None] | None = None
    ) -> None:
        self.max_cost = max_cost
        self.spent = spent
        self.stopped: Notice | None = None
        self._on_charge = on_charge
        self._counted = capped_cost(spent)
        self._reserved: list[float] = []
        self._changed = threading.Condition()

    @property
    def remaining(self) -> float:
        return max(0.0, self.max_cost - self._counted)

    def stop(self, reason: Notice) -> None:
        """Refuses every later call. The first reason stands."""
        with self._changed:
            self.stopped = self.stopped or reason
            self._changed.notify_all()

    def check(self) -> None:
        if self.stopped:
            raise StopError(self.stopped)

    def wait(self, seconds: float) -> None:
        """A pause that ends, with `RunStoppedError`, as soon as the run is stopped."""
        with self._changed:
            self._changed.wait_for(lambda: self.stopped, seconds)
        self.check()

    @contextmanager
    def reserve(self, at_most: Usage) -> Iterator[None]:
        """Admits one call, which waits while those in flight could use up the rest.

        The cap is therefore passed by one call at most, however many run at once.
        """
        cost = capped_cost(at_most)
        with self._changed:
            self._changed.wait_for(lambda: self.stopped or not self._reserved or sum(self._reserved) < self.remaining)
            self._stop_if_spent()
            self.check()
            self._reserved.append(cost)
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(cost)
                self._changed.notify_all()

    def charge(self, usage: Usage) -> None:
        with self._changed:
            self.spent += usage
            self._counted += capped_cost(usage)
            self._stop_if_spent()
            if self._on_charge:
                self._on_charge(usage)

    def _stop_if_spent(self) -> None:
        if self._counted < self.max_cost:
            return
        cap, rates = f"{self.max_cost:g}", (f"{UNKNOWN_PRICE.input:g}", f"{UNKNOWN_PRICE.output:g}")
        if self.spent.cost_usd is None:
            self.stop(Notice(Kind.CAP_REACHED_UNPRICED, cap, self.spent.tokens, rates))
        else:
            self.stop(Notice(Kind.CAP_REACHED, cap))
