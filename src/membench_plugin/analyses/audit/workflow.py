"""Auditing a stored run, and taking in the operator's labels."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from membench_plugin.analyses.audit.sample import facts_of, stores_of
from membench_plugin.analyses.findings import AuditFiles, with_findings
from membench_plugin.errors import InputError
from membench_plugin.notices import Kind, Notice, Tell
from membench_plugin.results.audit import AuditTerms, Label, Labels, Mark
from membench_plugin.results.run import Run
from membench_plugin.text import listing, one_line, suggestion


def audited(run: Run, changes: Mapping[str, Any], tell: Tell) -> Run:
    """`changes` are the `AuditTerms` that the user gave. The others stay as in the run's last audit."""
    require_whole_record(run)
    files = AuditFiles(run)
    last = run.audit or files.audit()
    terms = replace(last.terms if last else AuditTerms(systems=_usual_systems(run)), **changes)
    if run.audit and run.audit.terms == terms:
        return run
    from membench_plugin.analyses.audit.stores import audit_stores

    files.save_audit(audit_stores(run, terms, tell))
    return with_findings(run)


def require_a_replay(run: Run) -> None:
    if run.is_live:
        raise InputError(f"Run {run.id} is a live run, which keeps no stores. `membench status` lists the other runs.")


def require_whole_record(run: Run) -> None:
    require_a_replay(run)
    if run.is_shared:
        raise InputError(f"Run {run.id} was shared without its stores. Use the whole record.")


def require_a_store(run: Run) -> None:
    require_whole_record(run)
    if not any(stores_of(run, system.name) for system in run.systems):
        raise InputError(
            f"Run {run.id} holds no store: no trial finished, or none of its systems can list what it keeps. "
            "An adapter needs a `stored` method. `membench status` lists the other runs."
        )


def systems_named(run: Run, typed: Sequence[str]) -> tuple[str, ...]:
    known = {system.name.lower(): system.name for system in run.systems}
    for name in typed:
        if name.strip().lower() not in known:
            advice = suggestion(name, known) or f" It has {listing(known.values())}."
            raise InputError(f'--system: run {run.id} has no system "{one_line(name)}".{advice}')
    return tuple(dict.fromkeys(known[name.strip().lower()] for name in typed))


def record_marks(run: Run, marks: Mapping[str, Mark]) -> None:
    """The operator's marks, by fact id."""
    now = time.time()
    AuditFiles(run).add_labels(Labels(operator={fact: Label(mark, now) for fact, mark in marks.items()}))


def import_sheet(run: Run, path: Path, tell: Tell) -> Run:
    from membench_plugin.analyses.audit.sheet import read_sheet

    marks = read_sheet(path, {fact.id for system in run.systems for fact in facts_of(run, system.name)})
    if not marks:
        raise InputError(f"{path}: its label column is empty. Fill it in, and save the sheet as CSV.")
    before = run.audit.labels.operator if run.audit else {}
    changed = sum(fact in before and before[fact].mark != mark for fact, mark in marks.items())
    record_marks(run, marks)
    tell(Notice(Kind.LABELS_TAKEN, count=len(marks), items=(f"{len(marks.keys() - before.keys()):,}", f"{changed:,}")))
    return with_findings(run)


def _usual_systems(run: Run) -> tuple[str, ...]:
    """Each system costs the operator a sample, so variants are drawn from only when asked for."""
    if run.study:
        return run.study.stack, run.study.baseline
    return tuple(system.name for system in run.systems if not system.variant_of)
