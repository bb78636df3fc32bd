"""The `ttr-qt` command, printing a JSON line whenever what its window shows changes.

Each line on its input is something to do: `minimize`, `close`, `find` and what to mark in the scorer, or the
name of a button to click.
"""

import json
import os
import queue
import subprocess
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.driving import click, enter, until, words
from ttr_qt.cli import main
from ttr_qt.storage.settings import change_settings
from ttr_qt.ui.window import MainWindow


class Copy:
    """One that is running."""

    def __init__(self, *arguments, folder=None, english=True):
        if english:
            # Or it would speak the language of the computer that runs the tests.
            change_settings(language="en")
        command = [sys.executable, "-m", __name__, *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
        self.process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.sights = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self.sights.append(json.loads(line))

    def shows(self, **wanted):
        return until(lambda: self.sights and wanted.items() <= self.sights[-1].items())

    def says(self, text):
        return until(lambda: self.sights and text in self.sights[-1]["words"])

    def do(self, order):
        print(order, file=self.process.stdin, flush=True)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()


def obey(window, order):
    if order == "minimize":
        window.showMinimized()
    elif order == "close":
        window.close()
    elif order.startswith("find "):
        enter(window, "Find by city", order.removeprefix("find "))
    else:
        click(window, order)


def watched_exec(app):
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
    window.preferences.change(name="Host", speed=0.0, muted=True)
    orders, last = queue.SimpleQueue(), None

    def look():
        nonlocal last
        if not orders.empty():
            obey(window, orders.get())
        now = {"screen": type(window.current).__name__, "minimized": window.isMinimized()}
        if (now := now | {"words": words(window)}) != last:
            print(json.dumps(last := now), flush=True)

    threading.Thread(target=lambda: [orders.put(line.strip()) for line in sys.stdin], daemon=True).start()
    timer = QTimer(interval=30, timeout=look)
    timer.start()
    return plain_exec()


if __name__ == "__main__":
    plain_exec, QApplication.exec = QApplication.exec, watched_exec
    sys.exit(main())
