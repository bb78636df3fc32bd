"""From starting Python to the first screen painted, beside a bare PySide6 window of the same size."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

# Both programs leave as soon as the event loop is idle after their window's first painting.
_STOPWATCH = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

def stop():
    print(time.process_time(), flush=True)
    os._exit(0)

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, stop)
        return False

def watched_exec(app):
    watch = Watch()
    for window in app.topLevelWidgets():
        window.installEventFilter(watch)
    return plain_exec()

plain_exec, QApplication.exec = QApplication.exec, watched_exec
"""
PROGRAMS = {
    "bare": """
from PySide6.QtWidgets import QLabel
app = QApplication([])
window = QLabel("A window")
window.resize(app.primaryScreen().availableSize() * 0.88)
window.show()
app.exec()
""",
    "ttr-qt": "from ttr_qt.cli import main; main([])",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    times = {name: [] for name in PROGRAMS}
    with tempfile.TemporaryDirectory() as home:
        # An installed program has its bytecode, which the first, uncounted run writes.
        environment = os.environ | {
            "TTR_QT_HOME": home,
            "PYTHONPYCACHEPREFIX": home,
            "PYTHONDONTWRITEBYTECODE": "",
        }
        for _ in range(runs + 1):
            for name, program in PROGRAMS.items():
                began = time.perf_counter()
                cpu = subprocess.check_output([sys.executable, "-c", _STOPWATCH + program], env=environment)
                times[name].append((time.perf_counter() - began, float(cpu)))
    for index, kind in enumerate(("elapsed", "CPU")):
        bare, ours = (1000 * statistics.median(run[index] for run in times[name][1:]) for name in PROGRAMS)
        print(f"{kind}, median of {runs}: bare {bare:.0f} ms, ttr-qt {ours:.0f} ms, {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
