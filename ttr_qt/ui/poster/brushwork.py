"""Flat shapes in flat colours, as a lithographer lays them down."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

Point = tuple[float, float]
Ink = str | QColor | QGradient


def outline(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def wash(top: float, bottom: float, *colors: str) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    for index, color in enumerate(colors):
        gradient.setColorAt(index / (len(colors) - 1), QColor(color))
    return gradient


class Brush(QPainter):
    def fill(self, ink: Ink, path: QPainterPath) -> None:
        self._dip(ink)
        self.drawPath(path)

    def shape(self, ink: Ink, *points: Point) -> None:
        self.fill(ink, outline(points))

    def box(self, ink: Ink, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        self._dip(ink)
        self.drawRoundedRect(QRectF(x, y, width, height), radius, radius)

    def disc(self, ink: Ink, x: float, y: float, radius: float, tall: float = 1) -> None:
        self._dip(ink)
        self.drawEllipse(QPointF(x, y), radius, radius * tall)

    def ring(self, color: str, width: float, x: float, y: float, radius: float) -> None:
        self.setBrush(Qt.BrushStyle.NoBrush)
        self.setPen(QPen(QColor(color), width))
        self.drawEllipse(QPointF(x, y), radius, radius)

    def line(self, color: str, width: float, *points: Point) -> None:
        self.setPen(QPen(QColor(color), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        self.drawPolyline([QPointF(x, y) for x, y in points])

    def _dip(self, ink: Ink) -> None:
        self.setPen(Qt.PenStyle.NoPen)
        self.setBrush(QColor(ink) if isinstance(ink, str) else ink)
