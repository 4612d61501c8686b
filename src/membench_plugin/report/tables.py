"""The tables of a run. None of them holds a scenario's words."""

from collections.abc import Callable, Iterator, Sequence

from membench_plugin.report.blocks import NOT_MEASURED, Block, Heading, Prose, Table, figure, span
from membench_plugin.results.figures import OVERALL, Difference, Summary
from membench_plugin.results.run import Run
from membench_plugin.text import dollars

LOSS_STAGES = {
    "not_shown": "never shown",
    "not_stored": "not stored",
    "not_ranked": "not ranked",
    "not_injected": "not injected",
    "unknown": "unknown",
}
VIEW_TITLES = {
    "injected": "Injected: what a new session's model would see",
    "search": "Search: the top rows of the system's own search",
    "store": "Store: everything that the system kept",
}
METRIC_NAMES = {"recall": "recall", "mrr": "MRR", "hit_at_1": "hit@1", "hit_at_3": "hit@3", "in_prompt": "in prompt"}
_MOST_GROUP_COLUMNS = 5

Column = tuple[str, Callable[[Summary], str]]


def label(run: Run, system: str) -> str:
    """Every table names the version that was measured. A control's is membench's own."""
    info = next((info for info in run.systems if info.name == system), None)
    return system if info is None or info.is_control or info.variant_of else f"{system} {info.version}"


def overall(run: Run, view: str) -> list[Summary]:
    return [row for row in run.summary if row.view == view and row.category == OVERALL]


def headline(run: Run) -> Iterator[Block]:
    def search_recall(row: Summary) -> str:
        found = run.figures(row.system, "search")
        return figure(found.recall if found else None)

    columns: list[Column] = [
        ("injected", lambda row: figure(row.recall)),
        ("95%", lambda row: span(row.intervals.get("recall"))),
        ("search", search_recall),
        ("specificity", lambda row: figure(row.specificity)),
        ("tokens", lambda row: figure(row.tokens, 0)),
        ("n", lambda row: str(row.n)),
        ("failed", lambda row: str(row.failed)),
        ("unjudged", lambda row: str(row.unjudged or NOT_MEASURED)),
    ]
    yield from _section(f"Recall, 0 to 3 ({judge_label(run)})", run, overall(run, "injected"), columns)


def judge_label(run: Run) -> str:
    return "rules judge" if run.judge.spec == "rules" else f"judge: {', '.join(run.judge.models) or run.judge.spec}"


def categories(run: Run, view: str) -> Iterator[Block]:
    yield from _by_group(VIEW_TITLES[view], run, [row for row in run.summary if row.view == view])


def positions(run: Run) -> Iterator[Block]:
    rows = [row for row in run.by_position if row.view == "injected"]
    if len({row.category for row in rows}) > 1:
        yield from _by_group("Injected recall by the fact's turn in its session", run, rows)


def ranking(run: Run) -> Iterator[Block]:
    columns = [_mean(title, metric) for metric, title in METRIC_NAMES.items() if metric != "recall"]
    columns.append(_mean("evidence", "evidence_recall"))
    yield from _section(f"Ranking in the top {run.settings.top_k} of search", run, overall(run, "search"), columns)


def restraint(run: Run) -> Iterator[Block]:
    columns: list[Column] = [
        ("rejected text surfaced", lambda r: f"{r.violations} of {r.guarded}" if r.guarded else NOT_MEASURED),
        (
            "silent when unanswerable",
            lambda r: f"{r.abstained:.0%} of {r.unanswerable}" if r.unanswerable else NOT_MEASURED,
        ),
    ]
    yield from _section("What should not be injected", run, overall(run, "injected"), columns)


def answers(run: Run) -> Iterator[Block]:
    columns = [_mean("accuracy", "answer_accuracy"), ("95%", lambda row: span(row.intervals.get("answer_accuracy")))]
    yield from _section("Answers from the injected text alone", run, overall(run, "injected"), columns)


def losses(run: Run) -> Iterator[Block]:
    stages = [stage for stage in LOSS_STAGES if any(stage in totals.losses for totals in run.totals)]
    if stages:
        yield Heading("Where missed facts were lost")
        yield Table(
            ["system", *(LOSS_STAGES[stage] for stage in stages)],
            [
                [label(run, t.system), *(str(t.losses.get(stage, 0)) for stage in stages)]
                for t in run.totals
                if t.losses
            ],
        )


