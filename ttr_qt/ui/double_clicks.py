"""Many people double-click every button, and by the second click another may lie there."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget


class DoubleClicks(QObject):
    """Filters a `QWindow`. A double click's second half counts only on the widget that had its first."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._first: QWidget | None = None
        self._second: QWidget | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window is told of the second press, and then that it made a double click. Widgets hear the latter.
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._first, self._second = self._second, self._window.childAt(event.position().toPoint())
        return event.type() == QEvent.Type.MouseButtonDblClick and self._first is not self._second
