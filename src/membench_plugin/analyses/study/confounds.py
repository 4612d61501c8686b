"""What, other than the stack itself, could have produced a study's outcome."""

from collections.abc import Iterator

from membench_plugin.results.run import Run
from membench_plugin.results.study import Study
from membench_plugin.scoring.judges.rules import RULES


def is_held_out(run: Run, study: Study) -> bool:
    return study.data == ("public",) and not _has_variants(run, study)


def confounds(run: Run, study: Study) -> Iterator[str]:
    if _has_variants(run, study):
        yield "Tuning on the same data: a variant that is chosen for its score here will look better than it is."
    if {"own", "keyed"} & set(study.data):
        yield f"Tuning on the same data: if {study.stack} was developed on this history, {study.baseline} was not."
    elif "example" in study.data:
        yield (
            "Tuning on the same data: these scenarios ship with membench, so a stack can be fitted to them. "
            "They are also fiction, not your own history."
        )
    if "keyed" in study.data:
        yield (
            "Probes written against one system's facts: probes in Kai's format start from facts that one store "
            "kept, so what only the other store kept is never asked for."
        )
    stores = [store for name in (study.stack, study.baseline) if run.audit and (store := run.audit.of(name))]
    if any(store.operator.labelled for store in stores):
        yield "One person gave the labels: nobody else checked them, and a stack's author may know its style."
    if run.judge.spec == RULES:
        yield "The rules judge decided relevance by phrases, which undercounts the system that rewrites more."


def _has_variants(run: Run, study: Study) -> bool:
    return any(system.variant_of and study.stack in (system.name, system.variant_of) for system in run.systems)
