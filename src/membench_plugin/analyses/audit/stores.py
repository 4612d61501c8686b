"""From a run's stores to an audit that is ready for labels."""

from collections.abc import Iterator

from msgspec.structs import replace

from membench_plugin.analyses.audit.clusters import clusters
from membench_plugin.analyses.audit.sample import draw, fact_id, stores_hash, stores_of
from membench_plugin.analyses.audit.sources import nearest_turns
from membench_plugin.models.embeddings import MODEL_ID
from membench_plugin.notices import Kind, Notice, Tell
from membench_plugin.results.audit import Audit, AuditTerms, Fact, Group, StoreAudit
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.scoring.judges.model import Masker
from membench_plugin.text import one_line

KEPT_GROUPS = 200
KEPT_ROWS = 10
_GROUP_ROW_CHARS = 400
_FACT_CHARS = 8000
_NO_EXCEPTIONS = ProbeInfo(query="")


def audit_stores(run: Run, terms: AuditTerms, tell: Tell) -> Audit:
    """Clusters are taken over from `run.audit` where its threshold is the same."""
    if run.audit and run.audit.terms.threshold == terms.threshold:
        systems = run.audit.systems
    else:
        systems = list(_cleanliness(run, terms.threshold, tell))
    facts = _blind(run, draw(run, terms))
    return Audit(terms=terms, embedder=MODEL_ID, stores_hash=stores_hash(run), systems=systems, facts=facts)


def _cleanliness(run: Run, threshold: float, tell: Tell) -> Iterator[StoreAudit]:
    known: dict[tuple[str, ...], list[list[int]]] = {}  # Variants often share a store.
    for name in (system.name for system in run.systems):
        stores = {scenario: tuple(row.text for row in rows) for scenario, rows in stores_of(run, name).items()}
        if not stores:
            yield StoreAudit(system=name)
            continue
        rows = sum(map(len, stores.values()))
        tell(Notice(Kind.AUDITING, name, rows))
        for texts in stores.values():
            if texts not in known:
                known[texts] = clusters(texts, threshold)
        found = [(scenario, members) for scenario, texts in stores.items() for members in known[texts]]
        found.sort(key=lambda group: -len(group[1]))
        yield StoreAudit(
            system=name,
            stores=len(stores),
            rows=rows,
            distinct=sum(len({text for text in texts if text.strip()}) for texts in stores.values()),
            clusters=len(found),
            surplus=sum(len(members) - 1 for _, members in found),
            groups=[_group(name, scenario, stores[scenario], members) for scenario, members in found[:KEPT_GROUPS]],
        )


def _group(system: str, scenario: str, texts: tuple[str, ...], members: list[int]) -> Group:
    shown = (texts[index] for index in members[:KEPT_ROWS])
    rows = tuple((fact_id(system, scenario, text), one_line(text, _GROUP_ROW_CHARS)) for text in shown)
    return Group(scenario=scenario, size=len(members), rows=rows)


def _blind(run: Run, facts: list[Fact]) -> list[Fact]:
    """Every name is masked in every fact and turn, so that a fact still matches its source."""
    names = [system.name.partition("/")[0] for system in run.systems if not system.is_control]
    masker = Masker([*names, *(brand for system in run.systems for brand in system.brands)])
    ready = {}
    for scenario in run.scenarios:
        if not (own := [fact for fact in facts if fact.scenario == scenario.id]):
            continue
        nearest = nearest_turns([fact.text[:_FACT_CHARS] for fact in own], scenario.turns)
        for fact, turns in zip(own, nearest, strict=True):
            text = masker.mask(fact.text.strip(), _NO_EXCEPTIONS)
            ready[fact.id] = replace(
                fact,
                text=text if len(text) <= _FACT_CHARS else f"{text[:_FACT_CHARS]}…",
                sources=tuple(masker.mask(turn, _NO_EXCEPTIONS) for turn in turns),
            )
    return [ready.get(fact.id, fact) for fact in facts]
