"""What a player can do. `str(move)` is its text form, which records store and seats sign."""

import re
from typing import get_type_hints

from msgspec import Struct
from msgspec.structs import force_setattr

from ttr_qt.engine.cards import COLORS, MalformedMove, Payment
from ttr_qt.phrases import Phrase

_COLLECTIONS = (list, set, frozenset)


class DrawBlind(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class DrawFaceUp(Struct, frozen=True):
    slot: int

    def __str__(self) -> str:
        return f"take {self.slot}"


class ClaimRoute(Struct, frozen=True):
    route: int
    payment: Payment

    def __str__(self) -> str:
        return f"claim {self.route} {self.payment}"


class PayTunnel(Struct, frozen=True):
    payment: Payment

    def __str__(self) -> str:
        return f"pay {self.payment}"


class DeclineTunnel(Struct, frozen=True):
    def __str__(self) -> str:
        return "decline"


class DrawTickets(Struct, frozen=True):
    def __str__(self) -> str:
        return "tickets"


class KeepTickets(Struct, frozen=True):
    tickets: tuple[int, ...]

    def __post_init__(self) -> None:
        if isinstance(self.tickets, _COLLECTIONS):
            force_setattr(self, "tickets", tuple(self.tickets))

    def __str__(self) -> str:
        return " ".join(["keep", *map(str, self.tickets)])


class BuildStation(Struct, frozen=True):
    city: int
    payment: Payment

    def __str__(self) -> str:
        return f"station {self.city} {self.payment}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Move = (
    DrawBlind
    | DrawFaceUp
    | ClaimRoute
    | PayTunnel
    | DeclineTunnel
    | DrawTickets
    | KeepTickets
    | BuildStation
    | Pass
)

_FIELDS = {kind: tuple(get_type_hints(kind).items()) for kind in Move.__args__}
_NUMBER = re.compile("0|[1-9][0-9]{0,5}")
_COLORS = {"none": None} | {str(color): color for color in COLORS}


def check_form(move: Move) -> None:
    """Raise `MalformedMove` unless this is a move whose parts have exactly their declared types.

    Anybody's bot may have made it, and a slot of 1.0 or True would play well but be recorded wrongly.
    """
    fields = _FIELDS.get(type(move))
    if fields is None:
        raise MalformedMove(f"{move!r:.80} is not a move")
    for name, kind in fields:
        part = getattr(move, name)
        if type(part) is not kind and not (name == "tickets" and _is_indexes(part)):
            wanted = kind.__name__ if isinstance(kind, type) else kind
            raise MalformedMove(f"{type(move).__name__}.{name} must be {wanted}, not {part!r:.80}")


def _is_indexes(part: object) -> bool:
    return type(part) is tuple and all(type(each) is int for each in part)


def parse_move(text: str) -> Move:
    """The move whose text form is exactly `text`."""
    match text.split(" "):
        case ["draw"]:
            return DrawBlind()
        case ["take", slot]:
            return DrawFaceUp(_number(slot))
        case ["claim", route, color, cards, locomotives]:
            return ClaimRoute(_number(route), _payment(color, cards, locomotives))
        case ["pay", color, cards, locomotives]:
            return PayTunnel(_payment(color, cards, locomotives))
        case ["decline"]:
            return DeclineTunnel()
        case ["tickets"]:
            return DrawTickets()
        case ["keep", *tickets]:
            return KeepTickets(tuple(map(_number, tickets)))
        case ["station", city, color, cards, locomotives]:
            return BuildStation(_number(city), _payment(color, cards, locomotives))
        case ["pass"]:
            return Pass()
    raise MalformedMove(Phrase("{text} is not a move", text=repr(text[:40])))


def _number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise MalformedMove(Phrase("{text} is not a number", text=repr(word[:40])))
    return int(word)


def _payment(color: str, cards: str, locomotives: str) -> Payment:
    if color not in _COLORS:
        raise MalformedMove(Phrase("{text} is not a colour", text=repr(color[:40])))
    return Payment(_COLORS[color], _number(cards), _number(locomotives))
