"""Mem0's two optional search signals. Each needs a download, and without it Mem0 goes on with a mere warning."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from membench_plugin import paths
from membench_plugin.files import write_atomically

BM25_MODEL = "Qdrant/bm25"
_STOP_WORDS = "english.txt"  # All that the model consists of, for the language that Mem0 uses.
_TIMEOUT = 3.0


def fetch_bm25() -> None:
    """One short attempt for the whole process; fastembed's own takes 12 s to fail, in every trial."""
    _fetch(_folder())


def has_bm25() -> bool:
    return (_folder() / _STOP_WORDS).is_file()


def bm25_encoder() -> Any:
    """The encoder that Mem0 would build, from the cache alone; None if the model was never fetched."""
    if not has_bm25():
        return None
    from fastembed import SparseTextEmbedding

    folder = _folder()
    return SparseTextEmbedding(BM25_MODEL, cache_dir=str(folder.parent), specific_model_path=str(folder))


def has_entities() -> bool:
    from mem0.utils import spacy_models

    # Both are tried now: each warns on its first failure, which in a replay would count as a fault.
    return None not in (spacy_models.get_nlp_full(), spacy_models.get_nlp_lemma())


def _folder() -> Path:
    return paths.cache_dir() / "models" / "bm25"


@cache
def _fetch(folder: Path) -> None:
    if (folder / _STOP_WORDS).is_file():
        return
    from huggingface_hub import get_session, hf_hub_url

    with suppress(Exception):  # Whatever the transport raises, the trial is marked as running without BM25.
        url = hf_hub_url(BM25_MODEL, _STOP_WORDS, endpoint=os.environ.get("HF_ENDPOINT"))
        reply = get_session().get(url, timeout=_TIMEOUT)
        # A captive portal answers 200 too.
        if reply.status_code == 200 and "the" in reply.text.splitlines():
            write_atomically(folder / _STOP_WORDS, reply.text)
