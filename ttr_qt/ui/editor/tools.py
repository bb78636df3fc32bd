"""What a click or a drag on the map does at each step. The mouse, a finger and the keyboard share these."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Point
from ttr_qt.errors import BadInput
from ttr_qt.ui.board.marks import GOLD, Emphasis
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.editor.canvas import Canvas
from ttr_qt.ui.editor.pen import Pen
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.workshop import edits
from ttr_qt.workshop.names import make_way

Tool = Literal["cities", "routes", "land", "water", "rubber", "tickets", "none"]
_NEAR_PIXELS = 14
_PEN_STEP = 0.12


@dataclass(frozen=True)
class Drag:
    move: Callable[[Point], object]
    drop: Callable[[Point], object]


class Tools(QObject):
    chose = Signal()
    """Another city or route is `chosen`, or none."""
    name_wanted = Signal(object)
    """For a new city at this point."""
    paired = Signal(int, int)
    """Two cities for a ticket."""
    refused = Signal(str)

    def __init__(self, workpiece: Workpiece, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._workpiece, self._canvas = workpiece, canvas
        self.tool: Tool = "cities"
        self.chosen: Spot | None = None
        self.pen = Pen(canvas)
        self._shown = workpiece.blueprint.board
        workpiece.changed.connect(self._follow)

    @property
    def _map(self) -> Blueprint:
        return self._workpiece.blueprint

    def take(self, tool: Tool) -> None:
        self.tool = tool
        self.call_off()
        self.choose(None)

    def choose(self, spot: Spot | None) -> None:
        self.chosen = spot
        self._canvas.mark("chosen", [spot] if spot else [], Emphasis.CURSOR, GOLD)
        self.chose.emit()

    def apply(self, words: str, edit: Callable[[Blueprint], Blueprint], news: str = "") -> bool:
        """Makes a change, or says why not."""
        try:
            self._workpiece.change(words, edit(self._map), news)
        except BadInput as refusal:
            self.refused.emit(worded(refusal))
            return False
        return True

    def call_off(self) -> None:
        self.pen.clear()
        self._canvas.put_down()

    def spot_at(self, point: Point) -> Spot | None:
        if self.tool not in ("cities", "routes", "tickets"):
            return None
        if (city := self._city_at(point)) is not None:
            return Spot("city", city)
        spot = self._canvas.survey.spot_at(QPointF(*point), self._near / 2)
        return None if spot and spot.kind == "route" and self.tool == "tickets" else spot

    def click(self, point: Point) -> None:
        spot, chosen = self.spot_at(point), self.chosen
        if self.tool in ("land", "water"):
            self._add_corner(point)
        elif self.tool == "rubber":
            from ttr_qt.workshop.land import erase_shore

            self.apply(tr("Rub out a shore"), lambda before: erase_shore(before, *point))
        elif self.tool == "cities" and spot is None:
            self.choose(None)
            self.name_wanted.emit(point)
        elif self.tool != "cities" and spot and chosen and spot.kind == chosen.kind == "city":
            self.join(chosen.which, spot.which)
        else:
            self.choose(spot)

    def grab(self, point: Point) -> Drag | None:
        """What dragging from here would do, if anything."""
        if self.tool in ("land", "water"):
            return self._pen(point)
        spot = self.spot_at(point)
        if spot is None:
            box = self._map.sketch.cartouche
            on_title = self.tool == "cities" and box and QRectF(*box).contains(*point)
            return self._title_mover(QRectF(*box), point) if box and on_title else None
        if spot.kind == "route":
            return self._bender(spot.which)
        if self.tool != "cities":
            return self._joiner(spot.which)
        return (
            self._name_mover(spot.which, point) if self._city_at(point) is None else self._mover(spot.which)
        )

    def join(self, a: int, b: int) -> None:
        new = len(self._map.board.routes)
        if a == b:
            self.choose(None)
        elif self.tool == "tickets":
            self.choose(None)
            self.paired.emit(a, b)
        elif self.apply(tr("Add a route"), lambda old: make_way(edits.add_route(old, a, b), routes=[new])):
            self.choose(Spot("route", new))

    def delete_chosen(self) -> None:
        if (spot := self.chosen) is not None:
            self.choose(None)
            if spot.kind == "city":
                self.apply(tr("Delete a city"), lambda before: edits.remove_city(before, spot.which))
            else:
                self.apply(tr("Delete a route"), lambda before: edits.remove_route(before, spot.which))

    def alter_chosen(self, **fields: object) -> None:
        if (spot := self.chosen) is not None and spot.kind == "route":
            self.apply(tr("Change a route"), lambda before: edits.alter_route(before, spot.which, **fields))

    def close_shore(self) -> None:
        from ttr_qt.workshop.land import add_land, add_water, has_sea

        outline = self.pen.corners
        self.call_off()
        if self.tool == "land":
            inland = not has_sea(self._map)
            if (
                self.apply(tr("Draw land"), lambda old: add_land(old, outline))
                and inland
                and has_sea(self._map)
            ):
                self._workpiece.told.emit(tr("That is an island, so all round it is now sea."))
        else:
            self.apply(tr("Draw water"), lambda before: add_water(before, outline))

    @property
    def _near(self) -> float:
        return max(_NEAR_PIXELS / self._canvas.placing.m11(), 0.26)

    def _city_at(self, point: Point) -> int | None:
        gaps = [(math.dist(point, at), city) for city, at in enumerate(self._canvas.drawn.cities)]
        return min(gaps)[1] if gaps and min(gaps)[0] <= self._near else None

    def _follow(self) -> None:
        """What was chosen stays so, unless things have come or gone and its number may be another's."""
        before, now = self._shown, self._map.board
        self._shown = now
        self.call_off()
        self._canvas.show_map(self._map)
        same = (len(before.cities), len(before.routes)) == (len(now.cities), len(now.routes))
        self.choose(self.chosen if same else None)

    def _reshaper(
        self,
        words: str,
        spots: list[Spot],
        at: Callable[[Point], Blueprint],
        settled: Callable[[Blueprint], Blueprint] = lambda after: after,
    ) -> Drag:
        def drop(point: Point) -> None:
            self._canvas.put_down()
            self.choose(spots[0])
            self.apply(words, lambda _: settled(at(point)))

        return Drag(lambda point: self._canvas.hold_aloft(at(point), spots), drop)

    def _mover(self, city: int) -> Drag:
        spots = [Spot("city", city), *(Spot("route", route) for route in self._map.board.routes_at[city])]
        moved = partial(edits.move_city, self._map, city)

        def settled(after: Blueprint) -> Blueprint:
            return make_way(edits.make_room(after, city), [city], after.board.routes_at[city])

        return self._reshaper(tr("Move a city"), spots, moved, settled)

    def _name_mover(self, city: int, start: Point) -> Drag:
        grip = self._canvas.survey.labels[city].center() - QPointF(*start)

        def at(point: Point) -> Blueprint:
            return edits.place_name(self._map, city, (point[0] + grip.x(), point[1] + grip.y()))

        return self._reshaper(tr("Move a name"), [Spot("city", city)], at)

    def _bender(self, route: int) -> Drag:
        tracks = sorted(self._map.board.parallels[route], key=lambda track: track != route)
        spots = [Spot("route", track) for track in tracks]
        bent = partial(edits.bend_route, self._map, route)
        return self._reshaper(tr("Bend a route"), spots, bent, partial(make_way, routes=tracks))

    def _title_mover(self, box: QRectF, start: Point) -> Drag:
        def moved(point: Point) -> QRectF:
            return box.translated(point[0] - start[0], point[1] - start[1])

        def move(point: Point) -> None:
            to = moved(point)
            corners = to.topLeft(), to.topRight(), to.bottomRight(), to.bottomLeft(), to.topLeft()
            self._canvas.show_pen_line([(corner.x(), corner.y()) for corner in corners])

        def drop(point: Point) -> None:
            self.call_off()
            middle = moved(point).center()
            self.apply(
                tr("Move the title"), lambda before: edits.move_title(before, (middle.x(), middle.y()))
            )

        return Drag(move, drop)

    def _joiner(self, city: int) -> Drag:
        def other_at(point: Point) -> int | None:
            spot = self.spot_at(point)
            return spot.which if spot and spot.kind == "city" and spot.which != city else None

        def move(point: Point) -> None:
            other, board = other_at(point), self._map.board
            if other is None or self.tool == "tickets" or board.between(city, other):
                self._canvas.put_down()
                self._canvas.show_pen_line([edits.place_of(self._map, city), point])
            else:
                self._canvas.show_pen_line(())
                self._canvas.hold_aloft(
                    edits.with_plain_route(self._map, city, other), [Spot("route", len(board.routes))]
                )

        def drop(point: Point) -> None:
            self.call_off()
            if (other := other_at(point)) is not None:
                self.join(city, other)
            elif self.spot_at(point) == Spot("city", city):
                self.click(point)
            else:
                self.refused.emit(tr("That must end at a city. Let go of it on one."))

        return Drag(move, drop)

    def _pen(self, start: Point) -> Drag:
        def move(point: Point) -> None:
            if not self.pen.corners:
                self.pen.add(start)
            if math.dist(point, self.pen.corners[-1]) > _PEN_STEP:
                self.pen.add(point)

        return Drag(move, lambda _: self.close_shore())

    def _add_corner(self, point: Point) -> None:
        corners = self.pen.corners
        if not any(math.dist(point, end) <= self._near for end in corners[:1] + corners[-1:]):
            self.pen.add(point)
        elif len(corners) > 2:
            self.close_shore()
