import pytest

from membench_plugin.models import embeddings
from membench_plugin.systems.known.mem0 import boosts
from tests.support import mem0_model
from tests.systems.known.mem0.trials import gateway_to


@pytest.fixture(autouse=True)
def bm25_folder(tmp_path, monkeypatch):
    """BM25 is off unless a test fills this folder, whatever the shared cache holds."""
    embeddings.ensure_model()
    monkeypatch.setattr(boosts, "_folder", lambda: tmp_path / "bm25")
    return tmp_path / "bm25"


@pytest.fixture
def gateway(standin, monkeypatch):
    standin.respond = mem0_model.respond
    with gateway_to(standin, monkeypatch) as opened:
        yield opened
