"""From a data set's file to scenario files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from membench_plugin.capture.datasets.kai import Window, read_kai
from membench_plugin.capture.datasets.locomo import read_locomo
from membench_plugin.capture.datasets.longmemeval import read_longmemeval
from membench_plugin.capture.datasets.memoryagentbench import CHUNK_CHARS, read_memoryagentbench
from membench_plugin.capture.datasets.repairs import Repairs
from membench_plugin.capture.datasets.sampling import sample
from membench_plugin.capture.datasets.writing import Written, write_scenarios
from membench_plugin.scenario.schema import Scenario


@dataclass(frozen=True)
class Import:
    """The options of `membench import`."""

    format: Literal["locomo", "longmemeval", "memoryagentbench", "kai"]
    source: Path
    out: Path
    unit: Literal["turn", "session"] = "turn"
    sample: int | None = None
    seed: int = 0
    force: bool = False
    errata: Path | None = None
    captions: bool = False
    chunk_chars: int = CHUNK_CHARS
    probes: Path | None = None
    facts: Path | None = None
    since: datetime | None = None
    until: datetime | None = None
    chat: Sequence[str] = ()

    def carry_out(self) -> tuple[Written, Repairs]:
        repairs = Repairs()
        scenarios = sample(self._read, repairs, self.sample, self.seed) if self.sample else self._read(repairs)
        return write_scenarios(scenarios, self.out, repairs, replace=self.force), repairs

    def _read(self, repairs: Repairs) -> Iterable[Scenario]:
        match self.format:
            case "locomo":
                return read_locomo(self.source, repairs, self.unit, self.errata, self.captions)
            case "longmemeval":
                return read_longmemeval(self.source, repairs, self.unit)
            case "memoryagentbench":
                return read_memoryagentbench(self.source, repairs, self.unit, self.chunk_chars)
            case "kai":
                window = Window(self.since, self.until, tuple(self.chat))
                return [read_kai(self.source, repairs, self.probes, self.facts, window)]
