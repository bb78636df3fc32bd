"""The moves that take more than one click, from their first click until they are confirmed."""

from dataclasses import dataclass

from ttr_qt.engine import (
    Board,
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


def alike(board: Board, route: int, other: int) -> bool:
    """Whether one proposal serves both, with the way of paying to tell them apart."""
    one, two = board.routes[route], board.routes[other]
    return other in board.parallels[route] and (one.length, one.tunnel) == (two.length, two.tunnel)


def tracks_to_choose_from(view: View, route: int) -> list[int]:
    """This track, and one of each other kind beside it that the player could claim."""
    kinds: list[int] = []
    for track in tracks_of(view.board, [route]):
        if not route_refusal(view, track) and not any(alike(view.board, track, each) for each in kinds):
            kinds.append(track)
    return sorted(kinds)


def considered(view: View, proposal: Proposal) -> Proposal | Refusal:
    """What the player most likely means, or why it cannot be done. Any track beside a route will do."""
    match proposal:
        case Claim(int(route), card):
            tracks = [each for each in tracks_of(view.board, [route]) if not route_refusal(view, each)]
            tracks.sort(key=lambda each: not alike(view.board, route, each))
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
