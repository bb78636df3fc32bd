"""How long the statistics of many games take to open, by the command and in the window.

python -m tests.benchmarks.stats [--games 2000] [--cars 8] [--keep FOLDER]

Each game is a real one of five, between people and a bot. Short ones are quick to make, and once indexed a
game's length makes no difference. It fails if an indexed opening takes a second.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.launching import button, installed, launch, press, until

RUNS = 5
PEOPLE = [f"Friend {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


def lay_games(home, count, cars):
    from ttr_qt.bots import make_bot
    from ttr_qt.bots.cast import LADDER
    from ttr_qt.engine import Rules
    from ttr_qt.play.offline import record_game
    from ttr_qt.record.save import SAVE_FILE, Save
    from ttr_qt.storage.maps import load_map
    from ttr_qt.storage.settings import change_settings

    os.environ["TTR_QT_HOME"] = str(home)
    change_settings(name="Ada")
    (home / "saves").mkdir(exist_ok=True)
    europe = load_map("europe")
    for number in range(count):
        path = home / "saves" / f"{datetime(2020, 1, 1) + timedelta(days=number):%Y-%m-%d-%H%M}-000000.ttr"
        if not path.exists():
            rng = Random(number)
            bot, choose = rng.choice(LADDER), make_bot("easy", rng).choose
            names, bots = ["Ada", *rng.sample(PEOPLE, 3), bot.name], [*[None] * 4, bot.level]
            record = record_game(europe, Rules(cars=cars), names, bots, choose, number, 3000)
            path.write_bytes(SAVE_FILE.wrap(Save(record)))
    (home / "saves" / "damaged.ttr").write_bytes(path.read_bytes()[:-100])


def command(environment, count, *flags):
    """Seconds on the clock and of CPU, from the process's start to its end."""
    began, before = time.perf_counter(), os.times()
    words = [sys.executable, "-m", "ttr_qt", "stats", *flags]
    done = subprocess.run(words, env=environment, capture_output=True, text=True, check=True)
    times = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
    assert "damaged.ttr" in done.stderr
    assert (json.loads(done.stdout)["games"] == count) if flags else f"Games: {count:,}" in done.stdout
    return times


def in_the_window(window):
    """From the click until the figures have been painted, once the first screen has settled."""
    yield from until(lambda: button(window, "All games…"))
    yield 5
    began, before = time.perf_counter(), time.process_time()
    press(button(window, "Statistics"))
    yield from until(lambda: window.current.accessibleName() == "Statistics", 0.005)
    stats = yield from until(lambda: window.current.stats, 0.005)
    window.grab()
    print(json.dumps([stats.games, time.perf_counter() - began, time.process_time() - before]))


def window(environment, count):
    words = [sys.executable, "-m", __spec__.name, "--window"]
    done = subprocess.run(words, env=environment, stdout=subprocess.PIPE, check=True)
    games, *times = json.loads(done.stdout)
    assert games == count
    return times


def measure(folder, count, cars):
    lay_games(home := folder / "home", count, cars)
    (home / "cache" / "stats.index").unlink(missing_ok=True)
    environment = installed(home, folder / "bytecode")
    print("First reading: {:.1f} s (CPU {:.1f})".format(*command(environment, count, "--json")))
    slowest = 0
    for title, run in (
        ("stats --json", lambda: command(environment, count, "--json")),
        ("stats", lambda: command(environment, count)),
        ("The window", lambda: window(environment, count)),
    ):
        run()  # This writes its bytecode.
        clock, cpu = zip(*(run() for _ in range(RUNS)), strict=True)
        print(f"{title}: median {median(clock):.2f} s, most {max(clock):.2f} s (CPU {median(cpu):.2f})")
        slowest = max(slowest, median(clock))
    return slowest < 1


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--cars", type=int, default=8)
    parser.add_argument("--keep", type=Path, help="make the games in this folder, or use those that it has")
    parser.add_argument("--window", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.window:
        return launch(in_the_window)
    with tempfile.TemporaryDirectory() as scratch:
        return 0 if measure(options.keep or Path(scratch), options.games, options.cars) else 1


if __name__ == "__main__":
    sys.exit(main())
