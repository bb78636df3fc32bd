"""Places the ornaments: mountains by the tunnels, waves by the ferries, the rest where there is room."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QTransform

from ttr_qt.ui.art.figure import Figure
from ttr_qt.ui.board import ornaments
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.inscriptions import inscriptions
from ttr_qt.ui.board.survey import FIGURE, Survey, Track
from ttr_qt.ui.kit.drawing import grown

MOST_MASK_PIXELS = 1_000_000


@dataclass(frozen=True)
class Ornament:
    figure: Figure
    x: float
    y: float
    size: float = 1.0
    mirrored: bool = False

    @cached_property
    def place(self) -> QTransform:
        scale = self.size * FIGURE
        return QTransform().translate(self.x, self.y).scale(-scale if self.mirrored else scale, scale)

    @cached_property
    def bounds(self) -> QRectF:
        return self.place.mapRect(self.figure.box)


class _Mask:
    """A coarse picture of the ground that is taken."""

    def __init__(self, extent: QRectF) -> None:
        scale = min(10, math.sqrt(MOST_MASK_PIXELS / (extent.width() * extent.height())))
        self._to_pixels = QTransform().scale(scale, scale).translate(-extent.left(), -extent.top())
        self._image = QImage((extent.size() * scale).toSize(), QImage.Format.Format_Grayscale8)
        self._image.fill(0)

    def take(self, path: QPainterPath, margin: float = 0, *, filled: bool = True) -> None:
        with QPainter(self._image) as painter:
            painter.setTransform(self._to_pixels)
            if filled:
                painter.fillPath(path, Qt.GlobalColor.white)
            if margin:
                painter.strokePath(path, QPen(Qt.GlobalColor.white, 2 * margin))

    def take_rect(self, rect: QRectF) -> None:
        with QPainter(self._image) as painter:
            painter.fillRect(self._to_pixels.mapRect(rect), Qt.GlobalColor.white)

    def all_taken(self, rect: QRectF) -> bool:
        return self._lacks(0, rect)

    def free(self, rect: QRectF) -> bool:
        return self._lacks(255, rect)

    def _lacks(self, value: int, rect: QRectF) -> bool:
        area = self._to_pixels.mapRect(rect).toAlignedRect()
        if not self._image.rect().contains(area):
            return False
        pixels, stride = self._image.constBits(), self._image.bytesPerLine()
        starts = range(area.top() * stride + area.left(), (area.bottom() + 1) * stride, stride)
        return not any(value in bytes(pixels[start : start + area.width()]) for start in starts)


class Scenery:
    """The same map always gets the same scenery, once `lay_out` has run to its end."""

    def __init__(self, survey: Survey, extent: QRectF) -> None:
        self._survey = survey
        self._extent = extent
        self._rng = random.Random(len(survey.tracks))
        self._land, self._taken = _Mask(extent), _Mask(extent)
        self.mountains: list[Ornament] = []
        self.afloat: list[Ornament] = []
        self.trees: list[Ornament] = []

    def lay_out(self, land: QPainterPath, reserved: list[QRectF]) -> Iterator[None]:
        survey = self._survey
        self._land.take(land)
        for rect in (*reserved, *survey.labels, *(square_at(*city, 0.3) for city in survey.geometry.cities)):
            self._taken.take_rect(rect)
            yield

        routes = list(zip(survey.board.routes, survey.tracks, strict=True))
        tunnels = [track for route, track in routes if route.tunnel]
        # Mountains come before the tunnels' own tracks are marked, so that a tunnel runs through them.
        yield from self._take_tracks([track for route, track in routes if not route.tunnel])
        for track in tunnels:
            self.mountains.extend(self._range(track))
            yield
        yield from self._take_tracks(tunnels)
        yield from self._place_compass()
        yield from self._place_ships()
        for route, track in routes:
            if route.locomotives:
                yield from self._place_waves(self._beside(track, 3, 0.45, 0.9))
        yield from self._place_waves(self._anywhere(self._extent, 0.22))
        for x, y in self._anywhere(self._extent, 0.2, 400):
            self.trees.extend(self._wood(x, y))
            yield

    def _take_tracks(self, tracks: list[Track]) -> Iterator[None]:
        for track in tracks:
            self._taken.take(track.path, 0.2, filled=False)
            yield

    def _beside(
        self, track: Track, per_unit: float, near: float, far: float
    ) -> Iterator[tuple[float, float]]:
        for _ in range(round(track.length * per_unit)):
            x, y, heading = track.pose(self._rng.uniform(track.start, track.end))
            out, turn = self._rng.choice((-1, 1)) * self._rng.uniform(near, far), math.radians(heading)
            yield x - out * math.sin(turn), y + out * math.cos(turn)

    def _anywhere(
        self, area: QRectF, per_square_unit: float, most: int = 3000
    ) -> Iterator[tuple[float, float]]:
        for _ in range(min(round(area.width() * area.height() * per_square_unit), most)):
            yield self._rng.uniform(area.left(), area.right()), self._rng.uniform(area.top(), area.bottom())

    def _range(self, track: Track) -> Iterator[Ornament]:
        for x, y in self._beside(track, 7, 0.36, 0.85):
            figure = ornaments.mountain(self._rng.randrange(8))
            peak = Ornament(figure, x, y + 0.22, self._rng.uniform(0.7, 1.15))
            core = QRectF(x - 0.22, y - 0.1, 0.44, 0.3)
            if self._land.all_taken(core.adjusted(-0.1, 0.15, 0.1, 0)) and self._taken.free(core):
                self._taken.take_rect(grown(core, -0.03))
                yield peak

    def _wood(self, x: float, y: float) -> Iterator[Ornament]:
        if not self._taken.free(square_at(x, y, 0.4)):
            return
        variety = self._rng.randrange(2)
        for _ in range(9):
            tree = Ornament(ornaments.tree(variety), self._rng.gauss(x, 0.27), self._rng.gauss(y, 0.15), 0.9)
            if self._land.all_taken(grown(tree.bounds, 0.1)) and self._taken.free(grown(tree.bounds, -0.05)):
                self._taken.take_rect(square_at(tree.x, tree.y - 0.1, 0.04))
                yield tree

    def _place_waves(self, places: Iterator[tuple[float, float]]) -> Iterator[None]:
        for x, y in places:
            self._launch(Ornament(ornaments.wave(), x, y), 0.08)
            yield

    def _launch(self, ornament: Ornament, margin: float) -> bool:
        """Sets the ornament afloat if its place is open water."""
        room = grown(ornament.bounds, margin)
        if not (self._land.free(room) and self._taken.free(room)):
            return False
        self._taken.take_rect(ornament.bounds)
        self.afloat.append(ornament)
        return True

    def _place_compass(self) -> Iterator[None]:
        """At sea if there is room, and else on land."""
        places = list(self._anywhere(grown(self._survey.rect, -1.3), 2))
        for at_sea in (True, False):
            for size, margin in ((1.1, 0.4), (1, 0.15), (0.85, 0.05), (0.6, 0.1)):
                for x, y in places:
                    rose = Ornament(ornaments.compass(inscriptions().north), x, y, size)
                    room = grown(rose.bounds, margin)
                    if self._taken.free(room) and (self._land.free(room) or not at_sea):
                        self._taken.take_rect(rose.bounds)
                        self.afloat.append(rose)
                        return
                    yield

    def _place_ships(self) -> Iterator[None]:
        """The board's own waters first, as the rest shows only in some windows."""
        ships: list[Ornament] = []
        for waters in (self._survey.rect, self._extent):
            for x, y in self._anywhere(waters, 2):
                if all(math.dist((x, y), (other.x, other.y)) > 6 for other in ships):
                    figure = ornaments.schooner() if len(ships) % 2 else ornaments.steamer()
                    ship = Ornament(figure, x, y, 0.85, mirrored=self._rng.random() < 0.5)
                    if waters.contains(grown(ship.bounds, 0.3)) and self._launch(ship, 0.12):
                        ships.append(ship)
                yield
