"""Each bundled ticket set: its deal, its draws and its bonuses. And the terms that a table sets itself."""

import random
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.engine.graphs import joins, scored_slowly
from tests.engine.positions import dealt, play, refused
from tests.engine.random_play import play_out
from tests.engine.sets import SETS, any_house_terms, printed, table
from ttr_qt.engine import (
    RULEBOOK,
    STANDARD,
    DrawTickets,
    Game,
    Holding,
    KeepTickets,
    Phase,
    Rules,
    View,
    legal_moves,
    refusal,
    score,
    ticket_choices,
)
from ttr_qt.engine.view import closed_by

# Under the rulebook: regular and long tickets; long and regular ones dealt, and how many to keep; the draw;
# whether refused opening tickets go under the pile; the Express and the Globetrotter.
PRINTED = {
    ("europe", "base"): ((40, 6), (1, 3, 2), 3, False, (10, 0)),
    ("europe", "1912"): ((59, 6), (1, 3, 2), 3, False, (10, 0)),
    ("europe", "mega"): ((89, 12), (2, 5, 3), 3, False, (10, 0)),
    ("europe", "big-cities"): ((45, 0), (0, 5, 2), 4, False, (10, 0)),
    ("usa", "base"): ((30, 0), (0, 3, 2), 3, True, (10, 0)),
    ("usa", "1910"): ((35, 0), (0, 3, 2), 3, True, (0, 15)),
    ("usa", "mega"): ((69, 0), (0, 5, 3), 4, True, (10, 15)),
    ("usa", "big-cities"): ((35, 0), (0, 4, 2), 4, True, (0, 0)),
}
every_set = pytest.mark.parametrize("chosen", SETS, ids=":".join)


def long_ones(game, tickets):
    return [each for each in tickets if game.board.tickets[each].kind == "long"]


def keep_fewest(game):
    """Whoever is asked. Returns the tickets that they refuse."""
    left = []
    for seat in game.waiting_for:
        choice = ticket_choices(game.view(seat))[0]
        left += [each for each in game.offers[seat] if each not in choice.tickets]
        game.play(seat, choice)
    return left


def fewest_to_keep(game):
    return min(len(choice.tickets) for choice in ticket_choices(game.view(0)))


def test_these_are_all_the_sets():
    assert [(name, each) for name in ("europe", "usa") for each in printed(name).sets] == SETS == [*PRINTED]


@every_set
def test_a_set_is_dealt_and_drawn_as_printed(chosen):
    (regular, long), (long_dealt, regular_dealt, kept), drawn, returning, _ = PRINTED[chosen]
    game = dealt(players=5, **table(*chosen, RULEBOOK))
    assert len(long_ones(game, range(len(game.board.tickets)))) == long
    assert len(game.ticket_pile) == regular - 5 * regular_dealt
    for offer in game.offers:
        assert (len(long_ones(game, offer)), len(offer)) == (long_dealt, long_dealt + regular_dealt)
    assert fewest_to_keep(game) == kept
    left = keep_fewest(game)
    assert left and list(game.ticket_pile.returned) == (left if returning else [])
    play(game, DrawTickets())
    assert (len(game.offers[0]), fewest_to_keep(game)) == (drawn, 1)
    left = keep_fewest(game)
    assert list(game.ticket_pile.returned)[1 - drawn :] == left


@every_set
def test_the_extra_tickets_belong_to_europes_base_alone(chosen):
    piles = [len(Game(players=2, **table(*chosen, preset)).ticket_pile) for preset in (STANDARD, RULEBOOK)]
    assert piles[0] - piles[1] == (6 if chosen == ("europe", "base") else 0)


@pytest.mark.parametrize(("preset", "longs_allowed"), [(STANDARD, {1}), (RULEBOOK, {0, 1})])
def test_of_megas_long_tickets_one_is_kept_at_most_and_counts_toward_the_three(preset, longs_allowed):
    game = dealt(**table("europe", "mega", preset))
    view = game.view(0)
    choices = [KeepTickets(kept) for count in range(8) for kept in combinations(view.offer, count)]
    allowed = [x for x in choices if len(x.tickets) >= 3 and len(long_ones(game, x.tickets)) in longs_allowed]
    assert legal_moves(view) == allowed == [choice for choice in choices if not refusal(view, choice)]
    assert refused(game, KeepTickets(view.offer)) == "You may keep only one of the long tickets"
    assert refused(game, KeepTickets(view.offer[1:3])) == "You must keep at least 3 tickets"


def test_where_the_long_ticket_must_be_kept_mega_asks_for_either():
    game = dealt(**table("europe", "mega"))
    assert refused(game, KeepTickets(game.offers[0][2:])) == "You must keep one of the long tickets"


def test_house_terms_take_the_place_of_the_sets_own():
    game = dealt(**table("usa", "mega", opening_regular=4, opening_keep=1, draw_tickets=5, draw_keep=2))
    assert (len(game.offers[0]), fewest_to_keep(game)) == (4, 1)
    keep_fewest(game)
    play(game, DrawTickets())
    assert (len(game.offers[0]), fewest_to_keep(game)) == (5, 2)
    assert (game.board.terms.express_points, game.board.terms.globetrotter_points) == (10, 15)


