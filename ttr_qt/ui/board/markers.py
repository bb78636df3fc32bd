"""The markers on the score track."""

from collections.abc import Mapping

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from ttr_qt.table.room import Color
from ttr_qt.ui.art.figure import box, disc, lettering, placed
from ttr_qt.ui.art.pieces import badge
from ttr_qt.ui.board.frame import LAP
from ttr_qt.ui.board.picture import FINE, Picture
from ttr_qt.ui.board.railway import SHADOW
from ttr_qt.ui.kit import theme

CROWD_STEP = 0.3
"""The cells between markers with equal points."""


class _Marker(QGraphicsItem):
    def __init__(self, color: Color, stage: QGraphicsItem) -> None:
        super().__init__(stage)
        self.color = color
        self.cell = self.start = self.goal = 0.0
        self._laps = 0

    def boundingRect(self) -> QRectF:
        return QRectF(-32, -32, 66, 68)

    def count_laps(self, laps: int) -> None:
        if laps != self._laps:
            self._laps = laps
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(FINE)
        painter.fillPath(disc(2, 4, 28), SHADOW)
        badge(self.color).paint(painter)
        if self._laps:
            painter.fillPath(box(-28, 9, 28, 31, 8), theme.INK)
            painter.fillPath(_lap_count(self._laps), theme.BRASS_LIGHT)


def _lap_count(laps: int) -> QPainterPath:
    return placed(lettering(f"{laps * LAP:+}", theme.font("label")), 0, 20, 0.22)


class Markers(QObject):
    def __init__(self, picture: Picture, stage: QGraphicsItem, parent: QObject) -> None:
        super().__init__(parent)
        self._picture = picture
        self._stage = stage
        self._markers: dict[Color, _Marker] = {}
        self._points: dict[Color, int] = {}
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._slide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._slide.valueChanged.connect(self._step)

    def move_to(self, points: Mapping[Color, int], milliseconds: int) -> None:
        if points == self._points:
            return
        if points.keys() != self._points.keys():
            for marker in self._markers.values():
                self._stage.scene().removeItem(marker)
            self._markers = {color: _Marker(color, self._stage) for color in points}
            milliseconds = 0
        self._points = dict(points)
        for color, marker in self._markers.items():
            crowd = [other for other in points if (points[other] - points[color]) % LAP == 0]
            marker.start = marker.cell
            marker.goal = points[color] + CROWD_STEP * (crowd.index(color) - (len(crowd) - 1) / 2)
            marker.count_laps(points[color] // LAP)
        self._slide.stop()
        if milliseconds:
            self._slide.setDuration(milliseconds)
            self._slide.start()
        else:
            self.arrive()

    def arrive(self) -> None:
        self._slide.stop()
        # Qt forgets where an item stood if a frame comes before it has dealt with the move.
        for view in self._stage.scene().views():
            for marker in self._markers.values():
                view.viewport().update(marker.sceneBoundingRect().toAlignedRect().adjusted(-2, -2, 2, 2))
        self._step(1.0)

    def _step(self, part: float) -> None:
        frame = self._picture.frame
        scale = frame.weight * 0.0102
        for marker in self._markers.values():
            marker.cell = marker.goal - (marker.goal - marker.start) * (1 - part)
            place = frame.place(marker.cell)
            marker.setTransform(QTransform(scale, 0, 0, scale, place.x(), place.y()))
