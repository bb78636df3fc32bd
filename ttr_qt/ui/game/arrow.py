"""Pointing out what to click."""

from ttr_qt.engine import BuildStation, ClaimRoute, KeepTickets, Move
from ttr_qt.ui.table.tabletop import Tabletop


def point_at(table: Tabletop, key: str, move: Move | None) -> None:
    """Light up what has to be clicked to make this move."""
    board, routes, cities = table.map.board, [], []
    match move:
        case ClaimRoute(route):
            routes, cities = [route], [board.routes[route].a, board.routes[route].b]
        case BuildStation(city):
            cities = [city]
        case KeepTickets(tickets):
            cities = [city for each in tickets for city in (board.tickets[each].a, board.tickets[each].b)]
    table.board.highlight(key, routes=routes, cities=cities)
    table.board.reveal(cities)
    table.market.suggest(None if move is None else table.market.pile_for(move))
