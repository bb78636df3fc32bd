"""A seeded monkey at the real window. It knows no screen: it works whatever it finds there.

A seed fixes its choices, but not the deal nor when other threads answer, so a failure lists what it did.
"""

import asyncio
import contextlib
import logging
import re
import socket
import sys
import threading
import time
import traceback
from collections import Counter
from random import Random
from unittest import mock

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, QThread, QTimer, QUrl, Slot
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget
from shiboken6 import isValid

from tests.ui import driving as d
from ttr_qt.storage.home import home
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import finish_errands

Key, Modifier, Mouse = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton

KEYS = [
    *[Key.Key_Tab, Key.Key_Return, Key.Key_Space] * 4,
    *[Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down] * 2,
    *(Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Backspace, Key.Key_Delete),
    *(Key.Key_Escape, Key.Key_Plus, Key.Key_Minus),
]
MODIFIERS = [*[Modifier.NoModifier] * 6, Modifier.ShiftModifier, Modifier.ControlModifier]
TEXTS = ["roma", "a", "w", "par wien", "Red", "Host", " ", "0", "999999", "-1", "127.0.0.1:0", "x" * 70]
TEXTS += ["<b>&amp;", "{name} %1 {", "Zürich", "東京", "\u202eשלום", "../..", "\\"]
SIZES = [(1000, 510), (1280, 720), (1366, 768), (1200, 900)]
# Only a hint: the monkey seldom presses these, and the search for a way out tries them first.
EXIT = re.compile(r"\b(leave|stop|discard|back|menu|done)\b", re.IGNORECASE)
_SCHEMES = ("http", "https", "file", "mailto")
_MOST_TRIES = 150


class _Browser(QObject):
    @Slot(QUrl)
    def ignore(self, url):
        pass


@contextlib.contextmanager
def cage():
    """Within it, only tables that this process opens can be called, and no URL or native dialog opens."""
    ports, browser = set(), _Browser()
    listen, connect = socket.socket.listen, asyncio.BaseEventLoop.create_connection

    def noted_listen(self, *backlog):
        listen(self, *backlog)
        if self.family in (socket.AF_INET, socket.AF_INET6):
            ports.add(self.getsockname()[1])

    async def fenced_connect(self, protocol, host=None, port=None, **options):
        if host not in ("127.0.0.1", "::1") or port not in ports:
            raise ConnectionRefusedError
        return await connect(self, protocol, host, port, **options)

    def unblock():
        # A menu or a dialog that runs a loop of its own would hold the monkey for ever.
        blocker = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if blocker and QThread.currentThread().loopLevel():
            blocker.close()

    watchman = QTimer(interval=200, timeout=unblock)
    no_native = Qt.ApplicationAttribute.AA_DontUseNativeDialogs
    with contextlib.ExitStack() as undo:
        undo.enter_context(mock.patch.dict("os.environ", TTR_QT_LOOPBACK="1"))
        undo.enter_context(mock.patch.object(socket.socket, "listen", noted_listen))
        undo.enter_context(mock.patch.object(asyncio.BaseEventLoop, "create_connection", fenced_connect))
        undo.callback(QApplication.setAttribute, no_native, QApplication.testAttribute(no_native))
        QApplication.setAttribute(no_native)
        for scheme in _SCHEMES:
            QDesktopServices.setUrlHandler(scheme, browser, "ignore")
            undo.callback(QDesktopServices.unsetUrlHandler, scheme)
        undo.callback(watchman.stop)
        watchman.start()
        yield


@contextlib.contextmanager
def no_errors(trail):
    """Fails on an error in any slot, thread or task, or in the log."""
    errors = []

    def note(error):
        errors.append(f"After {trail[-12:]}:\n{''.join(traceback.format_exception(error))}")

    class Handler(logging.Handler):
        def emit(self, record):
            errors.append(f"After {trail[-12:]}:\n{self.format(record)}")

    logging.getLogger().addHandler(handler := Handler(logging.ERROR))
    try:
        with (
            mock.patch.object(sys, "excepthook", lambda _, error, __: note(error)),
            mock.patch.object(sys, "unraisablehook", lambda hook: note(hook.exc_value)),
            mock.patch.object(threading, "excepthook", lambda hook: note(hook.exc_value)),
        ):
            yield
    finally:
        logging.getLogger().removeHandler(handler)
        if (log := home() / "logs" / "errors.log").exists():
            errors.append(log.read_text("utf-8"))
        assert not errors, f"{len(errors)} errors. The first:\n{errors[0]}"


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text or type(widget).__name__


