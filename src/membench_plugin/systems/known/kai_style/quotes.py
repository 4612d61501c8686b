"""Whether the user really said what the extractor quotes, and whether that confirms anything."""

import re
import unicodedata

_PLAIN = str.maketrans("‘’“”", "''\"\"")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_COURTESIES = """
    a ah ahead alright all amazing and appreciate appreciated awesome brilliant by cheers cool course do excellent
    fantastic fine for go good got great help i is it it's job k lgtm looks lot lovely makes many me much nice no noted
    of oh ok okay perfect please problem really right roger sense so sounds sure thank thanks that that's the this thx
    to understood very wonderful yay yeah yep yes you your yup
"""
_ACKNOWLEDGING = frozenset(_COURTESIES.split())


def was_said(quote: str, message: str) -> bool:
    """Letter case, spacing and the style of quotation marks may differ. No word may."""
    wanted = _plain(quote).strip("\"' ")
    return bool(wanted) and wanted in _plain(message)


def confirms(quote: str, message: str, min_chars: int) -> bool:
    plain = _plain(quote).strip("\"' ")
    is_bare = all(word in _ACKNOWLEDGING for word in _WORD.findall(plain))
    return len(plain) >= min_chars and not is_bare and was_said(quote, message)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold().split())
