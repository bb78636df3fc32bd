"""All that one seat may know of the game as it stands."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple

from ttr_qt.engine.board import Board, RouteSet, route_set
from ttr_qt.engine.cards import LOCOMOTIVE, Card, Cards, Payment
from ttr_qt.engine.rules import PLAYERS_FOR_DOUBLES, Rules
from ttr_qt.engine.scoring import Result


class Phase(StrEnum):
    """What the game is waiting for."""

    CHANCE = "chance"
    OPENING = "opening"
    TURN = "turn"
    SECOND_CARD = "second-card"
    TUNNEL = "tunnel"
    TICKETS = "tickets"
    OVER = "over"


class Player(Struct, frozen=True, gc=False):
    """What everyone sees of a seat. `stations` are cities; `cards` and `tickets` are counts."""

    cars: int
    cards: int = 0
    tickets: int = 0
    points: int = 0
    routes: tuple[int, ...] = ()
    stations: tuple[int, ...] = ()


class Tunnel(Struct, frozen=True, gc=False):
    """A tunnel being claimed. The laid cards are out of the hand meanwhile."""

    route: int
    laid: Payment
    flipped: tuple[Card, ...] = ()

    @property
    def due(self) -> int:
        return self.flipped.count(LOCOMOTIVE) + self.flipped.count(self.laid.color)


class Sight(Struct, frozen=True, gc=False):
    """The part of a view that changes, and so the part that travels."""

    seat: int | None
    """None for a spectator, who has no hand, tickets or offer."""
    moves: int
    phase: Phase
    turn: int
    """Whose turn it is; during the opening, who will start."""
    waiting_for: tuple[int, ...]
    """The seats that have a decision to make now."""
    final_turns: int | None
    """In the last round, the turns left, this one included."""
    players: tuple[Player, ...]
    display: tuple[Card | None, ...]
    deck: int
    discards: Cards
    """Every card was shown on its way there, so the pile's contents are public."""
    ticket_pile: int
    tunnel: Tunnel | None
    hand: Cards
    tickets: tuple[int, ...]
    offer: tuple[int, ...]
    """The tickets that this seat is choosing from."""
    result: Result | None


class View(Sight, frozen=True):
    """A seat's sight of the game, with the board and rules that give it meaning."""

    board: Board
    rules: Rules
    open_routes: RouteSet
    """The routes that this seat may still claim, whatever its cards and cars."""

    @classmethod
    def of(cls, sight: Sight, board: Board, rules: Rules) -> Self:
        board = rules.applied_to(board)
        routes = 0 if sight.seat is None else board.every_route
        for owner, player in enumerate(sight.players):
            for route in player.routes:
                routes &= ~closed_by(board, route, len(sight.players), for_owner=owner == sight.seat)
        return cls(*astuple(sight), board, rules, routes)  # type: ignore[call-arg]

    @property
    def sight(self) -> Sight:
        return Sight(*astuple(self)[: len(Sight.__struct_fields__)])

    @property
    def me(self) -> Player:
        if self.seat is None:
            raise ValueError("a spectator has no seat")
        return self.players[self.seat]

    @property
    def my_move(self) -> bool:
        return self.seat in self.waiting_for

    @property
    def rival_routes(self) -> set[int]:
        return {route for player in self.players for route in player.routes}.difference(self.me.routes)

    def owner(self, route: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if route in player.routes), None)


def closed_by(board: Board, route: int, players: int, *, for_owner: bool) -> RouteSet:
    """The tracks that claiming `route` takes away from its owner, or from the other players."""
    tracks = board.parallels[route]
    if len(tracks) > 1 and (for_owner or players < PLAYERS_FOR_DOUBLES):
        return route_set(tracks)
    return 1 << route
