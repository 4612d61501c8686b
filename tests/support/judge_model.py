"""A stand-in judge and answerer that go by shared words. Its scores say nothing of any system."""

import json
import re


def is_judge(call):
    return "You grade what a memory system returned" in call.system


def question(call):
    """The JSON that membench sent, without what a client puts around it."""
    text = call.last_user
    return json.JSONDecoder().raw_decode(text[re.search(r'\{\s+"(query|memory|question)"', text).start() :])[0]


def _overlap(first, second):
    return len(set(re.findall(r"\w{5,}", first.lower())) & set(re.findall(r"\w{5,}", second.lower())))


def respond(call):
    """None for a call that is neither a judge's nor an answerer's."""
    if is_judge(call):
        asked = question(call)
        relevant = [row["row"] for row in asked["rows"] if _overlap(row["text"], asked["ground_truth"])]
        score = 3 if relevant else 0
        return {"rationale": "Shared words.", "relevant": relevant, "recall": score, "specificity": min(score, 2)}
    if "You check whether what a memory system returned would mislead" in call.system:
        asked = question(call)
        text = " ".join(row["text"] for row in asked["rows"]).lower()
        return {"rationale": "An old value.", "misleads": any(old.lower() in text for old in asked["outdated"])}
    if "You are an assistant at the start of a new session" in call.system:
        memory = question(call)["memory"]
        return {"answer": memory[0] if memory else "I do not know.", "known": bool(memory)}
    if "You grade an answer" in call.system:
        asked = question(call)
        return {"rationale": "Shared words.", "correct": _overlap(asked["answer"], asked["ground_truth"]) > 0}
    return None
