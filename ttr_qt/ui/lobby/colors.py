"""A player's colour, shown as a locomotive."""

from collections.abc import Collection
from functools import cache
from typing import cast

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QStandardItemModel

from ttr_qt.table.room import PLAYER_COLORS, Color
from ttr_qt.ui.art.colors import player_color_name
from ttr_qt.ui.art.pieces import paint_engine
from ttr_qt.ui.kit.fields import Choice, steady_icon

_ICON = QSize(44, 24)


@cache
def color_icon(color: Color) -> QIcon:
    picture = QPixmap(_ICON * 3)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_engine(painter, QRectF(picture.rect()), color)
    return steady_icon(picture)


class ColorChoice(Choice):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setIconSize(_ICON)
        self.setFixedWidth(160)
        for color in PLAYER_COLORS:
            self.addItem(color_icon(color), player_color_name(color), color)

    def withhold(self, colors: Collection[Color]) -> None:
        for index, color in enumerate(PLAYER_COLORS):
            cast(QStandardItemModel, self.model()).item(index).setEnabled(color not in colors)
