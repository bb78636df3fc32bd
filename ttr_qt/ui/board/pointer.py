"""Turns the mouse, fingers and dragged cards into routes and cities."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QLineF, QMimeData, QPointF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QEventPoint,
    QMouseEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.engine import CARDS, Card
from ttr_qt.system import on_macos
from ttr_qt.ui.board.marks import GOLD, Emphasis, Mark
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.board.viewer import Viewer
from ttr_qt.ui.fingers import by_finger
from ttr_qt.ui.preferences import Preferences

CARD_MIME = "application/x-ttr-card"
"""A dragged card: its number in ASCII."""
SLACK_PIXELS = 12
LEAST_SLACK = 0.2


class PointingViewer(Viewer):
    route_clicked = Signal(int)
    route_right_clicked = Signal(int)
    city_clicked = Signal(int)
    blank_clicked = Signal()
    route_hovered = Signal(int)
    """With -1 when the pointer leaves."""
    card_dropped = Signal(int, object)
    """The route and the `Card`."""

    def __init__(self, picture: Picture, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(picture, preferences, parent)
        self._hovered: Spot | None = None
        self._held_at: QPointF | None = None
        self._pressed: Spot | None = None
        self._dragging = False
        self._fingers: dict[int, QPointF] = {}
        self.setAcceptDrops(True)
        # A Mac would report every touch of its trackpad.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, not on_macos())
        self.viewport().setMouseTracking(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._held_at, self._dragging = event.position(), False
            self._pressed = self._spot_at(event.position())
        elif event.button() == Qt.MouseButton.RightButton and (
            spot := self._spot_at(event.position(), cities=False)
        ):
            self.route_right_clicked.emit(spot.which)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None or not event.buttons():
            self._hover(self._spot_at(event.position()))
            return
        step = event.position() - self._held_at
        # With the whole board in view there is nothing to drag, so an unsteady click still counts.
        if self._dragging or (self.zoom > 1 and step.manhattanLength() >= QApplication.startDragDistance()):
            self._hover(None)
            self._held_at, self._dragging = event.position(), True
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._camera.pan_by(-step)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None:
            return
        steady = (event.position() - self._held_at).manhattanLength() < QApplication.startDragDistance()
        dragged, self._held_at, self._dragging = self._dragging, None, False
        spot = self._spot_at(event.position())
        if dragged:
            self.viewport().unsetCursor()
        elif event.button() == Qt.MouseButton.LeftButton and (steady or spot == self._pressed):
            self._choose(self._pressed)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif by_finger(event):
            # Windows sends each touch again as a mouse's click.
            if isinstance(event, QTouchEvent):
                self._touch(event)
            event.accept()
            return True
        return super().viewportEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_card_in(event.mimeData()) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._hover(self._spot_at(event.position(), cities=False))
        event.setAccepted(self._hovered is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._hover(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._hover(None)
        card, spot = _card_in(event.mimeData()), self._spot_at(event.position(), cities=False)
        if card is None or spot is None:
            event.ignore()
        else:
            event.acceptProposedAction()
            self.card_dropped.emit(spot.which, card)

    def _touch(self, event: QTouchEvent) -> None:
        """One finger taps or drags, and two pinch."""
        before = self._fingers
        now = {
            each.id(): each.position()
            for each in event.points()
            if each.state() != QEventPoint.State.Released
        }
        self._fingers = now
        if event.type() == QEvent.Type.TouchBegin:
            self._held_at, self._dragging = event.points()[0].position(), len(now) > 1
            self._pressed = self._spot_at(self._held_at, roughly=True)
            self._hover(self._pressed)
        elif event.type() != QEvent.Type.TouchUpdate:
            tapped = event.type() == QEvent.Type.TouchEnd and not self._dragging
            self._held_at, self._dragging = None, False
            self._hover(None)
            if tapped:
                self._choose(self._pressed)
        elif self._held_at is not None:
            moved = (event.points()[0].position() - self._held_at).manhattanLength()
            self._dragging |= len(now) > 1 or moved >= 2 * QApplication.startDragDistance()
            if self._dragging and (stayed := [finger for finger in now if finger in before]):
                self._hover(None)
                self._follow_fingers(*(QLineF(at[stayed[0]], at[stayed[-1]]) for at in (before, now)))

    def _follow_fingers(self, before: QLineF, now: QLineF) -> None:
        if before.length() and now.length():
            self._camera.zoom_by(now.length() / before.length(), before.center())
        self._camera.pan_by(before.center() - now.center())

    def _choose(self, spot: Spot | None) -> None:
        if spot is None:
            self.blank_clicked.emit()
        else:
            (self.route_clicked if spot.kind == "route" else self.city_clicked).emit(spot.which)

    def _spot_at(self, position: QPointF, *, cities: bool = True, roughly: bool = False) -> Spot | None:
        camera = self._ready()
        slack = max(SLACK_PIXELS / camera.scale, LEAST_SLACK) * (2 if roughly or not cities else 1)
        return self._picture.survey.spot_at(
            camera.transform.inverted()[0].map(position), slack, cities=cities
        )

    def _hover(self, spot: Spot | None) -> None:
        left, self._hovered = self._hovered, spot
        if spot == left:
            return
        self._mark(Emphasis.HOVER, Mark(Emphasis.HOVER, frozenset([spot] if spot else []), GOLD))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
        if spot and spot.kind == "route":
            self.route_hovered.emit(spot.which)
        elif left and left.kind == "route":
            self.route_hovered.emit(-1)

    def _mark(self, key: object, mark: Mark) -> None:
        self._redraw(changed := self._picture.marks.put(key, mark), railway=False)
        if changed:
            self.shifted.emit()

    def _redraw(self, spots: Iterable[Spot], *, railway: bool) -> None:
        areas = [self._picture.survey.bounds(spot) for spot in spots]
        self._tiles.spoil(areas, railway=railway)
        for area in areas:
            self._repaint(area)


def _card_in(data: QMimeData) -> Card | None:
    number = bytes(data.data(CARD_MIME).data())
    return next((card for card in CARDS if number == b"%d" % card), None)
