"""How long the window's thread is ever held, as the real program is clicked through from its launch.

    xvfb-run -a -s "-screen 0 1920x1080x24" python -m tests.benchmarks.stalls [TOUR ...]

Each tour is a process of its own, run with an empty cache and then again. A hold is the time between two
beats of a 2 ms timer. Another thread samples the stacks: the window's, and any other that is moving.
"""

import argparse
import gc
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from tests.benchmarks.launching import button, installed, launch, press, unfolded_board, until

LIMIT_MS = 100
OLD_GAMES = 500
_LIBRARY_USERS = "ttr_qt.ui.app, ttr_qt.ui.at_table.screen, ttr_qt.ui.home.about, tomlkit, wakepy"
"""Loading these writes the bytecode of the libraries, which an installed program has."""


class Heart:
    def __init__(self):
        self.place = "launch"
        self.holds = []
        self._samples = Counter()
        self._collecting = 0.0
        self._last = self._clocks()
        self._timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=self.beat)
        self._timer.start()
        gc.callbacks.append(self._time_collection)
        threading.Thread(target=self._sample, daemon=True).start()

    @staticmethod
    def _clocks():
        return time.perf_counter(), time.thread_time(), time.process_time()

    def beat(self):
        before, self._last = self._last, self._clocks()
        wall, own, every = (1000 * (now - then) for now, then in zip(self._last, before, strict=True))
        samples, self._samples = self._samples, Counter()
        if wall > 20:
            self.holds.append((wall, own, every - own, self.place, samples))

    def _time_collection(self, phase, _):
        if phase == "start":
            self._collecting = time.perf_counter()
        else:
            self._samples["(of which collecting garbage)"] += time.perf_counter() - self._collecting

    def _sample(self):
        """A sample stands for all the time since the last, as a long call in C holds this thread too."""
        window, spots = threading.main_thread().ident, {}
        while True:
            began = time.perf_counter()
            time.sleep(0.005)
            if (now := time.perf_counter()) - self._last[0] < 0.015:
                continue
            # A collection runs `_time_collection`, which lets a thread leave the frames being read.
            gc.disable()
            for thread, frame in sys._current_frames().items():
                spot, spots[thread] = spots.get(thread), (id(frame), frame.f_lasti)
                if thread == window:
                    self._samples[_stack(frame) or "Qt"] += now - began
                elif spot not in (None, spots[thread]) and (stack := _stack(frame)):
                    self._samples[f"(another thread) {stack}"] += now - began
            del frame
            gc.enable()

    def report(self, title, most, by_cpu):
        holds = sorted(self.holds, key=lambda hold: -hold[by_cpu])
        over = sum(hold[by_cpu] >= LIMIT_MS for hold in holds)
        print(f"\n{title}: longest hold {holds[0][by_cpu]:.0f} ms, {over} of {LIMIT_MS} ms or more")
        for wall, own, others, place, samples in holds[:most]:
            print(f"  {wall:4.0f} ms (CPU {own:.0f}, other threads {others:.0f})  {place}")
            for stack, seconds in samples.most_common(4):
                if seconds > 0.004:
                    print(f"        {1000 * seconds:4.0f}  {stack}")
        return not over


def _stack(frame):
    """The program's innermost calls, and the outermost library that they are loading."""
    calls, loading = [], []
    while frame:
        module, function = frame.f_globals.get("__name__", ""), frame.f_code.co_name
        if module.startswith("ttr_qt.") and not module.startswith(("ttr_qt.cli", "ttr_qt.ui.app")):
            calls.append(f"{module.removeprefix('ttr_qt.').removeprefix('ui.')}.{function}")
        elif function == "<module>" and module != "__main__":
            loading = [f"import {module}"]
        frame = frame.f_back
    return " > ".join([*reversed(list(dict.fromkeys(calls))[:5]), *loading])


def visit(window, heart, name, seconds=1.0):
    """Clicks, and looks at what comes for a while."""
    found = yield from until(lambda: button(window, name))
    heart.place = name
    press(found)
    yield seconds


def look_at_board(window):
    yield from until(lambda: unfolded_board(window))
    yield 1.5


