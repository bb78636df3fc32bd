"""Guided games played without a window, on any deal."""

import random
from dataclasses import dataclass

from ttr_qt.bots import make_bot
from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.engine import STANDARD, Game, Move, View, legal_moves, seen_by
from ttr_qt.play.offline import seeded_rounds
from ttr_qt.storage.maps import guided_map
from ttr_qt.ui.guide.beginning import SEED
from ttr_qt.ui.guide.course import next_step
from ttr_qt.ui.guide.lessons import Lesson, lesson_for

_MOST_MOVES = 1000


@dataclass
class Followed:
    view: View
    move: Move
    lesson: Lesson


def play(*, fresh_from=None, luck=0, strays=(), seed=SEED):
    """Gives the finished game, and the steps that the pupil followed.

    The draws are the guided game's own until the move `fresh_from`. The pupil's moves that are numbered in
    `strays` are made at random.
    """
    rng, rounds = random.Random(luck), seeded_rounds(seed)
    game, rival = Game(guided_map().board, STANDARD, 2, first=0), make_bot(CONDUCTOR, rng)
    histories, followed, made = ([], []), [], 0
    while game.result is None:
        assert game.moves < _MOST_MOVES, "the game does not end"
        if game.needs_chance:
            fresh = fresh_from is not None and game.moves >= fresh_from
            events = game.resolve(rng.randrange if fresh else next(rounds))
        else:
            view = game.view(seat := game.waiting_for[0])
            if seat:
                move = rival.choose(view, histories[seat])
            elif made in strays:
                move = _any_move(view, rng)
            else:
                step = next_step(view, histories[seat])
                followed.append(Followed(view, move := step.move, lesson_for(view, histories[seat], step)))
            made += not seat
            events = game.play(seat, move)
        for onlooker, history in enumerate(histories):
            history.extend(seen_by(event, onlooker) for event in events)
    return game, followed


def _any_move(view, rng):
    """Each kind is as likely as another, or nearly every one would be a station."""
    moves = legal_moves(view)
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    return rng.choice([move for move in moves if type(move) is kind])
