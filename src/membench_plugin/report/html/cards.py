"""Which blocks and charts go where on the page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from membench_plugin.report import live, sections, tables
from membench_plugin.report.audit import audit_blocks
from membench_plugin.report.blocks import NOT_MEASURED, Block, Bullets, Heading, Prose, Quoted, Table, figure
from membench_plugin.report.html import charts, scatter
from membench_plugin.report.study import study_blocks
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ScenarioInfo
from membench_plugin.text import plural

_MOST_OPEN_QUOTES = 4
_BARS = "Bars run from 0 to 3, and the line through each is its 95% interval."
_GAPS = "The upright line is no change. A filled dot is a detected difference; a hollow one is within chance."


class Charted(NamedTuple):
    """A table with a drawing in each row, found by the row's first cell."""

    table: Table
    marks: Mapping[str, charts.Mark]
    controls: frozenset[str] = frozenset()


class Folded(NamedTuple):
    label: str
    parts: Sequence["Part"]


class Tabs(NamedTuple):
    parts: Mapping[str, Sequence["Part"]]


Part = Block | Charted | Folded | Tabs | charts.Panels | scatter.Scatter


class Card(NamedTuple):
    title: str
    parts: list[Part]
    is_wide: bool = True


class Section(NamedTuple):
    anchor: str
    title: str
    cards: Sequence[Card]


def study(run: Run) -> list[Card]:
    return _cards(study_blocks(run))


def headline(run: Run) -> list[Card]:
    if run.is_live:
        return _cards(live.task_table(run))
    bars = [charts.bar(run, row) for row in tables.headlines(run)]
    controls = frozenset(system.name for system in run.systems if system.is_control)
    note = f"Injected is what a new session's model would see. {_BARS} A control is a trivial memory, to be beaten."
    return _cards([*tables.net(run), *_charted(tables.headline(run), {bar.name: bar for bar in bars}, note, controls)])


def results(run: Run) -> list[Section]:
    if run.is_live:
        return _with_content(
            Section("findings", "Findings", _cards([*live.categories(run), *live.findings(run, with_notes=False)])),
            Section("sessions", "Sessions", [_task(run, task) for task in run.scenarios if not task.withheld]),
        )
    return _with_content(
        Section("cost", "Cost and losses", _cards([*_costs(run), *_losses(run)], is_wide=False)),
        Section("categories", "Categories", _cards([*_categories(run), *_positions(run)])),
        Section("ablations", "Ablations", _cards(_effects(run))),
        Section("measures", "Other measures", _cards(sections.sections_for("page", run), is_wide=False)),
    )


def notes(run: Run) -> list[Section]:
    lists = [*_listed("Read the figures with these in mind", run.caveats), *_listed("Left out", run.left_out)]
    departures = sections.departures(run)
    return _with_content(
        Section("audit", "Audit", _cards(audit_blocks(run, with_rows=True))),
        Section("differences", "Differences", _cards(() if run.is_live else _pairs(run))),
        Section("caveats", "Caveats", _cards([*lists, *sections.failures(run)])),
        Section("settings", "Settings", [*_cards(_settings(run), is_wide=False), *_cards(departures)]),
    )


def _task(run: Run, task: ScenarioInfo) -> Card:
    trials = (trial for trial in run.trials if trial.scenario == task.id)
    return Card(
        task.id, [Folded(live.trial_title(run, t), [*live.trial_blocks(t, with_sessions=True)]) for t in trials]
    )


def _with_content(*sections: Section) -> list[Section]:
    return [section for section in sections if section.cards]


def _cards(parts: Iterable[Part], is_wide: bool = True) -> list[Card]:
    """Each heading starts a card."""
    cards: list[Card] = []
    for part in parts:
        if isinstance(part, Heading):
            cards.append(Card(part.text, [], is_wide))
        else:
            cards[-1].parts.append(part)
    for card in cards:
        if len(card.parts) > _MOST_OPEN_QUOTES and all(isinstance(part, Quoted) for part in card.parts):
            card.parts[:] = [Folded(f"Show all {len(card.parts):,}", list(card.parts))]
    return cards


def _charted(
    blocks: Iterable[Block], marks: Mapping[str, charts.Mark], note: str, controls: frozenset[str] = frozenset()
) -> Iterator[Part]:
    for block in blocks:
        if isinstance(block, Table):
            yield Charted(block, marks, controls)
            yield Prose(note)
        else:
            yield block


