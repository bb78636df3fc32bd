"""Fuzzes the frame, message and save decoders, and all that acts on what they let through."""

import argparse
import asyncio
import resource
import time
from collections import Counter

from tests.net.frames import fuzz_frames
from tests.table.fuzzing import FUZZERS

TRIES = 500

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help=f"each makes {TRIES} inputs for each decoder")
    seeds = parser.parse_args().seeds
    fuzzers = {each.__name__: each for each in FUZZERS}
    fuzzers["fuzz_frames"] = lambda seed, tries: asyncio.run(fuzz_frames(seed, tries))
    for name, fuzzer in fuzzers.items():
        started = time.process_time()
        counts = sum((fuzzer(seed, TRIES) for seed in range(seeds)), Counter())
        print(
            f"{name}: {seeds * TRIES} inputs, {dict(counts)}, {time.process_time() - started:.0f} s",
            flush=True,
        )
    print(f"No crash. Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")
