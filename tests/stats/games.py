"""Short finished games, with people in their seats."""

import os
from functools import cache
from random import Random

from msgspec.structs import replace

from tests.fair.tables import without_coast
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD
from ttr_qt.play.offline import record_game
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.stats.cardboard import RESULTS, Cardboard, CardboardScore
from ttr_qt.storage.home import home

SHORT = replace(STANDARD, cars=8)


@cache
def game(*seats, seed=0, ending=0, moves=2000):
    """A seat is a person's name, or a bot's as "Name:level"."""
    names = [seat.partition(":")[0] for seat in seats]
    bots = [seat.partition(":")[2] or None for seat in seats]
    choose = make_bot("random", Random(f"{seed} {ending}")).choose
    return record_game(without_coast("europe"), SHORT, names, bots, choose, seed, moves)


def won_by(winner, *seats):
    """The first seeded game that this seat wins alone."""
    games = (game(*seats, seed=seed) for seed in range(50))
    return next(each for each in games if each.reveal().tally.winners == (winner,))


def keep(record, name, written=None):
    path = home() / "saves" / f"{name}.ttr"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(SAVE_FILE.wrap(Save(record)))
    if written is not None:
        os.utime(path, (written, written))
    return path


def add_cardboard(when, scores):
    best = max(scores.values())
    return RESULTS.put(
        Cardboard(when, tuple(CardboardScore(name, n, n == best) for name, n in scores.items()))
    )
