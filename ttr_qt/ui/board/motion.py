"""The things that move over the still picture. Each is a function of its progress, from 0 to 1."""

import math
from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem

from ttr_qt.table.room import Color
from ttr_qt.ui.art import pieces as art
from ttr_qt.ui.art.figure import Figure, disc
from ttr_qt.ui.board.marks import GLOW
from ttr_qt.ui.board.picture import FINE
from ttr_qt.ui.board.railway import SHADOW, cars
from ttr_qt.ui.board.survey import FIGURE, Survey, Track
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.theme import faded

CHIMNEY = QPointF(29, -31)
PUFFS = 12
SHADOW_ROOM = 8
RUNNING = 0.8
"""The share of its time in which a piece moves. In the rest it stands, and the steam or dust clears."""


def holder(parent: QGraphicsItem | None = None) -> QGraphicsItem:
    """An item that only carries others."""
    item = QGraphicsRectItem(parent)
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
    return item


class Sprite(QGraphicsPixmapItem):
    """A figure painted once, since turning a small image costs a tenth of painting it."""

    def __init__(self, pixmap: QPixmap, box: QRectF, parent: QGraphicsItem) -> None:
        super().__init__(pixmap, parent)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._to_figure = QTransform(
            box.width() / pixmap.width(), 0, 0, box.height() / pixmap.height(), box.left(), box.top()
        )

    def put(self, place: QTransform, opacity: float = 1) -> None:
        self.setOpacity(opacity)
        self.setTransform(self._to_figure * place)


def sprites(
    figures: Sequence[Figure], scale: float, parent: QGraphicsItem, *, solid: bool = True
) -> list[Sprite]:
    """`scale` is the screen's pixels to a unit. What is `solid` casts a shadow."""
    pixmaps = {figure: QPixmap.fromImage(_printed(figure, scale, solid)) for figure in set(figures)}
    return [Sprite(pixmaps[figure], grown(figure.box, SHADOW_ROOM), parent) for figure in figures]


@lru_cache(maxsize=20)
def _printed(figure: Figure, scale: float, solid: bool) -> QImage:
    box = grown(figure.box, SHADOW_ROOM)
    size = (box.size() * max(scale * FIGURE * 1.5, 0.1)).toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(FINE)
        painter.scale(size.width() / box.width(), size.height() / box.height())
        painter.translate(-box.topLeft())
        for drop in (3.5, 7) if solid else ():
            painter.fillPath(figure.silhouette.translated(0, drop), SHADOW)
        figure.paint(painter)
    return image.copy()


@cache
def _puff() -> Figure:
    fills = []
    for x, y, radius in ((9, 7, 19), (-11, 6, 17), (0, -6, 22)):
        cloud = QRadialGradient(QPointF(x, y), radius, QPointF(x - 5, y - 7))
        cloud.setStops(
            [
                (0, QColor("white")),
                (0.62, QColor("#f6f4ee")),
                (0.86, QColor(160, 156, 150, 200)),
                (1, QColor(130, 126, 120, 0)),
            ]
        )
        fills.append((disc(x, y, radius), QBrush(cloud)))
    return Figure(QRectF(-28, -28, 56, 56), tuple(fills))


@cache
def _limelight() -> Figure:
    light = QRadialGradient(QPointF(), 72)
    light.setStops([(0.55, GLOW), (1, faded(GLOW, 0))])
    return Figure(QRectF(-72, -72, 144, 144), ((disc(0, 0, 72), QBrush(light)),))


class Motion(ABC):
    milliseconds: float

    def __init__(self, stage: QGraphicsItem) -> None:
        self.item = holder(stage)

    @abstractmethod
    def show(self, progress: float) -> None: ...


