"""Routes, double routes, ferries, tunnels and stations."""

import pytest

from tests.engine.positions import (
    BLACK,
    BLUE,
    BLUE_TWIN,
    FERRY,
    GRAY_1,
    GRAY_2,
    GRAY_TUNNEL,
    GREEN,
    GREEN_TUNNEL,
    LOCO,
    PINK,
    RED,
    RED_3,
    ROUTES,
    YELLOW,
    YELLOW_TWIN,
    arranged,
    change,
    claim,
    counted,
    give,
    idle,
    of_kind,
    pay,
    play,
    refused,
)
from ttr_qt.engine import (
    RULEBOOK,
    STANDARD,
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    PayTunnel,
    Phase,
    Terms,
    events,
    legal_moves,
    route_payments,
    route_refusal,
    station_refusal,
)

GREENS = (GREEN,) * 3


def test_a_route_costs_its_length_in_cards_and_cars_and_scores_at_once():
    game = arranged([RED] * 4)
    play(game, ClaimRoute(RED_3, pay(RED, RED, RED)))
    me = game.view(0).me
    assert (me.routes, me.cars, me.cards, me.points) == ((RED_3,), 42, 1, 4)
    assert game.cards.discards == counted([RED] * 3) and game.turn == 1


def test_routes_score_by_the_table():
    assert Terms().route_points == {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 8: 21}


def test_a_route_need_not_touch_the_players_others():
    game = arranged()
    claim(game, RED_3, RED, RED, RED)
    idle(game)
    claim(game, BLUE_TWIN, BLUE, BLUE)
    assert game.players[0].routes == (RED_3, BLUE_TWIN)


@pytest.mark.parametrize(
    ("route", "cards", "words"),
    [
        (RED_3, [BLUE] * 3, "This takes only red cards and locomotives"),
        (RED_3, [RED] * 2, "This costs 3 cards; you offered 2"),
        (GRAY_1, [RED] * 2, "This costs 1 card; you offered 2"),
        (RED_3, [RED] * 3, "You offered 3 red cards; you have 2"),
        (RED_3, [RED, LOCO, LOCO], "You offered 2 locomotive cards; you have 1"),
        (FERRY, [BLUE, BLUE, BLUE, LOCO], "This ferry needs 2 locomotives; you have 1"),
        (-1, [RED], "This board has no such route"),
        (len(ROUTES), [RED], "This board has no such route"),
    ],
)
def test_a_wrong_payment_is_refused_in_plain_words(route, cards, words):
    game = arranged([RED, RED, BLUE, BLUE, BLUE, LOCO])
    assert refused(game, ClaimRoute(route, pay(*cards))) == words


def test_what_a_hand_lacks_is_told_before_any_payment_is_chosen():
    view = arranged([RED, BLUE]).view(0)
    assert str(route_refusal(view, RED_3)) == "This needs 3 red cards (or locomotives); you have 1"
    assert str(route_refusal(view, GRAY_2)) == "This needs 2 cards of one colour (or locomotives); you have 1"
    assert route_refusal(view, GRAY_1) is None and station_refusal(view, 0) is None
    assert str(station_refusal(arranged().view(0), 0)).startswith("This needs 1 card of one colour")


def test_a_gray_route_takes_any_one_colour_and_the_thriftiest_payment_comes_first():
    view = arranged([BLUE, BLUE, BLUE, RED, RED, PINK, LOCO]).view(0)
    assert route_payments(view, GRAY_2) == [
        pay(RED, RED),
        pay(BLUE, BLUE),
        pay(PINK, LOCO),
        pay(RED, LOCO),
        pay(BLUE, LOCO),
    ]


def test_locomotives_stand_in_for_any_card_up_to_all_of_them():
    view = arranged([RED, RED, LOCO, LOCO, LOCO]).view(0)
    assert route_payments(view, RED_3) == [pay(RED, RED, LOCO), pay(RED, LOCO, LOCO), pay(LOCO, LOCO, LOCO)]


def test_a_route_needs_as_many_cars_as_it_is_long():
    game = arranged([RED] * 3)
    change(game, 0, cars=2)
    assert refused(game, ClaimRoute(RED_3, pay(RED, RED, RED))) == "This route needs 3 cars; you have 2"


