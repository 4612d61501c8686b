"""Printing, in a terminal or through the slash command."""

import os
import sys

from membench_plugin.text import printable

# The slash command sets this to a file. What is written there is shown to the user but not to the model.
PRIVATE_FILE_VARIABLE = "MEMBENCH_PRIVATE_FILE"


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


def confirm(question: str) -> bool:
    """False where nobody can be asked."""
    if not can_ask():
        return False
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
