"""The board as the screens use it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from PySide6.QtCore import QPoint, QRectF, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Player
from ttr_qt.table.room import PLAYER_COLORS, Color
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.flags import flag_color
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.markers import Markers
from ttr_qt.ui.board.marks import GOLD, Emphasis, Mark
from ttr_qt.ui.board.motion import RUNNING, Arrival, Journey, Motion, Raising
from ttr_qt.ui.board.new_pieces import NewPieces
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.pointer import PointingViewer
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences

MARKER_MS = 700
REVEAL_MS = 350


@dataclass(frozen=True, eq=False)
class _Playing:
    motion: Motion
    clock: QVariantAnimation
    brings: tuple[Spot, Color] | None
    """The piece that stands on the board once this ends."""
    runs_on: tuple[int, ...]


class BoardView(PointingViewer):
    """The pieces change at once. An animation only shows one arriving, so ending it early loses nothing."""

    def __init__(self, game_map: Map, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(Picture(game_map), preferences, parent)
        self._survey = self._picture.survey
        self._markers = Markers(self._picture, self._stage, self)
        self.new_pieces = NewPieces(self._survey, self._stage)
        self._playing: list[_Playing] = []
        self._glowing = self._marked_cities = _spots((), ())
        self._flags: set[int] = set()
        for part in (self, self.viewport()):
            part.setAccessibleName(tr("Board"))
        preferences.changed.connect(self._follow_speed)

    @property
    def pieces(self) -> Pieces:
        return self._picture.pieces

    @property
    def animating(self) -> bool:
        return bool(self._playing)

    def marked(self, emphasis: Emphasis) -> set[Spot]:
        return self._picture.marks.spots(emphasis)

    def set_pieces(
        self, colors: Sequence[Color], players: Sequence[Player], points: Sequence[int] | None = None
    ) -> None:
        """`points` puts the markers elsewhere than the players' own points say."""
        seats = list(zip(colors, players, strict=True))
        trains = {route: color for color, player in seats for route in player.routes}
        stations: dict[int, tuple[Color, ...]] = {}
        for color, player in seats:
            for city in player.stations:
                stations[city] = _joined(stations.get(city, ()), color)
        self._put(replace(self.pieces, players=len(players), trains=trains, stations=stations))
        scores = [player.points for player in players] if points is None else points
        self._markers.move_to(dict(zip(colors, scores, strict=True)), self._duration(MARKER_MS))

    def roll_train(self, route: int, color: Color) -> int:
        """Puts a train on the route. Like the next two, it returns how many milliseconds it plays."""
        piece = Spot("route", route), color
        self._prepare(piece, replace(self.pieces, trains={**self.pieces.trains, route: color}))
        return self._play(Arrival(self._stage, self._detail(), color, self._survey.tracks[route]), piece)

    def raise_station(self, city: int, color: Color) -> int:
        piece = Spot("city", city), color
        colors = _joined(self.pieces.stations.get(city, ()), color)
        self._prepare(piece, replace(self.pieces, stations={**self.pieces.stations, city: colors}))
        place = self._picture.railway.station_places(city, len(colors))[colors.index(color)]
        return self._play(Raising(self._stage, self._detail(), color, place), piece)

    def run_journey(self, routes: Iterable[int], color: Color) -> int:
        path = tuple(routes)
        if not path:
            return 0
        return self._play(Journey(self._stage, self._detail(), color, self._survey, path), None, path)

    def finish_animations(self) -> None:
        for playing in list(self._playing):
            self._end(playing)
        self._markers.arrive()
        self._ready().arrive()

    def glow(self, routes: Iterable[int]) -> None:
        """The strongest lasting mark, for the few routes that are worth claiming now."""
        self._glowing = _spots(routes, ())
        self._light_offers()

    def mark_cities(self, cities: Iterable[int]) -> None:
        """While cities are marked, no route glows."""
        self._marked_cities = _spots((), cities)
        self._light_offers()

    def show_plan(self, routes: Iterable[int], struck: Iterable[int]) -> None:
        self._mark(Emphasis.PLANNED, Mark(Emphasis.PLANNED, _spots(routes, ()), theme.PANEL))
        self._mark(Emphasis.STRUCK, Mark(Emphasis.STRUCK, _spots(struck, ()), theme.ALERT))

    def plant_flags(self, flags: Mapping[int, int]) -> None:
        """At both cities of each of these tickets, in place of the last."""
        tickets = self._picture.map.board.tickets  # The survey is shared by all ticket sets.
        ends = {flag: (tickets[ticket].a, tickets[ticket].b) for ticket, flag in flags.items()}
        for flag in self._flags | ends.keys():
            spots = _spots((), ends.get(flag, ()))
            self._mark((Emphasis.FLAG, flag), Mark(Emphasis.FLAG, spots, flag_color(flag), flag))
        self._flags = set(ends)

    def forget_old_marks(self) -> None:
        """Usually the last picture stands in while a new one is painted. A secret must not linger so."""
        self._tiles.drop_outdated()

    def highlight(
        self,
        key: str,
        *,
        routes: Iterable[int] = (),
        cities: Iterable[int] = (),
        color: QColor | Color | None = None,
    ) -> None:
        """Lights up routes and pins cities, in place of the last highlight with this key."""
        paint = player_color(color) if isinstance(color, str) else GOLD if color is None else color
        self._mark(key, Mark(Emphasis.HIGHLIGHT, _spots(routes, cities), paint))

    def clear_highlight(self, key: str) -> None:
        self.highlight(key)

    def set_cursor(self, route: int | None = None, city: int | None = None) -> None:
        """Shows where the keyboard points, and brings that into view."""
        spots = _spots(() if route is None else [route], () if city is None else [city])
        self._mark(Emphasis.CURSOR, Mark(Emphasis.CURSOR, spots, GOLD))
        self._bring_into_view([self._survey.bounds(spot) for spot in spots])

    def reveal(self, cities: Iterable[int]) -> None:
        """Pans and zooms out as far as it takes to show these cities."""
        self._bring_into_view([square_at(*self._survey.geometry.cities[city], 1.6) for city in cities])

    def route_point(self, route: int) -> QPoint:
        return self._to_window(self._survey.middle(route))

    def city_point(self, city: int) -> QPoint:
        return self._to_window(self._survey.city(city))

    def _bring_into_view(self, areas: list[QRectF]) -> None:
        if areas and self._ready().zoom > 1:
            self._camera.show(reduce(QRectF.united, areas), self._duration(REVEAL_MS))

    def _reframed(self) -> None:
        self._markers.arrive()

    def _follow_speed(self) -> None:
        if not self._preferences.speed:
            self.finish_animations()

    def _detail(self) -> float:
        return self._ready().scale * self.devicePixelRatioF()

    def _put(self, pieces: Pieces) -> None:
        """Changes the pieces, and ends the animations that no longer agree with them."""
        before = self.pieces
        changed = before.differences(pieces, self._survey.board)
        self._picture.pieces = pieces
        self._redraw(changed, railway=True)
        for playing in list(self._playing):
            gone = any(route in before.trains and route not in pieces.trains for route in playing.runs_on)
            if gone or (playing.brings and playing.brings[0] in changed):
                self._end(playing)

    def _prepare(self, piece: tuple[Spot, Color], pieces: Pieces) -> None:
        self._put(pieces)
        for playing in list(self._playing):
            if playing.brings == piece:
                self._end(playing)

    def _play(self, motion: Motion, brings: tuple[Spot, Color] | None, runs_on: tuple[int, ...] = ()) -> int:
        milliseconds = self._preferences.duration(motion.milliseconds)
        if not milliseconds:
            self.scene().removeItem(motion.item)
            return 0
        clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        playing = _Playing(motion, clock, brings, runs_on)
        if brings:
            self._put(replace(self.pieces, arriving=self.pieces.arriving | {brings}))
        self._playing.append(playing)
        self._tiles.patient = True
        self._light_journeys()
        motion.show(0)
        clock.valueChanged.connect(self._advance)
        clock.finished.connect(self._end_finished)
        clock.start()
        return milliseconds

    def _advance(self, progress: float) -> None:
        for playing in self._playing:
            if playing.clock is self.sender():
                playing.motion.show(progress)
                # The piece is painted in under its moving likeness, which can then go without a flicker.
                if progress > RUNNING:
                    self._land(playing)

    def _end_finished(self) -> None:
        for playing in list(self._playing):
            if playing.clock.state() == QVariantAnimation.State.Stopped:
                self._end(playing)

    def _end(self, playing: _Playing) -> None:
        if playing not in self._playing:
            return
        self._playing.remove(playing)
        playing.clock.stop()
        playing.clock.deleteLater()
        self.scene().removeItem(playing.motion.item)
        self._tiles.patient = bool(self._playing)
        self._light_journeys()
        self._land(playing)

    def _land(self, playing: _Playing) -> None:
        if playing.brings and playing.brings in self.pieces.arriving:
            self._picture.pieces = replace(self.pieces, arriving=self.pieces.arriving - {playing.brings})
            self._redraw([playing.brings[0]], railway=True)

    def _light_offers(self) -> None:
        self._mark(Emphasis.OFFERED, Mark(Emphasis.OFFERED, self._marked_cities or self._glowing, theme.INK))

    def _light_journeys(self) -> None:
        routes = [route for playing in self._playing for route in playing.runs_on]
        self._mark(Journey, Mark(Emphasis.HIGHLIGHT, _spots(routes, ()), GOLD))


def _spots(routes: Iterable[int], cities: Iterable[int]) -> frozenset[Spot]:
    return frozenset([*(Spot("route", route) for route in routes), *(Spot("city", city) for city in cities)])


def _joined(colors: tuple[Color, ...], color: Color) -> tuple[Color, ...]:
    """A city's stations always stand in the same order, whoever built first."""
    return tuple(each for each in PLAYER_COLORS if each == color or each in colors)
