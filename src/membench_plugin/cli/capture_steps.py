"""The steps of `membench capture`, with what each asks and prints.

Only counts, ids and paths go through `say` and `notice`. A session's words go through `say_privately`.
"""

import os
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from membench_plugin import paths
from membench_plugin.capture import destination, drafting, history, sources
from membench_plugin.capture.preview import opening_words, preview, session_line
from membench_plugin.capture.probes import given_probe
from membench_plugin.capture.redaction import Redactor, describe
from membench_plugin.capture.session import CapturedSession, TurnChoice, capture_sessions, redaction_counts
from membench_plugin.cli.capture_options import CHOOSE
from membench_plugin.cli.output import can_ask, confirm, in_claude_code, notice, say, say_privately
from membench_plugin.errors import InputError
from membench_plugin.models.prices import cost_of
from membench_plugin.models.spec import ModelSpec, detect_model
from membench_plugin.scenario.loading import load_scenario
from membench_plugin.scenario.schema import Probe, Scenario, Turn
from membench_plugin.text import plural

LISTED_SESSIONS = 30
PREVIEWED_TURNS = 12


def capture(arguments: Namespace) -> int:
    model = ModelSpec.parse(arguments.model) if arguments.model is not None else None
    if arguments.list or (CHOOSE in (arguments.session or []) and not can_ask()):
        _list_sessions()
        say("Capture one with `membench capture --session ID`.")
        return 0
    existing = arguments.add_to or arguments.finish
    path = destination.find_scenario(existing) if existing else None
    base = load_scenario(path) if path else None
    captured = [] if arguments.finish else _read_sessions(arguments)
    scenario = _joined(base, captured, arguments)
    old_ids = {turn.id for turn in base.turns} if base and captured else set()
    new_turns = [turn for turn in scenario.turns if turn.id not in old_ids]
    if not new_turns and not arguments.probe:
        say(f"{path} already holds these turns, so it is unchanged.")
        return 0
    probes = [_given_probe(scenario, captured, arguments)] if arguments.probe else []
    if captured:
        say(f"Redacted: {describe(redaction_counts(captured)) or 'nothing was found'}.")
        say("Tool output is kept." if arguments.tool_output else "Tool output is left out; --tool-output keeps it.")
    if arguments.preview:
        say_privately(preview(scenario.model_copy(update={"probes": (*scenario.probes, *probes)})))
        say("Nothing was saved.")
        return 0
    path = path or _new_path(scenario, arguments)
    failed, offer_model = False, False
    if not probes:
        chosen = model or detect_model()
        if chosen.provider != "none":
            offer_model = not _agreed(chosen, new_turns, named=bool(model or arguments.yes))
            if not offer_model:
                probes, failed = _drafted(scenario, new_turns, chosen, arguments.max_cost)
    if probes:
        scenario = scenario.model_copy(update={"probes": (*scenario.probes, *probes), "draft": False})
    say_privately(preview(scenario, PREVIEWED_TURNS))
    if scenario != base:
        _save(scenario, path, arguments)
    _say_what_next(scenario, path, offer_model)
    return 1 if failed else 0


def _list_sessions() -> list[sources.Source]:
    found = [source for source in sources.sessions_of(Path.cwd()) if source.first_prompt()]
    if not found:
        raise InputError(f"No session was found for {Path.cwd()}. Run this in the project, or use --transcript FILE.")
    for number, source in enumerate(found[:LISTED_SESSIONS], start=1):
        line = f"{number:>2}. {session_line(source)}"
        if in_claude_code():
            say(line.rstrip())
        say_privately(f"{line}  {opening_words(source)}")
    if len(found) > LISTED_SESSIONS:
        say(f"And {plural(len(found) - LISTED_SESSIONS, 'older session')}; `claude --resume` shows them all.")
    return found[:LISTED_SESSIONS]


