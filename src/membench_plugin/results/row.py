from msgspec import Struct


class Row(Struct, frozen=True, omit_defaults=True):
    """One thing that a system stored, found or injected."""

    text: str
    kind: str | None = None
    """The system's own word for it: `observation`, `preference`, or the hook event or file that injected it."""
    score: float | None = None
    source: tuple[str, ...] = ()
    """Ids of the turns it came from, where the system can tell."""
    verbatim: bool = False
    """Whether the text is its source's own words. Only then does the source prove that a row is relevant."""
    is_banner: bool = False
    """The system says this even when it has nothing stored. It takes up tokens, and is no memory."""
