"""The map as it is being made: the game's own board, which follows each change and can hold things aloft."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Geometry, Point
from ttr_qt.ui.art.figure import line
from ttr_qt.ui.board.grid import bounds_of, square_at
from ttr_qt.ui.board.marks import Emphasis, Mark
from ttr_qt.ui.board.picture import FINE
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.pointer import PointingViewer
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.board.terrain import Terrain
from ttr_qt.ui.editor.proof import ChangingPicture, Handful, Proof, Selective, ground_of
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.workshop import edits

_CROSS = 13
"""Pixels from the middle of the keyboard's cross to its tips."""


class Canvas(PointingViewer):
    _picture: ChangingPicture

    def __init__(self, blueprint: Blueprint, preferences: Preferences) -> None:
        super().__init__(ChangingPicture(Proof.of(blueprint)), preferences, None)
        self._ground = ground_of(self._picture.map)
        self._next_terrain: Terrain | None = None
        self._surveyor = QTimer(self, interval=0)
        self._surveyor.timeout.connect(self._make_ground)
        self._marks: dict[object, Mark] = {}
        self._lifted: frozenset[Spot] = frozenset()
        self._aloft: Railway | None = None
        self._aloft_area = QRectF()
        self._pen_line: Sequence[Point] = ()
        self._cross: Point | None = None
        self.setAcceptDrops(False)
        for part in (self, self.viewport()):
            part.setAccessibleName(tr("Map"))

    @property
    def survey(self) -> Selective:
        return self._picture.survey

    @property
    def drawn(self) -> Geometry:
        return self.survey.geometry

    def marked(self, key: object) -> frozenset[Spot]:
        return self._marks[key].spots if key in self._marks else frozenset()

    def pixel_at(self, point: Point) -> QPoint:
        return self._to_window(QPointF(*point))

    def point_at(self, pixel: QPointF) -> Point:
        point = self._ready().transform.inverted()[0].map(pixel)
        return point.x(), point.y()

    def show_map(self, blueprint: Blueprint) -> None:
        """Marks go, as they count cities and routes that may have."""
        self._hover(None)
        self.put_down()
        for key in list(self._marks):
            self.mark(key, ())
        resized, proof = blueprint.sketch.size != self.drawn.size, Proof.of(blueprint)
        areas = self._picture.change_railway(proof)
        self._tiles.spoil(areas, railway=True)
        for area in areas:
            self._repaint(area)
        if (ground := ground_of(proof)) != self._ground:
            self._ground = ground
            self.renew_ground(at_once=resized)

    def renew_ground(self, *, at_once: bool = False) -> None:
        """With scenery that keeps clear of the railway as it is now. The old ground stands in meanwhile."""
        self._next_terrain = Terrain(Selective(self._picture.map))
        self._surveyor.start()
        if at_once:
            self._take_ground()

    def sharpen(self) -> None:
        self._take_ground()
        super().sharpen()

    def mark(
        self,
        key: object,
        spots: Iterable[Spot],
        emphasis: Emphasis = Emphasis.HIGHLIGHT,
        color: QColor = theme.ALERT,
    ) -> None:
        self._marks[key] = Mark(emphasis, frozenset(spots), color)
        self._mark(key, self._marks[key])

    def reveal(self, points: Iterable[Point]) -> None:
        if (areas := [square_at(*point, 1) for point in points]) and self._ready().zoom > 1:
            self._camera.show(reduce(QRectF.united, areas), 0)

    def hold_aloft(self, blueprint: Blueprint, spots: Collection[Spot]) -> None:
        """Shows these spots as they are in `blueprint`. Only they are painted anew, as a drag needs."""
        board = blueprint.board
        self._lift(
            frozenset(spot for spot in spots if spot.kind == "city" or spot.which < len(self.survey.tracks))
        )
        routes = sorted(spot.which for spot in spots if spot.kind == "route")
        carried = {spot.which for spot in spots if spot.kind == "city"}
        ends = {end for route in routes for end in (board.routes[route].a, board.routes[route].b)}
        cities = sorted(carried | ends)
        part = edits.part(edits.with_board(blueprint, tickets=(), ticket_sets=()), cities, routes)
        # Finding a free place for each name would be most of the work.
        proof = Proof.of(edits.with_sketch(part, labels=self._labels(blueprint, cities)))
        survey = Handful(proof, [cities.index(city) for city in carried])
        self._repaint(self._aloft_area)
        self._aloft, self._aloft_area = Railway(survey), survey.area
        self._repaint(self._aloft_area)

    def put_down(self) -> None:
        self._lift(frozenset())
        self._repaint(self._aloft_area)
        self._aloft, self._aloft_area = None, QRectF()

    def show_pen_line(self, points: Sequence[Point]) -> None:
        for each in filter(None, (self._pen_line, points)):
            self._repaint(grown(bounds_of(each), 0.3))
        self._pen_line = tuple(points)

    def show_cross(self, point: Point | None) -> None:
        for each in filter(None, (self._cross, point)):
            reach = QPoint(_CROSS + 3, _CROSS + 3)
            self.viewport().update(QRect(self.pixel_at(each) - reach, self.pixel_at(each) + reach))
        self._cross = point

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not self.unfolded:
            return
        painter.save()
        painter.setRenderHints(FINE)
        painter.setTransform(self.placing, True)
        if self._aloft is not None:
            self._aloft.paint(painter, self._aloft_area, Pieces())
        if self._pen_line:
            path, (x, y) = line(self._pen_line), self._pen_line[0]
            path.addEllipse(QPointF(x, y), 0.08, 0.08)
            for color, width in (theme.PAPER_LIGHT, 0.16), (theme.PANEL_LIGHT, 0.08):
                painter.strokePath(
                    path, QPen(color, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
                )
        painter.restore()
        if self._cross is not None:
            middle = self.pixel_at(self._cross)
            for color, width in (theme.PAPER_LIGHT, 6), (theme.INK, 2):
                painter.setPen(QPen(color, width, c=Qt.PenCapStyle.RoundCap))
                for way in QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1):
                    painter.drawLine(middle + way * 5, middle + way * (_CROSS - 1))

    def _labels(self, blueprint: Blueprint, cities: Iterable[int]) -> tuple[Point, ...]:
        def as_drawn(city: int) -> Point:
            offset = self.survey.labels[city].center() - self.survey.city(city)
            return offset.x(), offset.y()

        return tuple(blueprint.sketch.labels[city] or as_drawn(city) for city in cities)

    def _lift(self, spots: frozenset[Spot]) -> None:
        if spots != self._lifted:
            changed, self._lifted = spots ^ self._lifted, spots
            self.survey.omit(spots)
            # What was lifted may linger for a frame or two, so as not to jolt the drag.
            self._tiles.patient = bool(spots)
            for key, mark in self._marks.items():
                self._mark(key, Mark(mark.emphasis, mark.spots - spots, mark.color))
            self._redraw(changed, railway=True)

    def _make_ground(self) -> None:
        if self._next_terrain is None or not self.isVisible() or not self._next_terrain.step():
            self._take_ground()

    def _take_ground(self) -> None:
        self._surveyor.stop()
        if self._next_terrain is not None:
            self._picture.change_ground(self._next_terrain)
            self._next_terrain = self._framed_for = None
            self._ready()
