"""Keys arrive as each system sends them: what the layout made of one, and the system's code for its place."""

from concurrent.futures import Future

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui import driving as d
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import searching
from ttr_qt.engine import DrawBlind, DrawFaceUp
from ttr_qt.ui.game.interaction import MoveRefused
from ttr_qt.ui.game.offer import OfferPopup

Held = Qt.KeyboardModifier
SYSTEMS = ("linux", "win32", "darwin")
# An XKB key code, a PC scan code and a Mac's virtual key, by what a US keyboard has there.
PLACES = {
    "1": (10, 0x02, 0x12),
    "2": (11, 0x03, 0x13),
    "3": (12, 0x04, 0x14),
    "6": (15, 0x07, 0x16),
    "0": (19, 0x0B, 0x1D),
    "W": (25, 0x11, 0x0D),
    "D": (40, 0x20, 0x02),
    "F": (41, 0x21, 0x03),
    "H": (43, 0x23, 0x04),
    "M": (58, 0x32, 0x2E),
    "/": (61, 0x35, 0x2C),
}


@pytest.fixture(params=SYSTEMS)
def system(request, pretend_to_be):
    pretend_to_be(request.param)
    return request.param


@pytest.fixture
def strike(system):
    def strike(widget, place, typed, held=Held.NoModifier, native=0):
        code = PLACES[place][SYSTEMS.index(system)]
        codes = (0, code) if system == "darwin" else (code, 0)
        event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), held, *codes, native, typed)
        QApplication.sendEvent(widget.window().windowHandle(), event)
        d.settle()

    return strike


def test_other_scripts_and_the_digit_row_go_by_place_and_latin_letters_by_print(sit, strike):
    table = sit()
    played = []
    table.play = lambda seat, move, _: played.append(move) or Future()
    for layout, place, typed, moves in (
        ("Russian", "D", "в", [DrawBlind()]),
        ("Greek", "D", "δ", [DrawBlind()]),
        ("Thai", "D", "ก", [DrawBlind()]),
        ("Dvorak", "H", "d", [DrawBlind()]),
        ("Dvorak", "D", "e", []),
        ("AZERTY", "2", "é", [DrawFaceUp(1)]),
        ("Czech", "1", "+", [DrawFaceUp(0)]),
    ):
        strike(table.screen, place, typed)
        assert played == moves, layout
        played.clear()
        table.screen.tell(MoveRefused())
        for popup in table.screen.popups:
            popup.dismiss()


def test_signs_keep_their_meaning_wherever_a_layout_puts_them(system, sit, strike):
    table = sit()
    board, asked = table.screen.board, []
    table.screen.table_requested.connect(lambda: asked.append("table"))
    strike(board, "1", "+", Held.ShiftModifier)
    strike(board, "1", "+", Held.ShiftModifier)
    close = board.zoom
    strike(board, "6", "-")
    assert 1 < board.zoom < close
    strike(board, "0", "à")
    assert board.zoom == 1

    alt_gr = {
        "linux": (Held.NoModifier, 0x80),
        "win32": (Held.ControlModifier | Held.AltModifier, 0),
        "darwin": (Held.AltModifier, 0),
    }[system]
    strike(board, "3", "#", *alt_gr)
    assert not table.played
    for stroke in (("W", "?", *alt_gr), ("/", "؟", Held.ShiftModifier)):
        strike(board, *stroke)
        (keys,) = table.screen.popups
        assert keys.accessibleName() == "Keys"
        keys.dismiss()
    strike(board, "W", ",")
    assert not asked
    strike(board, "W", "'")
    assert asked


def test_tickets_are_ticked_by_place_and_a_text_field_gets_what_was_typed(sit, strike):
    table = sit(StagedTable())
    ticket = table.screen.popup(OfferPopup).tickets[2]
    strike(ticket, "3", '"')
    assert ticket.isChecked()
    strike(ticket, "F", "а")
    for place, typed in (("D", "в"), ("2", "é")):
        strike(ticket, place, typed)
    assert searching(table.screen).field.text() == "вé"


def test_shortcuts_go_by_place_too_even_in_a_text_field(system, open_window, strike):
    window = open_window()
    d.click(window, "Settings")
    field = d.write(window, "Your name", "Ann")
    mute = Held.ControlModifier | (Held.ShiftModifier if system == "darwin" else Held.NoModifier)
    strike(window, "M", "ь", mute)
    assert not window.preferences.muted and field.text() == "Ann"
    d.click(window, "Done")
    d.click(window, "Score a cardboard game")
    assert not d.find(window, "Add Green").isHidden()
    strike(window, "3", '"', Held.ControlModifier)
    assert d.find(window, "Name for Green", QLineEdit)
