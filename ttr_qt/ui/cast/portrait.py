"""An opponent's portrait, to stand in a layout."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ttr_qt.ui.art.portraits import paint_portrait
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import paint_tick, plate
from ttr_qt.ui.kit.painted import Painted


class Portrait(Painted):
    def __init__(self, level: str, side: int) -> None:
        super().__init__()
        self.level = level
        self.setFixedSize(side, side)

    def show_level(self, level: str) -> None:
        self.level = level
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_portrait(painter, rect, self.level)


def paint_beaten(painter: QPainter, rect: QRectF) -> None:
    plate(painter, rect, theme.GOOD, theme.PAPER_LIGHT, radius=rect.width() / 2, line=1.5)
    paint_tick(painter, rect, theme.PAPER_LIGHT)
