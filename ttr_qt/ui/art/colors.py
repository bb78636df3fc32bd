"""The colours of cards and players, and their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QColor

from ttr_qt.phrases import Inflected
from ttr_qt.ui.kit.language import tr

if TYPE_CHECKING:
    # The first screen is shown before the engine is loaded.
    from ttr_qt.engine import Card
    from ttr_qt.table.room import Color

# In the order of `Card`.
_CARD_COLORS = {
    "pink": "#d873ad",
    "white": "#faf7ee",
    "blue": "#2f7fc4",
    "yellow": "#f2cb35",
    "orange": "#ea8628",
    "black": "#35333a",
    "red": "#cb352c",
    "green": "#4e9f45",
    "locomotive": "#b98a35",
    "gray": "#aaa59a",
}
_CARD_WORDS = tuple(_CARD_COLORS)
_PLAYER_COLORS = {
    "red": "#d0261f",
    "blue": "#1763c6",
    "green": "#188a43",
    "yellow": "#f7c413",
    "black": "#28272d",
}


def card_color(card: Card | None) -> QColor:
    """None is the gray of a route that takes any colour."""
    return QColor(_CARD_COLORS[_word(card)])


def player_color(color: Color) -> QColor:
    return QColor(_PLAYER_COLORS[color])


def color_name(card: Card | None) -> Inflected:
    return Inflected(_translated(_word(card)))


def player_color_name(color: Color) -> Inflected:
    return Inflected(_translated(color).title())


def _word(card: Card | None) -> str:
    return "gray" if card is None else _CARD_WORDS[card]


def _translated(word: str) -> str:
    return {
        "pink": tr("pink"),
        "white": tr("white"),
        "blue": tr("blue"),
        "yellow": tr("yellow"),
        "orange": tr("orange"),
        "black": tr("black"),
        "red": tr("red"),
        "green": tr("green"),
        "locomotive": tr("locomotive"),
        "gray": tr("gray"),
    }[word]
