"""One ranking from a search that answers with a list for each kind of row."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

from membench_plugin.results.row import Row
from membench_plugin.results.trial import Diagnostics


def round_robin(lists: Mapping[str, Sequence[Row]], top_k: int, diagnostics: Diagnostics) -> list[Row]:
    """The first of each list, then the second of each, up to `top_k` in all. The order of the lists is recorded."""
    diagnostics.settings["merge order"] = ", ".join(lists)
    return [row for row in chain.from_iterable(zip_longest(*lists.values())) if row is not None][:top_k]
