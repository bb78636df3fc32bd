"""Touches go in at the window, as a touch screen's or a trackpad's driver would deliver them."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller, QToolTip, QVBoxLayout

from tests.ui import driving as d
from tests.ui.game.watching import button, searching
from tests.ui.scenes.game import late_game
from ttr_qt.engine import DrawBlind, affordable_routes
from ttr_qt.ui.board.marks import Emphasis
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit import Button, Scroller, Sheet

NO_BUTTON, PLAIN = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture(scope="module")
def glass(qapp):
    return QTest.createTouchDevice()


def touch(device, widget, step, *points):
    window = widget.window()
    fingers = QTest.touchEvent(window.windowHandle(), device, False)
    for finger, point in enumerate(points):
        getattr(fingers, step)(finger, widget.mapTo(window, point), window.windowHandle())
    fingers.commit()
    d.settle()


def tap(device, widget, point=None):
    for step in ("press", "release"):
        touch(device, widget, step, point or widget.rect().center())


def slide(device, widget, *strokes, until=lambda: True):
    """Each stroke is one finger's start and how far it goes."""
    touch(device, widget, "press", *(start for start, _ in strokes))
    for part in (0.5, 0.75, 1):
        QTest.qWait(5)
        touch(device, widget, "move", *(start + way * part for start, way in strokes))
    d.until(until)
    touch(device, widget, "release", *(start + way for start, way in strokes))


def near(one, other):
    return (one - other).manhattanLength() <= 4


def test_a_whole_move_is_made_by_taps(sit, glass):
    table = sit()
    table.give_hand(locomotive=4)
    table.show()
    board = table.screen.board
    route = next(
        each for each in affordable_routes(table.game.view(0)) if len(table.board.parallels[each]) == 1
    )
    tap(glass, board.viewport(), board.route_point(route))
    tap(glass, table.screen.popup(PaymentPopup).yes)
    assert [move.route for move in table.played] == [route]


def test_two_fingers_pinch_and_one_drags_and_neither_chooses_anything(sit, glass):
    board = sit().screen.board
    chosen = []
    for signal in (board.route_clicked, board.city_clicked, board.blank_clicked):
        signal.connect(lambda *_: chosen.append(True))
    city = min(range(40), key=lambda each: (board.city_point(each) - board.rect().center()).manhattanLength())
    middle, apart = board.city_point(city), QPoint(50, 0)
    slide(glass, board.viewport(), (middle - apart, -apart), (middle + apart, apart))
    assert board.zoom == pytest.approx(2) and near(board.city_point(city), middle)
    slide(glass, board.viewport(), (middle, QPoint(80, -60)))
    assert near(board.city_point(city), middle + QPoint(80, -60))
    slide(glass, board.viewport(), (middle - apart * 3, apart * 2), (middle + apart * 3, apart * -2))
    assert board.zoom == 1 and not chosen


def test_a_tap_counts_once_though_windows_repeats_it_as_a_click(sit, glass):
    board = sit().screen.board
    chosen, at, left = [], board.city_point(3), Qt.MouseButton.LeftButton
    board.city_clicked.connect(chosen.append)
    tap(glass, board.viewport(), at)
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, NO_BUTTON)):
        QApplication.sendEvent(board.viewport(), QMouseEvent(kind, at, at, left, held, PLAIN, glass))
    assert chosen == [3]


def test_a_touch_shows_what_pointing_would_and_a_long_one_shows_the_tip(sit, glass):
    table = sit(late_game())
    screen = table.screen
    tap(glass, screen.players[1])
    assert {spot.which for spot in screen.board.marked(Emphasis.HIGHLIGHT)} & set(
        table.game.players[1].routes
    )
    tap(glass, screen.hand.stacks[0])
    assert not screen.board.marked(Emphasis.HIGHLIGHT)
    deck = screen.market.deck
    touch(glass, deck, "press", deck.rect().center())
    d.until(QToolTip.isVisible)
    assert QToolTip.text() == deck.toolTip()
    touch(glass, deck, "release", deck.rect().center())
    assert not table.played and not deck.isDown()
    tap(glass, deck)
    assert table.played == [DrawBlind()]


