"""The run record: `run-<id>.json`."""

from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from membench_plugin.errors import InputError
from membench_plugin.files import MEGABYTE, read_text
from membench_plugin.results.audit import Audit
from membench_plugin.results.figures import OVERALL, Difference, Noise, Summary, SystemTotals
from membench_plugin.results.setting import JudgeInfo, ScenarioInfo, Settings, SystemInfo
from membench_plugin.results.study import Study
from membench_plugin.results.trial import Trial, Usage

FORMAT = 1
MAX_RECORD_BYTES = 2048 * MEGABYTE

State = Literal["running", "finished", "stopped"]
Record = TypeVar("Record")


class Run(Struct, kw_only=True):
    format: int = FORMAT
    id: str
    started: str = ""
    state: State = "finished"
    stopped: str | None = None
    """Why a partial run ended."""
    seconds: float | None = None
    versions: dict[str, str] = {}
    settings: Settings = Settings()
    judge: JudgeInfo = msgspec.field(default_factory=lambda: JudgeInfo(spec="rules"))
    rejudged_from: str | None = None
    systems: list[SystemInfo] = []
    left_out: list[str] = []
    """What this run did without, and how to get it."""
    verdict: list[str] = []
    caveats: list[str] = []
    summary: list[Summary] = []
    by_position: list[Summary] = []
    """As `summary`, with the fact's position in place of the category."""
    differences: list[Difference] = []
    effects: list[Difference] = []
    """Each variant against the system it varies."""
    noise: list[Noise] = []
    totals: list[SystemTotals] = []
    spent: Usage = Usage()
    """All model use, including judging and trials that were cut short."""
    study: Study | None = None
    audit: Audit | None = None
    scenarios: list[ScenarioInfo] = []
    trials: list[Trial] = []

    @property
    def planned_trials(self) -> int:
        return len(self.systems) * len(self.scenarios) * self.settings.repeat

    @property
    def is_clean(self) -> bool:
        """Every trial ran, and every probe has its score."""
        probes = [probe for trial in self.trials for probe in trial.probes]
        return (
            self.state == "finished"
            and all(trial.status == "ok" for trial in self.trials)
            and not any(view.unjudged for probe in probes for view in probe.views.values())
            and not any(probe.answer and probe.answer.correct is None for probe in probes)
        )

    def figures(self, system: str, view: str, category: str = OVERALL) -> Summary | None:
        wanted = (system, view, category)
        return next((row for row in self.summary if (row.system, row.view, row.category) == wanted), None)


class _Versioned(Struct):
    format: int


def encode(record: object) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def read_record(path: Path, kind: type[Record], what: str) -> Record:
    """Any stored JSON file that carries `format`. Unknown fields are ignored and absent ones take defaults."""
    text = read_text(path, MAX_RECORD_BYTES)
    try:
        if (version := msgspec.json.decode(text, type=_Versioned).format) > FORMAT:
            raise InputError(f"{path}: format {version} was written by a newer membench. Update membench.")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: this is not a whole {what} ({error}). Use the file as membench wrote it.") from None


def read_run(path: Path) -> Run:
    return read_record(path, Run, "run record")
