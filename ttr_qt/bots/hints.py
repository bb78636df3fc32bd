"""A move with the reason for it: typed, and in English."""

from collections.abc import Sequence
from enum import Enum

from msgspec import Struct

from ttr_qt.engine import Card, Move, View


class Why(Enum):
    KEEP_TICKETS = "Keep {tickets}: that is worth the most for the cars and turns it takes"
    CLAIM_FOR_TICKET = "Claim {route}: it is on your way for the ticket {ticket}"
    CLAIM_BOTTLENECK = "Claim {route} before a rival does: the ticket {ticket} depends on it"
    CLAIM_TO_BLOCK = "Claim {route}: a rival seems to need it, and the way round is costly"
    CLAIM_FOR_PATH = "Claim {route}: it scores, and adds to the line that you are building"
    CLAIM_FOR_POINTS = "Claim {route}: it is the best use of your cards for points"
    CLAIM_TO_END = "Claim {route}: it starts the last round, and waiting would help your rivals more"
    CLAIM_LAST = "Claim {route}: nothing else adds as much to your score"
    STATION = "Build a station in {city}: a rival's route there serves your tickets"
    TAKE_COLOR = "Take the {color} card: it helps to pay for {route}"
    TAKE_SPARE = "Take the {color} card: it keeps the most routes open to you"
    TAKE_LOCOMOTIVE = "Take the locomotive: just now it is worth more to you than two other cards"
    DRAW_BLIND = "Draw from the deck: nothing face up is better than a chance at a locomotive"
    DRAW_TICKETS = "Draw tickets: you have the cars and the time for more"
    DRAW_TICKETS_LAST = "Draw tickets: your network may well complete one already"
    PAY_TUNNEL = "Pay for {route}: it is cheaper than losing the turn"
    DECLINE_TUNNEL = "Turn back from {route}: you cannot spare the extra cards"
    NOTHING_BETTER = "Nothing else that you can do now would gain more"


class Hint(Struct, frozen=True):
    """`values` fill the template. They are names from the map, except `color`, which is a card's."""

    move: Move
    why: Why
    values: dict[str, str] = {}

    @property
    def template(self) -> str:
        """The English sentence, with the keys of `values` still to fill in."""
        return self.why.value

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def hint_about(
    view: View,
    move: Move,
    why: Why,
    *,
    route: int | None = None,
    ticket: int | None = None,
    tickets: Sequence[int] = (),
    city: int | None = None,
    color: Card | None = None,
) -> Hint:
    board, values = view.board, {}
    if route is not None:
        values["route"] = board.title(board.routes[route])
    if ticket is not None:
        values["ticket"] = board.title(board.tickets[ticket])
    if tickets:
        values["tickets"] = ", ".join(board.title(board.tickets[each]) for each in tickets)
    if city is not None:
        values["city"] = board.cities[city].name
    if color is not None:
        values["color"] = str(color)
    return Hint(move, why, values)
