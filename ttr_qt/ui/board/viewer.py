"""A window onto the picture, which zooms and pans."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QInputDevice,
    QKeyEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from ttr_qt.ui.board.camera import Camera
from ttr_qt.ui.board.motion import holder
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.tiles import Tiles
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.preferences import Preferences

ZOOM_STEP = 1.3
PAN_STEP = 120
GLIDE_MS = 170
WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
"""Of the arrow keys."""


class Viewer(QGraphicsView):
    """The scene is in the window's pixels. What moves stands on `_stage`, which is in board units."""

    shifted = Signal()
    """The board has been zoomed or panned, or other spots are marked."""

    def __init__(self, picture: Picture, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._picture = picture
        self._preferences = preferences
        self._framed_for: tuple[QSize, float] | None = None
        self._exposed = QRegion()
        """What the frame needs. Qt tells `drawBackground` only its bounds, which span all that moves."""
        self._stage = holder()
        self._stage.hide()
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.addItem(self._stage)
        self.setScene(scene)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setSceneRect(0, 0, 1, 1)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._tiles = Tiles(picture, "board", self)
        self._tiles.changed.connect(self._repaint)
        self._camera = Camera(self)
        self._camera.moved.connect(self._follow_camera)
        closer, further = partial(self.zoom_by, ZOOM_STEP), partial(self.zoom_by, 1 / ZOOM_STEP)
        pans = [partial(self.pan_by, x * PAN_STEP, y * PAN_STEP) for x, y in WAYS]
        Keys(self, {Action.ZOOM: [closer, further, self.fit, closer], Action.PAN: pans})

    @property
    def zoom(self) -> float:
        """1 while the whole board shows."""
        return self._camera.zoom

    @property
    def unfolded(self) -> bool:
        """Whether the board can be seen yet."""
        return self._tiles.unfolded

    @property
    def placing(self) -> QTransform:
        """From board units to the viewport's pixels."""
        return self._camera.transform

    def fit(self) -> None:
        self._ready().go(1, self._camera.whole.center(), self._duration(2 * GLIDE_MS))

    def zoom_by(self, factor: float) -> None:
        self._ready().zoom_by(factor, QRectF(self.viewport().rect()).center(), self._duration(GLIDE_MS))

    def pan_by(self, across: float, down: float) -> None:
        """Moves the view by this many pixels."""
        self._ready().pan_by(QPointF(across, down), self._duration(GLIDE_MS))

    def sharpen(self) -> None:
        """Finishes now the drawing that follows a zoom or a resize, as a screenshot needs."""
        self._ready()
        self._tiles.sharpen()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(900, 600)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._ready()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._tiles.release()
            self._stage.hide()
        super().hideEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The window may have moved to a screen of another density.
        self._ready()
        self._exposed = QRegion(event.region())
        super().paintEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._tiles.paint(painter, self.placing, QRectF(self.viewport().rect()), self._exposed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a trackpad pan, and zoom with Ctrl."""
        pixels = QPointF(event.pixelDelta())
        fingers = event.phase() != Qt.ScrollPhase.NoScrollPhase or (
            event.deviceType() == QInputDevice.DeviceType.TouchPad and not pixels.isNull()
        )
        if fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # Slow fingers move less than a pixel at a time.
            self._ready().pan_by(-(QPointF(event.angleDelta()) / 8 if pixels.isNull() else pixels))
        elif turn := event.angleDelta().y() or event.pixelDelta().y():
            glide = 0 if fingers else self._duration(GLIDE_MS)
            self._ready().zoom_by(ZOOM_STEP ** (turn / 120), event.position(), glide)
        elif turn := event.angleDelta().x():
            self.pan_by(-turn, 0)
        event.accept()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QNativeGestureEvent):
            return super().viewportEvent(event)
        match event.gestureType():
            case Qt.NativeGestureType.ZoomNativeGesture:
                self._ready().zoom_by(1 + event.value(), event.position())
            case Qt.NativeGestureType.PanNativeGesture if event.fingerCount() <= 2:
                self._ready().pan_by(-event.delta())
            case Qt.NativeGestureType.SmartZoomNativeGesture if self.zoom > 1:
                self.fit()
            case Qt.NativeGestureType.SmartZoomNativeGesture:
                self._ready().zoom_by(ZOOM_STEP**3, event.position(), self._duration(2 * GLIDE_MS))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A scroll area would keep the arrows from the screen around it.
        event.ignore()

    def _ready(self) -> Camera:
        """The camera, with the sheet fitted to the window as it is now."""
        size, ratio = self.viewport().size().expandedTo(QSize(16, 16)), self.devicePixelRatioF()
        if (size, ratio) != self._framed_for:
            self._framed_for = size, ratio
            self._picture.reframe(QSizeF(size))
            self._camera.frame(self._picture.frame.sheet, QSizeF(size), ratio)
            self._tiles.reframe(self._camera.whole_scale * ratio, self._camera.whole)
            self._camera.arrive()
            self._reframed()
        return self._camera

    def _reframed(self) -> None:
        """The score track has moved."""

    def _follow_camera(self) -> None:
        self._stage.setTransform(self._camera.transform)
        self._tiles.look(self._camera.scale * self.devicePixelRatioF(), self._to_board_rect())
        self.viewport().update()
        self.shifted.emit()

    def _to_board_rect(self) -> QRectF:
        return self._camera.transform.inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def _to_window(self, point: QPointF) -> QPoint:
        return self._ready().transform.map(point).toPoint()

    def _repaint(self, area: QRectF) -> None:
        self._stage.setVisible(self.unfolded)
        self.viewport().update(self._camera.transform.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1))

    def _duration(self, milliseconds: float) -> int:
        return self._preferences.duration(milliseconds) if self.isVisible() else 0
