"""Choosing the turns that a history keeps."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from membench_plugin.files import MEGABYTE

# With these, a history stays well within what a scenario file may hold, and loads in seconds.
MAX_WORD_BYTES = 24 * MEGABYTE
MAX_TOOL_BYTES = 4 * MEGABYTE


@dataclass
class TurnSample:
    kept: set[str] = field(default_factory=set)
    with_tools: set[str] = field(default_factory=set)


def sample_turns(
    sizes: Mapping[str, tuple[int, int]], evidence: Collection[str], max_turns: int | None, seed: int
) -> TurnSample:
    """`sizes` has each turn's bytes without and with its tool calls. The evidence is kept whatever the limits.

    A turn's place in the order depends on it alone, so new turns change the sample as little as they can.
    """
    order = sorted(sizes, key=lambda name: (name not in evidence, hashlib.sha256(f"{seed} {name}".encode()).digest()))
    sample, word_bytes, tool_bytes = TurnSample(), 0, 0
    for name in order:
        words, whole = sizes[name]
        word_bytes += words
        tool_bytes += whole - words
        if name not in evidence and (len(sample.kept) >= (max_turns or len(order)) or word_bytes > MAX_WORD_BYTES):
            break
        sample.kept.add(name)
        if tool_bytes <= MAX_TOOL_BYTES or whole == words:
            sample.with_tools.add(name)
    return sample
