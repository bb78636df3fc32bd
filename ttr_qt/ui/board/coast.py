"""The coast, and the lines that an engraver draws round it, at a cost that follows the part being painted."""

import math
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from ttr_qt.atlas.geometry import Line, Point
from ttr_qt.ui.art.figure import line, mixed, polygon, together
from ttr_qt.ui.board.grid import Grid, square_at
from ttr_qt.ui.board.ornaments import SEA_INK, SEPIA
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.theme import faded

SHALLOWS = QColor("#e3efdf")
OFFING = 0.55
"""How far out to sea the engraving reaches."""
WATERLINES = ((0.08, 0.42), (0.175, 0.32), (0.29, 0.23), (0.44, 0.13))
"""The distance from the coast of each line, and its strength."""
LINE_WIDTH = 0.017
PIECE = 24
MOST_FIELD_PIXELS = 1_500_000


class Coast:
    """It can be painted once `survey` has run to its end."""

    def __init__(self, shores: Sequence[Line], extent: QRectF) -> None:
        self._shores = shores
        self._extent = grown(extent, 0.2)

    def survey(self) -> Iterator[None]:
        rings, pieces = [], []
        for shore in self._shores:
            rings.append(ring := [*_thinned(shore, 0.02), shore[0]])
            for start in range(0, len(ring) - 1, PIECE):
                pieces.append(line(ring[start : start + PIECE + 1]))
                yield
        self._pieces = Grid((grown(piece.boundingRect(), 0.03), piece) for piece in pieces)
        self._chords = together(polygon(*ring[::PIECE]) for ring in rings)
        self._chords.setFillRule(Qt.FillRule.OddEvenFill)
        self._distances = yield from _distances(self._shores, self._extent)

    def land(self, area: QRectF) -> QPainterPath:
        """The land, true within `area` and rough elsewhere.

        Filled even-odd, each piece of coast adds or takes away just what lies between itself and its chord.
        """
        land = QPainterPath(self._chords)
        for piece in self._pieces.within(area):
            land.addPath(piece)
        return land

    def paint_land(self, painter: QPainter, area: QRectF, brush: QBrush) -> None:
        painter.fillPath(self.land(area), brush)
        pen = QPen(mixed(SEPIA, SEA_INK, 0.3).lighter(115), 0.021, j=Qt.PenJoinStyle.BevelJoin)
        for piece in self._pieces.within(area):
            painter.strokePath(piece, pen)

    def paint_waterlines(self, painter: QPainter, area: QRectF) -> None:
        """Enlarges the picture of distances, and only then colours it, so the lines are sharp at any zoom."""
        if not self._pieces.within(grown(area, OFFING)):
            return
        place = painter.worldTransform()
        pixels = place.mapRect(area).toAlignedRect()
        field = QImage(pixels.size(), QImage.Format.Format_RGB32)
        field.fill(Qt.GlobalColor.white)
        with QPainter(field) as enlarger:
            enlarger.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            enlarger.setTransform(place * QTransform.fromTranslate(-pixels.left(), -pixels.top()))
            enlarger.drawImage(self._extent, self._distances)
        levels = bytes(field.constBits())[1::4]
        lines = QImage(levels, field.width(), field.height(), field.width(), QImage.Format.Format_Indexed8)
        lines.setColorTable(_inks(place.m11()))
        painter.setWorldMatrixEnabled(False)
        painter.drawImage(pixels.topLeft(), lines)
        painter.setWorldMatrixEnabled(True)


def _thinned(shore: Line, step: float) -> list[Point]:
    points = [shore[0]]
    for point in shore:
        if math.dist(point, points[-1]) >= step:
            points.append(point)
    return points


def _distances(shores: Sequence[Line], extent: QRectF) -> Generator[None, None, QImage]:
    """Black on the coast and white from `OFFING` out: the darkest of many cones set along it."""
    cone = QImage(48, 48, QImage.Format.Format_RGB32)
    with QPainter(cone) as painter:
        slope = QRadialGradient(QPointF(24, 24), 24)
        slope.setStops([(0, QColor("black")), (1, QColor("white"))])
        painter.fillRect(cone.rect(), slope)
    scale = min(22, math.sqrt(MOST_FIELD_PIXELS / (extent.width() * extent.height())))
    field = QImage((extent.size() * scale).toSize(), QImage.Format.Format_RGB32)
    field.fill(Qt.GlobalColor.white)
    with QPainter(field) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
        painter.scale(field.width() / extent.width(), field.height() / extent.height())
        painter.translate(-extent.topLeft())
        step = 1.5 / scale
        for shore in shores:
            points = _thinned(shore, step)
            for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]], strict=True):
                count = round(math.hypot(x1 - x0, y1 - y0) / step) or 1
                for index in range(count):
                    x, y = x0 + (x1 - x0) * index / count, y0 + (y1 - y0) * index / count
                    if extent.contains(x, y):
                        painter.drawImage(square_at(x, y, OFFING), cone)
                yield
    return field


@lru_cache(maxsize=4)
def _inks(scale: float) -> list[int]:
    """The colour at each of 256 distances, with the lines' edges smoothed for this many pixels to a unit."""
    inks = []
    for level in range(256):
        distance = OFFING * level / 255
        ink = sum(
            strength * min(max((LINE_WIDTH / 2 - abs(distance - at)) * scale + 0.5, 0), 1)
            for at, strength in WATERLINES
        )
        pale = 0.62 * (1 - level / 255) ** 1.5 * (1 - ink)
        inks.append(faded(mixed(SHALLOWS, SEA_INK, ink / (ink + pale or 1)), ink + pale).rgba())
    return inks