def game(window, heart):
    yield 1
    yield from visit(window, heart, "Play against bots")
    yield from visit(window, heart, "All aboard!", 0)
    yield from look_at_board(window)
    heart.place = "(the benchmark loads its player)"
    from tests.ui.game.clicker import Clicker

    heart.beat()
    heart.holds = [hold for hold in heart.holds if hold[3] != heart.place]
    screen = window.table.current
    player = Clicker(screen)
    while window.table.current is screen and not player.over:
        heart.place = f"move {player.view.moves}"
        player.step()
        yield 0.05
    del player, screen
    heart.place = "the results"
    yield from until(lambda: button(window, "Watch replay"), 0.2)
    yield 1
    for name in ("Luck", "How the game went"):
        yield from visit(window, heart, name)
    yield from visit(window, heart, window.table.current.review_button.text(), 0)
    yield from look_at_board(window)
    yield from visit(window, heart, "‹ Back to the scores")
    yield from visit(window, heart, "Watch replay", 0)
    yield from look_at_board(window)
    yield from visit(window, heart, "Play", 4)
    for name in ("To the end", "Final scores", "‹ Back to the replay", "Leave the replay", "Leave the table"):
        yield from visit(window, heart, name)


def resume(window, heart):
    yield from visit(window, heart, "Continue", 0)
    yield from look_at_board(window)
    for name in ("Menu", "Leave the game"):
        yield from visit(window, heart, name)


def screens(window, heart):
    yield 1
    for there, back in (
        ("Join a table", "Back"),
        ("Host a table", "Back"),
        ("Statistics", "Back"),
        ("Settings", "Done"),
        ("About", "Close"),
    ):
        yield from visit(window, heart, there, 2)
        yield from visit(window, heart, back)
    yield from visit(window, heart, "Rules")
    for tab in next(each for each in window.children() if hasattr(each, "tabs")).tabs:
        yield from visit(window, heart, tab.text(), 0.5)
    yield from visit(window, heart, "Close")
    yield from visit(window, heart, "Score a cardboard game", 0)
    yield from look_at_board(window)
    yield from visit(window, heart, "Leave the scorer")


def games(window, heart):
    yield from visit(window, heart, "All games…", 3)
    yield from visit(window, heart, "Close")


TOURS = {tour.__name__: tour for tour in (game, resume, screens, games)}


def take_tour(name, title, most, by_cpu):
    hearts = []

    def script(window):
        hearts.append(Heart())
        yield from TOURS[name](window, hearts[0])

    return launch(script) or not hearts[0].report(title, most, by_cpu)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"of {', '.join(TOURS)}; all by default")
    parser.add_argument("--holds", type=int, default=5, help="how many of the longest to print")
    parser.add_argument("--cpu", action="store_true", help="go by the thread's CPU time, on a busy computer")
    parser.add_argument("--cold", action="store_true", help="leave out the second run")
    parser.add_argument("--inside", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:
        return take_tour(arguments.tours[0], arguments.inside, arguments.holds, arguments.cpu)
    from tests.benchmarks.homes import add_old_games, lay_home

    if not find_spec("PySide6.QtMultimedia"):
        print("Qt Multimedia is not installed, so its loading is not among these holds.", flush=True)
    options, failed = [f"--holds={arguments.holds}", *["--cpu"] * arguments.cpu], False
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        environment = installed(home, Path(folder, "bytecode"))
        subprocess.run([sys.executable, "-m", "compileall", "-q", "ttr_qt"], env=environment, check=True)
        subprocess.run([sys.executable, "-c", f"import {_LIBRARY_USERS}"], env=environment, check=True)
        for name in arguments.tours or TOURS:
            shutil.rmtree(home, ignore_errors=True)
            lay_home(home, cars=10, speed=2.0)
            add_old_games(home, OLD_GAMES if name == "games" else 2)
            for cache in ("cold", "warm")[: 2 - arguments.cold]:
                command = [sys.executable, "-m", __spec__.name, name, f"--inside={name}, {cache}", *options]
                failed |= bool(subprocess.run(command, env=environment).returncode)
    return failed


if __name__ == "__main__":
    sys.exit(main())
