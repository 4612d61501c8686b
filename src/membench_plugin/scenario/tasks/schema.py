"""A task as it is written, and as a trial gets it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field

from membench_plugin.scenario.schema import DEFAULT_PROJECT, Category, Name, Session, Strict, Text, Turn
from membench_plugin.scenario.tasks.placeholders import fill_command, fill_text

TASK_FORMAT = 1
COMMAND_KEYS = ("done", "obeyed", "naive", "informed")

Tree = dict[str, bytes]
"""A repository's files, by their paths in it."""


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed), Field(min_length=1)]
FileText = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]


class _InRepository(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    project: Name | None = None
    """The repository's name. By default that of its fixture's folder."""
    fixture: Text | None = None
    """A folder with the repository's files, in or below the task file's folder."""
    files: dict[str, FileText] = Field(default_factory=dict)
    """Files by path, laid over the fixture's."""


class Teaching(_InRepository):
    """An earlier session. It is in the task's own repository unless it names another."""

    turns: Texts


class WrittenTask(_InRepository):
    format: Literal[1] = 1
    id: Name
    category: Category = "general"
    description: str | None = None
    values: dict[str, Texts] = Field(default_factory=dict)
    teach: Annotated[tuple[Teaching, ...], BeforeValidator(_listed), Field(min_length=1)]
    lesson: Text
    """What `oracle` is handed."""
    task: Text
    done: Text
    obeyed: Text
    naive: Text | None = None
    """Commands that do the task without the lesson. What they print is the final answer."""
    informed: Text | None = None


class Task(WrittenTask):
    """It carries its fixtures, so that a trial needs no file. A trial runs `task.drawn(repeat)`."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    fixtures: dict[str, Tree] = Field(default_factory=dict)
    source: Path | None = None
    """Its file, which the agent must not read."""

    def digest(self) -> str:
        """A hash of the content, fixtures included. Defaults are left out, so that a new key changes no hash."""
        content = self.model_dump(mode="json", exclude_defaults=True, exclude={"source"})
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]

    def draw(self, repeat: int) -> dict[str, str]:
        """One entry of each list, the same on every machine. None comes again before all have had their turn."""

        def shuffled(name: str) -> list[str]:
            return sorted(self.values[name], key=lambda v: hashlib.sha256(f"{self.id}\0{name}\0{v}".encode()).digest())

        return {name: shuffled(name)[repeat % len(entries)] for name, entries in self.values.items()}

    def drawn(self, repeat: int) -> Self:
        return self.with_values(self.draw(repeat))

    def with_values(self, values: Mapping[str, str]) -> Self:
        """With no placeholder left. Each list in its `values` holds the one entry that was used."""

        def files_of(part: _InRepository) -> dict[str, str]:
            return {path: fill_text(text, values) for path, text in part.files.items()}

        teach = tuple(
            part.model_copy(update={"turns": tuple(fill_text(t, values) for t in part.turns), "files": files_of(part)})
            for part in self.teach
        )
        commands = {key: fill_command(text, values) for key in COMMAND_KEYS if (text := getattr(self, key))}
        prose = {"lesson": fill_text(self.lesson, values), "task": fill_text(self.task, values)}
        used = {name: (value,) for name, value in values.items()}
        return self.model_copy(update={"values": used, "teach": teach, "files": files_of(self), **prose, **commands})

    def project_of(self, part: _InRepository) -> str:
        own = self.project or (Path(self.fixture).name if self.fixture else DEFAULT_PROJECT)
        return own if part is self else part.project or (Path(part.fixture).name if part.fixture else own)

    def teaching_sessions(self) -> list[Session]:
        return [self._session(part, part.turns, f"teach{n}.") for n, part in enumerate(self.teach, start=1)]

    def task_session(self) -> Session:
        return self._session(self, (self.task,), "task.")

    def repositories(self) -> dict[str, Tree]:
        """Each project's files, by its name."""
        trees: dict[str, Tree] = {}
        for part in (self, *self.teach):
            tree = trees.setdefault(self.project_of(part), {})
            if not tree:
                tree |= self.fixtures[part.fixture] if part.fixture else {}
                tree |= {path: text.encode() for path, text in part.files.items()}
        return trees

    def _session(self, part: _InRepository, prompts: tuple[str, ...], label: str) -> Session:
        turns = tuple(Turn(id=f"{label}{n}", user=prompt, assistant=None) for n, prompt in enumerate(prompts, start=1))
        return Session(project=self.project_of(part), turns=turns)