def test_nobody_must_keep_more_than_the_house_deals():
    game = dealt(**table("usa", "mega", opening_regular=2, draw_keep=5))
    assert fewest_to_keep(game) == 2
    keep_fewest(game)
    play(game, DrawTickets())
    assert fewest_to_keep(game) == 4


@pytest.mark.parametrize("terms", [{"draw_keep": 0}, {"opening_regular": 6}, {"express_points": -1}])
def test_a_house_term_out_of_range_is_refused_by_name(terms):
    with pytest.raises(ValueError, match=f"{next(iter(terms))} must be"):
        Rules(**terms)


def test_rules_replace_those_that_were_applied_before():
    mega = Game(players=2, **table("usa", "mega", express_points=3)).board
    assert STANDARD.applied_to(mega) is printed("usa")
    assert Rules(ticket_set="1910").applied_to(mega).terms == printed("usa").sets["1910"].terms
    assert "It has: base, 1910, mega, big-cities" in Rules(ticket_set="1912").objection(mega, 2)


def test_a_view_that_is_rebuilt_on_the_printed_board_has_the_sets_tickets():
    game = dealt(**table("europe", "1912"))
    assert View.of(game.view(0).sight, printed("europe"), game.rules) == game.view(0)


def assert_scored_rightly(board, holdings, result):
    names, rows = list("ABCDE"[: len(holdings)]), scored_slowly(board, holdings)
    ranks = [
        (row["total"], row["tickets_completed"], -len(holding.stations), row["longest_path"])
        for row, holding in zip(rows, holdings, strict=True)
    ]
    assert result.to_json(names) == {
        "players": [{"name": name, **row} for name, row in zip(names, rows, strict=True)],
        "winners": [name for name, rank in zip(names, ranks, strict=True) if rank == max(ranks)],
    }


@every_set
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_in_random_play_every_ticket_is_accounted_for_and_the_end_is_scored_rightly(chosen, players):
    rng = random.Random(f"{chosen} {players}")
    house = any_house_terms(rng) if players > 3 else {}
    game = Game(players=players, **table(*chosen, (STANDARD, RULEBOOK)[players % 2], cars=24, **house))
    pile, in_play = game.ticket_pile, None
    for _ in play_out(game, rng.random()):
        held = [each for pair in zip(game.tickets, game.offers, strict=True) for each in set().union(*pair)]
        everywhere = Counter([*held, *pile.pool, *pile.returned])
        assert set(everywhere.values()) == {1} and not long_ones(game, [*pile.pool, *pile.returned])
        assert all(len(long_ones(game, each)) <= 1 for each in game.tickets)
        if game.phase is not Phase.OPENING:
            assert everywhere == (in_play := in_play or everywhere)
        for view in map(game.view, game.waiting_for):
            choices = (kept for count in range(8) for kept in combinations(view.offer, count))
            assert ticket_choices(view) == [x for x in map(KeepTickets, choices) if not refusal(view, x)]
    assert_scored_rightly(game.board, game.holdings(), game.result)


def any_end(board, rng):
    """Players who built lines, and hold some tickets that those join and some at random."""
    players, free = rng.randint(2, 5), set(range(len(board.tickets)))
    open_routes, cities, holdings = board.every_route, range(len(board.cities)), []
    for _ in range(players):
        routes, reached, open_to_me = [], [rng.choice(cities)], open_routes
        for _ in range(rng.choice([0, 3, 12, 16, 20])):
            route = rng.choice(board.routes_at[rng.choice(reached[-2:])])
            if open_to_me >> route & 1:
                routes.append(route)
                reached += board.routes[route].a, board.routes[route].b
                open_routes &= ~closed_by(board, route, players, for_owner=False)
                open_to_me &= ~closed_by(board, route, players, for_owner=True)
        done = [each for each in sorted(free) if joins(board, routes, each)][: rng.randrange(4)]
        tickets = {*done, *rng.sample(sorted(free), 3)}
        free -= tickets
        stations = set(rng.choices(reached, k=rng.randint(0, board.terms.stations)))
        holdings.append(Holding(tuple(routes), tuple(stations), tuple(tickets)))
    return holdings


@every_set
def test_scoring_agrees_with_brute_force(chosen):
    rng, sharing = random.Random(str(chosen)), set()
    board = Game(players=2, **table(*chosen)).board
    assert (board.terms.express_points, board.terms.globetrotter_points) == PRINTED[chosen][-1]
    for _ in range(60):
        holdings = any_end(board, rng)
        result = score(board, holdings)
        assert_scored_rightly(board, holdings, result)
        sharing.add(min(2, sum(each.globetrotter > 0 for each in result.scores)))
    assert sharing == ({0, 1, 2} if board.terms.globetrotter_points else {0})


def test_a_ticket_that_a_station_finishes_counts_toward_a_houses_globetrotter():
    board = replace(STANDARD, globetrotter_points=20).applied_to(printed("europe"))
    zurich, venezia, roma, brindisi = map(board.city, ("zurich", "venezia", "roma", "brindisi"))
    ticket = next(n for n, each in enumerate(board.tickets) if {each.a, each.b} == {zurich, brindisi})
    routes, rival = (
        board.between(zurich, venezia) + board.between(venezia, roma),
        board.between(roma, brindisi),
    )
    for stations, bonus in ((), 0), ((roma,), 20):
        scores = score(board, [Holding(routes, stations, (ticket,)), Holding(rival)]).scores
        assert [each.globetrotter for each in scores] == [bonus, 0]
