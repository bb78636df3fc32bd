"""Paints the routes, the cities and the pieces that stand still."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from ttr_qt.table.room import Color
from ttr_qt.ui.art import pieces as art
from ttr_qt.ui.art.figure import Figure
from ttr_qt.ui.board import spaces
from ttr_qt.ui.board.names import HALO, Name
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.survey import FIGURE, Spot, Survey
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.theme import faded

SHADOW = QColor(30, 20, 10, 58)
SHADOW_OFFSETS = (QPointF(0.025, 0.04), QPointF(0.05, 0.08))
STATION_GROUPS = (
    (1.15, ((0, 0),)),
    (0.9, ((-0.25, 0), (0.25, 0.04))),
    (0.8, ((0, -0.22), (-0.27, 0.14), (0.27, 0.14))),
    (0.72, ((-0.23, -0.22), (0.23, -0.22), (-0.25, 0.22), (0.25, 0.22))),
    (0.66, ((-0.22, -0.22), (0.22, -0.22), (-0.42, 0.19), (0.42, 0.19), (0, 0.22))),
)
"""For one to five stations in a city, their size and their places from the back to the front."""


class Railway:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._names: dict[int, Name] = {}

    def paint(self, painter: QPainter, area: QRectF, pieces: Pieces) -> None:
        routes, cities = self.survey.routes_in(area), self.survey.cities.within(area)
        for route in routes:
            self._paint_line(painter, route, laid=route in pieces.trains)
        for route in routes:
            if route not in pieces.trains:
                self._paint_spaces(painter, area, route, closed=pieces.closed(self.survey.board, route))
        for route in routes:
            color = pieces.trains.get(route)
            if color and (Spot("route", route), color) not in pieces.arriving:
                stand(painter, area, self.train(route, color))
        for city in cities:
            x, y = self.survey.geometry.cities[city]
            spaces.town().paint_at(painter, QTransform(FIGURE, 0, 0, FIGURE, x, y))
            colors = pieces.stations.get(city, ())
            for color, place in zip(colors, self.station_places(city, len(colors)), strict=True):
                if (Spot("city", city), color) not in pieces.arriving:
                    stand(painter, area, [(art.station(color), place)])
        for city in cities:
            if grown(self.survey.labels[city], HALO).intersects(area):
                name = self.name(city)
                painter.drawImage(name.halo_rect, name.halo)
                painter.fillPath(name.letters, theme.INK)

    def train(self, route: int, color: Color) -> list[tuple[Figure, QTransform]]:
        """Its cars from the last wagon to the engine."""
        track = self.survey.tracks[route]
        return list(zip(cars(color, len(track.stops)), track.parked, strict=True))

    def station_places(self, city: int, count: int) -> list[QTransform]:
        if not count:
            return []
        size, offsets = STATION_GROUPS[count - 1]
        middle = self.survey.city(city)
        # A crowd steps away from the city's name.
        label = self.survey.labels[city]
        away = middle - QPointF(
            min(max(middle.x(), label.left()), label.right()),
            min(max(middle.y(), label.top()), label.bottom()),
        )
        gap = math.hypot(away.x(), away.y())
        if gap:
            middle += away / gap * max((0.36 if count == 1 else 0.5) - gap, 0)
        scale = size * FIGURE
        return [QTransform(scale, 0, 0, scale, middle.x() + x, middle.y() + y + 0.04) for x, y in offsets]

    def name(self, city: int) -> Name:
        if city not in self._names:
            text = self.survey.names.cities[city]
            self._names[city] = Name(text, self.survey.labels[city], self.survey.city(city))
        return self._names[city]

    def _paint_line(self, painter: QPainter, route: int, *, laid: bool) -> None:
        track = self.survey.tracks[route]
        path = track.path
        if not laid:
            painter.strokePath(path, QPen(faded(theme.INK_SOFT, 0.7), 0.035))
            return
        sleepers = QPen(spaces.ROCK, 0.21, c=Qt.PenCapStyle.FlatCap)
        sleepers.setDashPattern([0.2, 0.3])
        painter.strokePath(path, sleepers)
        for color, width in ((art.IRON, 0.13), (theme.PAPER_DARK, 0.07)):
            painter.strokePath(path, QPen(color, width, c=Qt.PenCapStyle.FlatCap))

    def _paint_spaces(self, painter: QPainter, area: QRectF, route: int, *, closed: bool) -> None:
        printed = self.survey.board.routes[route]
        first_locomotive = (printed.length - printed.locomotives) // 2
        for index, (x, y, angle) in enumerate(self.survey.geometry.spaces[route]):
            if not area.intersects(QRectF(x - 0.55, y - 0.55, 1.1, 1.1)):
                continue
            figure = (
                spaces.closed_space()
                if closed
                else spaces.space(
                    printed.color,
                    tunnel=printed.tunnel,
                    ferry=printed.locomotives > 0,
                    locomotive=0 <= index - first_locomotive < printed.locomotives,
                )
            )
            upright = angle + 180 * self.survey.tracks[route].westward
            figure.paint_at(painter, QTransform().translate(x, y).rotate(upright).scale(FIGURE, FIGURE))


def cars(color: Color, count: int) -> list[Figure]:
    return [*[art.wagon(color)] * (count - 1), art.engine(color)]


def stand(painter: QPainter, area: QRectF, figures: list[tuple[Figure, QTransform]]) -> None:
    """Paints pieces over their shadows."""
    near = area.adjusted(-0.1, -0.1, 0.02, 0.02)
    figures = [(figure, place) for figure, place in figures if place.mapRect(figure.box).intersects(near)]
    for figure, place in figures:
        outline = place.map(figure.silhouette)
        for offset in SHADOW_OFFSETS:
            painter.fillPath(outline.translated(offset), SHADOW)
    for figure, place in figures:
        figure.paint_at(painter, place)
