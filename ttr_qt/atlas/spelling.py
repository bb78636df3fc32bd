"""Text as people really type it."""

import difflib
import unicodedata
from collections.abc import Mapping

from ttr_qt.phrases import Phrase
from ttr_qt.text import fold, plain


def tidy(text: str, limit: int) -> str:
    return " ".join(plain(unicodedata.normalize("NFC", text.strip()[: limit * 4]), limit).split())


def nearest(word: str, known: Mapping[str, str], likeness: float = 0.6) -> str | None:
    """What a misspelt word may have meant. `known` gives the proper spelling of each folded word."""
    matches = difflib.get_close_matches(fold(word)[:40], known, n=1, cutoff=likeness)
    return known[matches[0]] if matches else None


def quoted(value: object) -> str:
    """Any value from a file, short and safe enough for a message."""
    match value:
        case str():
            return f'"{plain(value, 60)}"'
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**15:
            return Phrase("a huge number")
        case list():
            return Phrase("a list of %n", n=len(value))
        case dict():
            return Phrase("a table")
        case None:
            return Phrase("empty")
    return plain(str(value), 60)
