"""What a finger does where a mouse would hover or turn its wheel. Qt makes a tap a click by itself."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QInputDevice, QMouseEvent, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QScroller,
    QScrollerProperties,
    QToolTip,
    QWidget,
)
from shiboken6 import isValid

_Type = QEvent.Type
_NOWHERE = QPointF(-10_000, -10_000)


def by_finger(event: QEvent) -> bool:
    """Whether it comes from a touch screen, as a touch or as the click that is made of one."""
    return isinstance(event, QPointerEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen


class Fingers(QObject):
    """Filters a `QWindow`. A touch points at a thing, a long one shows its tip, and a drag scrolls."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._start = QPointF()
        self._scroller: QScroller | None = None
        self._no_click = False
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._show_tip)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not by_finger(event):
            return False
        if not isinstance(event, QTouchEvent):
            return self._no_click
        if event.type() == _Type.TouchBegin:
            self._begin(event)
        elif event.type() == _Type.TouchUpdate:
            self._move(event)
        else:
            self._hold.stop()
            self._scroll(QScroller.Input.InputRelease, event)
            if self._no_click:
                self._let_go()
        return False

    def _begin(self, event: QTouchEvent) -> None:
        self._start = event.points()[0].position()
        self._scroller = _scroller_round(self._window.childAt(self._start.toPoint()))
        # A touch that stops a gliding list chooses nothing in it.
        self._no_click = self._scroller is not None and self._scroller.state() == QScroller.State.Scrolling
        self._send_mouse(_Type.MouseMove, self._start, Qt.MouseButton.NoButton)
        self._scroll(QScroller.Input.InputPress, event)
        self._hold.start(QApplication.styleHints().mousePressAndHoldInterval())

    def _move(self, event: QTouchEvent) -> None:
        if (event.points()[0].position() - self._start).manhattanLength() >= QApplication.startDragDistance():
            self._hold.stop()
        if self._scroll(QScroller.Input.InputMove, event) and not self._no_click:
            self._no_click = True
            self._let_go()

    def _scroll(self, step: QScroller.Input, event: QTouchEvent) -> bool:
        """Whether the finger is dragging a list. Qt's own touch gesture would end by clicking in it."""
        if self._scroller is None or not isValid(self._scroller):
            return False
        place = event.points()[0].position() if event.points() else self._start
        self._scroller.handleInput(step, place, event.timestamp())
        return self._scroller.state() == QScroller.State.Dragging

    def _show_tip(self) -> None:
        if (widget := self._window.childAt(self._start.toPoint())) is None:
            return
        place = self._window.mapToGlobal(self._start.toPoint())
        QCoreApplication.sendEvent(widget, QHelpEvent(_Type.ToolTip, widget.mapFromGlobal(place), place))
        self._no_click |= QToolTip.isVisible()

    def _let_go(self) -> None:
        """Of whatever the finger pressed, without clicking it."""
        self._send_mouse(_Type.MouseButtonRelease, _NOWHERE, Qt.MouseButton.LeftButton)

    def _send_mouse(self, kind: QEvent.Type, place: QPointF, button: Qt.MouseButton) -> None:
        on_screen, none = self._window.mapToGlobal(place), Qt.MouseButton.NoButton
        event = QMouseEvent(kind, place, on_screen, button, none, Qt.KeyboardModifier.NoModifier)
        QCoreApplication.sendEvent(self._window.windowHandle(), event)


def _scroller_round(widget: QWidget | None) -> QScroller | None:
    while widget is not None:
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport():
            bar = area.verticalScrollBar()
            if bar.maximum() > bar.minimum():
                return _scroller_of(area)
        widget = area
    return None


def _scroller_of(area: QAbstractScrollArea) -> QScroller:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    scroller = QScroller.scroller(area.viewport())
    manner = scroller.scrollerProperties()
    manner.setScrollMetric(
        QScrollerProperties.ScrollMetric.VerticalOvershootPolicy,
        QScrollerProperties.OvershootPolicy.OvershootAlwaysOff,
    )
    scroller.setScrollerProperties(manner)
    return scroller
