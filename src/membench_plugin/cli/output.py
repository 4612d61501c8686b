"""Printing, in a terminal or through the slash command."""

import os
import shlex
import sys

from membench_plugin.errors import InputError
from membench_plugin.text import printable

# The slash command sets this to a file. What is written there is shown to the user but not to the model.
PRIVATE_FILE_VARIABLE = "MEMBENCH_PRIVATE_FILE"

typed_words: list[str] = []
"""The command line being run, for hints that repeat it."""


def in_claude_code() -> bool:
    """Whether standard output ends up in a conversation, where the user's own memory plugins read it."""
    return os.environ.get("MEMBENCH_COMMAND") == "/membench"


def command_name() -> str:
    """What the user types to run membench here. The launcher and the slash command set it."""
    return os.environ.get("MEMBENCH_COMMAND") or "membench"


def pasteable(message: str) -> str:
    """Rewrites each `membench ...` hint to the form that works where the user is."""
    return message.replace("`membench ", f"`{command_name()} ")


def say(message: str) -> None:
    """A result, on standard output."""
    print(printable(pasteable(message)), flush=True)


def notice(message: str) -> None:
    """Progress, a warning or an error, on standard error."""
    print(printable(pasteable(message)), file=sys.stderr, flush=True)


def say_privately(text: str) -> None:
    """A scenario's own words, which must never enter a conversation."""
    if not in_claude_code():
        print(printable(text), flush=True)
    elif file := os.environ.get(PRIVATE_FILE_VARIABLE):
        with open(file, "a", encoding="utf-8") as private:
            private.write(printable(text) + "\n")


def can_ask() -> bool:
    return not in_claude_code() and sys.stdin is not None and sys.stdin.isatty()


def agree_to_spend(estimate: str, is_agreed: bool) -> None:
    """Shows the estimate. A model that membench picked by itself is used only once the user has said yes."""
    notice(estimate)
    if not is_agreed and not confirm("Go ahead?"):
        again = shlex.join([*typed_words, "--yes"])
        raise InputError(f"Nothing was spent. To agree: `membench {again}`. To use no model, add --model none.")


def confirm(question: str) -> bool:
    """False where nobody can be asked."""
    if not can_ask():
        return False
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