def test_a_route_is_claimed_only_once():
    game = arranged(other=[RED])
    claim(game, GRAY_1, RED)
    assert refused(game, ClaimRoute(GRAY_1, pay(RED))) == "This route is already claimed"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_nobody_owns_both_tracks_of_a_double_route(players):
    game = arranged(players=players)
    claim(game, BLUE_TWIN, BLUE, BLUE)
    idle(game, players - 1)
    give(game, 0, [YELLOW] * 2)
    assert "You own the other track" in refused(game, ClaimRoute(YELLOW_TWIN, pay(YELLOW, YELLOW)))


@pytest.mark.parametrize("players", [2, 3])
def test_with_two_or_three_players_claiming_one_track_closes_the_other(players):
    game = arranged(other=[YELLOW] * 2, players=players)
    claim(game, BLUE_TWIN, BLUE, BLUE)
    assert "only one track" in refused(game, ClaimRoute(YELLOW_TWIN, pay(YELLOW, YELLOW)))


@pytest.mark.parametrize("players", [4, 5])
def test_with_four_or_five_players_another_may_claim_the_other_track(players):
    game = arranged(players=players)
    claim(game, BLUE_TWIN, BLUE, BLUE)
    claim(game, YELLOW_TWIN, YELLOW, YELLOW)
    assert game.view(None).owner(YELLOW_TWIN) == 1


def test_a_ferry_takes_at_least_a_locomotive_for_each_symbol():
    game = arranged([RED] * 4 + [LOCO] * 3)
    assert route_payments(game.view(0), FERRY) == [pay(RED, RED, LOCO, LOCO), pay(RED, LOCO, LOCO, LOCO)]
    words = refused(game, ClaimRoute(FERRY, pay(RED, RED, RED, LOCO)))
    assert words == "This ferry needs 2 locomotives; you offered 1"


def in_tunnel(laid, spare, flipped, route=GREEN_TUNNEL, **setup):
    game = arranged([*laid, *spare], **setup)
    play(game, ClaimRoute(route, pay(*laid)), *flipped)
    return game


def test_a_tunnel_with_nothing_due_is_claimed_at_once():
    game = in_tunnel(GREENS, [], [RED, BLUE, BLACK])
    assert game.players[0].routes == (GREEN_TUNNEL,) and game.turn == 1
    assert game.cards.discards == counted([*GREENS, RED, BLUE, BLACK])


def test_each_flipped_locomotive_and_card_of_the_colour_laid_costs_one_more():
    game = in_tunnel(GREENS, [GREEN, GREEN, RED, RED, LOCO], [GREEN, BLUE, LOCO])
    assert legal_moves(game.view(0)) == [
        PayTunnel(pay(GREEN, GREEN)),
        PayTunnel(pay(GREEN, LOCO)),
        DeclineTunnel(),
    ]
    assert refused(game, PayTunnel(pay(RED, RED))) == "This takes only green cards and locomotives"
    assert refused(game, PayTunnel(pay(GREEN))) == "This costs 2 cards; you offered 1"


def test_on_a_gray_tunnel_the_colour_laid_is_the_one_that_counts():
    assert in_tunnel([RED, LOCO], [], [RED, GREEN, RED], GRAY_TUNNEL).tunnel.due == 2


def test_if_only_locomotives_were_laid_only_locomotives_count_and_pay():
    game = in_tunnel([LOCO] * 3, [GREEN, LOCO], [GREEN, GREEN, LOCO])
    assert legal_moves(game.view(0)) == [PayTunnel(pay(LOCO)), DeclineTunnel()]
    assert "only locomotives can pay" in refused(game, PayTunnel(pay(GREEN)))


def test_extra_cards_use_no_cars_and_score_nothing():
    game = in_tunnel(GREENS, [GREEN, LOCO], [GREEN, BLUE, LOCO])
    play(game, PayTunnel(pay(GREEN, LOCO)))
    assert (game.players[0].cars, game.players[0].points, game.players[0].cards) == (42, 4, 0)
    assert game.cards.discards == counted([GREEN] * 5 + [BLUE, LOCO, LOCO])