def costs(run: Run) -> Iterator[Block]:
    def milliseconds(seconds: float | None) -> str:
        return figure(None if seconds is None else seconds * 1000, 0 if seconds and seconds > 0.01 else 1)

    def search_latency(row: Summary) -> str:
        found = run.figures(row.system, "search")
        return milliseconds(found.seconds if found else None)

    columns: list[Column] = [
        ("hook ms", lambda row: milliseconds(row.hook_seconds)),
        ("search ms", search_latency),
    ]
    if any(totals.usage.calls for totals in run.totals):
        columns += [
            ("model tokens", lambda row: figure(row.extraction_tokens, 0)),
            ("gateway cost", lambda r: NOT_MEASURED if r.extraction_tokens is None else dollars(r.extraction_cost_usd)),
        ]
    yield from _section("Latency, and model use per scenario", run, overall(run, "injected"), columns)


def effects(run: Run) -> Iterator[Block]:
    for view, metric in dict.fromkeys((effect.view, effect.metric) for effect in run.effects):
        yield Heading(f"Each variant against its system: {view} {METRIC_NAMES[metric]}")
        chosen = [effect for effect in run.effects if (effect.view, effect.metric) == (view, metric)]
        yield difference_table("variant", [(effect.system, effect) for effect in chosen])


def pairs(run: Run) -> Iterator[Block]:
    if tested := [(f"{d.system} − {d.other}", d) for d in run.differences if d.view == "injected"]:
        yield Heading("Paired differences in injected recall")
        yield difference_table("pair", tested)
        yield Prose("p is from a sign-flip test, corrected for the number of pairs. The intervals are not corrected.")


def difference_table(title: str, named: Sequence[tuple[str, Difference]]) -> Table:
    return Table(
        [title, "change", "95%", "n", "p", "detected"],
        [
            [name, f"{d.gap:+.2f}", span(d.interval, signed=True), str(d.n), p_value(d), "yes" if d.detected else "no"]
            for name, d in named
        ],
    )


def p_value(difference: Difference) -> str:
    return "<0.001" if difference.p_adjusted < 0.001 else f"{difference.p_adjusted:.3f}"


def noise(run: Run) -> Iterator[Block]:
    if run.noise:
        yield Heading("Noise between repeats (standard deviation of one probe's recall)")
        rows = [[label(run, n.system), figure(n.total), figure(n.own), figure(n.judge)] for n in run.noise]
        yield Table(["system", "total", "the system's", "the judge's"], rows)


def _mean(title: str, metric: str) -> Column:
    return title, lambda row: figure(getattr(row, metric))


def _section(title: str, run: Run, rows: Sequence[Summary], columns: Sequence[Column]) -> Iterator[Block]:
    """Columns in which nothing was measured are left out, and so is a table of only those."""
    if shown := [(name, cell) for name, cell in columns if any(cell(row) != NOT_MEASURED for row in rows)]:
        yield Heading(title)
        yield Table(
            ["system", *(name for name, _ in shown)],
            [[label(run, row.system), *(cell(row) for _, cell in shown)] for row in rows],
        )


def _by_group(title: str, run: Run, rows: Sequence[Summary]) -> Iterator[Block]:
    cells = {(row.system, row.category): row for row in rows}
    systems = list(dict.fromkeys(row.system for row in rows))
    groups = list(dict.fromkeys(row.category for row in rows if row.recall is not None))
    if not groups:
        return

    def cell(system: str, group: str) -> str:
        row = cells[system, group]
        missing = row.failed + row.unjudged
        return figure(row.recall) + (f" ({missing}?)" if missing else "")

    yield Heading(title)
    if len(groups) <= max(_MOST_GROUP_COLUMNS, len(systems)):
        yield Table(["system", *groups], [[label(run, s), *(cell(s, group) for group in groups)] for s in systems])
    else:
        yield Table(
            ["category", *(label(run, s) for s in systems)], [[g, *(cell(s, g) for s in systems)] for g in groups]
        )
    if any(row.failed or row.unjudged for row in rows):
        yield Prose("(2?) means two failed trials or unjudged probes, which are not in the mean.")
