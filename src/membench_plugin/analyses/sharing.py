"""A run with everything private taken out. Every score and count stays.

Only the fields listed here are copied, so a new field is private until someone adds it.
"""

import re
from pathlib import Path, PurePath
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from membench_plugin.notices import Kind, Notice
from membench_plugin.results.audit import Audit, AuditTerms, Fact, Group, Label, Labels, Rate, StoreAudit
from membench_plugin.results.check import Check
from membench_plugin.results.figures import Difference, Noise, Summary, SystemTotals
from membench_plugin.results.row import Row
from membench_plugin.results.run import Notices, Run
from membench_plugin.results.setting import JudgeInfo, ProbeInfo, ScenarioInfo, Settings, SystemInfo, TurnInfo
from membench_plugin.results.study import RateGap, Study
from membench_plugin.results.task import AgentTurn, Matchup, PlayedSession, TaskResult
from membench_plugin.results.trial import CAUSE_OF, Answer, Diagnostics, ProbeResult, Trial, Usage, View
from membench_plugin.scoring.caveats import caveats
from membench_plugin.scoring.verdict import verdict

WITHHELD = "(left out)"
Part = TypeVar("Part")

PUBLIC: dict[type, str] = {
    Run: "format id started state seconds versions settings judge rejudged_from systems checks verdict notices "
    "tripped summary by_position differences effects matchups set_aside noise totals spent study audit scenarios "
    "trials advice",
    Check: "format system version outcome stored found injected reason late_seconds needs_network",
    Notices: "stop left_out caveats",
    Notice: "kind subject count items",
    Settings: "suites quick model judge top_k budget_tokens repeat replies drain_timeout answer stores_of stores_model "
    "agent_model auto_memory sign_in max_turns turn_timeout",
    JudgeInfo: "spec prompt_hash harm_prompt_hash models",
    SystemInfo: "name kind options variant_of role version is_control brands",
    Summary: "system view category n failed failed_probes "
    "unjudged recall recall_floor specificity hit_at_1 hit_at_3 "
    "mrr in_prompt "
    "evidence_recall tokens seconds hook_seconds extraction_cost_usd extraction_tokens violations guarded abstained "
    "unanswerable answer_accuracy other_means intervals net net_floor helped harmed misled recall_at_250 "
    "recall_at_500 recall_at_1000 recall_at_2000 passed passed_floor done obeyed cost_usd",
    Difference: "system other view metric n clusters gap interval p p_adjusted detected floor_gap detectable histories",
    Matchup: "system passed baseline_passed extra_tokens extra_seconds extra_cost_usd",
    TaskResult: "done obeyed shown_by lost_at sessions",
    PlayedSession: "is_task seconds",
    Noise: "system total judge own",
    SystemTotals: "system statuses usage losses degraded unreplayed settings counts",
    Usage: "calls input_tokens output_tokens cost_usd",
    Study: "stack baseline margin data outcome retrieval fabricates reasons differences fabrication "
    "model_fabrication probes_needed labels_needed pending confounds is_held_out",
    RateGap: "gap interval",
    Audit: "format terms embedder stores_hash systems facts labels",
    AuditTerms: "threshold sample seed systems",
    StoreAudit: "system stores rows distinct clusters surplus groups operator model",
    Rate: "supported wrong unsure pending rate interval",
    Labels: "format operator model spent",
    Label: "mark at model",
    Fact: "id system scenario",
    Group: "scenario size",
    ScenarioInfo: "id hash history_hash category origin source withheld probes",
    ProbeInfo: "category answerable drafted_by guessed needs_model_judge position session",
    Trial: "system scenario repeat status error_kind probes diagnostics usage agent_usage judge_usage seconds scored "
    "judge_models reused replay_usage task",
    Diagnostics: "",
    ProbeResult: "views shown lost_at answer",
    View: "recall specificity relevant tokens in_budget seconds evidence_recall abstained recall_again unmeasured "
    "outcome recall_within rank",
    Answer: "abstained correct",
}
# Public as well where the scenario was written for the purpose, not captured or imported.
PUBLIC_IF_WRITTEN: dict[type, str] = {
    ScenarioInfo: "turns",
    TurnInfo: "id session user assistant tools",
    ProbeInfo: "query ground_truth at evidence expect outdated reject said_by_user said_by_assistant",
    Trial: "store",
    TaskResult: "lesson diff",
    PlayedSession: "project exchanges given",
    AgentTurn: "prompt answer",  # Not its steps: a command can print anything on the machine.
    ProbeResult: "query",
    View: "rows rationale violations misleads",
    Row: "text kind score source verbatim is_banner at",
    Answer: "text rationale",
    Fact: "text sources",
    Group: "rows",
}
# Private fields of which a reader should still see that they held something.
_MARKED = {
    "query",
    "ground_truth",
    "error",
    "detail",
    "faults",
    "violations",
    "misleads",
    "outdated",
    "reject",
    "mishap",
    "failed",
}


