"""What the board points out: a plan, flags, highlights, the pointer's spot and the keyboard's cursor."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import lru_cache, partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ttr_qt.ui.art.figure import disc, mixed, placed, stroke
from ttr_qt.ui.board.flags import plant_flags
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.survey import Spot, Survey
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.theme import faded

GLOW = QColor("#fffbe0")
GOLD = QColor("#ffb81f")
LAMPLIGHT = QColor("#fff4ac")
CURSOR_REACH = 0.3


class Emphasis(IntEnum):
    """From the faintest, which is painted first."""

    FLAG = auto()
    STRUCK = auto()
    PLANNED = auto()
    OFFERED = auto()
    HIGHLIGHT = auto()
    HOVER = auto()
    CURSOR = auto()


@dataclass(frozen=True)
class Mark:
    emphasis: Emphasis
    spots: frozenset[Spot]
    color: QColor
    flag: int = 0


Look = list[Mark]
"""All that is marked in one part of the board, from the faintest."""


class Marks:
    """Marks lie under the railway, and so hide no colour or name. Only small things stand above."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._marks: dict[object, Mark] = {}
        self._near = lru_cache(maxsize=512)(partial(_near, survey))
        self._bands: dict[tuple[Spot, float], QPainterPath] = {}

    def put(self, key: object, mark: Mark) -> frozenset[Spot]:
        """Replaces the mark with this key, and returns the spots that now look different."""
        old = self._marks.get(key, Mark(mark.emphasis, frozenset(), mark.color))
        if mark.spots:
            self._marks[key] = mark
        else:
            self._marks.pop(key, None)
        return old.spots ^ mark.spots if old.color == mark.color else old.spots | mark.spots

    def spots(self, emphasis: Emphasis) -> set[Spot]:
        return {spot for mark in self._marks.values() if mark.emphasis is emphasis for spot in mark.spots}

    def look(self, area: QRectF) -> Look:
        marks = self._marks
        near = self._near(area.x(), area.y(), area.width(), area.height()) if marks else frozenset()
        here = (replace(mark, spots=mark.spots & near) for mark in marks.values())
        return sorted((mark for mark in here if mark.spots), key=lambda mark: (mark.emphasis, mark.flag))

    def paint_under(self, painter: QPainter, look: Look) -> None:
        for mark in look:
            # Coat by coat, so that neighbours merge into one shape.
            for reach, color in _coats(mark):
                for spot in mark.spots:
                    painter.fillPath(self._band(spot, reach), color)

    def paint_over(self, painter: QPainter, look: Look) -> None:
        pins: dict[int, list[QColor]] = defaultdict(list)
        flags: dict[int, list[int]] = defaultdict(list)
        for mark in look:
            for spot in sorted(mark.spots):
                if mark.emphasis == Emphasis.FLAG:
                    flags[spot.which].append(mark.flag)
                elif mark.emphasis == Emphasis.STRUCK:
                    self._paint_cross(painter, spot.which, mark.color)
                elif spot.kind == "city" and mark.emphasis == Emphasis.HIGHLIGHT:
                    if mark.color not in pins[spot.which]:
                        pins[spot.which].append(mark.color)
                elif mark.emphasis == Emphasis.CURSOR:
                    ring = self._band(spot, CURSOR_REACH if spot.kind == "route" else 0.17)
                    for width, color in ((0.15, theme.INK), (0.08, mark.color)):
                        painter.strokePath(ring, QPen(color, width, j=Qt.PenJoinStyle.RoundJoin))
        for city, planted in flags.items():
            plant_flags(painter, self._survey, city, planted)
        for city, colors in pins.items():
            # Pins in one city fan out, so that each shows.
            for index, color in enumerate(colors):
                self._paint_pin(
                    painter, city, color, min(40, 120 / len(colors)) * (index - (len(colors) - 1) / 2)
                )

    def _band(self, spot: Spot, reach: float) -> QPainterPath:
        if (spot, reach) not in self._bands:
            if spot.kind == "city":
                band = disc(*self._survey.geometry.cities[spot.which], reach + 0.14)
            else:
                track = self._survey.tracks[spot.which]
                # Qt rounds the ends of a stroke well only at a larger scale.
                line = placed(track.part(track.start + 0.14, track.end - 0.14), 0, 0, 100)
                band = stroke(line, 200 * reach)
                # Only the cursor's is outlined, and so needs the slow removal of its inner edges.
                band = placed(band.simplified() if reach == CURSOR_REACH else band, 0, 0, 0.01)
            self._bands[spot, reach] = band
        return self._bands[spot, reach]

    def _paint_cross(self, painter: QPainter, route: int, color: QColor) -> None:
        middle = self._survey.middle(route)
        square = square_at(middle.x(), middle.y(), 0.22)
        arms = [
            QLineF(square.topLeft(), square.bottomRight()),
            QLineF(square.topRight(), square.bottomLeft()),
        ]
        for ink, width in ((theme.PAPER_LIGHT, 0.24), (color, 0.12)):
            painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(arms)

    def _paint_pin(self, painter: QPainter, city: int, color: QColor, tilt: float) -> None:
        x, y = self._survey.geometry.cities[city]
        pin = QPainterPath()
        pin.moveTo(0, -6)
        pin.cubicTo(-8, -30, -27, -46, -27, -68)
        pin.arcTo(QRectF(-27, -95, 54, 54), 180, -180)
        pin.cubicTo(27, -46, 8, -30, 0, -6)
        painter.save()
        painter.translate(x, y)
        painter.scale(0.01, 0.01)
        painter.rotate(self._lean(city) + tilt)
        painter.strokePath(pin, QPen(theme.PAPER_LIGHT, 12, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(pin, color)
        painter.fillPath(disc(0, -68, 10), theme.ink_on(color))
        painter.strokePath(pin, QPen(theme.INK, 4.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.restore()

    def _lean(self, city: int) -> float:
        """A pin stands upright, unless its city's name or the board's edge is in the way."""
        x, y = self._survey.geometry.cities[city]
        for degrees, across, down in ((0, 0, -1), (180, 0, 1), (-90, -1, 0), (90, 1, 0)):
            head = square_at(x + 0.65 * across, y + 0.65 * down, 0.3)
            if head.top() > 0 and not head.intersects(self._survey.labels[city]):
                return degrees
        return 0


def _near(survey: Survey, *area: float) -> frozenset[Spot]:
    routes, cities = survey.routes_in(QRectF(*area)), survey.cities.within(QRectF(*area))
    return frozenset([*(Spot("route", each) for each in routes), *(Spot("city", each) for each in cities)])


def _coats(mark: Mark) -> tuple[tuple[float, QColor], ...]:
    """How far each coat of paint reaches from the track, and its colour."""
    color = mark.color
    match mark.emphasis:
        case Emphasis.FLAG | Emphasis.STRUCK:
            return ()
        case Emphasis.PLANNED:
            return (0.36, color), (0.3, theme.PAPER_LIGHT)
        case Emphasis.OFFERED:
            # Its heavy rim tells it from a planned route without colour.
            return (0.53, faded(LAMPLIGHT, 0.8)), (0.48, GOLD), (0.43, color), (0.3, GOLD), (0.22, LAMPLIGHT)
        case Emphasis.HIGHLIGHT:
            return (
                (0.48, faded(color, 0.35)),
                (0.4, mixed(color, theme.INK, 0.8)),
                (0.355, color),
                (0.22, mixed(color, GLOW, 0.8)),
            )
        case Emphasis.HOVER:
            return (0.36, theme.INK), (0.32, color), (0.22, GLOW)
        case Emphasis.CURSOR:
            return ((CURSOR_REACH + 0.13, GLOW),)
