"""Working a window as a player would: by what it says, with the mouse and the keyboard."""

import math
import time
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)
from shiboken6 import isValid

from ttr_qt.bots import make_bot
from ttr_qt.storage.settings import read_settings
from ttr_qt.table.state import Connecting, Finished, InGame, Playing
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.kit.language import map_words, tr
from ttr_qt.ui.loading import FOR_THE_SCREENS, load, missing
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.window import MainWindow


def load_screens():
    """As the program does in its first second. From then on, a click opens its screen at once."""
    load(FOR_THE_SCREENS, QApplication.instance(), lambda: None)
    until(lambda: not missing(FOR_THE_SCREENS))


def open_window(name="Host"):
    load_screens()
    preferences = Preferences()
    preferences.change(speed=0.0, muted=True, name=name, spare_key="no")
    window = MainWindow(preferences)
    window.resize(1280, 720)
    window.show()
    settle()
    return window


def go_home(window):
    """Without the question that a player would be asked. Its session has let go of its port and files."""
    window.show_home()
    finish_errands()
    settle()


def vanish(window):
    """As a host whose battery has died: its guests are told nothing."""
    window.table.visit.close()
    # Closed before the window leaves, or its "stop for today" could still reach them.
    finish_errands()
    go_home(window)


def shut(window):
    go_home(window)
    window.close()
    window.deleteLater()
    finish_errands()
    settle()


def paint_again(window):
    """Turns its updates on. Qt would never again paint one that was due a painting while they were off."""
    window.setUpdatesEnabled(True)
    window.repaint()


def stored_settings():
    finish_errands()
    return read_settings()


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        settle()
        if result := condition():
            settle()
            # That pass may have replaced the very widgets that were found.
            if all(map(isValid, result if isinstance(result, list | tuple | set) else [result])):
                return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def sheet(window):
    """The one on top, if any."""
    top = None
    widget = window.childAt(window.width() - 2, window.height() - 2)
    while widget is not None and top is None:
        top, widget = (widget if isinstance(widget, Sheet) else None), widget.parentWidget()
    return top


def shown(window, kind=QWidget):
    return [widget for widget in (sheet(window) or window).findChildren(kind) if widget.isVisible()]


def words(window):
    return "\n".join(label.text() for label in shown(window, QLabel))


def find(window, name, kind=QAbstractButton):
    """Waits for the control of this text or accessible name, or of its translation."""

    def named():
        for widget in shown(window, kind):
            names = {widget.accessibleName(), isinstance(widget, QAbstractButton) and widget.text()}
            if names & {name, tr(name)}:
                return widget
        return None

    return until(named)


def click(window, name):
    press(window, find(window, name))


def press(window, button):
    """Through the window, so that a button that is covered or off the screen does not get it."""
    until(button.isEnabled)
    point = button.mapTo(window, button.rect().center())
    if button.inherits("QCheckBox"):
        point.setX(button.mapTo(window, button.rect().topLeft()).x() + 12)
    assert window.childAt(point) is button
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()


def write(window, name, text):
    field = find(window, name, QLineEdit)
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    return field


def enter(window, name, text):
    QTest.keyClick(write(window, name, text), Qt.Key.Key_Return)
    settle()


def choose(window, name, text):
    box = find(window, name, QComboBox)
    row = max(box.findText(each) for each in (text, tr(text), map_words(text)))
    assert row >= 0
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    settle()


def pick_file(window, path):
    dialog = until(
        lambda: next((each for each in window.findChildren(QFileDialog) if each.isVisible()), None)
    )
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    settle()


def state(window):
    """A hosted table opens a moment before its session's first report, which this waits for."""
    if window.table and (visit := window.table.visit).host and isinstance(visit.state, Connecting):
        until(lambda: not isinstance(visit.state, Connecting))
    return window.table and window.table.visit.state


def showing(window):
    """The name of the screen's class."""
    return type(window.table.current if window.table else window.current).__name__


def host_a_table(window):
    click(window, "Host a table")
    if until(
        lambda: showing(window) == "LobbyScreen" or tr("Back to the last table?") in words(window)
    ) and sheet(window):
        click(window, "Lay a new table")
    return until(lambda: showing(window) == "LobbyScreen" and state(window).invitation)


def knock(window, invitation, action="Join by address"):
    click(window, "Join a table")
    write(window, "Address", f"127.0.0.1:{invitation.port}")
    click(window, action)


def join(window, invitation, action="Join by address"):
    knock(window, invitation, action)
    # A code that the window remembers is not asked for.
    until(lambda: state(window) or (sheet(window) and shown(window, QLineEdit)))
    if not state(window):
        enter(window, "Code", invitation.code)
    until(lambda: state(window))


def come_by_code(window, invitation, code):
    knock(window, invitation)
    enter(window, "Code", code)
    until(lambda: state(window))


def start(host, *guests):
    click(host, "Start the game")
    until(lambda: all(showing(window) == "GameScreen" for window in (host, *guests)))


def open_menu(window):
    window.table.current.menu_requested.emit()
    settle()


def make_move(window, seat):
    mine = state(window).perspectives[seat]
    move = make_bot("easy", Random(mine.view.moves)).choose(mine.view, mine.history)
    return window.table.visit.session.play(seat, move, mine.view.moves)


def play_on(windows, *, moves=math.inf):
    """An easy bot moves for the people at these windows: to the end, or to this move."""
    answers = {}

    def step():
        if not all(isinstance(state(window), InGame) for window in windows):
            return False
        views = [
            (window, state(window).perspectives[seat].view)
            for window in windows
            for seat in state(window).mine
        ]
        if all(view.moves >= moves for _, view in views):
            return True
        for window, view in views:
            asked = isinstance(state(window), Playing) and view.seat in state(window).to_move
            answer = answers.get((view.seat, view.moves))
            if asked and view.moves < moves and (answer is None or (answer.done() and answer.exception())):
                answers[view.seat, view.moves] = make_move(window, view.seat)
        return all(isinstance(state(window), Finished) and state(window).record for window in windows)

    until(step, 200)