def _choose_session() -> sources.Source:
    listed = {str(number): source for number, source in enumerate(_list_sessions(), start=1)}
    print("Which session? ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline().strip()
    if not answer:
        raise InputError("No session was chosen, so nothing was saved.")
    return listed.get(answer) or sources.find_session(answer)


def _read_sessions(arguments: Namespace) -> list[CapturedSession]:
    choice = TurnChoice.parse(arguments.turns) if arguments.turns else TurnChoice(last=arguments.last)
    named = [sources.find_session(name) if name else _choose_session() for name in arguments.session or []]
    named += map(sources.from_transcript, arguments.transcript or [])
    captured = capture_sessions(named or [sources.current_session()], choice, arguments.tool_output)
    for one in captured:
        calls = sum(len(turn.tools) for turn in one.session.turns)
        say(f"Session {one.source.short_id}: {plural(len(one.session.turns), 'turn')}, {plural(calls, 'tool call')}.")
        for note in one.notes:
            notice(note)
    return captured


def _joined(base: Scenario | None, captured: list[CapturedSession], arguments: Namespace) -> Scenario:
    sessions = [one.session for one in captured]
    if base is None:
        first = sessions.pop(0)
        if arguments.id or (arguments.out and not paths.expanded(arguments.out).is_dir()):
            name = destination.as_name(arguments.id or arguments.out.stem)
        else:
            date = f"{first.at or captured[0].source.changed:%Y-%m-%d}"
            name = destination.unused_name(destination.as_name(f"{first.project}-{date}"))
        base = history.start_scenario(name, destination.as_name(arguments.category or "captured"), first)
    for session in sessions:
        base = history.add_session(base, session)
    return base


def _given_probe(scenario: Scenario, captured: list[CapturedSession], arguments: Namespace) -> Probe:
    typed = [arguments.probe, arguments.ground_truth, *(arguments.expect or [])]
    clean = typed
    for redactor in [one.redactor for one in captured] or [Redactor(str(Path.cwd()))]:
        clean = redactor.redact(clean)
    if clean != typed:
        notice("Part of the probe was redacted, as it is in the turns.")
    probe, notes = given_probe(scenario, clean[0], clean[1], clean[2:], arguments.evidence or [])
    for note in notes:
        notice(note)
    return probe


def _new_path(scenario: Scenario, arguments: Namespace) -> Path:
    path: Path = paths.expanded(arguments.out or destination.default_path(scenario.id, arguments.share))
    if path.is_dir():
        path /= f"{scenario.id}.yaml"
    if path.suffix.lower() not in destination.ENDINGS:
        raise InputError(f"--out: {path} is no folder, and does not end in .yaml or .json. Add the ending.")
    destination.refuse_taken_name(scenario.id, path)
    if os.path.lexists(path) and not arguments.force and not confirm(f"{path} exists. Replace it?"):
        raise InputError(f"{path} exists and was left as it is. Use --add-to, another name, or --force to replace it.")
    return path


def _agreed(model: ModelSpec, turns: list[Turn], named: bool) -> bool:
    usage = drafting.estimate(turns)
    cost = cost_of(model.model_id, usage.input_tokens, usage.output_tokens, calls=usage.calls)
    price = "price unknown" if cost is None else f"up to about ${max(cost, 0.01):.2f}"
    size = f"{plural(usage.calls, 'call')}, about {usage.input_tokens:,} tokens of redacted text"
    say(f"Drafting probes with {model.provider}:{model.model_id} takes {size}, {price}.")
    return named or confirm("Go ahead?")


def _drafted(scenario: Scenario, turns: list[Turn], model: ModelSpec, max_cost: float) -> tuple[list[Probe], bool]:
    from membench_plugin.models.backends import open_backend
    from membench_plugin.models.budget import Budget

    with open_backend(model, Budget(max_cost)) as backend:
        result = drafting.draft_probes(scenario, turns, backend)
    cost = f" for ${result.usage.cost_usd:.3f}" if result.usage.cost_usd else ""
    advice = " Read what it wrote: it can be wrong." if result.probes else ""
    say(f"The model drafted {plural(len(result.probes), 'usable probe')}{cost}.{advice}")
    for fault, count in result.discarded.items():
        notice(f"Discarded {plural(count, 'probe')}: {fault}.")
    if result.failure:
        notice(result.failure)
    return result.probes, result.failure is not None


def _save(scenario: Scenario, path: Path, arguments: Namespace) -> None:
    mode = destination.SHARED if arguments.share else destination.PRIVATE
    if arguments.add_to or arguments.finish:
        mode = path.stat().st_mode & 0o777
        if copy := destination.back_up_if_edited(path):
            notice(f"Comments and layout are not kept, so the earlier file is now {copy}.")
    destination.write(scenario, path, mode)
    size = f"{plural(len(scenario.turns), 'turn')}, {plural(len(scenario.probes), 'probe')}"
    say(f"Saved {'a draft, ' if scenario.draft else ''}{path} ({size}).")
    if arguments.share:
        say("Redaction goes by patterns and can miss things: read the file before you commit it.")


def _say_what_next(scenario: Scenario, path: Path, offer_model: bool) -> None:
    file = shlex.quote(str(path))
    if scenario.draft:
        say("Runs skip a draft until it has a probe: a query and its ground truth. Fill them in at the file's end, or:")
        say(f"  `membench capture --finish {file} --ground-truth 'THE FACT' --probe 'THE QUESTION' --expect 'PHRASE'`")
    else:
        everything = ", or every capture with `membench run --suite captured`" if destination.is_collected(path) else ""
        say(f"Run it with `membench run --suite {file}`{everything}.")
    if offer_model:
        say(f"No model was called. To have it draft probes: `membench capture --finish {file} --yes`")
