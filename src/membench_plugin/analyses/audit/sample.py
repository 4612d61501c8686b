"""Which stores an audit reads, and which of their facts it draws."""

import hashlib
from collections.abc import Iterator, Mapping

from membench_plugin.results.audit import AuditTerms, Fact
from membench_plugin.results.row import Row
from membench_plugin.results.run import Run

Stores = Mapping[str, list[Row]]
"""One system's stores, by scenario."""


def stores_of(run: Run, system: str) -> Stores:
    """Of repeats, the first that finished: together they would all be duplicates."""
    stores: dict[str, list[Row]] = {}
    for trial in sorted((trial for trial in run.trials if trial.system == system), key=lambda trial: trial.key):
        if trial.status == "ok" and trial.store is not None:
            stores.setdefault(trial.scenario, trial.store)
    return stores


def stores_hash(run: Run) -> str:
    return _digest(
        *(
            _digest(system.name, scenario, *(row.text for row in rows))
            for system in run.systems
            for scenario, rows in stores_of(run, system.name).items()
        )
    )


def fact_id(system: str, scenario: str, text: str) -> str:
    """The same in every sample, so a label outlives its sample. The letter keeps a spreadsheet from seeing a number."""
    return f"f-{_digest(system, scenario, text)[:12]}"


def facts_of(run: Run, system: str) -> Iterator[Fact]:
    for scenario, rows in stores_of(run, system).items():
        for text in dict.fromkeys(row.text for row in rows if row.text.strip()):
            yield Fact(id=fact_id(system, scenario, text), system=system, scenario=scenario, text=text)


def draw(run: Run, terms: AuditTerms) -> list[Fact]:
    """Each fact has a seeded place in a queue, so a larger sample holds the smaller one."""
    seed = str(terms.seed)
    drawn = [
        fact
        for system in terms.systems
        for fact in sorted(facts_of(run, system), key=lambda fact: _digest("draw", seed, fact.id))[: terms.sample]
    ]
    # Ordered by their place in the queue, the larger store's facts would come first.
    return sorted(drawn, key=lambda fact: _digest("order", seed, fact.id))


def _digest(*parts: str) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(f"{len(part)}:{part}".encode(errors="surrogatepass"))
    return digest.hexdigest()
