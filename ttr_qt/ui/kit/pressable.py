"""Things on the table that can be pressed, though they look nothing like buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ttr_qt.ui.kit import plain_tooltip
from ttr_qt.ui.kit.drawing import Ruler

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Pressable(QAbstractButton):
    """Subclasses paint in points. Space presses it, and so does Enter, unless it is a choice to tick."""

    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(parent)
        self.ruler = ruler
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
        with self.ruler.painting(self) as (painter, rect):
            self.paint(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError
