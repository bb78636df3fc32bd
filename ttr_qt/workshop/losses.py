"""Saying what a change took off the map, which may be more than was asked for."""

from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase


def losses(before: Board, after: Board) -> Phrase | None:
    routes, tickets = len(before.routes) - len(after.routes), _tickets(before) - _tickets(after)
    if len(after.cities) < len(before.cities):
        city = next(city.name for city in before.cities if city not in after.cities)
        counted = (
            (Phrase("%n [route|routes]", n=routes), routes),
            (Phrase("%n [ticket|tickets]", n=tickets), tickets),
        )
        match [words for words, count in counted if count]:
            case [one, other]:
                both = Phrase("{city} is deleted, with {routes} and {tickets}. Undo brings them back.")
                return both.given(city=city, routes=one, tickets=other)
            case [one]:
                return Phrase(
                    "{city} is deleted, with {things}. Undo brings them back.", city=city, things=one
                )
        return Phrase("{city} is deleted. Undo brings it back.", city=city)
    if routes > 0:
        route = next(each for each in before.routes if after.routes.count(each) < before.routes.count(each))
        return Phrase("The route {route} is deleted. Undo brings it back.", route=before.title(route))
    if tickets > 0:
        return Phrase("%n [ticket is|tickets are] removed. Undo brings [it|them] back.", n=tickets)
    return None


def _tickets(board: Board) -> int:
    """One that is in several sets counts once."""
    return len({frozenset((ticket.a, ticket.b)) for each in board.sets.values() for ticket in each.tickets})
