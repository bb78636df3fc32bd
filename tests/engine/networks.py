"""Positions to plan in, and slow but sure ways to find their cheapest networks."""

import random
from functools import cache, partial
from itertools import combinations, product

import numpy as np
from msgspec.structs import replace
from scipy.sparse.csgraph import csgraph_from_dense, shortest_path

from tests.engine.graphs import board_of, joins
from ttr_qt.engine import STANDARD, Game, Player, View
from ttr_qt.engine.board import members


def position(board, tickets, mine=(), rival=(), stations=(), cars=45):
    players = Player(cars, routes=tuple(mine), stations=tuple(stations)), Player(45, routes=tuple(rival))
    sight = replace(Game(board, STANDARD, 2).view(0).sight, players=players, tickets=tuple(tickets))
    return View.of(sight, board, STANDARD)


def random_position(board, seed, tickets):
    """Anywhere from the deal to a crowded board. Stations stand where they have something to lend."""
    rng = random.Random(seed)
    single = sorted({tracks[0] for tracks in board.parallels})
    claimed = rng.sample(single, int(len(single) * rng.choice([0, 0.1, 0.2, 0.35, 0.5])))
    mine, rival = claimed[: len(claimed) // 4], claimed[len(claimed) // 4 :]
    cities = sorted({city for route in rival for city in (board.routes[route].a, board.routes[route].b)})
    stations = rng.sample(cities, min(len(cities), rng.randint(0, board.terms.stations)))
    cars = max(0, board.terms.cars - cars_of(board, mine))
    return position(board, rng.sample(range(len(board.tickets)), tickets), mine, rival, stations, cars)


def small_position(seed):
    rng = random.Random(seed)
    pairs = list(combinations(range(8), 2))
    links = [(*pair, rng.randint(1, 6)) for pair in rng.sample(pairs, 12)]
    board = board_of(links, [(*pair, rng.randint(4, 20)) for pair in rng.sample(pairs, 6)])
    return random_position(board, seed, rng.randint(1, 5))


def cars_of(board, routes):
    return sum(board.routes[route].length for route in routes)


def outcome(view, routes):
    """The (ticket points, cars) of claiming these, when the stations lend at their best."""
    return _points(view, _finishable(view), routes), cars_of(view.board, routes)


def best_by_trying_everything(view):
    routes, tickets = list(members(view.open_routes)), _finishable(view)
    most = _points(view, tickets, routes)
    choices = (chosen for size in range(len(routes) + 1) for chosen in combinations(routes, size))
    by_cars = sorted(choices, key=partial(cars_of, view.board))
    return outcome(view, next(chosen for chosen in by_cars if _points(view, tickets, chosen) == most))


def best_by_table(view):
    """The same outcome, and quick enough for Europe."""
    held, results = [view.board.tickets[ticket] for ticket in _finishable(view)], []
    for distance in _distances(view):
        tickets = [ticket for ticket in held if distance[ticket.a, ticket.b] < np.inf]
        results.append((sum(ticket.points for ticket in tickets), distance, tickets))
    most = max(points for points, *_ in results)
    return most, min(_fewest_cars(*rest) for points, *rest in results if points == most)


def _free_routes(view):
    """For each way that the stations could lend."""
    rival = view.players[1].routes
    choices = ([r for r in view.board.routes_at[city] if r in rival] for city in view.me.stations)
    return [{*view.me.routes, *lent} for lent in product(*filter(None, choices))]


def _points(view, tickets, routes):
    board = view.board
    return max(
        sum(board.tickets[ticket].points for ticket in tickets if joins(board, {*free, *routes}, ticket))
        for free in _free_routes(view)
    )


def _finishable(view):
    least, tickets = np.min(list(_distances(view)), axis=0), view.board.tickets
    return [ticket for ticket in view.tickets if least[tickets[ticket].a, tickets[ticket].b] <= view.me.cars]


def _distances(view):
    for free in _free_routes(view):
        table = np.full((len(view.board.cities),) * 2, np.inf)
        for route in (*members(view.open_routes), *free):
            track = view.board.routes[route]
            table[track.a, track.b] = min(table[track.a, track.b], 0 if route in free else track.length)
        yield shortest_path(csgraph_from_dense(table, null_value=np.inf), directed=False)


def _fewest_cars(distance, tickets):
    """Dreyfus and Wagner's table of every set of ends, then every way to split the tickets among trees."""
    # Cities that are joined already are one end.
    end_of = (distance == 0).argmax(axis=1)
    ends = sorted({end_of[city] for ticket in tickets for city in (ticket.a, ticket.b)})
    trees = np.zeros((1 << len(ends), len(distance)))
    masks = np.arange(len(trees))
    for mask in masks[1:]:
        parts = masks[1:mask][masks[1:mask] & ~mask == 0]
        if len(parts):
            trees[mask] = ((trees[parts] + trees[mask ^ parts]).min(axis=0) + distance).min(axis=1)
        else:
            trees[mask] = distance[ends[int(mask).bit_length() - 1]]
    pairs = [1 << ends.index(end_of[each.a]) | 1 << ends.index(end_of[each.b]) for each in tickets]

    @cache
    def forest(chosen):
        mask = 0
        for index in members(chosen):
            mask |= pairs[index]
        parts = (part for part in range(1, chosen) if not part & ~chosen)
        return min([trees[mask].min(), *(forest(part) + forest(chosen ^ part) for part in parts)])

    return int(forest((1 << len(pairs)) - 1))
