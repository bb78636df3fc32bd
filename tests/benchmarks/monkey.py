"""The monkey on every screen, for longer than the tests give it, on each map and with animations too."""

import argparse
import os
import sys
import tempfile
import time
import traceback
from pathlib import Path


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from tests.ui.monkey_starts import STARTS, let_loose
    from ttr_qt.ui.app import Application
    from ttr_qt.ui.kit import theme

    starts = {start.__name__: start for start in STARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=2)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--starts", nargs="+", choices=starts, default=list(starts))
    options = parser.parse_args()
    theme.install(Application())
    runs = failures = actions = 0
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        varied = {"speed": seed % 2 * 2.0, "game_map": ("europe", "usa", "aegean")[seed % 3]}
        for name in options.starts:
            began, runs = time.monotonic(), runs + 1
            print(f"{name}, seed {seed}:", end=" ", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                try:
                    trail = let_loose(starts[name], seed, options.steps, Path(folder), **varied)
                except Exception:
                    failures += 1
                    print(f"FAILED\n{traceback.format_exc()}", flush=True)
                else:
                    actions += len(trail)
                    print(f"{len(trail)} actions in {time.monotonic() - began:.0f} s", flush=True)
    print(f"{failures} of {runs} runs failed; the others made {actions:,} actions")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
