"""The choices made when a table is set, and the numbers that never change."""

from dataclasses import replace
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import fields

from ttr_qt.engine.board import BASE_SET, Board
from ttr_qt.phrases import Phrase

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
MAX_TICKET_DEAL = 5
MAX_POINTS = 200

HOUSE_TERMS = {
    "opening_regular": (1, MAX_TICKET_DEAL),
    "opening_keep": (1, MAX_TICKET_DEAL),
    "draw_tickets": (1, MAX_TICKET_DEAL),
    "draw_keep": (1, MAX_TICKET_DEAL),
    "express_points": (0, MAX_POINTS),
    "globetrotter_points": (0, MAX_POINTS),
}
"""The `Terms` that a table may set for itself, each with its least and most."""


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    extra_tickets: bool = True
    """The board's extra tickets join the regular pile."""
    keep_long_ticket: bool = True
    """The opening long ticket must be kept, and does not count toward the least number kept."""
    shared_stations: bool = True
    """Several players may have a station in one city."""
    cars: int | None = None
    """Each player's cars, if not the board's number."""
    ticket_set: str = BASE_SET
    # The `HOUSE_TERMS`. None leaves one as the ticket set has it.
    opening_regular: int | None = None
    opening_keep: int | None = None
    draw_tickets: int | None = None
    draw_keep: int | None = None
    express_points: int | None = None
    globetrotter_points: int | None = None

    def __post_init__(self) -> None:
        if self.cars is not None and not MIN_CARS <= self.cars <= MAX_CARS:
            raise ValueError(f"each player needs {MIN_CARS} to {MAX_CARS} cars, not {self.cars}")
        for term, value in self.house_terms.items():
            least, most = HOUSE_TERMS[term]
            if not least <= value <= most:
                raise ValueError(f"{term} must be {least} to {most}, not {value}")

    @property
    def house_terms(self) -> dict[str, int]:
        return {term: value for term in HOUSE_TERMS if (value := getattr(self, term)) is not None}

    @property
    def vary_the_board(self) -> bool:
        """Whether the tickets or terms are other than the map's own."""
        return self.ticket_set != BASE_SET or bool(self.house_terms)

    def applied_to(self, board: Board) -> Board:
        """The board with the tickets and terms of this table, whatever rules were applied to it before."""
        if unknown := self._unknown_set(board):
            raise ValueError(unknown)
        return _varied(board.printed, self) if self.vary_the_board else board.printed

    def most_players(self, board: Board) -> int:
        """For how many there are tickets enough at the start."""
        board = self.applied_to(board)
        terms, long = board.terms, sum(ticket.kind == "long" for ticket in board.tickets)
        by_long = long // terms.opening_long if terms.opening_long else MAX_PLAYERS
        return min(MAX_PLAYERS, by_long, len(self.regular_tickets(board)) // terms.opening_regular)

    def objection(self, board: Board, players: int) -> Phrase | None:
        """Why so many cannot play on this board by these rules."""
        if unknown := self._unknown_set(board):
            return unknown
        if (most := self.most_players(board)) >= players:
            return None
        return Phrase("There are tickets enough to deal to %n [player|players] only.", n=most)

    def _unknown_set(self, board: Board) -> Phrase | None:
        if self.ticket_set in board.sets:
            return None
        problem = Phrase('This map has no ticket set "{name}". It has: {sets}.')
        return problem.given(name=self.ticket_set, sets=list(board.sets))

    def cars_on(self, board: Board) -> int:
        return board.terms.cars if self.cars is None else self.cars

    def regular_tickets(self, board: Board) -> list[int]:
        kinds = ("regular", "extra") if self.extra_tickets else ("regular",)
        return [index for index, ticket in enumerate(board.tickets) if ticket.kind in kinds]


@lru_cache(maxsize=16)  # What is worked out about a board is kept under that very board.
def _varied(board: Board, rules: Rules) -> Board:
    chosen = board.sets[rules.ticket_set]
    terms = replace(chosen.terms, **rules.house_terms)  # type: ignore[arg-type]
    terms = replace(
        terms,
        opening_keep=min(terms.opening_keep, terms.opening_regular),
        draw_keep=min(terms.draw_keep, terms.draw_tickets),
    )
    return replace(board, tickets=chosen.tickets, terms=terms, varied_from=board)


SWITCHES = tuple(field.name for field in fields(Rules) if field.type is bool)
"""The rules that are on or off."""

STANDARD = Rules()
RULEBOOK = Rules(extra_tickets=False, keep_long_ticket=False, shared_stations=False)
PRESETS = {"standard": STANDARD, "rulebook": RULEBOOK}
