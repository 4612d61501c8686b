from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.results.row import Row
from membench_plugin.results.trial import Diagnostics
from membench_plugin.systems.support.merge import round_robin


@given(st.lists(st.integers(0, 6), max_size=4), st.integers(1, 10))
def test_rows_come_by_rank_and_then_by_list_under_one_limit(lengths, top_k):
    lists = {f"kind{place}": [Row(f"{rank} {place}") for rank in range(size)] for place, size in enumerate(lengths)}
    diagnostics = Diagnostics()
    merged = round_robin(lists, top_k, diagnostics)
    assert merged == sorted((row for rows in lists.values() for row in rows), key=lambda row: row.text)[:top_k]
    assert diagnostics.settings == {"merge order": ", ".join(lists)}
