"""Having a model label the sample, within a budget."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from membench_plugin.errors import RunStoppedError
from membench_plugin.models.backends import open_backend
from membench_plugin.models.budget import Budget
from membench_plugin.models.spec import ModelSpec
from membench_plugin.results.audit import Audit, Fact, Labels
from membench_plugin.results.trial import Usage
from membench_plugin.runs.audit_files import AuditFiles
from membench_plugin.runs.estimate import priced
from membench_plugin.runs.executor import INTERRUPTED
from membench_plugin.scoring.asking import Asker, NoAnswerError
from membench_plugin.scoring.audit.model_labels import INSTRUCTIONS, model_label
from membench_plugin.text import count_tokens

_OUTPUT_TOKENS = 40


def left_for(model: str, audit: Audit) -> list[Fact]:
    """Those that this model has not labelled. Its labels take the place of another model's."""
    model_id = ModelSpec.parse(model).model_id
    done = {fact_id for fact_id, label in audit.labels.model.items() if label.model == model_id}
    return [fact for fact in audit.facts if fact.id not in done]


def expected_usage(model: str, facts: Sequence[Fact]) -> Usage:
    shown = sum(count_tokens("".join((INSTRUCTIONS, fact.text, *fact.sources))) for fact in facts)
    return priced(model, len(facts), shown, len(facts) * _OUTPUT_TOKENS)


def label_by_model(files: AuditFiles, facts: Sequence[Fact], model: str, max_cost: float, at_once: int) -> list[str]:
    """Each label is saved as it comes. Returns a reason for each fact that got none."""
    spec = ModelSpec.parse(model)
    budget = Budget(max_cost, on_charge=lambda usage: files.add_labels(Labels(spent=usage)))
    with closing(open_backend(spec, budget)) as backend, ThreadPoolExecutor(at_once) as pool:
        asker = Asker(backend)

        def label(fact: Fact) -> str | None:
            try:
                files.add_labels(Labels(model={fact.id: model_label(asker, spec.model_id, fact)}))
            except (NoAnswerError, RunStoppedError) as error:
                return str(error)
            return None

        try:
            return [problem for problem in pool.map(label, facts) if problem]
        except KeyboardInterrupt:
            budget.stop(INTERRUPTED)
            backend.close()
            raise
