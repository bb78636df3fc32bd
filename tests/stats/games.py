"""Short finished games, with people in their seats."""

from functools import cache
from random import Random

from msgspec.structs import replace

from tests.record.games import without_coast
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD
from ttr_qt.play.offline import record_game
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.storage.home import home

SHORT = replace(STANDARD, cars=8)


@cache
def game(*seats, seed=0, moves_seed=0):
    """A seat is a person's name, or a bot's as "Name:level". `moves_seed` gives the game another ending."""
    names, bots = zip(
        *((name, level or None) for name, _, level in (s.partition(":") for s in seats)), strict=True
    )
    choose = make_bot("random", Random(f"{seed} {moves_seed}")).choose
    return record_game(without_coast("europe"), SHORT, names, bots, choose, seed, 2000)


def won_by(winner, *seats):
    """The first seeded game that this seat wins alone."""
    games = (game(*seats, seed=seed) for seed in range(50))
    return next(each for each in games if each.reveal().tally.winners == (winner,))


def keep(record, name):
    path = home() / "saves" / f"{name}.ttr"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(SAVE_FILE.wrap(Save(record)))
    return path
