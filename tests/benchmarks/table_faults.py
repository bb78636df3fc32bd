"""Seeded games on the in-memory table under random faults. Exits with 1 if any breaks a promise."""

import argparse
import sys
from collections import Counter
from functools import lru_cache, partial
from multiprocessing import Pool

from tests.succession.upheavals import game_of_upheavals
from tests.table.faults import faulty_game
from ttr_qt.record import audit, ledger


def share_the_arithmetic():
    """Every seat checks the same signatures and takes the same slow fingerprint. Once each is enough here."""
    ledger.signed_by = lru_cache(4096)(ledger.signed_by)
    audit.fingerprint = lru_cache(audit.fingerprint)


def run(game, seed):
    try:
        return game(seed)
    except Exception as error:
        print(f"seed {seed}: {error!r}", flush=True)
        return Counter(broken=1)


def main(runs, first=0, jobs=None, succession=False):
    total, play = Counter(), partial(run, game_of_upheavals if succession else faulty_game)
    with Pool(jobs, share_the_arithmetic) as pool:
        for done, counts in enumerate(pool.imap_unordered(play, range(first, first + runs), 10), 1):
            total += counts
            if done % 500 == 0 or done == runs:
                print(f"{done} runs: {total['broken']} broken; {dict(sorted(total.items()))}", flush=True)
    return bool(total["broken"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--succession", action="store_true", help="hosts die for good, hand over and return")
    sys.exit(main(**vars(parser.parse_args())))
