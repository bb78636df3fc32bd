"""Why a move is illegal: a typed reason, and its words in English."""

from enum import Enum, auto

from msgspec import Struct

from ttr_qt.engine.cards import Card


class Reason(Enum):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    FINISH_DRAWING = auto()
    ANSWER_TUNNEL = auto()
    CHOOSE_TICKETS = auto()
    NO_TUNNEL = auto()
    NO_OFFER = auto()
    DECK_EMPTY = auto()
    SLOT_EMPTY = auto()
    LOCOMOTIVE_SECOND = auto()
    NO_SUCH_ROUTE = auto()
    ROUTE_TAKEN = auto()
    OWN_TWIN = auto()
    TWIN_CLOSED = auto()
    TOO_FEW_CARS = auto()
    FERRY_SHORT = auto()
    FERRY_UNPAID = auto()
    COLOR_SHORT = auto()
    ANY_COLOR_SHORT = auto()
    WRONG_COUNT = auto()
    WRONG_COLOR = auto()
    ONLY_LOCOMOTIVES = auto()
    CARDS_NOT_HELD = auto()
    NO_TICKETS_LEFT = auto()
    NOT_OFFERED = auto()
    KEEP_LONG = auto()
    KEEP_MORE = auto()
    KEEP_MORE_REGULAR = auto()
    NO_SUCH_CITY = auto()
    NO_STATIONS_LEFT = auto()
    OWN_STATION = auto()
    CITY_TAKEN = auto()
    CANNOT_PASS = auto()


_WORDS = {
    Reason.GAME_OVER: "The game is over",
    Reason.NOT_YOUR_TURN: "It is not your turn",
    Reason.FINISH_DRAWING: "Take your second train card first",
    Reason.ANSWER_TUNNEL: "Pay for the tunnel or turn back first",
    Reason.CHOOSE_TICKETS: "Choose your tickets first",
    Reason.NO_TUNNEL: "You are not digging a tunnel",
    Reason.NO_OFFER: "You have no tickets to choose from",
    Reason.DECK_EMPTY: "The deck and the discards are empty",
    Reason.SLOT_EMPTY: "No card lies there",
    Reason.LOCOMOTIVE_SECOND: "A face-up locomotive is a whole turn, so it cannot be your second card",
    Reason.NO_SUCH_ROUTE: "This board has no such route",
    Reason.ROUTE_TAKEN: "This route is already claimed",
    Reason.OWN_TWIN: "You own the other track of this double route",
    Reason.TWIN_CLOSED: "With 2 or 3 players, only one track of a double route can be claimed",
    Reason.TOO_FEW_CARS: "This route needs {need} car{s}; you have {have}",
    Reason.FERRY_SHORT: "This ferry needs {need} locomotive{s}; you have {have}",
    Reason.FERRY_UNPAID: "This ferry needs {need} locomotive{s}; you offered {have}",
    Reason.COLOR_SHORT: "This needs {need} {color} card{s}; counting locomotives, you have {have}",
    Reason.ANY_COLOR_SHORT: "This needs {need} card{s} of one colour; counting locomotives, you have {have}",
    Reason.WRONG_COUNT: "This costs {need} card{s}; you offered {have}",
    Reason.WRONG_COLOR: "This takes only {color} cards and locomotives",
    Reason.ONLY_LOCOMOTIVES: "You laid only locomotives, so only locomotives can pay",
    Reason.CARDS_NOT_HELD: "You offered {need} {color} card{s}; you have {have}",
    Reason.NO_TICKETS_LEFT: "There are no tickets left",
    Reason.NOT_OFFERED: "You can keep only the tickets that you drew, each once",
    Reason.KEEP_LONG: "You must keep the long ticket",
    Reason.KEEP_MORE: "You must keep at least {need} ticket{s}",
    Reason.KEEP_MORE_REGULAR: "You must keep at least {need} ticket{s} besides the long one",
    Reason.NO_SUCH_CITY: "This board has no such city",
    Reason.NO_STATIONS_LEFT: "You have no stations left",
    Reason.OWN_STATION: "You already have a station in this city",
    Reason.CITY_TAKEN: "Another player has a station in this city",
    Reason.CANNOT_PASS: "You may pass only when you can do nothing else",
}


class Refusal(Struct, frozen=True):
    reason: Reason
    need: int = 0
    have: int = 0
    color: Card | None = None

    @property
    def template(self) -> str:
        """The English sentence, with `{need}`, `{have}` and `{color}` still to fill in."""
        return _WORDS[self.reason].replace("{s}", "" if self.need == 1 else "s")

    def __str__(self) -> str:
        return self.template.format(need=self.need, have=self.have, color=str(self.color))


class IllegalMove(Exception):
    """A well-formed move that the rules forbid here. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
