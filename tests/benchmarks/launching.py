"""Running the real program under a script that clicks as a player would.

A script is a generator that yields the seconds until it goes on, so the program's own event loop does all the
running. Nothing of the program is imported here, as its loading is a part of what is measured.
"""

import os
import sys
import time

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsView


def launch(script):
    """`script` is given the window as the event loop begins."""
    from ttr_qt.cli import main

    def scripted_exec(app):
        (window,) = (each for each in app.topLevelWidgets() if each.isVisible())
        follow(script(window), window)
        return plain_exec()

    plain_exec, QApplication.exec = QApplication.exec, scripted_exec
    return main([])


def follow(steps, window):
    """Closes the window at their end."""

    def step():
        try:
            timer.start(round(1000 * next(steps)))
        except StopIteration:
            window.close()
        except Exception:
            sys.__excepthook__(*sys.exc_info())
            os._exit(1)

    timer = QTimer(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=step)
    step()


def until(condition, pause=0.02):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        yield pause
    return result


def button(window, name):
    """The one of this text or accessible name, if it is enabled and nothing covers it."""
    for each in window.findChildren(QAbstractButton):
        named = name in (each.text(), each.accessibleName())
        if named and each.isEnabled() and window.childAt(each.mapTo(window, each.rect().center())) is each:
            return each
    return None


def press(widget):
    """It goes in at the window, and so through the program's filters."""
    window, left = widget.window(), Qt.MouseButton.LeftButton
    at = QPointF(widget.mapTo(window, widget.rect().center()))
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, at, at, window.mapToGlobal(at), left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window.windowHandle(), event)


def unfolded_board(window):
    return next(
        (each for each in window.findChildren(QGraphicsView) if each.isVisible() and each.unfolded), None
    )


def installed(home, folder):
    """The environment of a program whose bytecode, once written, is kept in `folder`."""
    return os.environ | {
        "TTR_QT_HOME": str(home),
        "PYTHONPYCACHEPREFIX": os.environ.get("PYTHONPYCACHEPREFIX", str(folder)),
        "PYTHONDONTWRITEBYTECODE": "",
    }
