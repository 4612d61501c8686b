"""Mem0's open-source library: as it ships, and with extraction off."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from typing import ClassVar

from membench_plugin.errors import InputError, SetupError
from membench_plugin.models import embeddings
from membench_plugin.notices import Kind, Notice, Tell
from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, OptionValue, Switch, System, TrialContext, Workload
from membench_plugin.systems.known.mem0 import boosts, language, library
from membench_plugin.systems.known.mem0.memory import ExtractingMemory, VerbatimMemory
from membench_plugin.systems.known.mem0.store import DEFAULT_THRESHOLD, Store
from membench_plugin.text import count_tokens

PROMPT_TOKENS = 8_900
"""Mem0's system prompt by the harness's ruler, with room for the earlier messages and memories that it adds."""
SECONDS_PER_WRITE = 0.05


class BuiltOnMem0(System):
    """A system whose rows live in Mem0's embedded store."""

    megabytes = 30
    ranges: ClassVar[dict[str, tuple[float, float]]] = {"threshold": (0, 1)}
    """The least and the most that each numeric switch may be."""

    def __init__(self, path: Path | None = None, options: Mapping[str, OptionValue] | None = None) -> None:
        super().__init__(path, options)
        for name, value in self.options.items():
            if name in self.ranges and not self.ranges[name][0] <= float(value) <= self.ranges[name][1]:
                least, most = self.ranges[name]
                raise InputError(f"{self.name}: {name} cannot be {value}. Give a number from {least} to {most}.")

    def version(self) -> str:
        return metadata.version("mem0ai")

    def unavailable(self) -> str | None:
        if self.path is not None:
            return f"{self.name} takes no path. To measure another copy of Mem0, attach it as `module:Class=PYTHON`."
        try:
            metadata.version("mem0ai")
        except metadata.PackageNotFoundError:
            return "mem0ai is not installed. Install membench again."
        return None

    def prepare(self) -> None:
        if reason := self.unavailable():
            raise SetupError(reason)
        embeddings.ensure_model()
        boosts.fetch_bm25()
        library.load()

    def sources(self) -> list[Path]:
        return [language.SPACY.installation.receipt] if language.SPACY.installation.is_installed() else []

    def set_up(self, tell: Tell) -> Notice | None:
        """Mem0 runs without its optional parts, so one that cannot be had is told of and is no failure."""
        if reason := self.unavailable():
            raise SetupError(reason)
        lacking = []
        try:
            language.SPACY.installation.install(tell)
        except SetupError as error:
            wheel = f"MEMBENCH_SPACY_MODEL can name a wheel of {language.MODEL} {language.MODEL_VERSION}."
            lacking.append(f"It has no entity boosts. {error}\n{wheel}")
        self.prepare()
        language.make_importable()
        if not boosts.has_bm25():
            lacking.append(f"It has no BM25: {boosts.BM25_MODEL} could not be fetched. HF_ENDPOINT can name a mirror.")
        ready = str(Notice(Kind.READY, self.name))
        return Notice(Kind.OTHER, detail="\n".join([ready, *lacking])) if lacking else None


_THRESHOLD = Switch("threshold", DEFAULT_THRESHOLD, "the least similarity that a search returns", retrieval_only=True)


class Mem0RawSystem(BuiltOnMem0):
    name = "mem0-raw"
    summary = "Mem0 with no model: keeps each message word for word"
    switches = (_THRESHOLD,)

    def estimate(self, session: Session) -> Workload:
        return Workload(seconds=2 * SECONDS_PER_WRITE * len(session.turns))

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[Memory]:
        context.diagnostics.settings["infer"] = "False"
        with Store.open(context) as store:
            yield VerbatimMemory(store, float(self.options["threshold"]))


class Mem0System(BuiltOnMem0):
    name = "mem0"
    summary = "stock Mem0: a model picks out facts, which are searched by meaning"
    switches = (_THRESHOLD,)
    needs_model = True

    def estimate(self, session: Session) -> Workload:
        calls = len(session.turns)
        said = sum(count_tokens(turn.user + (turn.assistant or "")) for turn in session.turns)
        return Workload(calls, calls * PROMPT_TOKENS + said, calls * 150, calls * SECONDS_PER_WRITE)

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[Memory]:
        with Store.open(context) as store:
            yield ExtractingMemory(store, float(self.options["threshold"]), context)
