"""One trial's adapter: plain data goes in, and rows come out."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.results.row import Row
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, OptionValue, Question, TrialContext
from membench_plugin.systems.generic.adapter.declaration import Declaration
from membench_plugin.systems.generic.adapter.process import AdapterProcess
from membench_plugin.systems.generic.adapter.target import Target
from membench_plugin.text import encodable

_CLOSE_TIMEOUT = 10.0


class AdapterMemory(Memory):
    def __init__(
        self, target: Target, declared: Declaration, options: Mapping[str, OptionValue], context: TrialContext
    ) -> None:
        self._target = target
        self._declared = declared
        self._options = dict(options)
        self._context = context
        self._worker: AdapterProcess | None = None

    def start(self) -> AdapterProcess:
        if self._worker is None:
            sandbox, diagnostics = self._context.sandbox, self._context.diagnostics
            folder = sandbox.home / "adapter"
            folder.mkdir(exist_ok=True)
            self._worker = AdapterProcess(
                self._target, sandbox, lambda fault: diagnostics.fault(fault, "adapter faults")
            )
            self._worker.load()
            self._ask("open", str(folder), self._options, doing="__init__()", timeout=self._declared.timeout)
        return self._worker

    def replay(self, session: Session) -> None:
        plain = {**session.model_dump(mode="json"), "directory": str(self._context.sandbox.project(session.project))}
        self._call("replay", plain, timeout=self._declared.timeout * len(session.turns))

    def drain(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        self._ask("drain", doing="drain()", timeout=timeout, waits_for_model=False)
        while self._model_is_busy():
            if time.monotonic() > deadline:
                raise TrialTimeoutError(f"{self._target}: a model call outlasted {timeout:g} s. Raise --drain-timeout.")
            time.sleep(0.02)

    def stored(self) -> list[Row] | None:
        return self._rows("stored")

    def search(self, question: Question, top_k: int) -> list[Row] | None:
        return self._rows("search", self._plain(question), top_k)

    def injected(self, question: Question) -> list[Row] | None:
        rows = self._rows("injected", self._plain(question))
        if rows is not None and self._declared.injected_writes:
            self.close()
            self._context.sandbox.rollback()
        return rows

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker is None:
            return
        if worker.is_usable and "close" in self._declared.methods:
            with suppress(TrialError):  # Every result is in by now, and the files are about to be deleted.
                worker.ask("call", "close", [], doing="close()", timeout=_CLOSE_TIMEOUT)
        worker.close()

    def _plain(self, question: Question) -> dict[str, Any]:
        return {
            "text": question.text,
            "project": question.project,
            "at": question.at.isoformat().replace("+00:00", "Z") if question.at else None,
            "directory": str(self._context.sandbox.project(question.project)),
        }

    def _rows(self, method: str, *arguments: Any) -> list[Row] | None:
        if method not in self._declared.methods:
            return None
        returned = self._call(method, *arguments, timeout=self._declared.timeout)
        try:
            return read_rows(returned)
        except ValueError as error:
            advice = 'Return a list of strings, or of dicts with a "text".'
            raise TrialError(f"{self._target}: {method}() returned {error}. {advice}", "adapter-reply") from None

    def _call(self, method: str, *arguments: Any, timeout: float) -> Any:
        return self._ask("call", method, arguments, doing=f"{method}()", timeout=timeout)

    def _ask(self, task: str, *arguments: Any, doing: str, timeout: float, waits_for_model: bool = True) -> Any:
        def excused() -> bool:
            return waits_for_model and self._model_is_busy()

        try:
            return self.start().ask(task, *arguments, doing=doing, timeout=timeout, excused=excused)
        except TrialError as error:
            if self._context.model and error.kind == "adapter-exception":
                self._context.model.check()  # An outage or a spent budget is the cause, and not the adapter.
            raise

    def _model_is_busy(self) -> bool:
        return bool(self._context.model and self._context.model.in_flight)


def read_rows(returned: Any) -> list[Row]:
    """Raises `ValueError`, which says what was returned instead."""
    if not isinstance(returned, list):
        raise ValueError("None" if returned is None else f"a {type(returned).__name__}")
    return [_read_row(item, number) for number, item in enumerate(returned, start=1)]


def _read_row(item: Any, number: int) -> Row:
    fields = {"text": item} if isinstance(item, str) else item
    if isinstance(fields, dict):
        fields = {key: _encodable(value) for key, value in fields.items() if value is not None and key.isascii()}
        if isinstance(fields.get("source"), str):
            fields["source"] = [fields["source"]]
    try:
        row = msgspec.convert(fields, Row)
    except (msgspec.ValidationError, OverflowError) as error:
        raise ValueError(f"a bad row {number}: {str(error).replace('`$.', '`')}") from None
    return row if row.score is None or math.isfinite(row.score) else msgspec.structs.replace(row, score=None)


def _encodable(value: Any) -> Any:
    if isinstance(value, list):
        return [encodable(part) if isinstance(part, str) else part for part in value]
    return encodable(value) if isinstance(value, str) else value
