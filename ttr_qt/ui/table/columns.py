"""A small heading over a part of the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import column
from ttr_qt.ui.kit.drawing import paint_heading
from ttr_qt.ui.kit.painted import Painted

HEADING = 18
FIELD_GROWTH = 0.5
"""The share of a larger text size at which a field's prompt still fits across a column."""


class Heading(Painted):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setFixedHeight(HEADING)
        self.say(title)

    def say(self, title: str, note: str = "") -> None:
        self._words = title, note
        if (name := f"{title} {note}".strip()) != self.accessibleName():
            self.setAccessibleName(name)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_heading(painter, rect.adjusted(3, 0, -3, 0), *self._words)


class Column(QWidget):
    def __init__(self, parent: QWidget, title: str, *parts: QWidget) -> None:
        super().__init__(parent)
        self.heading = Heading(title)
        self.setLayout(column(self.heading, *parts, spacing=0))
