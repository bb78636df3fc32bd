"""No level ever commits a fault or stalls a game. Run as `python -m tests.benchmarks.legality`."""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random

from msgspec.structs import replace

from tests.bots.tables import CHARACTERS, HASTY_LEVELS, huge_map
from tests.engine.sets import any_house_terms
from ttr_qt.engine import PRESETS, Rules
from ttr_qt.play.simulate import Contest, play_game
from ttr_qt.storage.maps import load_map

MAPS = {"europe": 40, "usa": 19, "aegean": 140, "huge": 1}
"""Each with its share of the games."""


@cache
def map_called(name):
    return huge_map() if name == "huge" else load_map(name)


def play(number):
    rng = Random(number)
    (name,) = rng.choices(list(MAPS), list(MAPS.values()))
    odd_rules = Rules(*(rng.random() < 0.5 for _ in range(3)), cars=rng.randint(8, 60))
    bots = tuple(rng.choices(HASTY_LEVELS + CHARACTERS, k=rng.randint(2, 5)))
    game_map, rules = map_called(name), rng.choice([*PRESETS.values(), odd_rules])
    house = any_house_terms(rng) if rng.random() < 0.3 else {}
    varied = replace(rules, ticket_set=rng.choice(list(game_map.board.sets)), **house)
    rules = rules if varied.objection(game_map.board, len(bots)) else varied
    outcome = play_game(Contest(game_map, rules, bots, 0), number)
    troubles = [effort.fault for effort in outcome.efforts if effort.fault]
    return (
        name,
        sum(effort.decisions for effort in outcome.efforts),
        troubles + ["capped"] * (not outcome.result),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    games, decisions, troubled = Counter(), 0, 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for number, (name, made, troubles) in enumerate(pool.map(play, range(options.games), chunksize=20)):
            games[name] += 1
            decisions += made
            if troubles:
                troubled += 1
                print(f"Game {number} on {name}: {'; '.join(troubles)}", flush=True)
            if games.total() % 250 == 0 or games.total() == options.games:
                counts = f"{games.total():,} games {dict(games)}, {decisions:,} decisions"
                print(f"{counts}: {troubled} with a fault or capped", flush=True)
    return 1 if troubled else 0


if __name__ == "__main__":
    raise SystemExit(main())
