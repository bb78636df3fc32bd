"""What holds throughout any game, checked over seeded random ones."""

import copy
import random
from collections import Counter

import msgspec
import pytest

from tests.engine.positions import counted, everything
from tests.engine.random_play import play_out
from ttr_qt.engine import (
    CARDS,
    COLORS,
    PRESETS,
    STANDARD,
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Game,
    IllegalMove,
    KeepTickets,
    Pass,
    Payment,
    PayTunnel,
    Phase,
    Sight,
    View,
    affordable_routes,
    events,
    legal_moves,
    parse_move,
    refusal,
    route_payments,
    route_refusal,
    seen_by,
)
from ttr_qt.engine.cards import FULL_DECK
from ttr_qt.storage.maps import load_map

EUROPE = load_map("europe").board


@pytest.fixture(params=[2, 3, 4, 5])
def players(request):
    return request.param


@pytest.fixture(params=list(PRESETS))
def game(request, players):
    return Game(EUROPE, PRESETS[request.param], players)


@pytest.fixture
def steps(game, players):
    """For each number of players, one preset's game is between hoarders."""
    return play_out(game, players, hoard=(players % 2 == 0) == (game.rules == STANDARD))


def fork(game):
    return copy.deepcopy(game, {id(game.board): game.board} | {id(each): each for each in game.players})


def test_every_card_and_car_is_always_accounted_for(game, steps):
    for _ in steps:
        cards = game.cards
        in_tunnel = [*game.tunnel.laid, *game.tunnel.flipped] if game.tunnel else []
        piles = [cards.deck, cards.discards, counted(cards.display), counted(in_tunnel), *game.hands]
        assert tuple(map(sum, zip(*piles, strict=True))) == FULL_DECK and min(map(min, piles)) >= 0
        assert game.needs_chance or game.tunnel or not cards.can_refill
        for player, hand in zip(game.players, game.hands, strict=True):
            assert player.cards == sum(hand)
            assert 0 <= player.cars == 45 - sum(EUROPE.routes[route].length for route in player.routes)
    assert [each.routes for each in game.result.scores] == [player.points for player in game.players]


def test_every_ticket_is_always_accounted_for(game, steps):
    in_play = set(game.rules.regular_tickets(EUROPE))
    for seat, move, _ in steps:
        if game.moves == 0:
            opening = list(game.offers)
            in_play.update(*opening)
        elif game.moves <= len(game.players) and move:
            refused = set(opening[seat]) - set(move.tickets)
            opening[seat] = refused
            if game.phase is not Phase.OPENING:
                in_play.difference_update(*opening)
        held = [
            ticket for pair in zip(game.tickets, game.offers, strict=True) for ticket in set().union(*pair)
        ]
        assert Counter([*held, *game.ticket_pile.pool, *game.ticket_pile.returned]) == Counter(in_play)


def any_moves(rng, view):
    """Moves of every kind, near enough to legal to find the edges."""

    def payment(size):
        locomotives = min(size, rng.choice([0, 0, 1, 1, 2, size]))
        return Payment(rng.choice(COLORS) if locomotives < size else None, size - locomotives, locomotives)

    yield from (DrawBlind(), DrawTickets(), DeclineTunnel(), Pass(), *map(DrawFaceUp, range(-1, 6)))
    for _ in range(8):
        route = rng.randrange(len(EUROPE.routes))
        yield ClaimRoute(route, payment(EUROPE.routes[route].length + rng.choice([0, 0, 0, 0, 1, -1])))
        yield BuildStation(rng.randrange(len(EUROPE.cities)), payment(rng.randrange(5)))
        yield PayTunnel(payment(rng.randrange(4)))
        yield KeepTickets(tuple(ticket for ticket in view.offer if rng.random() < 0.6))


@pytest.mark.sweep(every=3)
def test_the_listed_moves_are_accepted_and_all_others_are_refused_with_nothing_changed(game, steps):
    rng = random.Random(0)
    for _ in steps:
        seat = rng.choice([*game.waiting_for * 5, rng.randrange(len(game.players))])
        view, before = game.view(seat), everything(game)
        listed = legal_moves(view)
        legal = set(listed)
        assert len(legal) == len(listed) and bool(listed) == view.my_move
        assert all(refusal(view, move) is None for move in listed)
        for move in any_moves(rng, view):
            if move not in legal:
                with pytest.raises(IllegalMove):
                    game.play(seat, move)
        assert everything(game) == before


