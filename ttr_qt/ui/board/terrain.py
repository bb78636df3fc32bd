"""The land and the sea: washes of colour, an engraved coast, a graticule and the scenery."""

import math
import random
import time
from collections.abc import Generator, Iterator
from functools import cache
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from ttr_qt.atlas.geometry import Point
from ttr_qt.ui.art.figure import lettering, line, placed, polygon, together
from ttr_qt.ui.board.coast import Coast
from ttr_qt.ui.board.grid import Grid, bounds_of
from ttr_qt.ui.board.ornaments import SEA_INK, SEPIA
from ttr_qt.ui.board.scenery import Scenery
from ttr_qt.ui.board.survey import Survey
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.theme import faded

SEA = QColor("#b4d4d0")
DEEP = QColor("#7fb0bb")
LAND = QColor("#eddfb9")
TINTS = [QColor(name) for name in ("#f1e5c3", "#efe0b6", "#ecd5b2", "#dfdcb0", "#f0e2bd", "#ecd9a6")]
SHORE = QColor("#c9a565")
FAIRWAY = QColor("#9dcfdf")
MOST_SPARE = (5.0, 3.0)
MOST_WASH_PIXELS = 500_000
SEA_NAME_EM = 0.38
GRATICULE_STEP = 4.0
STEP_SECONDS = 0.002


class Terrain:
    """Slow to make, so it is made in steps. Only `extent` is known at once."""

    def __init__(self, survey: Survey) -> None:
        shores = survey.geometry.land
        self._inland = len(shores) == 1 and polygon(*shores[0]).contains(grown(survey.rect, -0.01))
        self.extent = _extent(survey.rect, QRectF() if self._inland else bounds_of([*chain(*shores)]))
        """As much ground as the map knows of, which may be more than its board."""
        self._making = self._make(survey)

    def step(self) -> bool:
        """Works for a moment, and says whether there may be more to do."""
        end = time.perf_counter() + STEP_SECONDS
        return any(time.perf_counter() > end for _ in self._making)

    def _make(self, survey: Survey) -> Iterator[None]:
        geometry, extent = survey.geometry, self.extent
        land = QPainterPath()
        self._coast = None if self._inland else Coast(geometry.land, extent)
        if self._coast:
            yield from self._coast.survey()
            for shore in geometry.land:
                land.addPath(polygon(*shore))
                yield
        else:
            land.addRect(grown(extent, 2))

        ferries = [
            track
            for route, track in zip(survey.board.routes, survey.tracks, strict=True)
            if route.locomotives
        ]
        self._fairways = Grid(
            (grown(track.bounds, 0.1), track.part(track.start + 0.2, track.end - 0.2)) for track in ferries
        )

        names = [_sea_name(*sea) for sea in geometry.seas]
        self._names = Grid((name.boundingRect(), name) for name in names)
        reserved = [name.boundingRect() for name in names]
        if geometry.cartouche:
            reserved.append(QRectF(*geometry.cartouche))
        scenery = Scenery(survey, extent)
        yield from scenery.lay_out(land, reserved)
        standing = sorted([*scenery.mountains, *scenery.trees, *scenery.afloat], key=lambda each: each.y)
        self._ornaments = Grid((grown(each.bounds, 0.05), each) for each in standing)
        yield
        self._graticule = Grid((grown(part.boundingRect(), 0.1), part) for part in _graticule(extent))
        self._sea_wash, self._land_wash = yield from _Washes(land, extent).brushes(scenery)

    def paint(self, painter: QPainter, area: QRectF, opening: QRectF) -> None:
        """`opening` is the ground that the frame leaves open."""
        while self.step():
            pass
        if self._coast:
            painter.fillRect(area, self._sea_wash)
            self._coast.paint_waterlines(painter, area)
            self._coast.paint_land(painter, area, self._land_wash)
        else:
            painter.fillRect(area, self._land_wash)
        # A ferry has water under it even where the map shows none.
        fairway = together(self._fairways.within(area))
        for width, opacity in ((0.82, 0.25), (0.72, 0.35), (0.62, 0.55)):
            _trace(painter, [fairway], faded(FAIRWAY, opacity), width)
        _trace(painter, self._graticule.within(area), faded(SEPIA, 0.2), 0.014)
        for name in self._names.within(area):
            painter.fillPath(name, SEA_INK.darker(110))
        for each in self._ornaments.within(area):
            if opening.contains(each.bounds):
                each.figure.paint_at(painter, each.place)


def paint_grain(painter: QPainter, area: QRectF) -> None:
    """The tooth of the paper, which is as fine as the screen at every zoom."""
    brush = QBrush(_grain())
    scale = 1 / painter.worldTransform().m11()
    brush.setTransform(QTransform.fromScale(scale, scale))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.fillRect(area, brush)
    painter.restore()


