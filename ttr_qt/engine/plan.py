"""What a player means to build: the cheapest network, as changed by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from ttr_qt.engine.board import Board, route_set
from ttr_qt.engine.journeys import path_along
from ttr_qt.engine.network import find_network
from ttr_qt.engine.scoring import Loan
from ttr_qt.engine.view import View


class Jottings(Struct, frozen=True):
    """All that is kept of a plan. Either track of a double route stands for both."""

    added: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()
    routes: tuple[int, ...] = ()
    """The plan as last seen. A new one leaves it only for a cheaper."""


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
        return not set(tracks_of(self.board, [route])).isdisjoint(self.routes)

    def without(self, route: int) -> tuple[int, ...]:
        """The routes that are left once this one is claimed."""
        return tuple(each for each in self.routes if each not in tracks_of(self.board, [route]))

    def tickets_on(self, route: int) -> list[int]:
        tracks = set(tracks_of(self.board, [route]))
        return [ticket for ticket, path in self.paths.items() if not tracks.isdisjoint(path)]

    def points_on(self, route: int) -> int:
        return sum(self.board.tickets[ticket].points for ticket in self.tickets_on(route))


def make_plan(view: View, jottings: Jottings = Jottings(), offered: Iterable[int] = ()) -> Plan:  # noqa: B008
    """For the seat's tickets, and these `offered` ones besides."""
    board, tickets = view.board, tuple(dict.fromkeys((*view.tickets, *offered)))
    added = still_open(view, jottings.added)
    # The search is shown a game in which the added routes are built, and the struck ones closed.
    me = replace(view.me, routes=(*view.me.routes, *added))
    supposed = replace(
        view,
        players=tuple(me if seat == view.seat else each for seat, each in enumerate(view.players)),
        open_routes=view.open_routes & ~route_set(tracks_of(board, (*added, *jottings.struck))),
        tickets=tickets,
    )
    routes, loans = find_network(supposed, set(tracks_of(board, jottings.routes)))
    usable = [*me.routes, *routes, *(loan.route for loan in loans)]
    paths = {ticket: path for ticket in tickets if (path := path_along(board, usable, ticket))}
    left_out = tuple(ticket for ticket in tickets if ticket not in paths)
    return Plan(board, tuple(sorted((*added, *routes))), loans, paths, left_out)


def tracks_of(board: Board, routes: Iterable[int]) -> list[int]:
    """These, and their twins."""
    return [track for route in routes for track in (route, board.twins[route]) if track is not None]


def still_open(view: View, routes: Iterable[int]) -> list[int]:
    """One open track for each of these routes that has one."""
    choices = (
        sorted(track for track in tracks_of(view.board, [route]) if view.open_routes >> track & 1)
        for route in routes
    )
    return sorted({tracks[0] for tracks in choices if tracks})
