"""A run's audit: clusters, and the fabrication sample as far as it is labelled."""

from collections.abc import Iterator

from membench_plugin.report.blocks import NOT_MEASURED, Block, Heading, Prose, Quoted, Table, figure, span
from membench_plugin.results.audit import Audit, Group, Rate, StoreAudit
from membench_plugin.results.run import Run
from membench_plugin.text import dollars, listing, one_line, plural

_HELD_BACK = "(held back until it is labelled, to keep the sample blind)"


def audit_blocks(run: Run, with_rows: bool) -> Iterator[Block]:
    """Without rows it holds no stored text and no scenario's name, so it may enter a conversation."""
    if (audit := run.audit) is None:
        return
    yield from _clusters(audit)
    yield from _fabrication(run.id, audit)
    if with_rows:
        for store in audit.systems:
            yield from _groups(audit, store)
        yield from _wrong_facts(audit)


def count(value: int | None) -> str:
    return NOT_MEASURED if value is None else f"{value:,}"


def fabricated(rate: Rate) -> str:
    return f"{rate.wrong} of {rate.decided}" if rate.decided else "pending" if rate.pending else NOT_MEASURED


def _clusters(audit: Audit) -> Iterator[Block]:
    yield Heading(f"Audit: near-duplicates (similarity {audit.terms.threshold:g} or more)")
    yield Table(
        ["system", "stores", "rows", "groups", "surplus rows"],
        [[s.system, *map(count, (s.stores, s.rows, s.clusters, s.surplus))] for s in audit.systems],
    )
    yield Prose("A group is a set of similar rows in one store. Similar rows can still differ, so read them.")
    if unlisted := [store.system for store in audit.systems if store.rows is None]:
        yield Prose(f"Not audited, for want of a finished trial that lists its store: {listing(unlisted)}.")


def _fabrication(run_id: str, audit: Audit) -> Iterator[Block]:
    sampled = [store for store in audit.systems if store.operator.labelled or store.operator.pending]
    if not sampled:
        return
    yield Heading("Audit: fabrication, by your labels")
    if any(store.operator.labelled for store in sampled):
        yield _rates([(store.system, store.operator) for store in sampled])
        yield Prose(f"The rate is wrong out of supported and wrong, with Wilson's interval. Seed {audit.terms.seed}.")
    if waiting := len(audit.unlabelled):
        yield Prose(
            f"Pending: {waiting:,} of {plural(len(audit.facts), 'sampled fact')}. Label them in a terminal with "
            f"`membench audit {run_id}`, or in a spreadsheet with `membench audit {run_id} --export sheet.csv`."
        )
    if any(store.model.labelled for store in sampled):
        models = sorted({label.model for label in audit.labels.model.values() if label.model})
        yield Heading("Audit: fabrication, model-labelled")
        yield _rates([(store.system, store.model) for store in sampled])
        cost = dollars(audit.labels.spent.cost_usd)
        yield Prose(f"Model-labelled by {listing(models)}, cost {cost}. Never mixed with your labels.")


def _rates(rates: list[tuple[str, Rate]]) -> Table:
    return Table(
        ["system", "supported", "wrong", "unsure", "pending", "rate", "95% interval"],
        [
            [name, *map(count, (r.supported, r.wrong, r.unsure, r.pending)), figure(r.rate), span(r.interval)]
            for name, r in rates
        ],
    )


def _groups(audit: Audit, store: StoreAudit) -> Iterator[Block]:
    if not (groups := [group for group in store.groups if group.rows]):
        return
    part = f" ({len(groups):,} of {count(store.clusters)}, largest first)" if len(groups) != store.clusters else ""
    yield Heading(f"Near-duplicates in {store.system}{part}")
    blind = {fact.id for fact in audit.unlabelled}
    for group in groups:
        yield Quoted(f"{plural(group.size, 'row')} in {group.scenario}", _members(group, blind))


def _members(group: Group, blind: set[str]) -> str:
    lines = [f"- {_HELD_BACK if fact_id in blind else one_line(text, 400)}" for fact_id, text in group.rows]
    more = group.size - len(lines)
    return "\n".join([*lines, *([f"and {more:,} more"] if more else [])])


def _wrong_facts(audit: Audit) -> Iterator[Block]:
    """Only facts that the operator has labelled: naming the system of any other would end the blinding."""
    if audit.unlabelled:
        return
    wrong = [fact for fact in audit.facts if fact.text and audit.labels.operator[fact.id].mark == "wrong"]
    if wrong:
        yield Heading("Facts that you marked wrong")
    for fact in sorted(wrong, key=lambda fact: fact.system):
        yield Quoted(f"{fact.system}, in {fact.scenario}", fact.text)
