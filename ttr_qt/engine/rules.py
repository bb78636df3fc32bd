"""The choices made when a table is set, and the numbers that never change."""

from msgspec import Struct
from msgspec.structs import fields

from ttr_qt.engine.board import Board

RULES_VERSION = 1
"""Goes up whenever the same moves and draws would give another game, since records replay them."""
RULES_VERSIONS = range(1, RULES_VERSION + 1)
"""Those that a `Game` can play."""

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MIN_CARS = 8
MAX_CARS = 60
OPENING_HAND = 4
DISPLAY_SIZE = 5
TUNNEL_FLIPS = 3
LAST_ROUND_CARS = 2
PLAYERS_FOR_DOUBLES = 4
TOO_MANY_LOCOMOTIVES = 3
MOST_REDEALS = 10


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    extra_tickets: bool = True
    """The board's extra tickets join the regular pile."""
    keep_long_ticket: bool = True
    """The opening long ticket must be kept, and does not count toward the least number kept."""
    shared_stations: bool = True
    """Several players may have a station in one city."""
    cars: int | None = None
    """Each player's cars, if not the board's number."""

    def __post_init__(self) -> None:
        if self.cars is not None and not MIN_CARS <= self.cars <= MAX_CARS:
            raise ValueError(f"each player needs {MIN_CARS} to {MAX_CARS} cars, not {self.cars}")

    def cars_on(self, board: Board) -> int:
        return board.terms.cars if self.cars is None else self.cars

    def regular_tickets(self, board: Board) -> list[int]:
        kinds = ("regular", "extra") if self.extra_tickets else ("regular",)
        return [index for index, ticket in enumerate(board.tickets) if ticket.kind in kinds]


SWITCHES = tuple(field.name for field in fields(Rules) if field.type is bool)
"""The rules that are on or off."""

STANDARD = Rules()
RULEBOOK = Rules(extra_tickets=False, keep_long_ticket=False, shared_stations=False)
PRESETS = {"standard": STANDARD, "rulebook": RULEBOOK}
