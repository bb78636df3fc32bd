"""How long the board's frames take at 1920x1080 with software rendering, late in a game of five.

    python -m tests.benchmarks.frames [--map NAME] [--seconds N]

A frame is one pass of the event loop in which the board was painted: input, animation, the drawing of tiles
and the painting itself. The board is measured alone, and then inside the playing screen, where the pass also
holds the flying cards and the panels. Set QT_QPA_PLATFORM to measure on a real display.

Trains are then measured at 3840x2160 as the game shows itself there: the same window, at twice the density.
"""

import argparse
import copy
import itertools
import math
import os
import random
import subprocess
import sys
import tempfile
import time

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.board.positions import late_game
from tests.ui.game.staged import StagedTable
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds

LEFT, NO_BUTTON, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


class Meter(QObject):
    """Runs the event loop by hand, and times the passes that paint `widget`."""

    def __init__(self, widget):
        super().__init__()
        self._painted = False
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self._painted |= event.type() == QEvent.Type.Paint
        return False

    def run(self, script, seconds, counts=lambda: True):
        """`script` acts, then yields the seconds until it acts again. Gives each frame's wall and CPU ms."""
        frames, due, end = [], 0.0, time.perf_counter() + seconds
        while (start := time.perf_counter()) < end:
            self._painted, counted, cpu = False, counts(), time.process_time()
            if start >= due:
                due = start + next(script)
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self._painted and (counted or counts()):
                frames.append(((time.perf_counter() - start) * 1000, (time.process_time() - cpu) * 1000))
            time.sleep(0.001)
        return frames


def trains(view, colors, players):
    """Claim after claim, each with its marker's move, and now and then a station and a journey."""
    rng = random.Random(1)
    for turn in itertools.count():
        seat = turn % len(players)
        player = players[seat]
        scored = [replace(each, points=each.points + 4 * (each is player)) for each in players]
        view.set_pieces(colors, scored)
        milliseconds = view.roll_train(rng.choice(player.routes), colors[seat])
        yield 0.3
        if turn % 3 == 0:
            view.raise_station(player.stations[-1], colors[seat])
        elif turn % 3 == 1:
            view.run_journey(player.routes[:3], colors[seat])
        yield milliseconds / 1000 - 0.3


def zoom_and_pan(view):
    """Wheels in at a spot, drags the board round a circle, and wheels out again."""
    rng = random.Random(2)

    def send(event):
        QApplication.sendEvent(view.viewport(), event)

    def wheel(point, notches):
        for _ in range(abs(notches)):
            turn = QPoint(0, 120 if notches > 0 else -120)
            send(
                QWheelEvent(
                    point, point, QPoint(), turn, NO_BUTTON, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
                )
            )
            yield 0.06
        yield 0.4

    while True:
        point = QPointF(rng.uniform(0.3, 0.7) * view.width(), rng.uniform(0.3, 0.7) * view.height())
        yield from wheel(point, 4)
        send(QMouseEvent(QEvent.Type.MouseButtonPress, point, point, LEFT, LEFT, PLAIN))
        for step in range(121):
            at = point + QPointF(math.cos(step * math.tau / 120) - 1, math.sin(step * math.tau / 120)) * 350
            send(QMouseEvent(QEvent.Type.MouseMove, at, at, NO_BUTTON, LEFT, PLAIN))
            yield 1 / 60
        send(QMouseEvent(QEvent.Type.MouseButtonRelease, point, point, LEFT, NO_BUTTON, PLAIN))
        yield from wheel(point, -4)


def report(name, frames, limit):
    """Prints the figures, and returns whether the 99th percentile of wall time is under `limit`."""
    wall, cpu = (sorted(times) for times in zip(*frames, strict=True))
    p50, p99 = len(frames) // 2, math.ceil(len(frames) * 0.99) - 1
    print(
        f"{name:29} {len(frames):5} frames"
        f"   wall p50 {wall[p50]:5.2f}  p99 {wall[p99]:5.2f}  max {wall[-1]:6.2f} ms"
        f"   CPU p50 {cpu[p50]:5.2f}  p99 {cpu[p99]:5.2f} ms   (limit {limit} ms)",
        flush=True,
    )
    return wall[p99] < limit


def late_turns(table):
    """Bots play on, each move as soon as the last has been shown. The end of the game winds it back."""
    start = copy.deepcopy((table.game, table.history), {id(table.board): table.board})
    while True:
        if table.game.final_turns is not None:
            table.game, table.history = copy.deepcopy(start, {id(table.board): table.board})
            table.show()
            yield 0.5
        elif not (table.screen.playback.busy or table.screen.board.animating):
            table.bot_move()
            table.show()
        yield 0.05


def alone(map_name, seconds):
    game_map = load_map(map_name)
    colors, players = late_game(game_map.board)
    view = BoardView(game_map, Preferences())
    view.set_pieces(colors, players)
    view.glow(set(range(len(game_map.board.routes))) - view.pieces.trains.keys())
    view.resize(1920, 1080)
    view.show()
    return measure("board alone", view, trains(view, colors, players), seconds)


def in_game(map_name, seconds):
    preferences = Preferences()
    preferences.change(muted=True)
    table = StagedTable(5, seed=4, map_name=map_name)
    table.run_until(lambda game: min(player.cars for player in game.players) <= table.board.terms.cars / 2)
    table.open(preferences, Sounds(preferences)).resize(1920, 1080)
    return measure("playing screen", table.screen.board, late_turns(table), seconds)


def measure(where, view, claims, seconds):
    view.sharpen()
    meter = Meter(view.viewport())
    meter.run(itertools.repeat(1), 2)
    # Frames count from the one in which a train sets off to the one in which it is done.
    moving = meter.run(claims, seconds, lambda: view.animating)
    if view.devicePixelRatioF() == 2:
        view.window().close()
        return [report(f"{where}, trains at 4K", moving, 16)]
    meter.run(itertools.repeat(1), 3)
    zooming = meter.run(zoom_and_pan(view), seconds)
    view.window().close()
    return [report(f"{where}, trains", moving, 8), report(f"{where}, zoom and pan", zooming, 16)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--map", default="europe")
    parser.add_argument("--seconds", type=float, default=20, help="for each measure")
    parser.add_argument("--4k", dest="dense", action="store_true", help="measure at 3840x2160 alone")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if arguments.dense:
        os.environ["QT_SCALE_FACTOR"] = "2"
    with tempfile.TemporaryDirectory() as home:
        os.environ["TTR_QT_HOME"] = home
        theme.install(QApplication([]))
        met = alone(arguments.map, arguments.seconds) + in_game(arguments.map, arguments.seconds)
        finish_errands()
    if not arguments.dense:
        # The density is fixed when Qt starts.
        met.append(subprocess.call([sys.executable, "-m", __spec__.name, *sys.argv[1:], "--4k"]) == 0)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
