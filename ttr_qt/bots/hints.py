"""A move with the reason for it: typed, and in words."""

from enum import Enum

from msgspec import Struct

from ttr_qt.engine import Move
from ttr_qt.phrases import Phrase


class Why(Enum):
    """Each is shown under the words for the move itself."""

    KEEP_TICKETS = Phrase("That is worth the most for the cars and turns it takes")
    CLAIM_FOR_TICKET = Phrase("It is on your way for the ticket {link}")
    CLAIM_BOTTLENECK = Phrase("The ticket {link} depends on it, and a rival may take it first")
    CLAIM_TO_BLOCK = Phrase("A rival seems to need it, and the way round is costly")
    CLAIM_FOR_PATH = Phrase("It scores, and adds to the line that you are building")
    CLAIM_FOR_POINTS = Phrase("It is the best use of your cards for points")
    CLAIM_TO_END = Phrase("It starts the last round, and waiting would help your rivals more")
    CLAIM_LAST = Phrase("Nothing else adds as much to your score")
    STATION = Phrase("A rival's route there serves your tickets")
    TAKE_COLOR = Phrase("It helps to pay for {link}")
    TAKE_SPARE = Phrase("It keeps the most routes open to you")
    TAKE_LOCOMOTIVE = Phrase("Just now it is worth more to you than two other cards")
    DRAW_BLIND = Phrase("Nothing face up is better than a chance at a locomotive")
    DRAW_TICKETS = Phrase("You have the cars and the time for more")
    DRAW_TICKETS_LAST = Phrase("Your network may well complete one already")
    PAY_TUNNEL = Phrase("It is cheaper than losing the turn")
    DECLINE_TUNNEL = Phrase("You cannot spare the extra cards")
    NOTHING_BETTER = Phrase("Nothing else that you can do now would gain more")


class Hint(Struct, frozen=True):
    move: Move
    why: Why
    link: str = ""
    """The title of the route or ticket that the reason names."""

    @property
    def phrase(self) -> Phrase:
        return self.why.value.given(link=self.link)

    def __str__(self) -> str:
        return str(self.phrase)
