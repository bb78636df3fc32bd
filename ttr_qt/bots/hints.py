"""A move with the reason for it: typed, and in English."""

from enum import Enum

from msgspec import Struct

from ttr_qt.engine import Move


class Why(Enum):
    KEEP_TICKETS = "These tickets are worth the most for the cars and turns that they need"
    CLAIM_FOR_TICKET = "Claim {route}: it is on your way for the ticket {ticket}"
    CLAIM_FOR_POINTS = "Claim {route}: it is the best use of your cards for points"
    TAKE_COLOR = "Take the {color} card: you need it for {route}"
    DRAW_BLIND = "Draw from the deck: nothing face up is better than a chance at a locomotive"
    DRAW_TICKETS = "Draw tickets: you have the cars and the time for more"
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
        """The English sentence, with any `{route}`, `{ticket}`, `{city}` and `{color}` still to fill in."""
        return self.why.value

    def __str__(self) -> str:
        return self.template.format_map(self.values)
