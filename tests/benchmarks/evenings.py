"""Whole evenings between real processes on loopback, in batches that each have a seed."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from tests.evenings.machine import live
from tests.evenings.unmended import UNMEND


def run(seed, batch, unmended, patience):
    try:
        return live(batch, seed, unmended=unmended, patience=patience)
    except Exception:
        print(f"seed {seed}: {traceback.format_exc()}", flush=True)
        return Counter(broken=1)


def main(evenings, first=0, batch=25, jobs=6, unmended=None, patience=None):
    total = Counter()
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for counts in pool.map(
            partial(run, batch=batch, unmended=unmended, patience=patience),
            range(first, first - evenings // -batch),
        ):
            total += counts
            print(
                f"{total['evenings']} evenings, {total['broken']} batches broken; {dict(total)}", flush=True
            )
            if unmended and total["broken"]:
                pool.shutdown(cancel_futures=True)
                break
    return bool(total["broken"]) != bool(unmended)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--batch", type=int, default=25, help="evenings for each seed")
    parser.add_argument("--jobs", type=int, default=6, help="evenings at once")
    parser.add_argument("--unmended", choices=UNMEND, help="take this mend out, to see it missed")
    parser.add_argument("--patience", type=float, help="seconds after which a wait counts as a dead end")
    sys.exit(main(**vars(parser.parse_args())))
