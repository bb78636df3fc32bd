"""Passing, the last round and the final score."""

import pytest

from tests.engine.graphs import board_of
from tests.engine.positions import (
    GRAY_1,
    GRAY_2,
    RED,
    arranged,
    change,
    claim,
    idle,
    of_kind,
    pay,
    play,
    refused,
)
from ttr_qt.engine import (
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    Holding,
    Loan,
    Pass,
    Phase,
    events,
    legal_moves,
    score,
)


def stuck(**setup):
    game = arranged(display=[], deck=[], **setup)
    game.ticket_pile.pool.clear()
    return game


def test_a_player_may_pass_only_with_no_legal_action():
    assert legal_moves(stuck().view(0)) == [Pass()]
    for game in (arranged(), stuck(hand=[RED])):
        assert refused(game, Pass()) == "You may pass only when you can do nothing else"


def test_the_game_is_scored_when_all_pass_in_a_row():
    game = stuck(players=3)
    for _ in range(3):
        assert game.result is None
        play(game, Pass())
    assert game.phase is Phase.OVER and game.result.winners


def test_an_action_between_passes_starts_the_count_again():
    game = stuck(other=[RED])
    play(game, Pass())
    play(game, ClaimRoute(GRAY_1, pay(RED)))
    play(game, DrawFaceUp(0))
    play(game, Pass())
    assert game.result is None


@pytest.mark.parametrize(("cars", "last_round"), [(4, False), (3, True), (1, True)])
def test_ending_a_turn_with_two_cars_or_fewer_starts_the_last_round(cars, last_round):
    game = arranged()
    change(game, 0, cars=cars)
    assert bool(of_kind(events.LastRound, claim(game, GRAY_1, RED))) == last_round


def test_everyone_has_one_more_turn_and_whoever_ran_low_goes_last():
    game = arranged(players=3)
    change(game, 0, cars=3)
    change(game, 1, cars=2)
    claim(game, GRAY_1, RED)
    assert not of_kind(events.LastRound, claim(game, GRAY_2, RED, RED))
    idle(game)
    assert (game.turn, game.final_turns, game.result) == (0, 1, None)
    idle(game)
    assert game.phase is Phase.OVER
    assert refused(game, DrawBlind()) == "The game is over"


def line(*tickets):
    """Cities 0 to 5 in a row, route `i` leading on from city `i`, and route 5 a spur from 1 to 6."""
    return board_of([*((city, city + 1) for city in range(5)), (1, 6)], tickets)


def test_the_total_is_routes_tickets_unbuilt_stations_and_the_express():
    board = board_of([(0, 1, 3), (1, 2, 4), (2, 3, 1)], [(0, 2, 9), (0, 3, 5)])
    mine = score(board, [Holding((0, 1), (0,), (0, 1)), Holding()]).scores[0]
    assert (mine.routes, mine.tickets, mine.stations, mine.express, mine.total) == (11, 9 - 5, 8, 10, 33)
    assert (mine.completed, mine.failed) == ((0,), (1,))


@pytest.mark.parametrize(("station", "points"), [(1, 6), (2, 6), (0, -6)])
def test_a_station_lends_a_rivals_route_that_touches_its_city(station, points):
    assert (
        score(line((0, 2, 6)), [Holding((0,), (station,), (0,)), Holding((1,))]).scores[0].tickets == points
    )


def test_a_station_cannot_lend_an_unclaimed_route():
    assert score(line((0, 2, 6)), [Holding((0,), (1,), (0,)), Holding()]).scores[0].failed == (0,)


def test_a_station_serves_only_its_owner():
    result = score(line((0, 2, 6)), [Holding((0,), (), (0,)), Holding((1,)), Holding((), (1,))])
    assert result.scores[0].failed == (0,)


def test_a_station_lends_the_same_route_to_all_tickets_and_picks_the_most_points():
    mine = score(line((0, 2, 6), (0, 6, 7)), [Holding((0,), (1,), (0, 1)), Holding((1, 5))]).scores[0]
    assert (mine.loans, mine.tickets) == ((Loan(1, 5),), 7 - 6)


def test_between_equal_points_stations_complete_the_most_tickets():
    board = line((0, 2, 6), (0, 6, 3), (1, 6, 3))
    assert score(board, [Holding((0,), (1,), (0, 1, 2)), Holding((1, 5))]).scores[0].completed == (1, 2)


def test_stations_chain_and_a_ticket_may_use_lent_routes_alone():
    result = score(line((0, 3, 8)), [Holding((), (0, 1, 2), (0,)), Holding((0, 1)), Holding((2,))])
    assert result.scores[0].completed == (0,)


def test_lent_routes_do_not_lengthen_the_path():
    result = score(line((0, 4, 8)), [Holding((0, 2, 3), (1,), (0,)), Holding((1,))])
    assert (result.scores[0].completed, result.scores[0].longest_path) == ((0,), 2)


def test_the_express_counts_cars_and_not_routes():
    board = board_of([(0, 1), (1, 2), (2, 3), (4, 5, 4)])
    assert [each.express for each in score(board, [Holding((0, 1, 2)), Holding((3,))]).scores] == [0, 10]


def test_the_path_may_loop_and_revisit_a_city_but_uses_no_route_twice():
    board = board_of([(0, 1), (1, 2), (2, 3), (3, 1), (1, 4), (1, 5)])
    assert score(board, [Holding(tuple(range(6)))]).scores[0].longest_path == 5


def test_all_who_tie_get_the_express():
    result = score(line(), [Holding((0, 1)), Holding((2, 3)), Holding((4,))])
    assert [each.express for each in result.scores] == [10, 10, 0]


def test_with_no_route_claimed_nobody_gets_the_express():
    assert [each.express for each in score(line(), [Holding(), Holding()]).scores] == [0, 0]


def winners_of_a_tie(board, *holdings):
    result = score(board, holdings)
    assert result.scores[0].total == result.scores[1].total
    return result.winners


def test_a_tie_goes_first_to_the_most_tickets_completed():
    board = line((0, 1, 4), (2, 3, 4), (3, 2, 4))
    assert winners_of_a_tie(board, Holding((0,), (), (0,)), Holding((2,), (5,), (1, 2))) == (1,)


def test_a_tie_goes_next_to_the_fewest_stations_built():
    board = board_of([(0, 1, 2), (2, 3, 1), (4, 5, 3)], [(0, 1, 26), (2, 3, 23)])
    assert winners_of_a_tie(board, Holding((0,), (0,), (0,)), Holding((1,), (), (1,)), Holding((2,))) == (1,)


def test_a_tie_goes_last_to_the_longer_path_even_if_neither_has_the_express():
    board = board_of([(0, 1, 1), (2, 3, 2), (4, 5, 3)], [(0, 1, 21), (2, 3, 20)])
    assert winners_of_a_tie(board, Holding((0,), (), (0,)), Holding((1,), (), (1,)), Holding((2,))) == (1,)


def test_players_level_in_everything_share_the_win():
    assert winners_of_a_tie(line(), Holding((0,)), Holding((2,))) == (0, 1)
