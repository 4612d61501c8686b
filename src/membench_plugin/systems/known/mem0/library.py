"""Importing Mem0 so that it reports nothing, downloads nothing, prints nothing and leaves ~/.mem0 alone."""

import logging
import os
import threading
import warnings
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache

from membench_plugin import paths
from membench_plugin.errors import SetupError
from membench_plugin.text import one_line

PROVIDER = "membench"
_PROVIDERS = "membench_plugin.systems.known.mem0.providers"

on_warning: ContextVar[Callable[[logging.LogRecord], None] | None] = ContextVar("on_warning", default=None)
"""Who hears what Mem0 logs in this thread. It logs and carries on when it loses a row."""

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
    logger = logging.getLogger("mem0")
    logger.handlers = [_Relay(logging.WARNING)]
    logger.propagate = False
    try:
        with warnings.catch_warnings(action="ignore"):  # Its import turns deprecation warnings on for the process.
            import mem0.vector_stores.qdrant  # noqa: F401
            from mem0.utils import factory, spacy_models
    except (ImportError, OSError) as error:
        raise SetupError(f"Mem0 cannot be loaded ({one_line(str(error))}). Check it with `membench doctor`.") from None
    warnings.filterwarnings("ignore", message="Local mode is not recommended|Payload indexes have no effect")

    factory.LlmFactory.register_provider(PROVIDER, f"{_PROVIDERS}.Llm")
    factory.EmbedderFactory.provider_to_class[PROVIDER] = f"{_PROVIDERS}.Embedder"
    # Given spaCy without its model, Mem0 would install the model itself.
    spacy_models._ensure_model_available = lambda: None