def test_a_route_is_affordable_exactly_when_nothing_is_said_against_it(game, steps):
    for seat, _, _ in steps:
        if seat is not None and game.moves % 4 == 0:
            view = game.view(seat)
            free = [route for route in range(len(EUROPE.routes)) if route_refusal(view, route) is None]
            assert affordable_routes(view) == free
            assert all(route_payments(view, route) for route in free)


def test_the_text_of_the_moves_and_the_same_chance_replay_to_the_same_game(game, steps, players):
    replay, chance = Game(EUROPE, game.rules, players), random.Random(f"chance {players}")
    for seat, move, happened in steps:
        again = replay.resolve(chance.randrange) if seat is None else replay.play(seat, parse_move(str(move)))
        assert again == happened and everything(replay) == everything(game)


def test_a_view_is_rebuilt_whole_from_the_part_that_travels(game, steps, players):
    for number, _ in enumerate(steps):
        view = game.view([None, *range(players)][number % (players + 1)])
        sight = msgspec.msgpack.decode(msgspec.msgpack.encode(view.sight), type=Sight)
        assert View.of(sight, EUROPE, game.rules) == view


def with_other_secrets(game, watcher, rng):
    """The same game, with all that the watcher cannot see dealt afresh."""
    twin, others = fork(game), [seat for seat in range(len(game.players)) if seat != watcher]
    piles = [twin.cards.deck, *(twin.hands[seat] for seat in others)]
    cards = [card for pile in piles for card in CARDS for _ in range(pile[card])]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = counted([cards.pop() for _ in range(sum(pile))])
    hidden = sorted(
        {*twin.ticket_pile.pool}.union(*(twin.tickets[seat] + twin.offers[seat] for seat in others))
    )
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    twin.ticket_pile.pool = [swap[ticket] for ticket in twin.ticket_pile.pool]
    for seat in others:
        twin.tickets[seat] = tuple(map(swap.get, twin.tickets[seat]))
        twin.offers[seat] = tuple(map(swap.get, twin.offers[seat]))
    return twin


def test_a_view_does_not_change_when_only_the_secrets_of_others_do(game, steps, players):
    rng, differed = random.Random(0), 0
    for number, _ in enumerate(steps):
        if game.result is None and (number < 8 or number % 7 == 0):
            watcher = rng.choice([None, *range(players)])
            twin = with_other_secrets(game, watcher, rng)
            assert twin.view(watcher) == game.view(watcher)
            differed += everything(twin) != everything(game)
    assert differed > 10


def test_what_others_see_of_a_secret_draw_or_choice_does_not_depend_on_it(game, steps, players):
    def outcome(twin, seat, move, seed):
        happened = twin.play(seat, move)
        if twin.needs_chance:
            happened = happened + twin.resolve(random.Random(seed).randrange)
        watchers = [None, *(other for other in range(players) if other != seat)]
        shown = [([seen_by(event, each) for event in happened], twin.view(each)) for each in watchers]
        return None if twin.result else shown

    rng = random.Random(0)
    for _ in steps:
        if game.waiting_for and (game.phase is Phase.OPENING or rng.random() < 0.1):
            seat = game.waiting_for[0]
            legal = legal_moves(game.view(seat))
            pairs = [(move, move) for move in (DrawBlind(), DrawTickets()) if move in legal]
            if game.view(seat).offer:
                pairs.append(
                    (legal[0], [move for move in legal if len(move.tickets) == len(legal[0].tickets)][-1])
                )
            for one, other in pairs:
                assert outcome(fork(game), seat, one, 1) == outcome(fork(game), seat, other, 2)


def test_the_deal_shows_a_seat_its_own_cards_and_tickets_alone(game):
    happened = game.resolve(random.Random(0).randrange)
    for watcher in (None, 0, 1):
        seen, view = [seen_by(event, watcher) for event in happened], game.view(watcher)
        assert tuple(counted([each.card for each in seen if isinstance(each, events.CardDealt)])) == view.hand
        assert sum((each.tickets for each in seen if isinstance(each, events.TicketsDrawn)), ()) == view.offer


def test_an_event_that_nobody_has_classed_is_not_shown():
    with pytest.raises(TypeError, match="who may see"):
        seen_by(object(), 0)
