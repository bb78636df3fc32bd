"""Many people double-click every button, and by the second click another may lie there."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget


class DoubleClicks(QObject):
    """Filters a `QWindow`. A double click's second half counts only on the widget that had its first."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last_place: QPoint | None = None
        self._last_pressed: QWidget | None = None
        self._replaced = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window is told of the second press, and then that it made a double click. Widgets hear the latter.
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            place = event.position().toPoint()
            pressed = self._window.childAt(place)
            self._replaced = pressed is not self._last_pressed and self._is_near_last(place)
            self._last_place, self._last_pressed = place, pressed
        return event.type() == QEvent.Type.MouseButtonDblClick and self._replaced

    def _is_near_last(self, place: QPoint) -> bool:
        """Qt 6.8 can take two quick taps for a double click, however far apart they are."""
        reach = 2 * QApplication.styleHints().touchDoubleTapDistance()
        return self._last_place is not None and (place - self._last_place).manhattanLength() <= reach
