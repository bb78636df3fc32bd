import pytest

from tests.engine.graphs import board_of
from tests.engine.networks import (
    best_by_table,
    best_by_trying_everything,
    cars_of,
    outcome,
    position,
    random_position,
    small_position,
)
from ttr_qt.engine import STANDARD, Game, cheapest_network
from ttr_qt.storage.maps import load_map


@pytest.fixture(scope="module")
def europe():
    return load_map("europe").board


def test_tickets_share_a_fork_that_none_of_their_own_paths_passes():
    triangle, star = [(0, 1, 5), (1, 2, 5), (0, 2, 5)], [(0, 3, 3), (1, 3, 3), (2, 3, 3)]
    board = board_of(triangle + star, [(0, 1, 5), (1, 2, 5)])
    assert cheapest_network(position(board, [0])) == (0,)
    assert cheapest_network(position(board, [0, 1])) == (3, 4, 5)


def test_far_apart_tickets_are_not_joined_to_each_other():
    board = board_of([(0, 1), (1, 2), (2, 3)], [(0, 1, 5), (2, 3, 5)])
    assert cheapest_network(position(board, [0, 1])) == (0, 2)


def test_a_built_station_counts(europe):
    def route(a, b):
        return europe.between(europe.city(a), europe.city(b))[0]

    ends = {europe.city("essen"), europe.city("marseille")}
    ticket = next(index for index, each in enumerate(europe.tickets) if {each.a, each.b} == ends)
    held = {"mine": [route("frankfurt", "paris")], "rival": [route("essen", "frankfurt")]}
    assert cars_of(europe, cheapest_network(position(europe, [ticket], **held))) > 4
    with_station = position(europe, [ticket], stations=[europe.city("essen")], **held)
    assert cheapest_network(with_station) == (route("paris", "marseille"),)


def test_a_station_lends_one_route_and_the_richer_ticket_gets_it():
    board = board_of([(0, 1), (0, 2), (1, 3), (2, 4, 6)], [(0, 3, 5), (0, 4, 9), (3, 4, 20)])
    assert cheapest_network(position(board, [0, 1, 2], rival=[0, 1], stations=[0])) == (3,)


def test_tickets_that_cannot_be_finished_are_left_out():
    board = board_of([(0, 1, 2), (1, 2, 3), (2, 3, 3)], [(0, 1, 5), (1, 3, 5), (2, 3, 5)])
    assert cheapest_network(position(board, [0, 1], rival=[1])) == (0,)
    assert cheapest_network(position(board, [0, 1], cars=5)) == (0,)
    assert cheapest_network(position(board, [0, 2], cars=3)) == (0, 2), "each fits, though not both"


def test_nothing_is_left_to_claim_without_an_open_ticket(europe):
    board = board_of([(0, 1)], [(0, 1, 5)])
    assert cheapest_network(position(board, [])) == cheapest_network(position(board, [0], mine=[0])) == ()
    assert cheapest_network(Game(europe, STANDARD, 2).view(None)) == ()


def test_of_equally_long_networks_it_is_the_one_of_fewer_turns():
    board = board_of([(0, 1), (1, 2), (2, 3), (0, 3, 3)], [(0, 3, 5)])
    assert cheapest_network(position(board, [0])) == (3,)


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 50, 100)], ids=str)
def test_it_is_the_best_of_all_on_small_boards(seeds):
    for view in map(small_position, seeds):
        assert outcome(view, cheapest_network(view)) == best_by_trying_everything(view) == best_by_table(view)


@pytest.mark.parametrize("tickets", range(1, 7))
def test_it_is_within_five_percent_of_the_best_on_europe(europe, tickets):
    for view in (random_position(europe, seed, tickets) for seed in range(8)):
        network = cheapest_network(view)
        (points, cars), (most_points, fewest_cars) = outcome(view, network), best_by_table(view)
        assert points == most_points and fewest_cars <= cars <= 1.05 * fewest_cars
        assert all(view.open_routes >> route & 1 for route in network)
        assert len({europe.parallels[route] for route in network}) == len(network)
        assert cheapest_network(view) == network
