"""Whole games of random legal moves."""

import random
from collections import defaultdict

from ttr_qt.engine import DrawBlind, DrawFaceUp, legal_moves

MOST_MOVES = 3000


def play_out(game, seed, hoard=False):
    """Yield (seat, move, events) for each step; chance has no seat or move.

    Players who `hoard` draw whenever they can, which runs the piles dry.
    """
    chance, players = random.Random(f"chance {seed}"), random.Random(f"players {seed}")
    while game.result is None:
        assert game.moves < MOST_MOVES, "the game does not end"
        if game.needs_chance:
            yield None, None, game.resolve(chance.randrange)
            continue
        seat = players.choice(game.waiting_for)
        by_kind = defaultdict(list)
        for move in legal_moves(game.view(seat)):
            by_kind[type(move)].append(move)
        draws = by_kind.get(DrawBlind, []) + by_kind.get(DrawFaceUp, [])
        move = players.choice(draws if hoard and draws else players.choice(list(by_kind.values())))
        yield seat, move, game.play(seat, move)
