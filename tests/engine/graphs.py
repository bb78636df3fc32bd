"""Bare networks, and slow but obvious ways to score them."""

from functools import cache
from itertools import product

from ttr_qt.engine import Board, City, Route, Terms, Ticket


def board_of(links, tickets=(), stations=3):
    """A board from (a, b) or (a, b, length) routes and (a, b, points) tickets."""
    routes = tuple(Route(*(*link, 1)[:3]) for link in links)
    size = 1 + max(max(link[:2]) for link in [*links, *tickets])
    cities = tuple(City(f"c{index}", f"City {index}") for index in range(size))
    return Board("graph", cities, routes, tuple(Ticket(*each) for each in tickets), Terms(stations=stations))


def longest_by_walking(board, routes):
    @cache
    def onward(city, left):
        return max(
            (
                board.routes[route].length + onward(board.routes[route].far_end(city), left - {route})
                for route in left.intersection(board.routes_at[city])
            ),
            default=0,
        )

    return max(onward(city, frozenset(routes)) for city in range(len(board.cities)))


def walk_ends(board, path, start):
    """Where these routes lead if taken in order from `start`, or None if they do not follow on."""
    for route in path:
        if start not in (board.routes[route].a, board.routes[route].b):
            return None
        start = board.routes[route].far_end(start)
    return start


def is_a_path(board, path):
    starts = range(len(board.cities))
    return len(set(path)) == len(path) and any(walk_ends(board, path, city) is not None for city in starts)


def joins(board, routes, ticket):
    reached = [board.tickets[ticket].a]
    for city in reached:
        onward = {board.routes[route].far_end(city) for route in board.routes_at[city] if route in routes}
        reached.extend(onward.difference(reached))
    return board.tickets[ticket].b in reached


def best_by_trying_every_loan(board, holding, others):
    """The most (ticket points, tickets completed)."""

    def worth(lent):
        done = {ticket: joins(board, {*holding.routes, *lent}, ticket) for ticket in holding.tickets}
        points = sum(board.tickets[ticket].points * (1 if done[ticket] else -1) for ticket in done)
        return points, sum(done.values())

    choices = [[None, *others.intersection(board.routes_at[city])] for city in holding.stations]
    return max(map(worth, product(*choices)))


def scored_slowly(board, holdings):
    """For each player, the numbers of a RESULT."""
    terms, rows = board.terms, []
    for holding in holdings:
        others = {route for each in holdings if each is not holding for route in each.routes}
        tickets, completed = best_by_trying_every_loan(board, holding, others)
        rows.append(
            {
                "routes": sum(terms.route_points[board.routes[route].length] for route in holding.routes),
                "tickets": tickets,
                "tickets_completed": completed,
                "stations": terms.station_points * (terms.stations - len(holding.stations)),
                "longest_path": longest_by_walking(board, holding.routes),
            }
        )
    for row in rows:
        for bonus, points, measure in (
            ("express", terms.express_points, "longest_path"),
            ("globetrotter", terms.globetrotter_points, "tickets_completed"),
        ):
            beaten = any(other[measure] > row[measure] for other in rows)
            row[bonus] = 0 if beaten or not row[measure] else points
        row["total"] = sum(row[part] for part in ("routes", "tickets", "stations", "express", "globetrotter"))
    return rows
