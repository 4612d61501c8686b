"""The report of `compare`. It names scenarios and quotes none."""

from collections.abc import Iterator

from membench_plugin.report.blocks import Block, Bullets, Heading, Prose, Table, figure
from membench_plugin.report.tables import difference_table
from membench_plugin.results.comparison import Comparison, SystemChange
from membench_plugin.text import plural

_FLIP_TITLES = {"miss": "now missed", "leak": "now surface rejected text", "hit": "now found"}
_MOST_NAMED = 40


def comparison_blocks(comparison: Comparison) -> Iterator[Block]:
    yield Heading(f"From run {comparison.base} to {comparison.new}", 1)
    if comparison.tripped:
        yield Prose(f"Failed. {' '.join(comparison.tripped)}", strong=True)
    elif comparison.is_gated:
        yield Prose("Passed: no gate was tripped.", strong=True)
    changes = comparison.systems
    yield Heading(f"Injected recall on {plural(comparison.scenarios, 'shared scenario')}")
    rows = [[_name(c), _versions(c), figure(c.base_recall), figure(c.recall)] for c in changes]
    yield Table(["system", "version", "base", "new"], rows, text_columns=2)
    for view in ("injected", "search"):
        if named := [(_name(c), d) for c in changes for d in c.differences if d.view == view]:
            yield Heading(f"Paired change in {view} recall")
            yield difference_table("system", named)
    yield Heading("Scenarios that flipped")
    yield Bullets([line for change in changes for line in _flips(change)] or ["None."])
    if comparison.notes:
        yield Heading("Notes")
        yield Bullets(comparison.notes)


def _name(change: SystemChange) -> str:
    return change.system if change.system == change.base_system else f"{change.base_system} → {change.system}"


def _versions(change: SystemChange) -> str:
    return change.version if change.version == change.base_version else f"{change.base_version} → {change.version}"


def _flips(change: SystemChange) -> Iterator[str]:
    groups: dict[str, list[str]] = {"newly without a result": change.new_failures}
    for to, title in _FLIP_TITLES.items():
        for flip in (flip for flip in change.flips if flip.to == to):
            probe = f" (probe {flip.probe + 1})" if flip.probe else ""
            groups.setdefault(f"{title} in {flip.view}", []).append(flip.scenario + probe)
    for title, names in groups.items():
        if names:
            more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            yield f"{change.system}, {title}: {', '.join(names[:_MOST_NAMED])}{more}"
