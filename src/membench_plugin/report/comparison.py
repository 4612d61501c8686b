"""The report of `compare`. It names scenarios and quotes none."""

from collections.abc import Iterator

from membench_plugin.report.blocks import Block, Bullets, Heading, Prose, Table, figure, span
from membench_plugin.results.comparison import Comparison, SystemChange
from membench_plugin.results.figures import Difference
from membench_plugin.text import plural

_FLIP_TITLES = {
    "miss": "now missed",
    "leak": "now leak",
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
    yield from (Prose(_in_a_sentence(change, comparison.is_live)) for change in changes)
    what, unit = ("What the agent did", "task") if comparison.is_live else ("What a new session is handed", "scenario")
    yield Heading(f"{what}, on {plural(comparison.scenarios, f'shared {unit}')}")
    yield Table(
        ["system", "", "base", "new"],
        [row for change in changes for row in _rows(change, comparison.is_live)],
        text_columns=2,
    )
    if tested := [_tested(change, gap) for change in changes for gap in change.differences]:
        yield Heading("Is the change real?")
        yield Table(["system", "measure", "change", "likely", "more than chance"], tested, text_columns=2)
    yield Heading(f"{'Tasks' if comparison.is_live else 'Probes'} that changed")
    yield Bullets([line for change in changes for line in _flips(change)] or ["None."])
    if comparison.notes:
        yield Heading("Notes")
        yield Bullets(comparison.notes)


def _name(change: SystemChange) -> str:
    return change.system if change.system == change.base_system else f"{change.base_system} → {change.system}"


def _in_a_sentence(change: SystemChange, is_live: bool) -> str:
    real = sorted((gap for gap in change.differences if gap.detected), key=_prominence)
    if real:
        way = "better" if real[0].gap > 0 else "worse"
        finding = f"got {way}: {_measure(real[0])} {real[0].gap:+.2f}, which is more than chance"
    else:
        finding = "shows no overall change beyond chance"
    better, worse = (
        len({(flip.scenario, flip.probe) for flip in change.flips if flip.is_worse == is_worse})
        for is_worse in (False, True)
    )
    return f"{_name(change)} {finding}. {plural(better, 'task' if is_live else 'probe')} got better, and {worse} worse."


def _prominence(gap: Difference) -> tuple[bool, bool]:
    return gap.view == "search", gap.metric != "net"


def _measure(gap: Difference) -> str:
    name = {"net": "net score", "passed": "share done as taught"}.get(gap.metric, gap.metric)
    return f"{name} in search" if gap.view == "search" else name


def _tested(change: SystemChange, gap: Difference) -> list[str]:
    verdict = "yes" if gap.detected else "no"
    return [_name(change), _measure(gap), f"{gap.gap:+z.2f}", span(gap.interval, signed=True), verdict]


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
    groups: dict[str, dict[str, list[int]]] = {"newly without a result": {name: [] for name in change.new_failures}}
    for to, title in _FLIP_TITLES.items():
        for flip in (flip for flip in change.flips if flip.to == to):
            said = (
                {"hit": "now done as taught", "miss": "no longer done as taught"}[to]
                if flip.view == "task"
                else f"{title} in {flip.view}"
            )
            groups.setdefault(said, {}).setdefault(flip.scenario, []).append(flip.probe + 1)
    for title, scenarios in groups.items():
        if names := [name + _numbered(probes) for name, probes in scenarios.items()]:
            more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            yield f"{change.system}, {title}: {', '.join(names[:_MOST_NAMED])}{more}"


def _numbered(probes: list[int]) -> str:
    """Most scenarios have only one."""
    return "" if probes in ([], [1]) else f" (probe{'s' * (len(probes) > 1)} {', '.join(map(str, probes))})"
