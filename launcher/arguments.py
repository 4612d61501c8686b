"""Splits what follows /membench into words. No shell is involved, so `$(...)`, `;` and `*` are plain text.

Quotes group words as in a shell, but people type prose here: the apostrophe in it's is a letter.
"""

from __future__ import annotations

import os
import re

MAX_CHARACTERS = 100_000

_PIECE = re.compile(
    r"""
      (?P<space>\s+)
    | "(?P<double>(?:\\.|[^"\\])*)"
    | (?<![^\s="])'(?P<single>(?:[^']|'(?=[^\W_]))*)'(?![^\W_])
    | (?<![^\s=])“(?P<curly>[^”]*)”
    | (?P<unclosed>"|(?<![^\s=])['“])
    | \\(?P<escaped>[\s"'\\()&])
    | (?<![^\s=])(?P<home>~)(?=/|\s|$)
    | (?P<plain>.)
    """,
    re.VERBOSE | re.DOTALL,
)


class ArgumentError(Exception):
    """Its message is for the user."""


def split(typed: str) -> list[str]:
    if len(typed) > MAX_CHARACTERS:
        raise ArgumentError(f"The arguments are longer than {MAX_CHARACTERS:,} characters. Shorten them.")
    words: list[list[str]] = []
    between_words = True
    for piece in _PIECE.finditer(typed):
        kind = piece.lastgroup or "plain"
        text = piece[kind]
        if kind == "unclosed":
            raise ArgumentError(
                f"The quote {text} at character {piece.start() + 1} of the arguments is never closed. "
                "Close it, or put the whole value in the other kind of quotes."
            )
        if kind == "double":
            text = re.sub(r'\\(["\\])', r"\1", text)
        elif kind == "home":
            text = os.path.expanduser("~")
        if kind != "space":
            if between_words:
                words.append([])
            words[-1].append(text)
        between_words = kind == "space"
    return ["".join(word) for word in words]
