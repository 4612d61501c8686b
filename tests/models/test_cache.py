from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from membench_plugin.models.base import Flaw, Message, Reply, Request
from membench_plugin.models.cache import ReplyCache
from membench_plugin.results.trial import Usage

REQUEST = Request((Message("user", "Half an emoji: \ud83d"),))
REPLY = Reply("Zwei ✓", "model", Usage(1, 2, 3, None), Flaw.CUT_OFF, ("changed",))


def test_readers_see_a_whole_reply_while_others_write():
    key = ReplyCache().key("claude", REQUEST, "")
    assert ReplyCache().get(key) is None
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: ReplyCache().put(key, REPLY) or ReplyCache().get(key), range(64))) == {REPLY}


def test_all_that_could_change_a_reply_changes_the_key():
    changes = [{}, {"system": "x"}, {"schema": {}}, {"max_tokens": 1}, {"temperature": 0}, {"stop": ("x",)}]
    keys = [ReplyCache.key("claude", replace(REQUEST, **change), "") for change in changes]
    keys += [ReplyCache.key("anthropic", REQUEST, ""), ReplyCache.key("claude", REQUEST, "1")]
    assert len(set(keys)) == len(keys)


def test_a_damaged_entry_is_a_miss(data_home):
    cache = ReplyCache()
    cache.put("abc", REPLY)
    (entry,) = data_home.rglob("*.json")
    entry.write_bytes(entry.read_bytes()[:20])
    assert cache.get("abc") is None