class _Train(Motion):
    """Cars that leave the first city along `legs`, each a track and whether it is taken backward."""

    def __init__(
        self,
        stage: QGraphicsItem,
        scale: float,
        color: Color,
        legs: list[tuple[Track, bool]],
        stops: list[float],
    ) -> None:
        super().__init__(stage)
        self._legs = legs
        self._starts = [0.0, *accumulate(track.length for track, _ in legs)]
        self._stops = stops
        self._easing = QEasingCurve(QEasingCurve.Type.InOutSine)
        self._cars = sprites(cars(color, len(stops)), scale, self.item)
        self._puffs = sprites([_puff()] * PUFFS, scale, self.item, solid=False)

    def show(self, progress: float) -> None:
        for car, stop in zip(self._cars, self._stops, strict=True):
            distance = stop - self._behind(progress)
            car.put(self._place(distance), self._presence(distance))
        # Each sprite serves one puff after another, which hangs where the chimney left it.
        life = min(1 - RUNNING, 750 / self.milliseconds)
        for index, puff in enumerate(self._puffs):
            age = (progress / life + index / PUFFS) % 1
            born = progress - age * life
            distance = self._stops[-1] - self._behind(max(born, 0))
            start = self._place(distance).map(CHIMNEY)
            size = FIGURE * (0.3 + 1.0 * math.sqrt(age)) * (0.8 + 0.2 * (index % 3))
            place = QTransform(
                size, 0, 0, size, start.x() + 0.15 * age * math.sin(index * 2.4), start.y() - 0.55 * age
            )
            puff.put(place, (1 - age**2) * self._presence(distance) if 0 < born < RUNNING else 0)

    def _behind(self, progress: float) -> float:
        return self._stops[-1] * (1 - self._easing.valueForProgress(min(progress / RUNNING, 1)))

    def _presence(self, distance: float) -> float:
        """A car fades in as it leaves the first city, and out as it enters the last."""
        return min(max(min(distance, self._starts[-1] - distance) / 0.5, 0), 1)

    def _place(self, distance: float) -> QTransform:
        leg = min(max(bisect(self._starts, distance) - 1, 0), len(self._legs) - 1)
        track, backward = self._legs[leg]
        along = distance - self._starts[leg]
        return track.car(track.length - along if backward else along, backward=backward)


class Arrival(_Train):
    """An engine pulls its wagons onto a claimed route, and stops with each on its space."""

    def __init__(self, stage: QGraphicsItem, scale: float, color: Color, track: Track) -> None:
        self.milliseconds = 1000 + 150 * len(track.stops)
        super().__init__(stage, scale, color, [(track, False)], track.stops)


class Journey(_Train):
    """A short train runs a path. It is enlarged and lit, or it would be lost among those that it passes."""

    def __init__(
        self, stage: QGraphicsItem, scale: float, color: Color, survey: Survey, routes: Sequence[int]
    ) -> None:
        legs = [(survey.tracks[route], backward) for route, backward in itinerary(survey, routes)]
        length = sum(track.length for track, _ in legs)
        self.milliseconds = min(1200 + 110 * length, 4000)
        super().__init__(stage, scale * 1.3, color, legs, [length + 1.2 * car for car in range(3)])
        self._lights = sprites([_limelight()] * len(self._cars), scale / 2, self.item, solid=False)
        for light in self._lights:
            light.setZValue(-1)

    def show(self, progress: float) -> None:
        super().show(progress)
        for light, stop in zip(self._lights, self._stops, strict=True):
            distance = stop - self._behind(progress)
            light.put(self._place(distance), self._presence(distance))

    def _place(self, distance: float) -> QTransform:
        return super()._place(distance).scale(1.3, 1.3)


def itinerary(survey: Survey, routes: Sequence[int]) -> list[tuple[int, bool]]:
    """The routes in an order to travel them, each with whether it is taken from `b` to `a`."""
    printed = survey.board.routes
    visits = Counter(city for route in routes for city in (printed[route].a, printed[route].b))
    city = next((city for city, count in visits.items() if count % 2), printed[routes[0]].a)
    left, legs = list(routes), []
    while left:
        route = next((route for route in left if city in (printed[route].a, printed[route].b)), left[0])
        left.remove(route)
        backward = printed[route].b == city
        legs.append((route, backward))
        city = printed[route].a if backward else printed[route].b
    return legs


class Raising(Motion):
    """A station grows out of the ground in a ring of dust."""

    milliseconds = 950

    def __init__(self, stage: QGraphicsItem, scale: float, color: Color, place: QTransform) -> None:
        super().__init__(stage)
        self._place = place
        self._easing = QEasingCurve(QEasingCurve.Type.OutBack)
        self._easing.setOvershoot(3.2)
        self._foot = art.station(color).box.bottom()
        self._dust = sprites([_puff()] * 8, scale, self.item, solid=False)
        (self._station,) = sprites([art.station(color)], scale * 1.2, self.item)

    def show(self, progress: float) -> None:
        height = max(self._easing.valueForProgress(min(progress / RUNNING, 1)), 0.01)
        foot = self._foot
        growth = QTransform().translate(0, foot).scale(0.6 + 0.4 * height, height).translate(0, -foot)
        self._station.put(growth * self._place)
        for index, puff in enumerate(self._dust):
            turn, reach = math.tau * index / len(self._dust), 25 + 55 * math.sqrt(progress)
            spread = QTransform().translate(reach * math.cos(turn), foot / 2 + reach * math.sin(turn) / 2)
            puff.put(spread.scale(0.7, 0.7) * self._place, 1 - progress)
