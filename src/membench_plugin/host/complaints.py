"""Finding, in what a program printed, the line that says what went wrong."""

import re

from membench_plugin.text import one_line

_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_EXCEPTION = re.compile(r"^(?:Uncaught )?[\w.]*(?:Error|Exception)\b(?: \[\w+\])?:")
_FAILURE = re.compile(
    r"\b(?:error|errno|fatal|panic\w*|failed|cannot|could not|couldn't|can't|unable to|no such file|no module named"
    r"|(?:command|module|executable) not found|not (?:running|installed|reachable|initiali[sz]ed)|unreachable"
    r"|permission denied|connection refused|timed out|E(?:CONNREFUSED|NOENT|ACCES|NOTFOUND|AI_AGAIN|NETUNREACH))\b"
    r"|: not found$|\bno (?:\w+ )?(?:server|daemon) (?:is )?(?:on|at|available|running|found)\b",
    re.IGNORECASE,
)
_HARMLESS = re.compile(
    r"\b(?:0|no|without) (?:errors?|failed)\b|\b(?:errors?|failed)\"?\s*[:=]\s*(?:0|none|null|false|\[\])"
    r"|warn(?:ing)?\b|falling back|\b(?:debug|info)\b\s*[]:|-]",
    re.IGNORECASE,
)


def complaint_in(output: str, *, only_exceptions: bool = False) -> str | None:
    """None if no line reads like a failure. Of a stack trace it is the exception, wherever that stands."""
    lines = [line.strip() for line in _COLOURS.sub("", output[-100_000:]).splitlines()]
    exceptions = [line for line in lines if _EXCEPTION.match(line)]
    failures = [line for line in lines if _FAILURE.search(line) and not _HARMLESS.search(line)]
    found = exceptions[-1:] or ([] if only_exceptions else failures[:1])
    return one_line(found[0], 300) if found else None


def last_words(output: str) -> str:
    """Of a program that is known to have failed: its complaint, or else its last whole lines."""
    if complaint := complaint_in(output):
        return complaint
    lines = [line for line in _COLOURS.sub("", output[-100_000:]).splitlines() if line.strip()]
    return one_line(" ".join(lines[-3:] if sum(map(len, lines[-3:])) < 300 else lines[-1:]), 300)


def how_it_ended(status: int | None, *outputs: str) -> str:
    said = last_words(next((output for output in outputs if output.strip()), ""))
    return f"exit status {status}" + (f": {said}" if said else "")
