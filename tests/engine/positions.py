"""Games arranged by hand on a small board, with the next cards named."""

import random
from dataclasses import replace as replace_field

import pytest
from msgspec.structs import replace

from ttr_qt.engine import (
    STANDARD,
    Board,
    Card,
    City,
    ClaimRoute,
    DrawBlind,
    Game,
    IllegalMove,
    KeepTickets,
    Payment,
    Route,
    Terms,
    Ticket,
    legal_moves,
)
from ttr_qt.engine.cards import CARDS, FULL_DECK

PINK, WHITE, BLUE, YELLOW, ORANGE, BLACK, RED, GREEN, LOCO = Card

ROUTES = (
    Route(0, 1, 3, RED),
    Route(1, 2, 2),
    Route(2, 3, 2, BLUE),
    Route(2, 3, 2, YELLOW),
    Route(3, 4, 4, locomotives=2),
    Route(4, 5, 3, GREEN, tunnel=True),
    Route(5, 0, 2, tunnel=True),
    Route(1, 4, 1),
)
RED_3, GRAY_2, BLUE_TWIN, YELLOW_TWIN, FERRY, GREEN_TUNNEL, GRAY_TUNNEL, GRAY_1 = range(len(ROUTES))

BOARD = Board(
    "small",
    tuple(City(letter, letter.upper()) for letter in "abcdef"),
    ROUTES,
    (
        *(Ticket(index % 6, (index + 2) % 6, 5) for index in range(20)),
        *(Ticket(index, (index + 3) % 6, 20, "long") for index in range(6)),
    ),
)
USA_TERMS = Terms(stations=0, opening_long=0, opening_refused_return=True)
PLAIN_DISPLAY = (PINK, WHITE, BLUE, YELLOW, ORANGE)


def with_terms(terms):
    return replace_field(BOARD, terms=terms)


def dealt(players=2, rules=STANDARD, board=BOARD, first=0, seed=0):
    game = Game(board, rules, players, first)
    game.resolve(random.Random(seed).randrange)
    return game


def arranged(hand=(), *, other=(), display=PLAIN_DISPLAY, deck=None, discards=(), **setup):
    """Seat 0 to play. Given a `deck`, the cards not named are out of the game."""
    game = dealt(**setup)
    for seat in game.waiting_for:
        game.play(seat, KeepTickets(game.offers[seat]))
    for seat in range(len(game.players)):
        give(game, seat, other if seat else hand)
    game.cards.display = [*display, *[None] * (5 - len(display))]
    game.cards.discards = counted(discards)
    held = [*game.hands, counted(display), counted(discards)]
    rest = [max(0, FULL_DECK[card] - sum(pile[card] for pile in held)) for card in CARDS]
    game.cards.deck = rest if deck is None else counted(deck)
    return game


def counted(cards):
    return [list(cards).count(card) for card in CARDS]


def give(game, seat, cards):
    game.hands[seat] = counted(cards)
    change(game, seat, cards=len(cards))


def change(game, seat, **fields):
    game.players[seat] = replace(game.players[seat], **fields)


def pay(*cards):
    colored = [card for card in cards if card is not LOCO]
    return Payment(colored[0] if colored else None, len(colored), cards.count(LOCO))


def play(game, move, *next_cards):
    """Make the move of whoever is waited for. Chance gives the cards named, then the first of each pile."""
    cards = list(next_cards)

    def chance(size):
        if not cards:
            return 0
        card = cards.pop(0)
        assert game.cards.deck[card], f"the deck holds no {card}"
        return sum(game.cards.deck[:card])

    events = game.play(game.waiting_for[0], move)
    if game.needs_chance:
        events = events + game.resolve(chance)
    assert not cards, "fewer cards were drawn than were named"
    return events


def claim(game, route, *cards):
    """Hand the next player these cards, and have it claim the route with them."""
    give(game, game.turn, cards)
    return play(game, ClaimRoute(route, pay(*cards)))


def idle(game, turns=1):
    for _ in range(2 * turns):
        play(game, DrawBlind())


def everything(game):
    """All that a move could change."""
    views = [game.view(seat) for seat in range(len(game.players))]
    pile = game.ticket_pile
    return views, tuple(game.cards.deck), tuple(pile.pool), tuple(pile.returned), tuple(game.offers)


def refused(game, move, seat=None):
    """The words with which the move is refused, having changed nothing."""
    seat = (game.waiting_for or (0,))[0] if seat is None else seat
    before = everything(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(seat, move)
    assert everything(game) == before
    assert move not in legal_moves(game.view(seat))
    return str(caught.value)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
