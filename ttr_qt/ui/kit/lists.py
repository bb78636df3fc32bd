"""A list on a dark ground that says what is being pointed at."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QListWidget

from ttr_qt.ui.kit import theme

_BROWSING = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class PointingList(QListWidget):
    """Says which row the mouse or the keyboard is on. Letters pass through it, to work as commands."""

    pointed_at = Signal(int)
    """A row, or -1 for none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setStyleSheet(
            f"QListWidget {{ background: transparent; color: {theme.ON_PANEL.name()}; outline: none; }}"
            f"QListWidget::item {{ padding: 1px 0; border-radius: 4px; }}"
            f"QListWidget::item:hover, QListWidget::item:focus {{ background: {theme.PANEL_LIGHT.name()}; }}"
            f"QListWidget::item:selected {{ background: {theme.BRASS_LIGHT.name()}; "
            f"color: {theme.INK.name()}; }}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _BROWSING:
            super().keyPressEvent(event)
            self.pointed_at.emit(self.currentRow())
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointed_at.emit(self.indexAt(event.position().toPoint()).row())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointed_at.emit(-1)
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit(self.currentRow())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed_at.emit(-1)
