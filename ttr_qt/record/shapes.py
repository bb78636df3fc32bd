"""The engine's values as version 1 hashes, stores and sends them.

These never change, down to the order of their fields, so the engine's own classes are free to.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from ttr_qt import engine
from ttr_qt.record.packing import Malformed, Strict

T = TypeVar("T")

Card = Annotated[int, Meta(ge=0, le=8)]
Numbers = tuple[int, ...]


class Rules(Strict, frozen=True):
    extra_tickets: bool = True
    keep_long_ticket: bool = True
    shared_stations: bool = True
    cars: Annotated[int, Meta(ge=8, le=60)] | None = None


class Payment(Struct, frozen=True):
    color: Card | None
    cards: int
    locomotives: int = 0


class Refusal(Struct, frozen=True):
    reason: int
    need: int = 0
    have: int = 0
    color: Card | None = None


# A sight


class Player(Struct, frozen=True):
    cars: int
    cards: int = 0
    tickets: int = 0
    points: int = 0
    routes: Numbers = ()
    stations: Numbers = ()


class Tunnel(Struct, frozen=True):
    route: int
    laid: Payment
    flipped: tuple[Card, ...] = ()


class Loan(Struct, frozen=True):
    city: int
    route: int


class Score(Struct, frozen=True):
    routes: int
    tickets: int
    stations: int
    express: int
    longest_path: int
    completed: Numbers
    failed: Numbers
    loans: tuple[Loan, ...]
    path: Numbers


class Result(Struct, frozen=True):
    scores: tuple[Score, ...]
    winners: Numbers


class Sight(Struct, frozen=True):
    seat: int | None
    moves: int
    phase: Literal["chance", "opening", "turn", "second-card", "tunnel", "tickets", "over"]
    turn: int
    waiting_for: Numbers
    final_turns: int | None
    players: tuple[Player, ...]
    display: tuple[Card | None, ...]
    deck: int
    discards: Numbers
    ticket_pile: int
    tunnel: Tunnel | None
    hand: Numbers
    tickets: Numbers
    offer: Numbers
    result: Result | None


# Events, each under the name of the engine's


class _Event(Struct, frozen=True, tag=True, tag_field="event"):
    pass


class _SeatEvent(_Event, frozen=True):
    seat: int


class CardDealt(_SeatEvent, frozen=True):
    card: Card | None


class CardDrawn(_SeatEvent, frozen=True):
    card: Card | None


class CardTaken(_SeatEvent, frozen=True):
    slot: int
    card: Card


class CardLaid(_Event, frozen=True):
    slot: int
    card: Card


class DisplayCleared(_Event, frozen=True):
    cards: tuple[Card, ...]


class Reshuffled(_Event, frozen=True):
    cards: Numbers


class TunnelEntered(_SeatEvent, frozen=True):
    route: int
    laid: Payment


class TunnelFlipped(_SeatEvent, frozen=True):
    route: int
    cards: tuple[Card, ...]
    due: int


class TunnelDeclined(_SeatEvent, frozen=True):
    route: int
    laid: Payment


class RouteClaimed(_SeatEvent, frozen=True):
    route: int
    payment: Payment
    points: int
    surcharge: Payment | None = None


class TicketsDrawn(_SeatEvent, frozen=True):
    count: int
    tickets: Numbers


class TicketsKept(_SeatEvent, frozen=True):
    count: int
    tickets: Numbers


class StationBuilt(_SeatEvent, frozen=True):
    city: int
    payment: Payment


class OpeningChosen(_SeatEvent, frozen=True):
    pass


class Passed(_SeatEvent, frozen=True):
    pass


class TurnStarted(_SeatEvent, frozen=True):
    pass


class LastRound(_SeatEvent, frozen=True):
    pass


class GameEnded(_Event, frozen=True):
    pass


Event: TypeAlias = (
    CardDealt | CardDrawn | CardTaken | CardLaid | DisplayCleared | Reshuffled
    | TunnelEntered | TunnelFlipped | TunnelDeclined | RouteClaimed | StationBuilt
    | TicketsDrawn | TicketsKept | OpeningChosen | Passed | TurnStarted | LastRound | GameEnded
)  # fmt: skip

_EVENTS = {kind.__name__: kind for kind in Event.__args__}


def recast(value: object, kind: type[T]) -> T:
    """From the engine's class to its shape, or back. Only the fields that `kind` declares are carried."""
    try:
        return msgspec.convert(value, kind, from_attributes=True)
    except msgspec.ValidationError as error:
        raise Malformed(str(error)) from error


def write_events(events: Iterable[engine.Event]) -> tuple[Event, ...]:
    """A kind of event that version 1 lacks is left out."""
    return tuple(recast(event, kind) for event in events if (kind := _EVENTS.get(type(event).__name__)))


def read_events(events: Iterable[Event]) -> tuple[engine.Event, ...]:
    return tuple(recast(event, getattr(engine.events, type(event).__name__)) for event in events)
