"""The options of `membench capture`, and the combinations that make no sense."""

import argparse
import math
from itertools import combinations
from pathlib import Path

from membench_plugin.cli.options.values import whole_number
from membench_plugin.errors import InputError
from membench_plugin.text import encodable

CHOOSE = ""
"""The value of `--session` or `--review` without a name."""

_FOR_ONE_CAPTURE = ("session", "list", "turns", "last", "probe", "add_to", "finish", "id", "category")
_EXCLUSIVE = (
    ("add_to", "finish", "out", "share"),
    ("add_to", "finish", "id"),
    ("add_to", "finish", "category"),
    ("finish", "turns", "last"),
    ("finish", "session"),
    ("finish", "transcript"),
    ("finish", "tool_output"),
    ("every_project", "transcript"),
    ("every_project", "share"),
    *(("all", "review", other) for other in _FOR_ONE_CAPTURE),
    *(("review", other) for other in ("transcript", "tool_output", "preview", "model", "out", "share")),
)
_FOR_A_HISTORY = ("since", "every_project", "max_turns", "seed")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what to capture (by default the current session)").add_argument
    add("--session", action="append", nargs="?", const=CHOOSE, metavar="ID", help="an earlier session; repeat to join")
    add("--transcript", action="append", type=Path, metavar="PATH", help="a transcript, or a folder of them")
    add("--list", action="store_true", help="list this folder's sessions")
    add("--turns", type=_text, metavar="RANGE", help="only these turns, such as 3-7, 5- or 1,4-6")
    add("--last", type=_count, metavar="N", help="only the last N turns")
    add("--tool-output", action="store_true", help="keep what tools returned, which leaks the most")
    add("--preview", action="store_true", help="show every turn with its number; call no model and save nothing")

    add = parser.add_argument_group("all past sessions, as one history for each project").add_argument
    add("--all", action="store_true", help="this project's sessions, with a probe for each rule that you repeated")
    add("--since", type=_text, metavar="WHEN", help="only turns since then, such as 30d, 4w or 2026-03-02")
    add("--every-project", action="store_true", help="the sessions of all your projects")
    add("--max-turns", type=whole_number(0, 10**7), metavar="N", help="the evidence and a sample, N in all; 0 for all")
    add("--seed", type=whole_number(0, 2**32), metavar="N", help="draws another sample (default 0)")

    add = parser.add_argument_group("probes").add_argument
    add("--review", nargs="?", const=CHOOSE, metavar="SCENARIO", help="keep, edit or drop each probe, in a terminal")
    add("--ground-truth", type=_text, metavar="TEXT", help="what a later session should remember")
    add("--probe", type=_text, metavar="QUERY", help="what that session would ask")
    add("--expect", action="append", type=_text, metavar="PHRASE", help="a phrase that a right memory holds")
    add("--evidence", action="append", type=_text, metavar="TURN", help="a turn that holds the answer, such as t3")
    add("--model", metavar="SPEC", help="drafts the probes: none, claude[:MODEL], anthropic[:MODEL] or openai:MODEL")
    add("--max-cost", type=_dollars, default=1.0, metavar="USD", help="stop drafting at this cost (default 1)")
    add("--yes", "-y", action="store_true", help="use the model that membench finds, without asking")

    add = parser.add_argument_group("where to save (by default your data folder)").add_argument
    add("--out", type=Path, metavar="FILE", help="a .yaml or .json file, or a folder")
    add("--share", action="store_true", help="in this project's .membench/scenarios, for your team")
    add("--add-to", type=_text, metavar="SCENARIO", help="add the session to a scenario, by name or file")
    add("--finish", type=_text, metavar="SCENARIO", help="add only probes to a draft or other scenario")
    add("--id", type=_text, metavar="NAME", help="the new scenario's id")
    add("--category", type=_text, metavar="NAME", help="the new scenario's category (default captured)")
    add("--force", action="store_true", help="replace the file if it exists")


def check_options(arguments: argparse.Namespace) -> None:
    if bool(arguments.ground_truth) != bool(arguments.probe):
        raise InputError("--ground-truth and --probe go together: the fact, and the question that needs it. Give both.")
    if (arguments.expect or arguments.evidence) and not arguments.probe:
        raise InputError("--expect and --evidence describe a probe. Add --ground-truth and --probe.")
    given = {name for name, value in vars(arguments).items() if value is not None and value is not False}
    if not arguments.all and (name := next((name for name in _FOR_A_HISTORY if name in given), None)):
        raise InputError(f"--{name.replace('_', '-')} is for a history of many sessions. Add --all.")
    for pair in (pair for group in _EXCLUSIVE for pair in combinations(group, 2)):
        if given.issuperset(pair):
            first, second = (name.replace("_", "-") for name in pair)
            raise InputError(f"--{first} and --{second} cannot be used together. Drop one.")
    if (arguments.turns or arguments.last) and len(arguments.session or []) + len(arguments.transcript or []) > 1:
        raise InputError("--turns and --last take one session. Capture it, then add each other one with --add-to.")


def _text(typed: str) -> str:
    if not typed.strip():
        raise argparse.ArgumentTypeError("it is empty")
    return encodable(typed.strip())


def _count(typed: str) -> int:
    if not typed.strip().isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(typed)


def _dollars(typed: str) -> float:
    try:
        amount = float(typed.lstrip("$"))
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise argparse.ArgumentTypeError("give an amount above 0, such as 0.50")
    return amount
