"""Which part of the board fills the window."""

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QTransform

CLOSEST = 170
"""The most pixels to a unit, unless the whole board already shows nearly that large."""


class Camera(QObject):
    """It never looks past what shows when the whole board does."""

    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.whole = self.visible = QRectF(0, 0, 1, 1)
        self.zoom = 1.0
        self._window = QSizeF(1, 1)
        self._ratio = 1.0
        self._start = self._goal = (self.zoom, self.visible.center())
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._step)

    @property
    def whole_scale(self) -> float:
        return self._window.width() / self.whole.width()

    @property
    def scale(self) -> float:
        return self.whole_scale * self.zoom

    @property
    def transform(self) -> QTransform:
        """From the board to the window. The origin falls on a screen pixel, which keeps tiles sharp."""
        origin = QPointF((self.visible.topLeft() * -self.scale * self._ratio).toPoint()) / self._ratio
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    def frame(self, sheet: QRectF, window: QSizeF, pixel_ratio: float) -> None:
        self._window, self._ratio = window, pixel_ratio
        self.whole = QRectF(
            QPointF(), window.scaled(sheet.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        self.whole.moveCenter(sheet.center())

    def go(self, zoom: float, middle: QPointF, milliseconds: int = 0) -> None:
        self._glide.stop()
        zoom = self._allowed(zoom)
        self._start, self._goal = (
            (self.zoom, self.visible.center()),
            (zoom, self._view(zoom, middle).center()),
        )
        if milliseconds:
            self._glide.setDuration(milliseconds)
            self._glide.start()
        else:
            self._step(1.0)

    def arrive(self) -> None:
        self.go(*self._goal)

    def zoom_by(self, factor: float, about: QPointF, milliseconds: int = 0) -> None:
        """What is under the window's point `about` stays there. Steps add up during a glide."""
        zoom = self._allowed(self._goal[0] * factor)
        fixed = self.visible.topLeft() + about / self.scale
        self.go(zoom, fixed + (self.visible.center() - fixed) * (self.zoom / zoom), milliseconds)

    def pan_by(self, pixels: QPointF, milliseconds: int = 0) -> None:
        zoom, middle = self._goal
        self.go(zoom, middle + pixels / self.scale, milliseconds)

    def show(self, area: QRectF, milliseconds: int) -> None:
        """Moves, and zooms out, no more than it must to have `area` in view."""
        zoom, middle = self._goal
        zoom = min(zoom, self.whole.width() / area.width(), self.whole.height() / area.height())
        view = self._view(self._allowed(zoom), middle)
        across = min(area.left() - view.left(), 0) + max(area.right() - view.right(), 0)
        down = min(area.top() - view.top(), 0) + max(area.bottom() - view.bottom(), 0)
        self.go(zoom, view.center() + QPointF(across, down), milliseconds)

    def _allowed(self, zoom: float) -> float:
        return 1.0 if zoom < 1.000001 else min(zoom, max(CLOSEST / self.whole_scale, 2))

    def _view(self, zoom: float, middle: QPointF) -> QRectF:
        size, whole = self.whole.size() / zoom, self.whole
        left = max(min(middle.x() - size.width() / 2, whole.right() - size.width()), whole.left())
        top = max(min(middle.y() - size.height() / 2, whole.bottom() - size.height()), whole.top())
        return QRectF(QPointF(left, top), size)

    def _step(self, part: float) -> None:
        (first, start), (last, end) = self._start, self._goal
        # It is the width in view that changes evenly, so the point zoomed about does not drift.
        self.zoom = last if part == 1 or first == last else 1 / (1 / first + (1 / last - 1 / first) * part)
        self.visible = self._view(self.zoom, start + (end - start) * part)
        self.moved.emit()
