"""Sums over a few trials. They are too many to store, so a report asks for them as it goes."""

from collections import Counter, defaultdict

from membench_plugin.results.run import Run
from membench_plugin.results.trial import Diagnostics, HookResult, Trial


def failures_by_cause(run: Run) -> list[list[Trial]]:
    groups: defaultdict[object, list[Trial]] = defaultdict(list)
    for trial in run.trials:
        if trial.status != "ok":
            groups[trial.system, trial.status, trial.error_kind].append(trial)
    return list(groups.values())


def hook_results(diagnostics: Diagnostics) -> Counter[HookResult]:
    return Counter(hook.result for hook in diagnostics.hooks)
