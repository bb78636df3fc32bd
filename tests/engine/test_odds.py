import random
from collections import Counter
from itertools import permutations

import pytest

from tests.engine.positions import (
    BLACK,
    BLUE,
    GREEN,
    GREEN_TUNNEL,
    LOCO,
    PINK,
    RED,
    arranged,
    counted,
    idle,
    pay,
    play,
)
from tests.engine.random_play import play_out
from ttr_qt.engine import (
    CARDS,
    STANDARD,
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawFaceUp,
    Game,
    PayTunnel,
    Phase,
    events,
    seen_by,
    surcharge_payments,
)
from ttr_qt.engine.cards import FULL_DECK
from ttr_qt.engine.odds import flip_odds, percent, shown_hands, tunnel_chance, unseen_cards
from ttr_qt.storage.maps import load_map

EUROPE = load_map("europe").board


@pytest.mark.parametrize("laid", [pay(GREEN, LOCO), pay(LOCO)])
@pytest.mark.parametrize("deck", range(5))
@pytest.mark.parametrize("discards", [[], [GREEN], [GREEN, RED, RED, LOCO]])
def test_flip_odds_match_a_count_of_every_order_of_the_cards(laid, deck, discards):
    pool = [GREEN, GREEN, LOCO, RED, BLUE]
    dues = Counter(
        sum(card in (LOCO, laid.color) for card in (top + under)[:3])
        for top in permutations(pool, deck)
        for under in permutations(discards)
    )
    expected = [dues[due] / dues.total() for due in range(4)]
    assert flip_odds(counted(pool), deck, counted(discards), laid) == pytest.approx(expected)


@pytest.mark.parametrize("laid", [pay(GREEN, GREEN, GREEN), pay(GREEN, GREEN, LOCO), pay(LOCO, LOCO, LOCO)])
@pytest.mark.parametrize("reserve", [[], [RED], [GREEN], [LOCO, GREEN], [GREEN, GREEN, LOCO]])
def test_the_chance_of_getting_through_matches_trying_the_tunnel_with_every_order_of_the_deck(laid, reserve):
    deck, through = [GREEN, GREEN, LOCO, RED, BLUE], []
    for flips in permutations(deck, 3):
        game = arranged([*laid, *reserve], deck=deck)
        before = game.view(0)
        play(game, ClaimRoute(GREEN_TUNNEL, laid), *flips)
        through.append(game.phase is not Phase.TUNNEL or bool(surcharge_payments(game.view(0))))
    assert tunnel_chance(before, counted(deck), laid) == pytest.approx(sum(through) / len(through))


def test_only_what_is_certain_is_rounded_to_all_or_nothing():
    assert [percent(each) for each in (0, 1e-6, 0.496, 1 - 1e-6, sum([0.1] * 10), 1 - 1e-15)] == [
        0,
        1,
        50,
        99,
        100,
        100,
    ]


def test_cards_taken_face_up_or_laid_and_taken_back_are_known_until_spent():
    game, history = arranged([GREEN] * 4), []

    def known():
        return list(shown_hands(2, history)[0])

    history += play(game, DrawFaceUp(0), GREEN) + play(game, DrawFaceUp(0))
    assert known() == counted([PINK, GREEN])
    for answer, left in [(DeclineTunnel(), [PINK, GREEN, GREEN, GREEN]), (PayTunnel(pay(GREEN)), [PINK])]:
        idle(game)
        history += play(game, ClaimRoute(GREEN_TUNNEL, pay(GREEN, GREEN, GREEN)), LOCO, RED, RED)
        history += play(game, answer)
        assert known() == counted(left)


def watched(seed, players, seat=0, hoard=False):
    """The game and one seat's history, at each decision."""
    game, history = Game(EUROPE, STANDARD, players), []
    for _, _, happened in play_out(game, seed, hoard):
        history += [seen_by(event, seat) for event in happened]
        if not game.needs_chance:
            yield game, history


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("hoard", [False, True])
def test_counting_never_rules_out_a_card_that_is_in_the_deck_or_invents_one_in_a_hand(players, hoard):
    for game, history in watched(players, players, hoard=hoard):
        unseen = unseen_cards(game.view(0), history)
        assert all(may >= really for may, really in zip(unseen, game.cards.deck, strict=True))
        for shown, hand in zip(shown_hands(players, history), game.hands, strict=True):
            assert all(known <= held for known, held in zip(shown, hand, strict=True))


def test_flips_after_a_reshuffle_are_counted_out_of_the_new_deck_and_those_before_are_not():
    game = arranged([GREEN] * 3, deck=[BLUE], discards=[BLUE, BLUE, RED, RED, BLACK])
    history = [events.Reshuffled(tuple(counted([BLUE])))]
    history = [events.CardDrawn(1, None)] * sum(FULL_DECK) + history
    history += play(game, ClaimRoute(GREEN_TUNNEL, pay(GREEN, GREEN, GREEN)), BLUE, RED, RED)
    assert list(unseen_cards(game.view(0), history)) == counted([BLUE, BLUE, BLACK])


def test_the_odds_given_to_a_seat_match_how_often_the_real_deck_asks_for_more():
    rng, expected, seen = random.Random(0), [0.0] * 4, [0] * 4
    for seed in range(12):
        for game, history in watched(seed, 3):
            deck = [card for card in CARDS for _ in range(game.cards.deck[card])]
            if game.moves % 5 or len(deck) < 3:
                continue
            color = Card(rng.randrange(8))
            unseen = unseen_cards(view := game.view(0), history)
            for due, odds in enumerate(flip_odds(unseen, view.deck, view.discards, pay(color))):
                expected[due] += odds * 20
            for _ in range(20):
                seen[sum(card in (LOCO, color) for card in rng.sample(deck, 3))] += 1
    assert [count / sum(seen) for count in seen] == pytest.approx(
        [each / sum(seen) for each in expected], abs=0.025
    )
