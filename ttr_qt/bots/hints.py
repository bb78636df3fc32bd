"""A move with the reason for it: typed, and in English."""

from enum import Enum

from msgspec import Struct

from ttr_qt.engine import Move


class Why(Enum):
    """Each is shown under the words for the move itself."""

    KEEP_TICKETS = "That is worth the most for the cars and turns it takes"
    CLAIM_FOR_TICKET = "It is on your way for the ticket {link}"
    CLAIM_BOTTLENECK = "The ticket {link} depends on it, and a rival may take it first"
    CLAIM_TO_BLOCK = "A rival seems to need it, and the way round is costly"
    CLAIM_FOR_PATH = "It scores, and adds to the line that you are building"
    CLAIM_FOR_POINTS = "It is the best use of your cards for points"
    CLAIM_TO_END = "It starts the last round, and waiting would help your rivals more"
    CLAIM_LAST = "Nothing else adds as much to your score"
    STATION = "A rival's route there serves your tickets"
    TAKE_COLOR = "It helps to pay for {link}"
    TAKE_SPARE = "It keeps the most routes open to you"
    TAKE_LOCOMOTIVE = "Just now it is worth more to you than two other cards"
    DRAW_BLIND = "Nothing face up is better than a chance at a locomotive"
    DRAW_TICKETS = "You have the cars and the time for more"
    DRAW_TICKETS_LAST = "Your network may well complete one already"
    PAY_TUNNEL = "It is cheaper than losing the turn"
    DECLINE_TUNNEL = "You cannot spare the extra cards"
    NOTHING_BETTER = "Nothing else that you can do now would gain more"


class Hint(Struct, frozen=True):
    move: Move
    why: Why
    link: str = ""
    """The title of the route or ticket that the reason names."""

    def __str__(self) -> str:
        return self.why.value.format(link=self.link)