def test_a_list_scrolls_under_a_finger_and_only_a_tap_picks_from_it(sit, glass):
    table = sit()
    tap(glass, button(table.screen, "Find"))
    cities = searching(table.screen).list
    slide(
        glass, cities.viewport(), (QPoint(40, 400), QPoint(0, -240)), until=cities.verticalScrollBar().value
    )
    assert searching(table.screen)
    QScroller.scroller(cities.viewport()).stop()
    tap(glass, cities.viewport())
    assert not searching(table.screen) and table.screen.board.marked(Emphasis.HIGHLIGHT)


def test_scrolling_a_page_does_not_press_the_button_that_travels_with_the_finger(open_window, glass):
    sheet, rows, pressed = Sheet(open_window(), "Buttons"), QVBoxLayout(), []
    buttons = [Button(str(number)) for number in range(40)]
    for each in buttons:
        each.setMinimumHeight(200)
        each.clicked.connect(lambda: pressed.append(True))
        rows.addWidget(each)
    sheet.body.addWidget(page := Scroller(rows))
    page.setFixedHeight(450)
    sheet.open()
    d.settle()
    slide(glass, page.viewport(), (QPoint(100, 380), QPoint(0, -120)), until=page.verticalScrollBar().value)
    assert not pressed and not any(button.isDown() for button in buttons)


def test_fingers_resting_on_a_macs_trackpad_are_no_taps(sit):
    board = sit().screen.board
    chosen = []
    board.city_clicked.connect(chosen.append)
    able = QInputDevice.Capability.Position | QInputDevice.Capability.MouseEmulation
    tap(
        QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad, able), board.viewport(), board.city_point(3)
    )
    assert not chosen


def gesture(board, kind, value=0.0, delta=(0, 0)):
    window = board.window()
    at = QPointF(board.mapTo(window, board.rect().center()))
    device = QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(kind, device, 2, at, at, window.mapToGlobal(at), value, QPointF(*delta))
    QApplication.sendEvent(window.windowHandle(), event)


def wheel(board, angle, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase, held=PLAIN):
    window = board.window()
    at = QPointF(board.mapTo(window, board.rect().center()))
    event = QWheelEvent(
        at, window.mapToGlobal(at), QPoint(*pixels), QPoint(*angle), NO_BUTTON, held, phase, False
    )
    QApplication.sendEvent(window.windowHandle(), event)


def test_a_trackpads_smallest_steps_add_up(sit):
    board, kinds = sit().screen.board, Qt.NativeGestureType
    for _ in range(100):
        gesture(board, kinds.ZoomNativeGesture, 0.0005)
    assert board.zoom == pytest.approx(1.0005**100)
    gesture(board, kinds.SmartZoomNativeGesture)
    assert board.zoom == 1
    # Windows reports a pinch as a wheel with Ctrl.
    for _ in range(120):
        wheel(board, (0, 1), held=Qt.KeyboardModifier.ControlModifier)
    assert board.zoom == pytest.approx(1.3)

    start = board.city_point(3)
    wheel(board, (0, 0), phase=Qt.ScrollPhase.ScrollBegin)
    wheel(board, (20, 0), (10, 0), Qt.ScrollPhase.ScrollUpdate)
    for _ in range(80):
        wheel(board, (0, 1), phase=Qt.ScrollPhase.ScrollUpdate)
    wheel(board, (0, 0), phase=Qt.ScrollPhase.ScrollEnd)
    gesture(board, kinds.PanNativeGesture, delta=(15, 0))
    assert board.zoom == pytest.approx(1.3) and near(board.city_point(3), start + QPoint(25, 10))
