"""The report of `compare`. It names scenarios and quotes none."""

from collections.abc import Iterator

from membench_plugin.report.blocks import Block, Bullets, Heading, Prose, Table, figure
from membench_plugin.report.tables import difference_table
from membench_plugin.results.comparison import Comparison, SystemChange
from membench_plugin.text import plural

_FLIP_TITLES = {
    "miss": "now missed",
    "leak": "now surface rejected text",
    "misleading": "now misled by an old value",
    "hit": "now found",
    "no leak": "no longer leak",
    "not misleading": "no longer misled",
}
_MOST_NAMED = 40


def comparison_blocks(comparison: Comparison) -> Iterator[Block]:
    yield Heading(f"From run {comparison.base} to {comparison.new}", 1)
    if comparison.tripped:
        yield Prose(f"Failed. {' '.join(comparison.tripped)}", strong=True)
    elif comparison.is_gated:
        yield Prose("Passed: no gate was tripped.", strong=True)
    changes = comparison.systems
    what, unit = ("What the agent did", "task") if comparison.is_live else ("What a new session is given", "scenario")
    yield Heading(f"{what}, on {plural(comparison.scenarios, f'shared {unit}')}")
    yield Table(
        ["system", "", "base", "new"],
        [row for change in changes for row in _rows(change, comparison.is_live)],
        text_columns=2,
    )
    for metric, view in dict.fromkeys((d.metric, d.view) for change in changes for d in change.differences):
        yield Heading(f"Paired change in {'the share done as taught' if comparison.is_live else f'{view} {metric}'}")
        named = [(_name(c), d) for c in changes for d in c.differences if (d.metric, d.view) == (metric, view)]
        yield difference_table("system", named)
    yield Heading(f"{unit.title()}s that flipped")
    yield Bullets([line for change in changes for line in _flips(change)] or ["None."])
    if comparison.notes:
        yield Heading("Notes")
        yield Bullets(comparison.notes)


def _name(change: SystemChange) -> str:
    return change.system if change.system == change.base_system else f"{change.base_system} → {change.system}"


def _rows(change: SystemChange, is_live: bool) -> Iterator[list[str]]:
    yield [_name(change), "version", change.base_version, change.version]
    of_live = (
        ("done as taught, %", change.base_passed, change.passed, 100, 0),
        ("tokens a trial", change.base_tokens, change.tokens, 1, 0),
        ("seconds a trial", change.base_seconds, change.seconds, 1, 1),
    )
    of_replay = (
        ("net score", change.base_net, change.net, 1, 2),
        ("recall", change.base_recall, change.recall, 1, 2),
        ("probes that leak", change.base_leaks, change.leaks, 1, 0),
        ("tokens", change.base_tokens, change.tokens, 1, 0),
        ("delay, ms", change.base_seconds, change.seconds, 1000, 1),
    )
    for title, before, after, scale, digits in of_live if is_live else of_replay:
        yield ["", title, *(figure(value and value * scale, digits) for value in (before, after))]


def _flips(change: SystemChange) -> Iterator[str]:
    groups: dict[str, list[str]] = {"newly without a result": change.new_failures}
    for to, title in _FLIP_TITLES.items():
        for flip in (flip for flip in change.flips if flip.to == to):
            probe = f" (probe {flip.probe + 1})" if flip.probe else ""
            said = (
                {"hit": "now done as taught", "miss": "no longer done as taught"}[to]
                if flip.view == "task"
                else f"{title} in {flip.view}"
            )
            groups.setdefault(said, []).append(flip.scenario + probe)
    for title, names in groups.items():
        if names:
            more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            yield f"{change.system}, {title}: {', '.join(names[:_MOST_NAMED])}{more}"
