"""A small memory behind membench's Python adapter. It needs no model and only the standard library.

    membench run --system examples/adapter/word_memory.py:WordMemory

It keeps each sentence that is not a question, and ranks sentences by the rare words they share with a query.
"""

import json
import math
import re
from collections import Counter
from pathlib import Path
from typing import Any

Data = dict[str, Any]


def words(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w+", text.lower())}


class WordMemory:
    name = "word-memory"
    version = "1.0"
    summary = "an example adapter: sentences, ranked by shared rare words"
    switches = (
        {"name": "replies", "default": True, "off": False, "help": "keep the assistant's sentences too"},
        {"name": "rarity", "default": True, "off": False, "retrieval_only": True, "help": "rare words count more"},
    )

    def __init__(self, folder: str, options: Data) -> None:
        # All state lives in the folder, because membench may copy it and open it again later.
        self.file = Path(folder) / "sentences.jsonl"
        self.options = options
        self.rows = [json.loads(line) for line in self.file.read_text().splitlines()] if self.file.exists() else []

    def replay(self, session: Data) -> None:
        speakers = ("user", "assistant") if self.options["replies"] else ("user",)
        new = [
            {"text": sentence, "kind": speaker, "source": turn["id"], "project": session["project"]}
            for turn in session["turns"]
            for speaker in speakers
            for sentence in re.split(r"(?<=[.!?])\s+", turn[speaker] or "")
            if sentence and not sentence.endswith("?")
        ]
        with self.file.open("a") as file:
            file.writelines(json.dumps(row) + "\n" for row in new)
        self.rows += new

    def stored(self) -> list[Data]:
        return self.rows

    def search(self, question: Data, top_k: int) -> list[Data]:
        rows = [row for row in self.rows if row["project"] == question["project"]]
        asked = words(question["text"])
        shared = [sorted(asked & words(row["text"])) for row in rows]
        uses = Counter(word for found in shared for word in found)

        def weight(word: str) -> float:
            return math.log(1 + len(rows) / uses[word]) if self.options["rarity"] else 1

        scored = [{**row, "score": sum(map(weight, shared[place]))} for place, row in enumerate(rows) if shared[place]]
        return sorted(scored, key=lambda row: -row["score"])[:top_k]
