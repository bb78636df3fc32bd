"""Checks the findings in games from `self_play` by rescoring, and times whole reviews, in CPU time.

Fails if a finding is wrong or a review takes 10 s.
"""

import argparse
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from time import process_time

from tests.atlas.samples import generated
from tests.benchmarks.self_play import read_games
from tests.review.rescoring import check
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.limits import MAX_CITIES
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD, DrawTickets, KeepTickets, Phase, Rules, legal_moves
from ttr_qt.engine.rules import MAX_CARS
from ttr_qt.play.offline import record_game
from ttr_qt.record.replay import Replay
from ttr_qt.review.findings import findings
from ttr_qt.review.reviewing import review
from ttr_qt.storage.maps import load_map

NAMES = ["Red", "Blue", "Green", "Yellow", "Black"]
MOST_SECONDS = 10


def check_findings(games):
    kinds, explained, decisive = Counter(), 0, 0
    for played in games:
        steps, names = list(played.steps()), NAMES[: len(played.bots)]
        found = findings(steps, names, lambda _: None)
        check(steps, names, found)
        kinds.update(each.kind.value for each in found)
        explained += bool(found)
        decisive += any("would have won" in each.text for each in found)
    print(f"{kinds.total():,} findings hold in {len(games):,} games: {dict(kinds)}")
    print(f"{explained:,} games have one, and in {decisive:,} one would have won")


def at_random(prefers):
    """Takes the last of the moves that it prefers, which among tickets is to keep them all."""
    bot = make_bot("random", Random(0))

    def choose(view, history):
        moves = [move for move in legal_moves(view) if prefers(view, move)]
        return moves[-1] if moves else bot.choose(view, history)

    return choose


def hoarding(view, move):
    return view.phase is Phase.TICKETS or isinstance(move, DrawTickets)


def dribbling(view, move):
    """Takes every ticket, one at a time, which makes for a very long game."""
    return isinstance(move, DrawTickets) or (isinstance(move, KeepTickets) and len(move.tickets) == 1)


def timed_games():
    europe, most = load_map("europe"), Rules(cars=MAX_CARS)
    short_routes = generated(MAX_CITIES).replace(b"length = 3", b"length = 1")
    yield "Europe, 2 easy", europe, STANDARD, 2, make_bot("easy", Random(0)).choose
    yield "Europe, 5 easy", europe, STANDARD, 5, make_bot("easy", Random(0)).choose
    yield "Europe, 5 hoarding tickets", europe, STANDARD, 5, at_random(hoarding)
    yield "600 cities, 5 easy", parse_map(generated(MAX_CITIES)), most, 5, make_bot("easy", Random(0)).choose
    yield "600 cities, 1-car routes, hoarding", parse_map(short_routes), most, 5, at_random(hoarding)
    yield "The same, a ticket at a time", parse_map(short_routes), most, 5, at_random(dribbling)


def time_review(title, game_map, rules, players, choose):
    record = record_game(game_map, rules, NAMES[:players], ["random"] * players, choose, 0, 20_000)
    started, told = process_time(), []
    replay = Replay(record)
    review(record, replay, lambda _: told.append(process_time()))
    reading, reviewing = told[0] - started, told[-1] - told[0]
    silence = max(later - sooner for sooner, later in pairwise(told))
    print(f"{title:36}{len(replay.steps):7}{reading:9.2f}{reviewing:9.2f}{1000 * silence:13.0f}")
    return told[-1] - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--games", type=int, default=400, help="how many to check")
    options = parser.parse_args()
    check_findings(read_games(options.files)[: options.games])
    print(f"{'Moves':>43}{'Replay s':>9}{'Review s':>9}{'Silence ms':>13}")
    return int(max(time_review(*game) for game in timed_games()) >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
