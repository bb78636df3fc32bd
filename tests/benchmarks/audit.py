"""Audits of five-player games on Europe with four signing guests, from the file's bytes to the verdict."""

import argparse
import statistics
import sys
import time

from tests.table.bench import Bench
from ttr_qt.record.audit import audit
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options

LIMIT = 0.5


def timed(work):
    """Gives the verdict, and the seconds by the clock and of the processor."""
    wall, cpu = time.perf_counter(), time.process_time()
    verdict = work()
    return verdict, time.perf_counter() - wall, time.process_time() - cpu


def measure(seed):
    bench = Bench("easy,remote,remote,remote,remote", seed, Options(), load_map("europe")).start().play_out()
    guest = bench.visitors[0]
    in_file, *file_times = timed(lambda: audit(SAVE_FILE.unwrap(bench.disk, "game").record))
    at_table, *guest_times = timed(lambda: guest.guest.game.witness.conclude(guest.state.map)[0])
    if (in_file.audit, in_file.signed, at_table.result) != (Audit.VERIFIED, (0, 1, 2, 3, 4), in_file.result):
        sys.exit(f"game {seed} was not verified: {in_file}")
    print(f"game {seed}: {bench.game.moves} moves, {len(bench.disk):,} bytes")
    return file_times, guest_times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    runs = [measure(seed) for seed in range(parser.parse_args().games)]
    for what, times in zip(("a file, map included", "a guest's own"), zip(*runs, strict=True), strict=True):
        wall, cpu = zip(*times, strict=True)
        print(
            f"{what}: median {statistics.median(wall):.3f} s, slowest {max(wall):.3f} s "
            f"(processor: {statistics.median(cpu):.3f} s, {max(cpu):.3f} s)"
        )
    slowest = max(wall for run in runs for wall, _ in run)
    print(f"{'under' if slowest < LIMIT else 'NOT under'} {LIMIT} s")
    return int(slowest >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
