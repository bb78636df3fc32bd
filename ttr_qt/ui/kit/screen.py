"""A screen that fills the window, and one that is made of several."""

from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRadialGradient, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.scale import Scale


class Screen(QWidget):
    """Its layout has at least 1280 by 660 points. It scales to any size, so it asks the window for none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        Scale(self, own_size=True)
        self.setAccessibleName(name)
        self.setProperty("dark", True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._has_been_shown = False

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return False

    def showEvent(self, event: QShowEvent) -> None:
        """The ground is painted first and the parts a frame later, so that the window answers in between."""
        if self._has_been_shown:
            return
        self._has_been_shown = True
        for part in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not part.testAttribute(Qt.WidgetAttribute.WA_ForceUpdatesDisabled):
                part.setUpdatesEnabled(False)
                QTimer.singleShot(1, part, partial(part.setUpdatesEnabled, True))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The scale has just changed. Without this, a board would first be fitted to the old one.
        if (layout := self.layout()) is not None:
            layout.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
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
