"""The window's CPU while it waits, and its memory over ten games of five at 1920x1080. For Linux.

    python -m tests.benchmarks.footprint [--games N]

Each game is begun by clicks, zoomed into, and played to its results by easy bots. Then come its scoring,
its review, its replay and the scorer. Qt Multimedia is loaded, as it is for anyone who has sound on.
"""
# ruff: noqa: E402

import argparse
import os
import re
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from ttr_qt.ui.imports import leave_sources_unread

leave_sources_unread()  # As a launch does, before the rest loads.

from tests.ui import driving
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import finish_errands

MOST_IDLE_PERCENT = 1
MOST_MEGABYTES = 250
MOST_GROWTH = 10
"""Megabytes from the second game to the last. The first fills caches."""


def megabytes(measure):
    return int(re.search(rf"{measure}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def idle_percent(window, seconds=10):
    window.preferences.speed = 1
    wait(3)
    start = time.process_time()
    wait(seconds)
    window.preferences.speed = 0
    return 100 * (time.process_time() - start) / seconds


def look_round(window):
    """All that a player can open after a game, ending on the first screen."""
    for button in (
        "Scoring, step by step",
        *["Next step"] * 6,
        "Skip to the result",
        "Luck",
        window.table.current.review_button.text(),
        "‹ Back to the scores",
        "Watch replay",
        "To the end",
        "Final scores",
        "‹ Back to the replay",
        "Leave the replay",
        "Leave the table",
        "Score a cardboard game",
        "Leave the scorer",
    ):
        driving.click(window, button)
        wait(0.1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    games = max(parser.parse_args().games, 2)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TTR_QT_HOME=home, TTR_QT_LOOPBACK="1")
        theme.install(QApplication([]))
        window = driving.open_window()
        window.preferences.change(opponents=4, level="easy")
        window.resize(1920, 1080)
        print(f"sound device: {'yes' if window.sounds.available else 'none'}")
        held = []
        for game in range(games):
            driving.click(window, "Play against bots")
            driving.click(window, "All aboard!")
            driving.until(lambda: driving.showing(window) == "GameScreen")
            driving.play_on([window], moves=120)
            window.findChild(BoardView).zoom_by(2.5)
            wait(1)
            if game == 0:
                idle = idle_percent(window)
                print(f"idle CPU in a game: {idle:.2f}%")
            driving.play_on([window])
            driving.until(lambda: driving.showing(window) == "ResultsScreen")
            held.append(megabytes("VmRSS"))
            print(f"game {game + 1:2}: {held[-1]:.0f} MB at its results", flush=True)
            look_round(window)
        driving.shut(window)
        finish_errands()
    peak, growth = megabytes("VmHWM"), held[-1] - held[1]
    print(f"peak {peak:.0f} MB, growth since the second game {growth:+.1f} MB")
    return 0 if idle < MOST_IDLE_PERCENT and peak < MOST_MEGABYTES and growth < MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
