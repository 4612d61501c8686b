import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from membench_plugin.systems.base import Question
from membench_plugin.systems.known.mem0 import Mem0RawSystem, Mem0System
from tests.systems.known.mem0.trials import session, texts, trial

pytestmark = pytest.mark.real

BY_WORD = "The invoice printer on the third floor has jammed again, so facilities opened a case, zq77."
BY_MEANING = "The ticket is still open and has had no status update."
SAID = session(*({"user": text, "assistant": None} for text in (BY_WORD, BY_MEANING, "Lunch is at noon.")))
QUESTION = Question("ticket status for the jammed zq77")


@pytest.fixture
def hub(monkeypatch):
    """A model hub on loopback."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(server.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.body = [], 200, b"a\nfor\nis\nthe\n"
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def scores(memory):
    return {row.text: row.score for row in memory.search(QUESTION, 5)}


@pytest.mark.parametrize(("status", "body"), [(503, b"the\n"), (200, b"<html>Sign in to the network</html>")])
def test_bm25_is_tried_once_and_its_absence_is_marked(hub, status, body):
    hub.status, hub.body = status, body
    Mem0RawSystem().prepare()
    Mem0System().prepare()
    with trial(Mem0RawSystem()) as (memory, context):
        memory.replay(SAID)
        assert BY_WORD in scores(memory)

    assert hub.asked == ["/Qdrant/bm25/resolve/main/english.txt"]
    assert context.diagnostics.settings["BM25"] == "off"
    assert "no BM25" in context.diagnostics.degraded


def test_bm25_joins_the_search_where_its_model_can_be_had(hub, tmp_path):
    with trial(Mem0RawSystem(), store=tmp_path / "store") as (memory, context):
        memory.replay(SAID)
        context.sandbox.snapshot({})
        without = scores(memory)

    Mem0RawSystem().prepare()
    with trial(Mem0RawSystem()) as (memory, context):
        memory.replay(SAID)
        # Mem0 averages the two signals, so a keyword match lifts a row above half its cosine.
        assert without[BY_WORD] / 2 + 0.01 < scores(memory)[BY_WORD] != without[BY_WORD]
    assert context.diagnostics.settings["BM25"] == "on"
    assert "no BM25" not in context.diagnostics.degraded

    with trial(Mem0RawSystem(), restore_from=tmp_path / "store") as (memory, context):
        assert texts(memory.search(QUESTION, 5)) == list(without)
    assert "no BM25" in context.diagnostics.degraded