def _listed(title: str, items: Sequence[str]) -> list[Block]:
    return [Heading(title), Bullets(items)] if items else []


def _costs(run: Run) -> Iterator[Part]:
    for title, chart in (
        ("Injected recall against extraction cost", scatter.against_extraction_cost(run)),
        ("Injected recall against context used", scatter.against_tokens(run)),
    ):
        if chart:
            unknown = " Unknown is not free: the model has no known price, or the store came from another trial."
            yield Heading(title)
            yield chart
            yield Prose("Up and to the left is better. Lines are 95% intervals." + unknown * bool(chart.unknown_from))


def _losses(run: Run) -> Iterator[Part]:
    longest = max((sum(totals.losses.values()) for totals in run.totals), default=0)
    stacks = {tables.label(run, totals.system): charts.stack(totals, longest) for totals in run.totals}
    note = (
        "Each missed probe counts at the first stage that failed: shown to the system's model, stored, "
        f"ranked in the top {run.settings.top_k}, injected."
    )
    return _charted(sections.losses(run), stacks, note)


def _categories(run: Run) -> Iterator[Part]:
    tabs = {}
    for view, title in tables.VIEW_TITLES.items():
        panels = charts.panels(run, [row for row in run.summary if row.view == view])
        if panels.groups:
            tabs[view] = [Prose(f"{title}. {_BARS}"), *_panels_with_table(panels, tables.categories(run, view))]
    if tabs:
        yield Heading("Recall by category")
        yield Tabs(tabs)


def _positions(run: Run) -> Iterator[Part]:
    if blocks := list(sections.positions(run)):
        yield blocks[0]
        panels = charts.panels(run, [row for row in run.by_position if row.view == "injected"])
        yield from _panels_with_table(panels, blocks)


def _panels_with_table(panels: charts.Panels, blocks: Iterable[Block]) -> Iterator[Part]:
    listed = list(blocks)
    yield panels
    yield from (block for block in listed if isinstance(block, Prose))
    yield Folded("As a table", [block for block in listed if isinstance(block, Table)])


def _effects(run: Run) -> Iterator[Part]:
    for measure in dict.fromkeys((effect.view, effect.metric) for effect in run.effects):
        chosen = [effect for effect in run.effects if (effect.view, effect.metric) == measure]
        reach = charts.reach(chosen)
        gaps = {effect.system: charts.gap(effect, reach) for effect in chosen}
        yield from _charted(sections.effects(replace(run, effects=chosen)), gaps, _GAPS)


def _pairs(run: Run) -> Iterator[Part]:
    chosen = tables.deciding_differences(run)
    reach = charts.reach(chosen)
    return _charted(sections.pairs(run), {f"{d.system} − {d.other}": charts.gap(d, reach) for d in chosen}, _GAPS)


def _settings(run: Run) -> Iterator[Block]:
    if not run.systems:
        return
    yield Heading("Systems")
    yield Table(
        ["system", "version", "role", "options"],
        [
            [
                system.name,
                system.version,
                f"variant of {system.variant_of}" if system.variant_of else "control" if system.is_control else "",
                ", ".join(f"{name}={value}" for name, value in system.options.items()),
            ]
            for system in run.systems
        ],
        text_columns=4,
    )
    settings = run.settings
    terms = {
        "suites": ", ".join(settings.suites) + (" (quick)" if settings.quick else ""),
        "only": ", ".join(settings.only),
        "model": settings.model,
        "judge": ", ".join(dict.fromkeys([run.judge.spec, *run.judge.models])),
        "judge's prompt": run.judge.prompt_hash,
        "search": f"top {settings.top_k}",
        "budget": plural(settings.budget_tokens, "token"),
        "replies": settings.replies,
        "repeats": str(settings.repeat),
        "drain timeout": settings.drain_timeout and f"{settings.drain_timeout:g} s",
        "duration": NOT_MEASURED if run.seconds is None else f"{figure(run.seconds, 1)} s",
        **run.versions,
    }
    yield Heading("Terms and versions")
    yield Table(["setting", "value"], [[name, value] for name, value in terms.items() if value], text_columns=2)
