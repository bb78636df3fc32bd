"""What a player means to build: the cheapest network, as changed by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from ttr_qt.engine.board import Board, route_set
from ttr_qt.engine.journeys import joined_by, lendable_routes, path_along, supposing
from ttr_qt.engine.network import find_network
from ttr_qt.engine.scoring import Loan, networks
from ttr_qt.engine.view import View


class Jottings(Struct, frozen=True):
    """All that is kept of a plan. An added track stands for those as long beside it, a struck one for all."""

    added: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()
    routes: tuple[int, ...] = ()
    """The plan as last seen. A new one leaves it only for a cheaper."""

    def on(self, board: Board) -> "Jottings":
        """Without what a damaged file may name, and this board lacks."""
        known = range(len(board.routes))
        return Jottings(*(tuple(each for each in routes if each in known) for routes in astuple(self)))


@dataclass(frozen=True)
class Plan:
    board: Board
    routes: tuple[int, ...]
    """Those still to claim."""
    loans: tuple[Loan, ...]
    paths: Mapping[int, tuple[int, ...]]
    """For each ticket that it finishes, the whole way, with what is built or lent."""
    left_out: tuple[int, ...]
    """The tickets that it does not finish."""

    @property
    def cars(self) -> int:
        return sum(self.board.routes[route].length for route in self.routes)

    def includes(self, route: int) -> bool:
        """This track, or one as long beside it."""
        return not set(tracks_like(self.board, route)).isdisjoint(self.routes)

    def without(self, route: int) -> tuple[int, ...]:
        """The routes that are left once this one is claimed."""
        return tuple(each for each in self.routes if each not in tracks_of(self.board, [route]))

    def tickets_on(self, route: int) -> list[int]:
        tracks = set(tracks_of(self.board, [route]))
        return [ticket for ticket, path in self.paths.items() if not tracks.isdisjoint(path)]

    def points_on(self, route: int) -> int:
        return sum(self.board.tickets[ticket].points for ticket in self.tickets_on(route))


class Setback(NamedTuple):
    """What rivals have done to a plan."""

    routes: tuple[int, ...] = ()
    """The tracks of it that they claimed."""
    cars: int = 0
    """How many more it now takes."""
    tickets: tuple[int, ...] = ()
    """Those that it no longer finishes."""

    def and_then(self, later: "Setback") -> "Setback":
        return Setback(self.routes + later.routes, self.cars + later.cars, self.tickets + later.tickets)


BLANK = Jottings()


def make_plan(view: View, jottings: Jottings = BLANK, offered: Iterable[int] = ()) -> Plan:
    """For the seat's tickets, and these `offered` ones besides."""
    board, tickets = view.board, tuple(dict.fromkeys((*view.tickets, *offered)))
    added = still_open(view, jottings.added)
    # The search is shown a game in which the added routes are built, and the struck ones closed.
    built, closed = (*view.me.routes, *added), route_set(tracks_of(board, (*added, *jottings.struck)))
    supposed = replace(supposing(view, routes=built), open_routes=view.open_routes & ~closed, tickets=tickets)
    routes, loans = find_network(supposed, set(tracks_of(board, jottings.routes)))
    usable = [*built, *routes, *(loan.route for loan in loans)]
    joined = joined_by(board, networks(board, usable), tickets)
    paths = {ticket: path for ticket in joined if (path := path_along(board, usable, ticket))}
    left_out = tuple(ticket for ticket in tickets if ticket not in paths)
    return Plan(board, tuple(sorted((*added, *routes))), loans, paths, left_out)


def toggled(jottings: Jottings, plan: Plan, route: int) -> Jottings:
    """Undoes what was done to this route by hand; or else strikes it out of the plan, or adds it."""
    tracks, (added, struck, routes) = tracks_of(plan.board, [route]), astuple(jottings)
    if set(tracks).isdisjoint((*added, *struck)):
        if plan.includes(route):
            return Jottings(added, (*struck, route), routes)
        return Jottings((*added, route), struck, routes)
    return Jottings(*(tuple(each for each in part if each not in tracks) for part in (added, struck, routes)))


def setback(view: View, last_seen: Iterable[int], plan: Plan) -> Setback | None:
    """Losing one track of a double route is none, while another as short is open."""
    board, mine, rivals = view.board, set(view.me.routes), view.rival_routes
    unbuilt = [route for route in last_seen if mine.isdisjoint(tracks_of(board, [route]))]
    closed = [
        route for route in unbuilt if not any(view.open_routes >> x & 1 for x in as_short(board, route))
    ]
    taken = tuple(track for track in tracks_of(board, closed) if track in rivals)
    if not taken:
        return None
    usable = [*mine, *unbuilt, *lendable_routes(view)]
    lost = (each for each in plan.left_out if path_along(board, usable, each))
    return Setback(taken, plan.cars - sum(board.routes[route].length for route in unbuilt), tuple(lost))


def tracks_of(board: Board, routes: Iterable[int]) -> list[int]:
    """These, each followed by the other tracks between its two cities."""
    return [track for route in routes for track in dict.fromkeys((route, *board.parallels[route]))]


def tracks_like(board: Board, route: int) -> list[int]:
    """The tracks between its two cities that take as many cars, in order, itself among them."""
    return [
        each for each in board.parallels[route] if board.routes[each].length == board.routes[route].length
    ]


def as_short(board: Board, route: int) -> list[int]:
    """The tracks between its two cities that take no more cars, itself among them."""
    return [
        each for each in board.parallels[route] if board.routes[each].length <= board.routes[route].length
    ]


def still_open(view: View, routes: Iterable[int]) -> list[int]:
    """One open track for each of these routes that has one: one as long, or else the shortest."""
    board, chosen = view.board, set[int]()
    for route in routes:
        tracks = sorted(board.parallels[route], key=lambda each: board.routes[each].length)
        chosen.update([x for x in (*tracks_like(board, route), *tracks) if view.open_routes >> x & 1][:1])
    return sorted(chosen)
