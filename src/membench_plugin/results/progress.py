"""How far a run has come: `progress.json`."""

from msgspec import Struct
from msgspec.structs import replace

from membench_plugin.notices import Kind, Notice
from membench_plugin.results.run import FORMAT, State
from membench_plugin.results.trial import Usage


class Progress(Struct, kw_only=True):
    """Small, so that `status` need not read the trials."""

    format: int = FORMAT
    state: State = "running"
    stopped: str | None = None
    stop: Notice | None = None
    """The same, typed. A file without it holds only the words."""
    pid: int | None = None
    systems: list[str] = []
    planned: int = 0
    done: int = 0
    failed: int = 0
    seconds: float = 0.0
    spent: Usage = Usage()
    max_cost: float | None = None
    out: str | None = None

    def ended(self, stop: Notice | None) -> "Progress":
        """Finished, or stopped for this reason."""
        return replace(self, state="stopped" if stop else "finished", stop=stop, stopped=stop and str(stop))

    @property
    def reason(self) -> Notice | None:
        return self.stop or (Notice(Kind.OTHER, detail=self.stopped) if self.stopped else None)
