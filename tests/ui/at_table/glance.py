"""The `ttr-qt` command, which prints as JSON how its window came up, and closes it.

`GLANCE` holds what to do first: play at being `cocoa`, `loosen` the window, `put` it, `maximize` it.
"""

import json
import os
import sys
from types import SimpleNamespace

from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tests.ui.driving import settle
from ttr_qt import system
from ttr_qt.cli import main
from ttr_qt.ui.window import MainWindow


def launch_as_cocoa(app, double_clicked):
    """It sends every argument as a file to open, and Qt passes on those that it was not itself given."""
    for name in (*(word for word in sys.argv[1:] if word not in app.arguments()), *double_clicked):
        app.sendEvent(app, QFileOpenEvent(name))


def glance(app):
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
    settle()
    began_maximized = window.isMaximized()
    if "cocoa" in orders:
        launch_as_cocoa(app, orders["cocoa"])
    if "loosen" in orders:
        window.showNormal()
    settle()
    if "put" in orders:
        window.setGeometry(*orders["put"])
    if "maximize" in orders:
        window.showMaximized()
    settle()
    seen = {
        "began_maximized": began_maximized,
        "frame": window.frameGeometry().getRect(),
        "room": window.screen().availableGeometry().getRect(),
        "least": window.minimumSize().toTuple(),
        "screens": [screen.size().toTuple() for screen in app.screens()],
        "opened": opened,
    }
    print(json.dumps(seen))
    window.close()
    return 0


if __name__ == "__main__":
    orders, opened = json.loads(os.environ["GLANCE"]), []
    if "cocoa" in orders:
        system._PLATFORM = "darwin"
    starter = SimpleNamespace(open_file=lambda path: opened.append(path.name))
    MainWindow._start = lambda _, way: way(starter)
    QApplication.exec = glance
    sys.exit(main())
