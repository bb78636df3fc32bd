"""Five-seat games between real processes on private test hosts, under random faults."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.lan.storm import stormy_game

LAST_FAULTS = {"aegean": 90, "europe": 280}
"""For each map, a move near the end of most games. Faults strike up to then."""


def run(seed, game_map):
    folder = Path(tempfile.mkdtemp(prefix=f"ttr-storm-{seed}-"))
    try:
        counts = stormy_game(seed, folder, None, game_map, LAST_FAULTS[game_map])
    except Exception as error:
        print(f"seed {seed} (files kept in {folder}): {error!r}", flush=True)
        return Counter(broken=1)
    shutil.rmtree(folder)
    return counts


def main(games, first=0, jobs=4, game_map="aegean"):
    total = Counter()
    with ThreadPoolExecutor(jobs) as pool:
        for done, counts in enumerate(
            pool.map(partial(run, game_map=game_map), range(first, first + games)), 1
        ):
            total += counts
            if done % 10 == 0 or done == games:
                print(f"{done} games: {total['broken']} broken; {dict(sorted(total.items()))}", flush=True)
    return bool(total["broken"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=4, help="games at once, each on a LAN of its own")
    parser.add_argument("--map", dest="game_map", choices=LAST_FAULTS, default="aegean")
    sys.exit(main(**vars(parser.parse_args())))
