"""The options that `audit` and `study` share."""

import argparse
from typing import Any

from membench_plugin.cli.options.values import limited

_TERMS = ("threshold", "sample", "seed")


def add_audit_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the audit's terms (they stay set for the run)").add_argument
    add(
        "--threshold",
        type=limited("threshold"),
        metavar="COSINE",
        help="rows this similar count as near-duplicates (default: 0.85)",
    )
    add("--sample", type=limited("sample"), metavar="N", help="facts to label from each system (default: 20)")
    add("--seed", type=limited("seed"), metavar="N", help="picks and shuffles the sample (default: 0)")


def changed_terms(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _TERMS if (value := getattr(arguments, name)) is not None}
