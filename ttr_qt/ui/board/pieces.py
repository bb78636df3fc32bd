"""What stands on the board."""

from dataclasses import dataclass, field

from ttr_qt.engine import Board
from ttr_qt.engine.rules import MAX_PLAYERS, PLAYERS_FOR_DOUBLES
from ttr_qt.table.room import Color
from ttr_qt.ui.board.survey import Spot


@dataclass(frozen=True)
class Pieces:
    players: int = MAX_PLAYERS
    trains: dict[int, Color] = field(default_factory=dict)
    """By route."""
    stations: dict[int, tuple[Color, ...]] = field(default_factory=dict)
    """By city."""
    arriving: frozenset[tuple[Spot, Color]] = frozenset()
    """Pieces that an animation is still bringing. Their places are kept free."""

    def closed(self, board: Board, route: int) -> bool:
        """Whether no one may claim this track, because one beside it is taken."""
        return (
            self.players < PLAYERS_FOR_DOUBLES
            and route not in self.trains
            and any(track in self.trains for track in board.parallels[route])
        )

    def differences(self, other: "Pieces", board: Board) -> set[Spot]:
        """Where the two look different."""
        routes = {route for route, _ in self.trains.items() ^ other.trains.items()}
        beside = (track for route in self.trains | other.trains for track in board.parallels[route])
        routes.update(track for track in beside if self.closed(board, track) != other.closed(board, track))
        return (
            {Spot("route", route) for route in routes}
            | {Spot("city", city) for city, _ in self.stations.items() ^ other.stations.items()}
            | {spot for spot, _ in self.arriving ^ other.arriving}
        )
