"""The two searches in scoring, against brute force."""

import random
from itertools import combinations, product

import pytest

from tests.engine.graphs import best_by_trying_every_loan, board_of, is_a_path, joins, longest_by_walking
from ttr_qt.engine import Holding, score
from ttr_qt.engine.longest import longest_path


def random_links(rng, cities, routes):
    pairs = list(combinations(range(cities), 2))
    return [(*pair, rng.choice([1, 1, 2, 3, 4, 6])) for pair in rng.sample(pairs, min(routes, len(pairs)))]


@pytest.mark.parametrize("as_if_large", [False, True])
def test_the_longest_path_is_as_long_as_the_longest_of_all_walks(as_if_large, monkeypatch):
    if as_if_large:
        monkeypatch.setattr("ttr_qt.engine.longest._TINY_NETWORK", 0)
        monkeypatch.setattr("ttr_qt.engine.longest._SMALL_NETWORK", 0)
        monkeypatch.setattr("ttr_qt.engine.longest._CHEAP_SWEEP", 0)
    rng = random.Random(1)
    for _ in range(400):
        board = board_of(random_links(rng, rng.randint(2, 14), rng.randint(1, 15)))
        routes = rng.sample(range(len(board.routes)), min(len(board.routes), rng.randint(6, 12)))
        path = longest_path(board, routes)
        assert set(path) <= set(routes) and is_a_path(board, path)
        assert sum(board.routes[route].length for route in path) == longest_by_walking(board, routes)


def loops_on_stalks(count):
    stalks = [(0, a) for a in range(1, 3 * count, 3)]
    return stalks + [pair for _, a in stalks for pair in combinations(range(a, a + 3), 2)]


@pytest.mark.parametrize(
    ("links", "longest"),
    [
        # Twelve odd cities, no two adjacent: all but the two ends lose a route.
        (list(product(range(5), range(5, 17))), 50),
        # Ten odd cities, all adjacent: four routes go.
        (list(combinations(range(10), 2)), 41),
        # A path can enter only two of the loops.
        (loops_on_stalks(12), 8),
    ],
)
def test_networks_too_big_to_walk_get_the_length_that_can_be_proved(links, longest):
    board = board_of(links)
    path = longest_path(board, range(len(links)))
    assert len(path) == longest and is_a_path(board, path)


def test_stations_lend_the_best_of_all_combinations():
    rng, helped = random.Random(2), 0
    for _ in range(300):
        cities = rng.randint(4, 10)
        tickets = [(*rng.sample(range(cities), 2), rng.randint(1, 4)) for _ in range(rng.randint(1, 6))]
        board = board_of(random_links(rng, cities, 14), tickets, stations=4)
        owners = [rng.choice([0, 1, 1, None]) for _ in board.routes]
        mine, theirs = ([route for route, owner in enumerate(owners) if owner == seat] for seat in (0, 1))
        stations = rng.sample(range(len(board.cities)), rng.randint(0, min(4, len(board.cities))))
        holding = Holding(tuple(mine), tuple(stations), tuple(range(len(tickets))))

        got = score(board, [holding, Holding(tuple(theirs))]).scores[0]

        assert (got.tickets, len(got.completed)) == best_by_trying_every_loan(board, holding, set(theirs))
        assert len({loan.city for loan in got.loans}) == len(got.loans)
        for loan in got.loans:
            assert loan.city in stations and loan.route in theirs and loan.route in board.routes_at[loan.city]
            without = {*mine, *(other.route for other in got.loans if other != loan)}
            assert not all(joins(board, without, ticket) for ticket in got.completed)
        helped += bool(got.loans)
    assert helped > 50