@cache
def _grain() -> QImage:
    side = 128
    noise = random.Random(0).randbytes(side * side)
    image = QImage(noise, side, side, QImage.Format.Format_Indexed8)
    image.setColorTable([QColor(90, 70, 40, level // 19).rgba() for level in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _trace(painter: QPainter, paths: list[QPainterPath], color: QColor, width: float) -> None:
    pen = QPen(color, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    for path in paths:
        painter.strokePath(path, pen)


def _extent(board: QRectF, land: QRectF) -> QRectF:
    """Land that reaches the board's edge was cut off somewhere, and nothing is known beyond that cut."""

    def spare(before: float, after: float, most: float) -> float:
        known = [reach for reach in (before, after) if reach > -0.01]
        return most if land.isNull() or not known else min(max(max(known) - 0.05, 0), most)

    across = spare(-land.left(), land.right() - board.right(), MOST_SPARE[0])
    down = spare(-land.top(), land.bottom() - board.bottom(), MOST_SPARE[1])
    return board.adjusted(-across, -down, across, down)


def _sea_name(name: str, x: float, y: float) -> QPainterPath:
    font = theme.font("body")
    font.setItalic(True)
    return placed(lettering(name, font, 16), x, y, SEA_NAME_EM / 100)


def _graticule(extent: QRectF) -> Iterator[QPainterPath]:
    """Parallels and meridians as a conic projection draws them. They are ornament, and name no degrees."""
    pole = QPointF(extent.center().x(), extent.top() - 1.6 * extent.width())
    near = extent.top() - pole.y()
    far = math.hypot(extent.width() / 2, extent.bottom() - pole.y())
    spread = math.atan2(extent.width() / 2, near)

    def at(radius: float, turn: float) -> Point:
        return pole.x() + radius * math.sin(turn), pole.y() + radius * math.cos(turn)

    for ring in range(math.ceil((far - near) / GRATICULE_STEP)):
        radius = near + (ring + 0.5) * GRATICULE_STEP
        yield line(at(radius, spread * step / 30) for step in range(-30, 31))
    apart = GRATICULE_STEP / near
    for spoke in range(-int(spread / apart), int(spread / apart) + 1):
        yield line([at(near, spoke * apart), at(far, spoke * apart)])


class _Washes:
    """Watercolour has no sharp edge, so small pictures serve at every zoom."""

    def __init__(self, land: QPainterPath, extent: QRectF) -> None:
        self._land = land
        self._extent = grown(extent, 1)
        self._scale = min(12, math.sqrt(MOST_WASH_PIXELS / (extent.width() * extent.height())))
        self._size = (self._extent.size() * self._scale).toSize()
        self._to_pixels = QTransform.fromScale(self._scale, self._scale).translate(
            -self._extent.left(), -self._extent.top()
        )
        self._rng = random.Random(1)

    def brushes(self, scenery: Scenery) -> Generator[None, None, tuple[QBrush, QBrush]]:
        sea = yield from _coated(self._sea_coats())
        land = yield from _coated(self._land_coats())
        with QPainter(land) as painter:
            painter.setTransform(self._to_pixels)
            for group, color in (
                (scenery.mountains, faded(SHORE, 0.2)),
                (scenery.trees, QColor(150, 170, 100, 24)),
            ):
                for each in group:
                    blot = QRadialGradient(each.x, each.y - 0.1, 0.8)
                    blot.setStops([(0, color), (1, faded(color, 0))])
                    painter.fillRect(QRectF(each.x - 0.8, each.y - 0.9, 1.6, 1.6), blot)
                    yield
        return self._brush(sea), self._brush(land)

    def _sea_coats(self) -> Iterator[QImage]:
        yield self._mottle([SEA, SEA.lighter(103), SEA.darker(102)], 1.6)
        yield self._blurred(self._water(faded(DEEP, 0.62)), 1.3)
        yield self._mottle([faded(DEEP, 0.2), faded(SEA, 0.16), faded(SEA, 0)], 0.5)

    def _land_coats(self) -> Iterator[QImage]:
        yield self._mottle(TINTS, 2.6)
        yield self._mottle([faded(SHORE, 0.09), faded(LAND, 0), faded(LAND, 0.2)], 0.35)
        yield self._blurred(self._water(faded(SHORE, 0.75)), 0.25)

    def _brush(self, image: QImage) -> QBrush:
        brush = QBrush(image)
        brush.setTransform(self._to_pixels.inverted()[0])
        return brush

    def _water(self, color: QColor) -> QImage:
        image = QImage(self._size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(color)
        with QPainter(image) as painter:
            painter.setTransform(self._to_pixels)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(self._land, LAND)
        return image

    def _mottle(self, colors: list[QColor], patch: float) -> QImage:
        size = self._coarse(patch)
        picks = self._rng.randbytes(size.width() * size.height())
        image = QImage(picks, size.width(), size.height(), size.width(), QImage.Format.Format_Indexed8)
        image.setColorTable([colors[pick % len(colors)].rgba() for pick in range(256)])
        full = _resized(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), self._size)
        return self._blurred(full, patch * 0.4)

    def _blurred(self, image: QImage, reach: float) -> QImage:
        for share in (1, 0.6):
            image = _resized(_resized(image, self._coarse(reach * share)), self._size)
        return image

    def _coarse(self, patch: float) -> QSize:
        return (self._extent.size() / patch).toSize().boundedTo(self._size).expandedTo(QSize(2, 2))


def _coated(coats: Iterator[QImage]) -> Generator[None, None, QImage]:
    image = next(coats)
    yield
    for coat in coats:
        with QPainter(image) as painter:
            painter.drawImage(0, 0, coat)
        yield
    return image


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
