"""A screen that fills the window, and one that is made of several."""

from PySide6.QtCore import QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.scale import Scale


def paint_ground_first(screen: QWidget) -> None:
    """For its `paintEvent`. The first time, its parts follow in batches, so the window keeps answering."""
    if screen.property("has-been-painted"):
        return
    screen.setProperty("has-been-painted", True)
    # Not the whole window: Qt never paints again one that was due a painting while its updates were off.
    children = screen.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    parts = [each for each in children if each.updatesEnabled() and not each.isHidden()]
    # No ground is painted beneath a board, so the last screen would show there.
    parts = [each for each in parts if not each.inherits("QGraphicsView")]
    for part in parts:
        part.setUpdatesEnabled(False)

    def let_paint(batch: int) -> None:
        for part in filter(isValid, parts[:batch]):
            part.setUpdatesEnabled(True)
        del parts[:batch]
        if parts:
            QTimer.singleShot(1, screen, lambda: let_paint(2 * batch or 1))

    let_paint(0)


class Screen(QWidget):
    """Its layout has at least 1280 by 660 points. It scales to any size, so it asks the window for none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        Scale(self, own_size=True)
        self.setAccessibleName(name)
        self.setProperty("dark", True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The scale has just changed. Without this, a board would first be fitted to the old one.
        if (layout := self.layout()) is not None:
            layout.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_ground_first(self)
        glow = QRadialGradient(QPointF(self.width() / 2, 0), self.width() * 0.75)
        glow.setColorAt(0, theme.PANEL)
        glow.setColorAt(1, theme.PANEL_DARK)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), glow)


class Pages(QStackedWidget):
    """A screen whose keyboard focus follows the page on show."""

    leave = Signal()

    def turn_to(self, page: QWidget) -> None:
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        self.setAccessibleName(page.accessibleName())
        page.setFocus()
