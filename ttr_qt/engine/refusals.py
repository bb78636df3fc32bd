"""Why a move is illegal: a typed reason, and its words."""

from enum import IntEnum

from msgspec import Struct

from ttr_qt.engine.cards import Card
from ttr_qt.phrases import Phrase


class Reason(IntEnum):
    """These numbers travel between computers, so a new reason takes a new one."""

    GAME_OVER = 1
    NOT_YOUR_TURN = 2
    FINISH_DRAWING = 3
    ANSWER_TUNNEL = 4
    CHOOSE_TICKETS = 5
    NO_TUNNEL = 6
    NO_OFFER = 7
    DECK_EMPTY = 8
    SLOT_EMPTY = 9
    LOCOMOTIVE_SECOND = 10
    NO_SUCH_ROUTE = 11
    ROUTE_TAKEN = 12
    OWN_TWIN = 13
    TWIN_CLOSED = 14
    TOO_FEW_CARS = 15
    FERRY_SHORT = 16
    FERRY_UNPAID = 17
    COLOR_SHORT = 18
    ANY_COLOR_SHORT = 19
    WRONG_COUNT = 20
    WRONG_COLOR = 21
    ONLY_LOCOMOTIVES = 22
    CARDS_NOT_HELD = 23
    NO_TICKETS_LEFT = 24
    NOT_OFFERED = 25
    KEEP_LONG = 26
    KEEP_MORE = 27
    KEEP_MORE_REGULAR = 28
    NO_SUCH_CITY = 29
    NO_STATIONS_LEFT = 30
    OWN_STATION = 31
    CITY_TAKEN = 32
    CANNOT_PASS = 33
    ONE_LONG_AT_MOST = 34
    KEEP_ONE_LONG = 35
    OWN_PARALLEL = 36
    PARALLELS_CLOSED = 37


_WORDS = {
    Reason.GAME_OVER: Phrase("The game is over"),
    Reason.NOT_YOUR_TURN: Phrase("It is not your turn"),
    Reason.FINISH_DRAWING: Phrase("Take your second train card first"),
    Reason.ANSWER_TUNNEL: Phrase("Pay for the tunnel or turn back first"),
    Reason.CHOOSE_TICKETS: Phrase("Choose your tickets first"),
    Reason.NO_TUNNEL: Phrase("You are not digging a tunnel"),
    Reason.NO_OFFER: Phrase("You have no tickets to choose from"),
    Reason.DECK_EMPTY: Phrase("The deck and the discards are empty"),
    Reason.SLOT_EMPTY: Phrase("No card lies there"),
    Reason.LOCOMOTIVE_SECOND: Phrase(
        "A face-up locomotive is a whole turn, so it cannot be your second card"
    ),
    Reason.NO_SUCH_ROUTE: Phrase("This board has no such route"),
    Reason.ROUTE_TAKEN: Phrase("This route is already claimed"),
    Reason.OWN_TWIN: Phrase("You own the other track of this double route"),
    Reason.TWIN_CLOSED: Phrase("With 2 or 3 players, only one track of a double route can be claimed"),
    Reason.OWN_PARALLEL: Phrase("You own another of the tracks between these two cities"),
    Reason.PARALLELS_CLOSED: Phrase("With 2 or 3 players, only one track between two cities can be claimed"),
    Reason.TOO_FEW_CARS: Phrase("This route needs %n [car|cars]; you have {have}"),
    Reason.FERRY_SHORT: Phrase("This ferry needs %n [locomotive|locomotives]; you have {have}"),
    Reason.FERRY_UNPAID: Phrase("This ferry needs %n [locomotive|locomotives]; you offered {have}"),
    Reason.COLOR_SHORT: Phrase(
        "This needs %n {color} [card|cards] (or [a locomotive|locomotives]); you have {have}"
    ),
    Reason.ANY_COLOR_SHORT: Phrase(
        "This needs %n [card|cards] of one colour (or [a locomotive|locomotives]); you have {have}"
    ),
    Reason.WRONG_COUNT: Phrase("This costs %n [card|cards]; you offered {have}"),
    Reason.WRONG_COLOR: Phrase("This takes only {color} cards and locomotives"),
    Reason.ONLY_LOCOMOTIVES: Phrase("You laid only locomotives, so only locomotives can pay"),
    Reason.CARDS_NOT_HELD: Phrase("You offered %n {color} [card|cards]; you have {have}"),
    Reason.NO_TICKETS_LEFT: Phrase("There are no tickets left"),
    Reason.NOT_OFFERED: Phrase("You can keep only the tickets that you drew, each once"),
    Reason.KEEP_LONG: Phrase("You must keep the long ticket"),
    Reason.ONE_LONG_AT_MOST: Phrase("You may keep only one of the long tickets"),
    Reason.KEEP_ONE_LONG: Phrase("You must keep one of the long tickets"),
    Reason.KEEP_MORE: Phrase("You must keep at least %n [ticket|tickets]"),
    Reason.KEEP_MORE_REGULAR: Phrase("You must keep at least %n [ticket|tickets] besides the long one"),
    Reason.NO_SUCH_CITY: Phrase("This board has no such city"),
    Reason.NO_STATIONS_LEFT: Phrase("You have no stations left"),
    Reason.OWN_STATION: Phrase("You already have a station in this city"),
    Reason.CITY_TAKEN: Phrase("Another player has a station in this city"),
    Reason.CANNOT_PASS: Phrase("You may pass only when you can do nothing else"),
}


class Refusal(Struct, frozen=True):
    reason: Reason
    need: int = 0
    have: int = 0
    color: Card | None = None

    @property
    def phrase(self) -> Phrase:
        return _WORDS[self.reason].given(n=self.need, have=self.have, color=self.color)

    def __str__(self) -> str:
        return str(self.phrase)


class IllegalMove(Exception):
    """A well-formed move that the rules forbid here. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
