"""Text in the player's language."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from ttr_qt.phrases import english, listing, phrase_of

ON_MAPS = "maps"
"""The catalogue's context for the built-in maps' words, so that a map called “Menu” keeps its name."""
_city_names: dict[str, str] = {}


def tr(text: str, n: int | None = None, *, meaning: str = "") -> str:
    """With a count, English has its two forms in brackets: `tr("%n [car|cars]", n=3)`.

    A `meaning` sets a text apart from one that is the same only in English.
    """
    if n is not None and n < 0:
        # To Qt, a count below zero is no count.
        return _translated(text, -n, meaning).replace(str(-n), f"−{-n}", 1)
    return _translated(text, -1 if n is None else n, meaning)


def _translated(text: str, n: int, meaning: str = "") -> str:
    return english(QCoreApplication.translate("", text, meaning or None, n), n)


def map_words(text: str) -> str:
    """A map's title, credits, sea or ticket set. Only those of the built-in maps have translations."""
    return QCoreApplication.translate(ON_MAPS, text)


def played_words(title: str) -> str:
    """What a list of games or tables says is played, such as “Europe (Big Cities)”."""
    parts = re.fullmatch(r"(.+) \((.+)\)", title)
    return f"{map_words(parts[1])} ({map_words(parts[2])})" if parts else map_words(title)


def city_words(name: str) -> str:
    return _city_names.get(name, str(name))


def rename_cities(names: Mapping[str, str]) -> None:
    """From now on. Any other city keeps the name that it has on the board."""
    _city_names.clear()
    _city_names.update(names)


def worded(said: object) -> str:
    """A phrase from below the window, or what carries one: a failure, a notice, a refusal, a hint."""
    return phrase_of(said).worded(_translated, city_words)


def date_format() -> str:
    return tr("d MMM yyyy", meaning="a date, in the letters of Qt’s formats")


def date_words(when: date | None) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), date_format()) if when else ""


def listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else worded(listing(names))
