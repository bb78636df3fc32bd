"""The small changes to a finished game that might have served one seat better."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ttr_qt.engine import (
    BuildStation,
    Holding,
    Phase,
    View,
    affordable_routes,
    card_draws,
    events,
    route_refusal,
    station_cities,
    station_payments,
    station_refusal,
)
from ttr_qt.engine.board import members, route_set
from ttr_qt.engine.journeys import lendable_routes
from ttr_qt.engine.scoring import networks
from ttr_qt.engine.view import closed_by
from ttr_qt.record.replay import Step
from ttr_qt.review.report import Kind

_MOST_TRIED = 30
"""Of each kind, the most promising."""
_MOST_GIVEN_UP = 3
"""A seat that is short of cars may give up one of this many of its last claims."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    move: int
    holding: Holding
    """What the seat would have ended with."""
    route: int | None = None
    station: int | None = None
    instead_of: int | None = None
    rival: int | None = None
    """Who really has the route."""
    hopeless: bool = False
    """Whether the rival took it before the seat could ever have paid for it."""

    def applied(self, holdings: Sequence[Holding], seat: int) -> list[Holding]:
        changed = [_without(each, self.route) for each in holdings]
        changed[seat] = self.holding
        return changed


def holding_in(view: View) -> Holding:
    return Holding(view.me.routes, view.me.stations, view.tickets)


def _without(holding: Holding, route: int | None) -> Holding:
    return replace(holding, routes=tuple(each for each in holding.routes if each != route))


def _with(holding: Holding, route: int) -> Holding:
    return replace(holding, routes=(*holding.routes, route))


def _with_station(holding: Holding, city: int) -> Holding:
    return replace(holding, stations=(*holding.stations, city))


class Hindsight:
    """One seat's game, seen from its end. Each kind of change comes with the most promising first."""

    def __init__(self, steps: Sequence[Step], seat: int) -> None:
        self._steps, self._seat, self._end = steps, seat, steps[-1].views[seat]
        self._board, self._rivals = self._end.board, self._end.rival_routes
        self._holding = holding_in(self._end)
        before = ((move, step.views[seat]) for move, step in enumerate(steps, 1))
        self._turns = [(move, view) for move, view in before if view.phase is Phase.TURN and view.my_move]
        """Each of the seat's turns: its first move, and what the seat saw before making it."""
        self._claimed_at = {
            event.route: move
            for move, step in enumerate(steps)
            for event in step.events
            if isinstance(event, events.RouteClaimed)
        }
        self._hopes = _Hopes(self._end)

    def last_turns(self) -> Iterator[Change]:
        """Moves that were sure to work, and that would have left every later move legal."""
        move, view = self._turns[-1]
        board, holding, seats = self._board, holding_in(view), len(view.players)
        taken = 0
        for route in self._rivals:
            taken |= closed_by(board, route, seats, for_owner=False)
        if card_draws(view) and holding != self._holding:
            yield Change(Kind.LAST_TURN, move, holding)
        sure = [
            each for each in affordable_routes(view) if not (board.routes[each].tunnel or taken >> each & 1)
        ]
        for route in _best({each: 1 + board.points(each) + 2 * self._hopes.of_route(each) for each in sure}):
            yield Change(Kind.LAST_TURN, move, _with(holding, route), route)
        if station_payments(view):
            # The city of a station built on that very turn is left out, as nothing would change.
            for city in self._sites():
                yield Change(Kind.LAST_TURN, move, _with_station(holding, city), station=city)

    def stations(self) -> Iterator[Change]:
        if len(self._holding.stations) < self._board.terms.stations:
            for city in self._sites():
                move = self._last_chance(
                    move for move, view in self._turns if not station_refusal(view, city)
                )
                yield Change(Kind.STATION, move, _with_station(self._holding, city), station=city)

    def idle_stations(self) -> Iterator[Change]:
        """Each is taken away. One of the last turn is told of as a better last turn."""
        for move, _ in self._turns[:-1]:
            if isinstance(built := self._steps[move].move, BuildStation):
                others = tuple(city for city in self._holding.stations if city != built.city)
                holding = replace(self._holding, stations=others)
                yield Change(Kind.IDLE_STATION, move, holding, station=built.city)

    def missing_routes(self) -> Iterator[Change]:
        for route in _best({each: self._hopes.of_route(each) for each in members(self._end.open_routes)}):
            move = self._last_chance(move for move, view in self._turns if not route_refusal(view, route))
            for holding, given_up in self._with_cars_for(route):
                yield Change(Kind.MISSING_ROUTE, move, holding, route, instead_of=given_up)

    def cut_offs(self) -> Iterator[Change]:
        """The claims of rivals that closed the seat's last track between two cities."""
        end, closing = self._end, {}
        for route in self._rivals:
            move, track = self._claimed_at[route], self._board.routes[route]
            tracks = route_set(self._board.between(track.a, track.b))
            before, after = (self._steps[each].views[self._seat] for each in (move - 1, move))
            lost = before.open_routes >> route & 1 and not tracks & (
                after.open_routes | route_set(end.me.routes)
            )
            if lost and before.me.cars >= track.length:
                closing[route] = self._hopes.of_route(route)
        for route in _best(closing):
            move, rival = self._claimed_at[route], end.owner(route)
            hopeless = all(route_refusal(view, route) for _, view in self._turns)
            for holding, given_up in self._with_cars_for(route):
                yield Change(Kind.CUT_OFF, move, holding, route, None, given_up, rival, hopeless)

    def _with_cars_for(self, route: int) -> Iterator[tuple[Holding, int | None]]:
        """The holding with this route, and what had to be given up for it."""
        tracks, holding = self._board.routes, self._holding
        short = tracks[route].length - self._end.me.cars
        if short <= 0:
            yield _with(holding, route), None
            return
        for other in holding.routes[: -_MOST_GIVEN_UP - 1 : -1]:
            if tracks[other].length >= short:
                yield _with(_without(holding, other), route), other

    def _sites(self) -> list[int]:
        def hope(city: int) -> int:
            return max(
                map(self._hopes.of_route, self._rivals.intersection(self._board.routes_at[city])), default=0
            )

        return _best({city: hope(city) for city in station_cities(self._end)})

    def _last_chance(self, moves: Iterable[int]) -> int:
        """The last of these turns, or failing that the seat's last."""
        return max(moves, default=self._turns[-1][0])


def _best(hopes: dict[int, int]) -> list[int]:
    return sorted(filter(hopes.get, hopes), key=lambda each: (-hopes[each], each))[:_MOST_TRIED]


class _Hopes:
    """The most that one more route could save in failed tickets, if each station lent all its routes."""

    def __init__(self, end: View) -> None:
        assert end.result and end.seat is not None
        board = end.board
        self._board, self._own = board, networks(board, end.me.routes)
        self._part = networks(board, [*end.me.routes, *lendable_routes(end)])
        self._points: dict[frozenset[int], int] = defaultdict(int)
        for ticket in (board.tickets[each] for each in end.result.scores[end.seat].failed):
            self._points[frozenset((self._part[ticket.a], self._part[ticket.b]))] += ticket.points

    def of_route(self, route: int) -> int:
        a, b = self._board.routes[route].a, self._board.routes[route].b
        if self._own[a] == self._own[b]:
            return 0
        here, there = frozenset([self._part[a]]), frozenset([self._part[b]])
        return sum(self._points.get(parts, 0) for parts in {here, there, here | there})
