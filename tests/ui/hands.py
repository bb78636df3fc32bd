"""What a player does to a screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from tests.ui.driving import settle
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import finish_errands


def leave_the_board_unpainted(screen):
    """It still takes clicks. Painting it is most of the time that these tests would take."""
    for board in screen.findChildren(BoardView):
        board.setUpdatesEnabled(False)


def show(qtbot, screen):
    qtbot.addWidget(screen)
    leave_the_board_unpainted(screen)
    screen.resize(1280, 720)
    with qtbot.waitActive(screen):
        screen.show()
        screen.activateWindow()
    screen.setFocus()
    return screen


def click_at(widget, point):
    """Through the window, so that the click goes to whatever lies on top there."""
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, point))


def click(widget):
    assert widget.isVisible()
    click_at(widget, widget.rect().center())


def button(screen, name):
    QApplication.processEvents()
    (found,) = (
        each
        for each in screen.findChildren(QAbstractButton)
        if each.isVisible() and name in (each.text(), each.accessibleName())
    )
    return found


def named(screen, beginning):
    """What is on show and has an accessible name that begins so."""
    QApplication.processEvents()
    parts = (each for each in screen.findChildren(QWidget) if each.isVisible())
    (found,) = (each for each in parts if each.accessibleName().startswith(beginning))
    return found


def catch_up():
    """Waits for the errands, and for their answers to be shown. An answer may begin another errand."""
    for _ in range(3):
        finish_errands()
        settle()


def press(key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget(), key, modifier)


def type_in(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def tab_to(widget):
    for _ in range(60):
        if widget.hasFocus():
            return
        press(Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {widget.accessibleName() or widget.text()}")


def sheet_text(screen):
    (sheet,) = (each for each in screen.findChildren(Sheet) if each.isVisible())
    return "\n".join(label.text() for label in sheet.findChildren(QLabel))
