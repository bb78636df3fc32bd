from collections import Counter

import pytest

from tests.engine.positions import BOARD, USA_TERMS, arranged, dealt, play, refused, with_terms
from ttr_qt.engine import (
    LOCOMOTIVE,
    PRESETS,
    RULEBOOK,
    STANDARD,
    BuildStation,
    DrawBlind,
    DrawTickets,
    Game,
    KeepTickets,
    Payment,
    Phase,
    Rules,
    Terms,
    events,
    legal_moves,
)
from ttr_qt.storage.maps import load_map

EUROPE = load_map("europe").board


@pytest.mark.parametrize("players", [1, 6])
def test_a_game_takes_two_to_five_players(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        Game(BOARD, STANDARD, players)


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table_cannot_start_look_or_move(seat):
    for attempt in (
        lambda: Game(BOARD, STANDARD, 2, seat),
        lambda: dealt().view(seat),
        lambda: dealt().play(seat, DrawBlind()),
    ):
        with pytest.raises(ValueError, match="no seat"):
            attempt()


def test_the_deck_is_twelve_of_eight_colours_and_fourteen_locomotives():
    assert Game(EUROPE, STANDARD, 2).cards.deck == [12] * 8 + [14]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_starts_with_45_cars_4_cards_a_long_ticket_and_3_regular(players):
    game = dealt(players, RULEBOOK, EUROPE)
    for seat in range(players):
        view = game.view(seat)
        assert (view.me.cars, view.me.cards, sum(view.hand)) == (45, 4, 4)
        assert Counter(EUROPE.tickets[ticket].kind for ticket in view.offer) == {"long": 1, "regular": 3}
        assert len(view.display) == 5 and None not in view.display


@pytest.mark.parametrize(("preset", "tickets"), [("standard", 46), ("rulebook", 40)])
def test_the_preset_decides_how_many_regular_tickets_there_are(preset, tickets):
    assert Game(EUROPE, PRESETS[preset], 2).view(None).ticket_pile == tickets


def test_a_table_may_set_the_cars_within_limits():
    assert dealt(rules=Rules(cars=20)).view(0).me.cars == 20
    with pytest.raises(ValueError, match="8 to 60 cars"):
        Rules(cars=61)


def test_three_locomotives_in_the_first_display_are_redealt():
    game = Game(BOARD, STANDARD, 2, 0)
    wants_locomotive = iter([False] * 8 + [True] * 3)
    happened = game.resolve(lambda size: size - 1 if next(wants_locomotive, False) else 0)
    assert sum(isinstance(event, events.DisplayCleared) for event in happened) == 1
    assert game.cards.discards[LOCOMOTIVE] == 3 and LOCOMOTIVE not in game.cards.display


def test_the_marked_player_starts_and_play_goes_round_in_seat_order():
    game, order = arranged(players=3, first=2), []
    for _ in range(4):
        order.append(game.turn)
        play(game, DrawBlind())
        play(game, DrawBlind())
    assert order == [2, 0, 1, 2]


def test_with_nobody_marked_a_draw_decides_who_starts():
    assert {dealt(3, first=None, seed=seed).turn for seed in range(20)} == {0, 1, 2}


def test_all_choose_their_opening_tickets_at_once_and_no_choice_shows_until_all_are_in():
    game = dealt(3)
    assert game.waiting_for == (0, 1, 2)
    assert refused(game, DrawBlind()) == "Choose your tickets first"
    for seat in (2, 0):
        assert game.play(seat, KeepTickets(game.offers[seat][:3])) == [events.OpeningChosen(seat)]
    assert [player.tickets for player in game.view(1).players] == [0, 0, 0]
    assert refused(game, KeepTickets(game.offers[2]), seat=2) == "It is not your turn"
    game.play(1, KeepTickets(game.offers[1]))
    assert [player.tickets for player in game.view(1).players] == [3, 4, 3]
    assert game.phase is Phase.TURN


def test_standard_keeps_the_long_ticket_and_two_of_the_three_regular():
    game = dealt()
    long, a, b, c = game.offers[0]
    assert refused(game, KeepTickets((a, b, c))) == "You must keep the long ticket"
    assert refused(game, KeepTickets((long, a))) == "You must keep at least 2 tickets besides the long one"
    choices = {move.tickets for move in legal_moves(game.view(0))}
    assert choices == {(long, a, b), (long, a, c), (long, b, c), (long, a, b, c)}


def test_the_rulebook_keeps_any_two_of_the_four():
    game = dealt(rules=RULEBOOK)
    long, a, b, _ = game.offers[0]
    assert refused(game, KeepTickets((long,))) == "You must keep at least 2 tickets"
    assert len(legal_moves(game.view(0))) == 6 + 4 + 1
    play(game, KeepTickets((a, b)))
    assert game.view(0).tickets == (a, b)


def test_each_difference_between_the_presets_can_be_switched_alone():
    game = dealt(rules=Rules(keep_long_ticket=False), board=EUROPE)
    assert len(legal_moves(game.view(0))) == 11
    assert game.view(0).ticket_pile == 46 - 6


def test_undealt_long_tickets_and_those_refused_at_the_start_leave_the_game():
    game = dealt(rules=RULEBOOK)
    offered = {ticket for offer in game.offers for ticket in offer}
    for seat in (0, 1):
        play(game, KeepTickets(game.offers[seat][1:3]))
    later = set()
    while game.view(0).ticket_pile:
        play(game, DrawTickets())
        later.update(game.offers[game.turn])
        play(game, KeepTickets(game.offers[game.turn]))
    assert later == set(range(20)) - offered


def test_on_usa_terms_three_tickets_are_dealt_two_are_kept_and_the_rest_go_under_the_pile():
    game = dealt(board=with_terms(USA_TERMS))
    offers = list(game.offers)
    assert [len(offer) for offer in offers] == [3, 3]
    assert refused(game, KeepTickets(offers[0][:1])) == "You must keep at least 2 tickets"
    for seat in (1, 0):
        game.play(seat, KeepTickets(offers[seat][:2]))
    assert list(game.ticket_pile.returned) == [offers[0][2], offers[1][2]]


def test_on_usa_terms_there_are_no_stations():
    game = arranged([LOCOMOTIVE], board=with_terms(USA_TERMS))
    assert refused(game, BuildStation(0, Payment(None, 0, 1))) == "You have no stations left"


def test_on_usa_terms_the_presets_are_the_same():
    standard, rulebook = (
        dealt(rules=rules, board=with_terms(USA_TERMS)).view(0) for rules in PRESETS.values()
    )
    assert standard.sight == rulebook.sight
    assert legal_moves(standard) == legal_moves(rulebook)


def test_a_seat_left_without_opening_tickets_can_still_move():
    game = dealt(3, board=with_terms(Terms(opening_long=0, opening_regular=10)))
    assert legal_moves(game.view(2)) == [KeepTickets(())]
