"""Games between real processes whose host is killed for good, and in every third its successor too."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from tests.lan.lost_hosts import game_with_lost_hosts


def run(seed):
    folder = Path(tempfile.mkdtemp(prefix=f"ttr-succession-{seed}-"))
    try:
        counts, flawed = game_with_lost_hosts(seed, folder, deaths=1 if seed % 3 else 2)
    except Exception as error:
        print(f"seed {seed} (files kept in {folder}): {error!r}", flush=True)
        return Counter(broken=1), None
    shutil.rmtree(folder)
    return counts, flawed


def main(games, first, jobs):
    total, draws = Counter(), Counter()
    with ThreadPoolExecutor(jobs) as pool:
        running = [pool.submit(run, seed) for seed in range(first, first + games)]
        for done, game in enumerate(as_completed(running), 1):
            counts, flawed = game.result()
            total += counts
            draws.update([] if flawed is None else [flawed])
            if done % 10 == 0 or done == games:
                print(f"{done} games: {total['broken']} broken; {dict(sorted(total.items()))}", flush=True)
    spread = ", ".join(f"{flawed} in {count}" for flawed, count in sorted(draws.items()))
    print(f"Draws that lacked a share or were redrawn, and in how many games: {spread}")
    return bool(total["broken"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=4, help="games at once, each on a LAN of its own")
    sys.exit(main(**vars(parser.parse_args())))
