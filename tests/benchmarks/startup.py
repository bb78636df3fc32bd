"""How soon Continue works, beside a bare PySide6 window of the same size, and how soon it gives a board.

    xvfb-run -a -s "-screen 0 1920x1080x24" python -m tests.benchmarks.startup

Start-up runs from starting Python until the first screen is painted and has taken a click on Continue. Every
run then goes on, to prove that the click leads to the saved game. The board counts once it is painted with
its pieces and a move would be taken. Each run is a new process, and the first of each kind warms the caches.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.homes import lay_home
from tests.benchmarks.launching import installed

# Both programs go on as soon as the event loop is idle after their window's first painting.
_STOPWATCH = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

def stop():
    print(time.process_time(), flush=True)

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, lambda: painted(watched))
        return False

def watched_exec(app):
    watch = Watch()
    for window in app.topLevelWidgets():
        window.installEventFilter(watch)
    return plain_exec()

plain_exec, QApplication.exec = QApplication.exec, watched_exec
"""
_BARE = (
    _STOPWATCH
    + """
def painted(window):
    stop()
    os._exit(0)

from PySide6.QtWidgets import QLabel
app = QApplication([])
window = QLabel("A window")
window.resize(app.primaryScreen().availableSize() * 0.88)
window.show()
app.exec()
"""
)
# The program loads Qt in its own time and manner, and only then is the stopwatch put in.
_OURS = """
import sys

class Usher:
    def find_spec(self, name, *_):
        if name == "ttr_qt.ui.window":
            exec({stopwatch!r}, globals())

def painted(window):
    from tests.benchmarks.continuing import script
    from tests.benchmarks.launching import follow
    follow(script(window, {pause}, stop), window)

sys.meta_path.insert(0, Usher())
from ttr_qt.cli import main
sys.exit(main([]))
"""


def run(program, environment):
    """The seconds, elapsed and of CPU, until it stops the watch, and what else it has to say."""
    began = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        cpu = float(process.stdout.readline())
        elapsed, rest = time.perf_counter() - began, process.stdout.read()
    assert not process.returncode
    return (elapsed, cpu), json.loads(rest or "null")


def resume(game, pause, environment):
    started, board = run(_OURS.format(stopwatch=_STOPWATCH, pause=pause), environment)
    view = game.perspectives[0].view
    trains = sum(len(player.routes) for player in view.players)
    assert board["shows"] == [game.game_id.hex(), view.moves, trains], board
    return started, board["seconds"]


def medians(runs):
    return [1000 * statistics.median(each) for each in zip(*runs[1:], strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=15)
    runs = range(parser.parse_args().runs + 1)
    with tempfile.TemporaryDirectory() as folder:
        environment = installed(home := Path(folder, "half"), folder)
        game = lay_home(home, cars=22)
        pairs = [(run(_BARE, environment)[0], resume(game, 0, environment)[0]) for _ in runs]
        bare, ours = map(medians, zip(*pairs, strict=True))
        for kind, theirs, mine in zip(("elapsed", "CPU"), bare, ours, strict=True):
            print(f"Start-up, {kind}: bare {theirs:.0f} ms, ttr-qt {mine:.0f} ms, {mine / theirs:.2f} times")
        environment = installed(home := Path(folder, "late"), folder)
        game = lay_home(home, cars=8)
        for pause, when in ((1, "a second after the first screen"), (0, "at once")):
            elapsed, cpu = medians([resume(game, pause, environment)[1] for _ in runs])
            moves = game.perspectives[0].view.moves
            print(f"Continue to the board at move {moves}, clicked {when}: {elapsed:.0f} ms (CPU {cpu:.0f})")


if __name__ == "__main__":
    main()
