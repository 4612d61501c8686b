"""A stand-in extractor for claude-mem and claude-smart, for `StandIn(respond)`.

It keeps what it is shown of a conversation, word for word, and knows nothing else. So it tells what reaches each
plugin's extractor and what becomes of a reply, and nothing about how well a real model extracts.

`claude_mem` and `claude_smart` return None for a call that is not theirs, so they combine with other stand-ins.
"""

import re

_NEUTRAL = "Got it."


def respond(call):
    return next((answer for part in (claude_mem, claude_smart) if (answer := part(call)) is not None), _NEUTRAL)


def claude_mem(call):
    if "<observed_from_primary_session>" not in call.text:
        return None
    requests = _tagged("user_request", call.text)
    asked = call.last_user
    if "<summary>" in asked and "<user_request>" not in asked:
        reply = re.search(r"Full Response to User:\n(.*?)\n\nRespond in this XML format", asked, re.DOTALL)[1]
        fields = {"request": requests[-1], "learned": "" if reply == _NEUTRAL else reply}
        return f"<summary>{_elements(fields)}</summary>"
    if "<what_happened>" in asked:
        seen = " ".join(_tagged("outcome", asked)[:1] + _tagged("parameters", asked)[:1]).replace("\\", "")
        fields = {"type": "discovery", "title": " ".join(seen.split())[:120], "narrative": seen}
        # SessionStart leaves out an observation that has none of the known concepts.
        return f"<observation>{_elements(fields)}<concepts><concept>how-it-works</concept></concepts></observation>"
    return '<skip_summary reason="nothing has happened yet" />'


def claude_smart(call):
    schema = _schema(call)
    wanted = schema.get("properties", {})
    new_ids = list(dict.fromkeys(re.findall(r"\[(NEW-\d+)\]", call.text)))
    if "profiles" in wanted:
        return {"profiles": [{"content": text, "time_to_live": "infinity"} for text in _said("User", call)]}
    if "playbooks" in wanted:
        # Always some skill: after a pass that finds none, the skill extractor runs again at the very next turn.
        kept = [text for text in _said("Assistant", call) if text != _NEUTRAL] or _said("User", call)
        return {"playbooks": [{"content": text, "trigger": text, "rationale": None} for text in kept]}
    if "unique_ids" in wanted:
        return {"duplicate_groups": [], "unique_ids": new_ids, "deletions": []}
    if "decisions" in wanted:
        return {"decisions": [{"kind": "independent", "new_id": new_id, "reason": "kept"} for new_id in new_ids]}
    if not schema and _said("User", call):
        return "true"  # Its gates ask whether there is anything to extract.
    return None


def _tagged(tag, text):
    return re.findall(f"<{tag}>(.*?)</{tag}>", text, re.DOTALL)


def _elements(fields):
    return "".join(f"<{tag}>{text}</{tag}>" for tag, text in fields.items())


def _said(role, call):
    conversation = call.text.partition("=== Session: ")[2]
    return list(dict.fromkeys(re.findall(f"^{role}: ```(.+?)```$", conversation, re.DOTALL | re.MULTILINE)))


def _schema(call):
    """The JSON schema that the reply is to follow, in whichever way it was asked for."""
    body = call.body
    tools = [tool["input_schema"] for tool in body.get("tools", []) if tool["name"] == call.structured_tool]
    openai = body.get("response_format", {}).get("json_schema", {}).get("schema")
    anthropic = (body.get("output_config", {}).get("format") or body.get("output_format") or {}).get("schema")
    return next(iter(tools), None) or openai or anthropic or {}