def shareable(run: Run) -> Run:
    """Captured and imported scenarios lose their text, rows and rationales, and every program its own messages."""
    private = {scenario.id for scenario in run.scenarios if scenario.origin != "written"}
    shared = _Copier(private).copy(_anonymous(run, private))
    shared = shared.with_notices(left_out=tuple(n for n in shared.notices.left_out if n.kind is not Kind.DRAFT))
    # A verdict may say why the run stopped, and give a command that names the systems' files.
    names_places = any(system.path or "/" in system.kind for system in run.systems)
    return replace(shared, verdict=verdict(shared)) if run.stopped or names_places else shared


def _anonymous(run: Run, private: set[str]) -> Run:
    """With public stand-ins for the names that a shared record cannot do without."""
    # A captured scenario's id may be made from its first prompt.
    captured = [scenario.id for scenario in run.scenarios if scenario.origin == "captured"]
    names = {name: f"captured-{number}" for number, name in enumerate(captured, start=1)}
    private |= set(names.values())
    scenarios = [
        replace(s, id=names.get(s.id, s.id), source=None if s.id in names else s.source, withheld=s.id in private)
        for s in run.scenarios
    ]
    return replace(
        run,
        settings=replace(run.settings, suites=tuple(WITHHELD if "/" in s else s for s in run.settings.suites)),
        systems=[replace(system, kind=PurePath(system.kind).name) for system in run.systems],
        notices=replace(run.notices, caveats=caveats(run)),  # An older record holds them only as words.
        totals=[
            replace(totals, settings={k: v for k, v in totals.settings.items() if not k.startswith(CAUSE_OF)})
            for totals in run.totals
        ],
        audit=run.audit and _anonymous_audit(run.audit, private, names),
        scenarios=scenarios,
        trials=[replace(trial, scenario=names.get(trial.scenario, trial.scenario)) for trial in run.trials],
    )


def _anonymous_audit(audit: Audit, private: set[str], names: dict[str, str]) -> Audit:
    """A fact's id is a hash of its text, so it goes with the text."""
    ids = {f.id: f"fact-{n}" if f.scenario in private else f.id for n, f in enumerate(audit.facts, start=1)}
    operator, model = (
        {ids[fact_id]: label for fact_id, label in given.items() if fact_id in ids}
        for given in (audit.labels.operator, audit.labels.model)
    )
    return replace(
        audit,
        stores_hash="" if private else audit.stores_hash,
        systems=[
            replace(store, groups=[replace(g, scenario=names.get(g.scenario, g.scenario)) for g in store.groups])
            for store in audit.systems
        ],
        facts=[replace(f, id=ids[f.id], scenario=names.get(f.scenario, f.scenario)) for f in audit.facts],
        labels=replace(audit.labels, operator=operator, model=model),
    )


class _Copier:
    def __init__(self, private: set[str]) -> None:
        self._private = private
        home = str(Path.home())
        self._home = re.compile(re.escape(home) + r"(?![\w-])" if len(home) > 1 else "(?!)")
        self._public = {kind: set(names.split()) for kind, names in PUBLIC.items()}
        self._if_written = {kind: set(names.split()) for kind, names in PUBLIC_IF_WRITTEN.items()}
        self._required = {
            kind: {field.name for field in msgspec.structs.fields(kind) if field.required}
            for kind in (*PUBLIC, *PUBLIC_IF_WRITTEN)
        }

    def copy(self, value: Part, is_written: bool = False) -> Part:
        copied: object = value
        if isinstance(value, Struct):
            copied = self._struct(value, is_written)
        elif isinstance(value, list | tuple):
            copied = type(value)(self.copy(item, is_written) for item in value)
        elif isinstance(value, dict):
            copied = {key: self.copy(item, is_written) for key, item in value.items()}
        elif type(value) is str:  # Not an enum.
            copied = self._home.sub("~", str(value))
        return cast(Part, copied)

    def _struct(self, part: Struct, is_written: bool) -> Struct:
        kind = type(part)
        if scenario := part.id if isinstance(part, ScenarioInfo) else getattr(part, "scenario", None):
            is_written = scenario not in self._private
        allowed = self._public.get(kind, set()) | (self._if_written.get(kind, set()) if is_written else set())
        fields: dict[str, Any] = {}
        for name in part.__struct_fields__:
            value = getattr(part, name)
            if name in allowed:
                fields[name] = self.copy(value, is_written)
            elif name in _MARKED and value:
                fields[name] = WITHHELD if isinstance(value, str) else type(value)([WITHHELD] * len(value))
            elif name in self._required[kind]:
                fields[name] = type(value)()
        if isinstance(part, View):
            fields["unjudged"] = part.unjudged_cause
        return kind(**fields)