def within_reach(window, kind=QWidget):
    """Each enabled widget that a click can land on, with a point where it does."""
    found = []
    for widget in window.findChildren(kind):
        if widget.isVisible() and widget.isEnabled() and widget.window() is window:
            middle = widget.rect().center()
            for spot in middle, QPoint(min(12, middle.x()), middle.y()):
                if window.childAt(point := widget.mapTo(window, spot)) is widget:
                    found.append((widget, point))
                    break
    return found


def sheets(window):
    return [each for each in window.findChildren(Sheet) if each.isVisible()]


def on_first_screen(window):
    return type(window.current).__name__ == "HomeScreen" and not sheets(window)


class Monkey:
    def __init__(self, window, seed, folder, trail):
        """It opens and saves files in `folder` alone, and notes what it does in `trail`."""
        self.window, self.random, self.folder, self.trail = window, Random(seed), folder, trail

    def play(self, steps):
        antics = {
            self._press_a_button: 30,
            self._click_a_widget: 20,
            self._click_anywhere: 8,
            self._press_a_key: 18,
            self._press_a_shortcut: 7,
            self._type: 9,
            self._drag: 3,
            self._scroll: 4,
            self._resize: 0.5,
        }
        for _ in range(steps):
            self._attend()
            if popup := QApplication.activePopupWidget():
                self._answer_popup(popup)
            elif sheets(self.window) and self.random.random() < 0.1:
                # Or a sheet with much to press, such as the rulebook, would keep it for good.
                self._key(Key.Key_Escape, Modifier.NoModifier)
            else:
                self.random.choices(list(antics), list(antics.values()))[0]()
            # Now and then the next event comes before the window has caught up with this one.
            if self.random.random() < 0.8:
                d.settle()

    def find_way_out(self):
        """By Esc and the buttons in sight alone, trying in each place whatever it has tried there least."""
        window, tried = self.window, Counter()
        for _ in range(_MOST_TRIES):
            finish_errands()
            d.settle()
            self._attend()
            if popup := QApplication.activePopupWidget():
                QTest.keyClick(popup, Key.Key_Escape)
                continue
            if on_first_screen(window):
                return
            place = (type(window.current).__name__, *map(name_of, sheets(window)))
            ways = {"Esc": None} | {name_of(each): at for each, at in within_reach(window, QAbstractButton)}
            way = min(ways, key=lambda name: (tried[place, name], not EXIT.search(name)))
            # Coming round again may only mean that another thread has yet to answer.
            time.sleep(0.05 * min(tried[place, way], 4))
            tried[place, way] += 1
            self.trail.append(f"out by {way}")
            if way == "Esc":
                QTest.keyClick(window.windowHandle(), Key.Key_Escape)
            else:
                QTest.mouseClick(window.windowHandle(), Mouse.LeftButton, pos=ways[way])
        raise AssertionError(f"No way out of {place}, which says:\n{d.words(window)}\n{self.trail[-30:]}")

    def _attend(self):
        window = self.window
        while (dialog := QApplication.activeModalWidget()) is not None:
            self._answer_dialog(dialog)
            d.settle()
        if not window.isVisible():
            self.trail.append("start again")
            window.show_home()
            window.show()
        if window.isFullScreen():
            # The offscreen screen is smaller than any that the game supports.
            d.settle()
            window.showNormal()
            d.settle()
        if not window.isActiveWindow() and not QApplication.activePopupWidget():
            window.activateWindow()
            d.settle()

    def _answer_dialog(self, dialog):
        # Let loose in a file dialog, it would rename and delete the user's files.
        if isinstance(dialog, QFileDialog) and self.random.random() < 0.7:
            files = sorted(each for each in self.folder.glob("[!.]*") if each.is_file())
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
                files = [self.folder / f"saved-{len(self.trail)}"]
            if files:
                path = self.random.choice(files)
                self.trail.append(f"choose {path.name}")
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()
        if isValid(dialog) and dialog.isVisible():
            dialog.reject()

    def _answer_popup(self, popup):
        key = self.random.choice([Key.Key_Down, Key.Key_Down, Key.Key_Up, Key.Key_Return, Key.Key_Escape])
        self.trail.append(f"{key.name} in a popup")
        QTest.keyClick(popup.focusWidget() or popup, key)

    def _anywhere(self, widget=None):
        widget = widget or self.window
        spot = QPoint(*(self.random.randrange(max(1, side)) for side in widget.size().toTuple()))
        return self._inside(widget.mapTo(self.window, spot))

    def _inside(self, point):
        right, bottom = self.window.width() - 1, self.window.height() - 1
        # To QTest, (0, 0) means the middle.
        return QPoint(max(1, min(point.x(), right)), max(1, min(point.y(), bottom)))

    def _click(self, point):
        under, handle = self.window.childAt(point), self.window.windowHandle()
        click = QTest.mouseDClick if self.random.random() < 0.1 else QTest.mouseClick
        button = Mouse.RightButton if self.random.random() < 0.05 else Mouse.LeftButton
        self.trail.append(f"{click.__name__} {button.name} {point.toTuple()} {under and name_of(under)[:40]}")
        QTest.mouseMove(handle, point)
        click(handle, button, pos=point)

    def _press_a_button(self):
        if buttons := within_reach(self.window, QAbstractButton):
            weights = [0.1 if EXIT.search(name_of(button)) else 1 for button, _ in buttons]
            self._click(self.random.choices(buttons, weights)[0][1])

    def _click_a_widget(self):
        """Large ones, such as boards and lists, have more to click on."""
        if widgets := [each for each, _ in within_reach(self.window) if not each.inherits("QLabel")]:
            weights = [(each.width() * each.height()) ** 0.5 for each in widgets]
            self._click(self._anywhere(self.random.choices(widgets, weights)[0]))

    def _click_anywhere(self):
        self._click(self._anywhere())

    def _key(self, key, modifiers):
        focus = QApplication.focusWidget()
        self.trail.append(f"{modifiers.name} {key.name} at {focus and name_of(focus)[:40]}")
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def _press_a_key(self):
        letter = Key(ord(self.random.choice("ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789")))
        key = letter if self.random.random() < 0.25 else self.random.choice(KEYS)
        self._key(key, self.random.choice(MODIFIERS))

    def _press_a_shortcut(self):
        keys = [each.shortcut()[0] for each in self.window.findChildren(QAction) if each.shortcuts()]
        # These would take it away from the screen that it was put on.
        away = [keys for action in self.window.actions() for keys in action.shortcuts()]
        weights = [0.1 if QKeySequence(each) in away else 1 for each in keys]
        if self.random.random() < sum(weights):
            chosen = self.random.choices(keys, weights)[0]
            self._key(chosen.key(), chosen.keyboardModifiers())

    def _type(self):
        if (fields := within_reach(self.window, QLineEdit)) and self.random.random() < 0.8:
            ((_, point),) = self.random.choices(fields, [field.width() ** 2 for field, _ in fields])
            QTest.mouseClick(self.window.windowHandle(), Mouse.LeftButton, pos=point)
            if self.random.random() < 0.7:
                self._key(Key.Key_A, Modifier.ControlModifier)
        text = self.random.choice(TEXTS)
        self.trail.append(f"type {text!r}")
        for letter in text if isinstance(QApplication.focusWidget(), QLineEdit) else text[:4]:
            key = Key(ord(letter.upper())) if letter.isascii() else Key.Key_unknown
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, self.window.windowHandle(), key, letter, Modifier.NoModifier
            )
        if self.random.random() < 0.5:
            self._key(Key.Key_Return, Modifier.NoModifier)

    def _drag(self):
        handle, start, end = self.window.windowHandle(), self._anywhere(), self._anywhere()
        self.trail.append(f"drag {start.toTuple()} {end.toTuple()}")
        QTest.mousePress(handle, Mouse.LeftButton, pos=start)
        for point in (start + end) / 2, end:
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, Mouse.LeftButton, pos=end)

    def _scroll(self):
        point, notches = self._anywhere(), self.random.choice([-5, -1, 1, 5])
        self.trail.append(f"scroll {notches} {point.toTuple()}")
        QTest.wheelEvent(self.window.windowHandle(), QPointF(point), QPoint(0, 120 * notches))

    def _resize(self):
        size = self.random.choice(SIZES)
        self.trail.append(f"resize {size}")
        self.window.resize(*size)
