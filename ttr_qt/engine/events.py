"""What happens in a game, in the order that it happens, and how much of it each seat sees."""

from typing import TypeAlias

from msgspec import Struct

from ttr_qt.engine.cards import Card, Payment


class _Event(Struct, frozen=True, gc=False, tag=True, tag_field="event"):
    pass


class CardDealt(_Event, frozen=True):
    """One card of an opening hand. Others see None."""

    seat: int
    card: Card | None


class CardDrawn(_Event, frozen=True):
    """A blind draw. Others see None."""

    seat: int
    card: Card | None


class CardTaken(_Event, frozen=True):
    seat: int
    slot: int
    card: Card


class CardLaid(_Event, frozen=True):
    """A card from the deck fills a place in the display."""

    slot: int
    card: Card


class DisplayCleared(_Event, frozen=True):
    """Too many locomotives lay face up, so the whole display was discarded."""

    cards: tuple[Card, ...]


class Reshuffled(_Event, frozen=True):
    """The discards, counted by card, became the deck."""

    cards: tuple[int, ...]


class TunnelEntered(_Event, frozen=True):
    seat: int
    route: int
    laid: Payment


class TunnelFlipped(_Event, frozen=True):
    seat: int
    route: int
    cards: tuple[Card, ...]
    due: int


class TunnelDeclined(_Event, frozen=True):
    seat: int
    route: int
    laid: Payment


class RouteClaimed(_Event, frozen=True):
    """For a tunnel, `payment` is what was laid and `surcharge` what was paid on top."""

    seat: int
    route: int
    payment: Payment
    points: int
    surcharge: Payment | None = None


class TicketsDrawn(_Event, frozen=True):
    """Others see the count, and no tickets."""

    seat: int
    count: int
    tickets: tuple[int, ...]


class OpeningChosen(_Event, frozen=True):
    """A seat has chosen its opening tickets. How many shows once everyone has."""

    seat: int


class TicketsKept(_Event, frozen=True):
    """Others see the count, and no tickets."""

    seat: int
    count: int
    tickets: tuple[int, ...]


class StationBuilt(_Event, frozen=True):
    seat: int
    city: int
    payment: Payment


class Passed(_Event, frozen=True):
    seat: int


class TurnStarted(_Event, frozen=True):
    seat: int


class LastRound(_Event, frozen=True):
    """This seat is nearly out of cars: everyone has one more turn."""

    seat: int


class GameEnded(_Event, frozen=True):
    """The view now has the result."""


_Public: TypeAlias = (
    CardTaken
    | CardLaid
    | DisplayCleared
    | Reshuffled
    | TunnelEntered
    | TunnelFlipped
    | TunnelDeclined
    | RouteClaimed
    | OpeningChosen
    | StationBuilt
    | Passed
    | TurnStarted
    | LastRound
    | GameEnded
)
Event: TypeAlias = _Public | CardDealt | CardDrawn | TicketsDrawn | TicketsKept

_PUBLIC = frozenset(_Public.__args__)


def seen_by(event: Event, seat: int | None) -> Event:
    """The event as a seat, or a spectator, may see it. An event is secret unless listed as public."""
    if type(event) in _PUBLIC:
        return event
    if type(event) is CardDrawn or type(event) is CardDealt:
        return event if event.seat == seat else type(event)(event.seat, None)
    if type(event) is TicketsDrawn or type(event) is TicketsKept:
        return event if event.seat == seat else type(event)(event.seat, event.count, ())
    raise TypeError(f"nobody has said who may see {type(event).__name__}")
