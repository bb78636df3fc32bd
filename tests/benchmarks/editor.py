"""How long the editor's frames take at 1920x1080 with software rendering, while cities are dragged on Europe.

    python -m tests.benchmarks.editor [--drags N]

The busiest cities are each dragged round a circle in 120 moves, one to a frame. A frame is one pass of the
event loop in which the map was painted. Those of a drag count from the one that lifts the city. The drop,
which makes the change, is measured apart. CPU time is the whole program's, with its other threads.
"""

import argparse
import itertools
import math
import os
import sys
import tempfile

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.frames import Meter, report
from tests.ui import driving as d
from tests.ui.editor.making import LEFT, Maker
from ttr_qt.ui.kit import theme

LIMIT_MS, MOVES = 16, 120


def drag(maker, meter, name):
    """The frames of the drag, and those of the drop."""

    def act(deed):
        """In the one pass that there is time for."""
        return meter.run((deed() or 1 for _ in itertools.count()), 0.001)

    start, frames = maker.pixel(name), []
    QTest.mousePress(maker.handle, LEFT, pos=start)
    for step in range(3, MOVES + 3):
        turn = step * math.tau / MOVES
        at = start + QPoint(round(90 * (math.cos(turn) - 1)), round(90 * math.sin(turn)))
        frames += act(lambda at=at: QTest.mouseMove(maker.handle, at))
    return frames, act(lambda: QTest.mouseRelease(maker.handle, LEFT, pos=at))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--drags", type=int, default=10)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TTR_QT_HOME=home, TTR_QT_LOOPBACK="1")
        theme.install(QApplication([]))
        window = d.open_window()
        window.resize(1920, 1080)
        maker = Maker(window).copy("Europe")
        board, meter = maker.board, Meter(maker.bench.board.viewport())
        busiest = sorted(range(len(board.cities)), key=lambda city: -len(board.routes_at[city]))
        dragging, dropping = [], []
        for city in busiest[: arguments.drags]:
            maker.bench.board.sharpen()
            maker.problems()
            meter.run(itertools.repeat(1), 0.5)
            before, (frames, drop) = maker.blueprint, drag(maker, meter, board.cities[city].name)
            assert maker.blueprint.sketch.cities[city] != before.sketch.cities[city]
            assert len(frames) >= MOVES - 1
            dragging += frames
            dropping += drop
        d.shut(window)
    report("dragging a city", dragging, LIMIT_MS)
    report("dropping it", dropping, math.inf)
    cpu = sorted(cpu for _, cpu in dragging)
    return 0 if cpu[math.ceil(len(cpu) * 0.99) - 1] < LIMIT_MS else 1


if __name__ == "__main__":
    sys.exit(main())
