"""The moves that take more than one click, from their first click until they are confirmed."""

from dataclasses import dataclass

from ttr_qt.engine import (
    Card,
    ClaimRoute,
    DrawTickets,
    Payment,
    Reason,
    Refusal,
    View,
    refusal,
    route_payments,
    route_refusal,
    station_cities,
    station_refusal,
)
from ttr_qt.engine.plan import tracks_of

_NOT_NOW = (
    Reason.GAME_OVER,
    Reason.NOT_YOUR_TURN,
    Reason.FINISH_DRAWING,
    Reason.ANSWER_TUNNEL,
    Reason.CHOOSE_TICKETS,
)


@dataclass(frozen=True)
class Claim:
    route: int | None = None
    """None while it is being picked from a list."""
    card: Card | None = None
    """One that was dropped on the route, and so is the likeliest to pay with."""


@dataclass(frozen=True)
class Station:
    city: int | None = None


@dataclass(frozen=True)
class MoreTickets:
    pass


Proposal = Claim | Station | MoreTickets


def untimely(view: View) -> Refusal | None:
    """Why this is not the moment to begin one of a turn's actions."""
    why = refusal(view, ClaimRoute(0, Payment(None, 0, 1)))
    return why if why and why.reason in _NOT_NOW else None


def considered(view: View, proposal: Proposal) -> Proposal | Refusal:
    """What the player most likely means, or why it cannot be done. Either track of a double route will do."""
    match proposal:
        case Claim(int(route), card):
            tracks = [each for each in tracks_of(view.board, [route]) if not route_refusal(view, each)]
            suited = [
                each for each in tracks if any(card in tuple(way) for way in route_payments(view, each))
            ]
            return Claim((suited or tracks)[0], card) if tracks else route_refusal(view, route) or proposal
        case Station(city):
            anywhere = next(iter(station_cities(view)), 0)
            return station_refusal(view, anywhere if city is None else city) or proposal
        case MoreTickets():
            return refusal(view, DrawTickets()) or proposal
    return proposal
