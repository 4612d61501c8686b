import msgspec
import pytest

from membench_plugin.notices import Kind, Notice


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_is_worded_stored_and_keeps_braces_as_text(kind):
    notice = Notice(kind, "{a}", 2, ("{b}", "{c}"), "{d}")
    assert msgspec.json.decode(msgspec.json.encode(notice), type=Notice) == notice
    assert ("{d}" in str(notice)) == ("{detail}" in kind.wording)


def test_counts_and_lists_read_as_prose():
    assert str(Notice(Kind.PLANNED, count=1, items=("a", "b", "c"))) == "1 scenario on a, b and c"