def test_a_player_who_cannot_pay_must_still_answer():
    game = in_tunnel(GREENS, [], [GREEN, BLUE, BLUE])
    assert game.phase is Phase.TUNNEL and legal_moves(game.view(0)) == [DeclineTunnel()]
    assert refused(game, DrawBlind()) == "Pay for the tunnel or turn back first"
    assert refused(game, PayTunnel(pay(GREEN))) == "You offered 1 green card; you have 0"


def test_a_player_who_could_pay_may_decline_and_takes_the_laid_cards_back():
    game = in_tunnel(GREENS, [GREEN], [GREEN, BLUE, BLUE])
    play(game, DeclineTunnel())
    assert game.hands[0] == counted([GREEN] * 4) and game.turn == 1
    assert (game.players[0].routes, game.players[0].cars, game.players[0].cards) == ((), 45, 4)
    assert refused(game, DeclineTunnel()) == "You are not digging a tunnel"


def test_flipped_cards_are_discarded_only_when_the_turn_ends():
    game = in_tunnel(GREENS, [], [GREEN, BLUE, BLUE])
    assert not any(game.cards.discards)
    play(game, DeclineTunnel())
    assert game.cards.discards == counted([GREEN, BLUE, BLUE])


def test_laid_and_flipped_cards_are_never_part_of_a_reshuffle():
    game = arranged(GREENS, deck=[LOCO], discards=[RED, RED, BLUE])
    happened = play(game, ClaimRoute(GREEN_TUNNEL, pay(*GREENS)))
    assert of_kind(events.Reshuffled, happened) == [events.Reshuffled(tuple(counted([RED, RED, BLUE])))]


def test_fewer_cards_are_flipped_when_deck_and_discards_hold_fewer():
    assert in_tunnel(GREENS, [], [], deck=[RED], discards=[GREEN]).tunnel.flipped == (RED, GREEN)
    assert in_tunnel(GREENS, [], [], deck=[]).players[0].routes == (GREEN_TUNNEL,)


def build(game, city, *cards):
    give(game, game.turn, cards)
    play(game, BuildStation(city, pay(*cards)))


def test_stations_cost_one_two_and_three_cards_of_a_colour_and_there_is_no_fourth():
    game = arranged()
    for city, cards in enumerate([[RED], [BLUE, LOCO], [LOCO] * 3]):
        give(game, 0, [GREEN] * 4)
        assert refused(game, BuildStation(city, pay(*[GREEN] * 4))).startswith(f"This costs {city + 1} card")
        build(game, city, *cards)
        idle(game)
    assert (game.players[0].stations, game.players[0].cars) == ((0, 1, 2), 45)
    assert game.cards.discards == counted([RED, BLUE, *[LOCO] * 4])
    give(game, 0, [GREEN] * 4)
    assert refused(game, BuildStation(3, pay(*[GREEN] * 4))) == "You have no stations left"


def test_a_locomotive_pays_for_a_station_in_a_city_that_no_claimed_route_touches():
    game = arranged()
    assert not any(player.routes for player in game.players)
    build(game, 4, LOCO)
    assert game.players[0].stations == (4,)


@pytest.mark.parametrize("rules", [STANDARD, RULEBOOK])
def test_nobody_builds_two_stations_in_one_city(rules):
    game = arranged([RED] * 2, rules=rules)
    change(game, 0, stations=(4,))
    assert refused(game, BuildStation(4, pay(RED, RED))) == "You already have a station in this city"


def test_standard_lets_players_share_a_city():
    game = arranged()
    build(game, 4, RED)
    build(game, 4, RED)
    assert [player.stations for player in game.players] == [(4,), (4,)]


def test_the_rulebook_allows_one_station_in_a_city():
    game = arranged(other=[RED], rules=RULEBOOK)
    build(game, 4, RED)
    assert refused(game, BuildStation(4, pay(RED))) == "Another player has a station in this city"


@pytest.mark.parametrize("city", [-1, 6])
def test_a_station_needs_a_city_on_the_board(city):
    assert refused(arranged([RED]), BuildStation(city, pay(RED))) == "This board has no such city"
