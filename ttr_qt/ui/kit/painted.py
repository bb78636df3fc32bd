"""Parts that paint themselves, in points."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from ttr_qt.ui.kit.buttons import ENTER
from ttr_qt.ui.kit.labels import plain_tooltip
from ttr_qt.ui.kit.scale import scale_of


class Painted(QLabel):
    """A label, so that screen readers take it for text and not for an empty group."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            self.paint(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class Illustration(Painted):
    """A small picture of a fixed size, to stand in a layout."""

    def __init__(self, width: int, height: int, draw: Callable[[QPainter, QRectF], object]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(width, height)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self._draw(painter, rect)


class Pressable(QAbstractButton):
    """Looks nothing like a button. Space presses it, and so does Enter, unless it is a choice to tick."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def explain(self, name: str, tip: str = "") -> None:
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(tip or name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not self.isCheckable():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            self.paint(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError
