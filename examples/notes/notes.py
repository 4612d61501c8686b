"""A small memory plugin: it keeps what the user says, per project, and brings it back by keyword.

    notes.py hook              for Claude Code: one event on standard input
    notes.py search N QUERY    the N best notes of the current project, as JSON Lines
    notes.py list              every note, as JSON Lines

It uses only the standard library and runs on Python 3.9.
"""

from __future__ import annotations

import json
import math
import os
import re
import sys
from collections import Counter
from typing import Any

Note = dict[str, Any]

MIN_WORDS = 3
# Claude Code shows the model only a preview of hook output that is over 10,000 characters.
MAX_NOTE_CHARS = 1500
RULE = re.compile(r"\b(always|never|don['’]t|do not|stop|prefer|from now on|instead of)\b", re.IGNORECASE)
FILLER = re.compile(
    "an?|and|are|as|at|be|but|by|can|do|does|for|from|how|i|if|in|is|it|me|my|of|on|or|our|s|should|so|t|"
    "that|the|this|to|us|was|we|what|when|where|which|who|why|will|with|you|your"
)


def store_path() -> str:
    # The plugin's own folder is replaced on every update; its data folder is kept.
    return os.path.join(os.environ["CLAUDE_PLUGIN_DATA"], "notes.jsonl")


def load(project: str | None = None) -> list[Note]:
    if not os.path.exists(store_path()):
        return []
    notes = []
    with open(store_path(), encoding="utf-8") as file:
        for line in file:
            try:
                notes.append(json.loads(line))
            except ValueError:
                continue  # A write that was cut short loses that note and no other.
    return [note for note in notes if project in (None, note["project"])]


def keep(prompt: str, project: str, session: str, notes: list[Note]) -> None:
    text = " ".join(prompt.split())[:MAX_NOTE_CHARS]
    if text.startswith("/") or len(text.split()) < MIN_WORDS or any(note["text"] == text for note in notes):
        return
    kind = "rule" if RULE.search(text) else "remark"
    note = {"format": 1, "text": text, "kind": kind, "project": project, "session": session}
    os.makedirs(os.path.dirname(store_path()), exist_ok=True)
    with open(store_path(), "a", encoding="utf-8") as file:
        file.write("\n" + json.dumps(note))


def terms(text: str) -> set[str]:
    words = [word for word in re.findall(r"\w+", text.lower()) if not FILLER.fullmatch(word)]
    return {re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word) for word in words}


def search(notes: list[Note], query: str, limit: int) -> list[Note]:
    """Rare shared words count for most. Of two equal notes the newer comes first."""
    wanted = terms(query)
    shared = [terms(note["text"]) & wanted for note in notes]
    spread = Counter(term for found in shared for term in found)
    scored = [
        dict(note, score=round(sum(math.log(1 + len(notes) / spread[term]) for term in found), 4))
        for note, found in zip(notes, shared)
        if found
    ]
    scored.reverse()
    return sorted(scored, key=lambda note: -note["score"])[:limit]


def on_event(event: dict[str, Any]) -> None:
    project = os.environ.get("CLAUDE_PROJECT_DIR") or event["cwd"]
    notes = load(project)
    if event["hook_event_name"] == "SessionStart":
        heading = "Rules that the user gave earlier, newest first:"
        shown = [note for note in reversed(notes) if note["kind"] == "rule"][: int(os.environ.get("NOTES_RULES", 3))]
    else:
        heading = "The user said in earlier sessions:"
        earlier = [note for note in notes if note["session"] != event["session_id"]]
        shown = search(earlier, event["prompt"], int(os.environ.get("NOTES_MATCHES", 3)))
        keep(event["prompt"], project, event["session_id"], notes)
    if shown:
        context = "\n".join([heading, *("- " + note["text"] for note in shown)])
        answer = {"hookEventName": event["hook_event_name"], "additionalContext": context}
        print(json.dumps({"hookSpecificOutput": answer}))


def main(words: list[str]) -> str | None:
    if words == ["hook"]:
        on_event(json.load(sys.stdin.buffer))
        return None
    if words == ["list"]:
        notes = load()
    elif len(words) == 3 and words[0] == "search":
        notes = search(load(os.environ.get("CLAUDE_PROJECT_DIR") or os.getcwd()), words[2], int(words[1]))
    else:
        return __doc__
    for note in notes:
        print(json.dumps(note))
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
