"""A seeded sample of a data set's questions. Histories stay whole."""

import hashlib
import heapq
from collections.abc import Callable, Iterable, Iterator

from membench_plugin.capture.datasets.repairs import Repairs
from membench_plugin.scenario.schema import Scenario

Reader = Callable[[Repairs], Iterable[Scenario]]


def sample(read: Reader, repairs: Repairs, size: int, seed: int) -> Iterator[Scenario]:
    """Reads the source twice, so that only one history is in memory at a time."""

    # Unlike random.sample, a hash draws the same on every Python, and a larger sample holds each smaller one.
    def lot(question: tuple[str, int]) -> bytes:
        return hashlib.sha256(f"{seed}/{question[0]}/{question[1]}".encode()).digest()

    questions = [(scenario.id, index) for scenario in read(Repairs()) for index in range(len(scenario.probes))]
    drawn = set(heapq.nsmallest(size, questions, key=lot))
    for scenario in read(repairs):
        if probes := tuple(probe for index, probe in enumerate(scenario.probes) if (scenario.id, index) in drawn):
            note = f"From a sample of {len(drawn)} of {len(questions)} questions, seed {seed}."
            description = f"{scenario.description or ''} {note}".strip()
            yield scenario.model_copy(update={"probes": probes, "description": description})
    repairs.count(
        "Questions outside the sample, left out (the counts above cover them too)", len(questions) - len(drawn)
    )
