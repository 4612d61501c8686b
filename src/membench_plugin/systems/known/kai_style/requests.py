"""Laying an exchange, its context and the near facts before the extractor."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from membench_plugin.models.base import Message, Request
from membench_plugin.systems.known.kai_style import prompts
from membench_plugin.systems.known.kai_style.settings import KaiSettings
from membench_plugin.systems.known.mem0 import library

Exchange = list[dict[str, str]]

MEM0_CONTEXT_EXCHANGES = 5
MEM0_NEAR_FACTS = 10

# Mem0's own sampling, so that a comparison with it is not one of temperatures.
_TEMPERATURE = 0.1
_MAX_TOKENS = 2000


def for_facts(
    latest: Exchange, earlier: Sequence[Exchange], near: Sequence[str], settings: KaiSettings, at: datetime | None
) -> Request:
    """A near fact's id is its place in `near`."""
    if settings.own_prompt:
        system = f"{prompts.quality_test(settings)}\n\n{prompts.components(settings)}"
        user = _lay_out(latest, earlier, near if settings.intent else None, at)
    else:
        system, user = _mem0_prompt(latest, earlier, near, prompts.components(settings), at)
    schema = prompts.facts_schema(settings, len(near))
    return Request((Message("user", user),), system, schema, _MAX_TOKENS, _TEMPERATURE)


def for_episode(latest: Exchange, earlier: Sequence[Exchange], at: datetime | None) -> Request:
    user = Message("user", _lay_out(latest, earlier, None, at))
    return Request((user,), prompts.EPISODE, prompts.episode_schema(), _MAX_TOKENS, _TEMPERATURE)


def _lay_out(latest: Exchange, earlier: Sequence[Exchange], near: Sequence[str] | None, at: datetime | None) -> str:
    sections = [(f"stored fact, id {number}", text) for number, text in enumerate(near or ())]
    if near is not None and not near:
        sections.append(("stored facts", "None yet."))
    sections += [(f"earlier {message['role']}", message["content"]) for exchange in earlier for message in exchange]
    if at:  # Mem0 is told the date, so a comparison with it must not be one of knowing it.
        sections.append(("date of the latest exchange", at.date().isoformat()))
    sections += [(f"latest {message['role']}", message["content"]) for message in latest]
    # A text cannot hold its own hash, so none can forge a heading. A random code would defeat the reply cache.
    code = hashlib.sha256(ascii(sections).encode()).hexdigest()[:6]
    return "\n\n".join(f"[[{code} {heading}]]\n{text}" for heading, text in sections)


def _mem0_prompt(
    latest: Exchange, earlier: Sequence[Exchange], near: Sequence[str], extra: str, at: datetime | None
) -> tuple[str, str]:
    """Built by Mem0's own code. The other components go where it takes custom instructions."""
    library.load()
    from mem0.configs.prompts import ADDITIVE_EXTRACTION_PROMPT, generate_additive_extraction_prompt
    from mem0.memory.utils import parse_messages

    return ADDITIVE_EXTRACTION_PROMPT, generate_additive_extraction_prompt(
        existing_memories=[{"id": str(number), "text": text} for number, text in enumerate(near)],
        new_messages=parse_messages(latest),
        last_k_messages=[message for exchange in earlier for message in exchange],
        custom_instructions=extra,
        **library.dates(at),
    )
