import pytest

from membench_plugin.host.sandbox import Sandbox
from membench_plugin.scenario.schema import Session, ToolCall, Turn
from membench_plugin.systems.base import Question, TrialContext
from membench_plugin.systems.registry import system_named

SHOP = Session(
    project="shop",
    turns=(
        Turn(id="a", user="Deploys happen on Tuesdays.", assistant=None),
        Turn(
            id="b", user="Rename the cart module.", tools=(ToolCall(name="Bash", output="secret"),), assistant="Done."
        ),
    ),
)
BLOG = Session(project="Shop blog", turns=(Turn(id="c", user="Deploys happen on Fridays.", assistant=None),))


@pytest.fixture
def memory(request):
    with Sandbox.create() as sandbox, system_named(request.param).open(TrialContext(sandbox, None)) as opened:
        for session in (SHOP, BLOG):
            opened.replay(session)
            opened.drain(60)
        yield opened


@pytest.mark.parametrize(
    ("memory", "query", "best"),
    [
        ("recent", "When do we deploy?", "Done."),
        ("bm25", "When do we deploy?", "Deploys happen on Tuesdays."),
        ("vector", "Which weekday is release day?", "Deploys happen on Tuesdays."),
    ],
    indirect=["memory"],
)
def test_each_keeps_every_message_and_searches_one_project(memory, query, best):
    assert [(row.source, row.kind) for row in memory.stored()] == [
        (("a",), "user"),
        (("b",), "user"),
        (("b",), "assistant"),
        (("c",), "user"),
    ]
    found = [row.text for row in memory.search(Question(query, "shop"), 9)]
    assert found[0] == best
    assert "Deploys happen on Fridays." not in found
    assert memory.search(Question(query, "elsewhere"), 9) == []


@pytest.mark.parametrize("memory", ["bm25"], indirect=True)
@pytest.mark.parametrize(("query", "count"), [("cart\" NOT (text:* NEAR '); DROP --", 1), ("?!", 0)])
def test_a_query_is_never_search_syntax(memory, query, count):
    assert len(memory.search(Question(query, "shop"), 5)) == count
