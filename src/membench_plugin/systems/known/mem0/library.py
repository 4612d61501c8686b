"""Importing Mem0 so that it reports nothing, downloads nothing, prints nothing and leaves ~/.mem0 alone."""

import logging
import os
import threading
import warnings
from collections.abc import Callable
from contextvars import ContextVar
from datetime import datetime
from functools import cache

from membench_plugin import paths
from membench_plugin.errors import SetupError
from membench_plugin.systems.known.mem0 import language
from membench_plugin.text import one_line

PROVIDER = "membench"
_PROVIDERS = "membench_plugin.systems.known.mem0.providers"

on_warning: ContextVar[Callable[[logging.LogRecord], None] | None] = ContextVar("on_warning", default=None)
"""Who hears what Mem0 logs in this thread. It logs and carries on when it loses a row."""

uses_spacy: ContextVar[bool] = ContextVar("uses_spacy", default=True)
"""Off for a store that was written without it, whose words would not match a query's lemmas."""
said_on: ContextVar[datetime | None] = ContextVar("said_on", default=None)
"""When the messages that Mem0 is adding in this thread were written."""

_lock = threading.Lock()


class _Relay(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if listener := on_warning.get():
            listener(record)


def load() -> None:
    """Call this before any import from `mem0`."""
    with _lock:
        _load()


@cache
def _load() -> None:
    # Both are read at import, which also creates the folder.
    os.environ["MEM0_TELEMETRY"] = "False"
    os.environ["MEM0_DIR"] = str(paths.cache_dir() / "mem0")
    language.make_importable()
    logger = logging.getLogger("mem0")
    logger.handlers = [_Relay(logging.WARNING)]
    logger.propagate = False
    try:
        with warnings.catch_warnings(action="ignore"):  # Its import turns deprecation warnings on for the process.
            import mem0.vector_stores.qdrant  # noqa: F401
            from mem0.memory import main
            from mem0.utils import factory, spacy_models
    except (ImportError, OSError) as error:
        raise SetupError(f"Mem0 cannot be loaded ({one_line(str(error))}). Check it with `membench doctor`.") from None
    warnings.filterwarnings("ignore", message="Local mode is not recommended|Payload indexes have no effect")

    factory.LlmFactory.register_provider(PROVIDER, f"{_PROVIDERS}.Llm")
    factory.EmbedderFactory.provider_to_class[PROVIDER] = f"{_PROVIDERS}.Embedder"
    # Given spaCy without its model, Mem0 would install the model itself.
    spacy_models._ensure_model_available = lambda: None
    spacy_models.get_nlp_full = _if_used(spacy_models.get_nlp_full)
    spacy_models.get_nlp_lemma = _if_used(spacy_models.get_nlp_lemma)
    # Mem0's prompt has a place for the conversation's date, which only its hosted service fills.
    build_prompt = main.generate_additive_extraction_prompt
    main.generate_additive_extraction_prompt = lambda **parts: build_prompt(**parts | dates(said_on.get()))


def dates(at: datetime | None) -> dict[str, str]:
    """For Mem0's prompt, as if it were built on that day. Without them it holds the day of the run."""
    return dict.fromkeys(("timestamp", "current_date"), at.date().isoformat()) if at else {}


def _if_used(load: Callable[[], object]) -> Callable[[], object]:
    return lambda: load() if uses_spacy.get() else None
