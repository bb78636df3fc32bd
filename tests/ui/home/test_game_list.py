"""The list of games on the first screen, by mouse and keyboard."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QScrollBar

from tests.play.sessions import sessions  # noqa: F401
from tests.play.test_game_list import early_and_late, put, written_in_order  # noqa: F401
from tests.ui import driving as d
from tests.ui.window.test_window import activate, key
from ttr_qt.storage.extras import change_extras
from ttr_qt.storage.games import recent_games
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.saves import remember
from ttr_qt.ui.home.game_stub import STUB_HEIGHT, GameStub, standing_words, when_words
from ttr_qt.ui.kit import Scroller
from ttr_qt.ui.kit.errands import errand, finish_errands


def stubs(window, count=1):
    return d.until(lambda: len(found := d.shown(window, GameStub)) == count and found)


def beside(window, action):
    (button,) = (each for each in d.shown(window, QAbstractButton) if each.text() == action)
    d.press(window, button)


def test_a_game_is_named_and_removed_with_the_mouse(home, windows):
    path = put("missed-end.ttr", home / "saves")
    window = windows("Host")
    assert stubs(window)[0].accessibleName().endswith("Red, Blue, Green. Won by Blue · not all saw it")
    d.click(window, "All games…")
    beside(window, "Name…")
    d.enter(window, "The game’s name", "<b>Sunday</b>")
    d.until(lambda: stubs(window)[0].accessibleName().startswith("<b>Sunday</b>"))
    beside(window, "Remove…")
    assert "replay are deleted" in d.words(window) and "missed the end" in d.words(window)
    d.click(window, "Cancel")
    finish_errands()
    assert path.exists()
    beside(window, "Remove…")
    d.click(window, "Remove")
    d.until(lambda: d.sheet(window) is None and not d.shown(window, GameStub))
    assert not path.exists()
    assert "All games…" not in [button.text() for button in d.shown(window, QAbstractButton)]


@pytest.mark.parametrize("size", ["normal", "larger"])
def test_a_few_games_need_no_scrolling_at_any_text_size(home, windows, size):
    put("mid-game.ttr", home / "saves")
    for name in "ab":
        (home / "saves" / f"{name}.ttr").touch()
    window = windows("Host")
    window.preferences.change(text_size=size)
    d.click(window, "All games…")
    stubs(window, 3)
    assert d.sheet(window).findChild(Scroller).verticalScrollBar().maximum() == 0


def test_a_game_is_named_and_removed_with_the_keyboard(home, windows, tmp_path):
    remember(path := put("mid-game.ttr", tmp_path))
    window = windows("Host")
    activate(window)
    (stub,) = stubs(window)
    d.find(window, "About").setFocus()
    key(window, Qt.Key.Key_Tab)
    assert stub.hasFocus()
    key(window, Qt.Key.Key_F2)
    d.enter(window, "The game’s name", "Sunday")
    d.until(lambda: stubs(window)[0].game.name == "Sunday")
    key(window, Qt.Key.Key_Delete)
    assert f"stays at {path}" in d.words(window)
    key(window, Qt.Key.Key_Tab)
    key(window, Qt.Key.Key_Return)
    d.until(lambda: not d.find(window, "Continue").isEnabled())
    assert path.exists() and not recent_games()
    assert window.current.isAncestorOf(QApplication.focusWidget())


def test_a_stubs_menu_removes_a_seat_once_no_running_copy_holds_it(home, windows):
    held = HeldFile(put("mid-game-green.seat", home / "seats"))
    window = windows("Host")

    def remove():
        (stub,) = stubs(window)
        assert stub.accessibleName().endswith("Return as Green")
        at = stub.rect().center()
        QApplication.sendEvent(
            stub, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, stub.mapToGlobal(at))
        )
        menu = stub.findChild(QMenu)
        QTest.mouseClick(
            menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[-1]).center()
        )
        d.until(lambda: "one-time code" in d.words(window))
        d.click(window, "Remove")

    remove()
    d.until(lambda: "open in a running copy" in d.words(window))
    d.click(window, "OK")
    held.release()
    remove()
    d.until(lambda: not held.path.exists())


@pytest.mark.parametrize(
    ("fixture", "folder", "way_back"),
    [("mid-game-blue.seat", "seats", "“New computer”"), ("mid-game.ttr", "saves", "another copy")],
)
def test_a_damaged_file_is_named_with_its_cause_and_the_way_back(home, windows, fixture, folder, way_back):
    path = put(fixture, home / folder)
    path.write_bytes(path.read_bytes()[:-9])
    window = windows("Host")
    (stub,) = stubs(window)
    assert "truncated" in stub.accessibleName() and not d.find(window, "Continue").isEnabled()
    d.press(window, stub)
    assert all(words in d.words(window) for words in (fixture, "truncated", way_back))
    d.click(window, "Remove…")
    d.click(window, "Remove")
    d.until(lambda: not path.exists() and not d.shown(window, GameStub))


def test_a_seat_that_has_moved_says_so_and_can_be_tried_again(home, windows):
    put("mid-game-blue.seat", home / "seats")
    change_extras(recent_games()[0].game_id, seat_moved=True)
    window = windows("Host")
    assert stubs(window)[0].accessibleName().endswith("Seat moved · try to return")
    assert d.find(window, "Continue").isEnabled()


@pytest.mark.parametrize(
    ("winners", "words"), [((0, 2), "Red and Green"), ((0, 1, 2), "Red, Blue and Green")]
)
def test_a_tie_names_every_winner(home, qapp, winners, words):
    put("missed-end.ttr", home / "saves")
    assert standing_words(replace(recent_games()[0], winners=winners)).startswith(f"Won jointly by {words} ·")


def test_tab_scrolls_to_the_oldest_of_many_games_and_the_list_keeps_its_place(home, windows):
    paths = [put("mid-game.ttr", home / "saves"), *(home / "saves" / f"{n}.ttr" for n in range(24))]
    for path in paths[1:]:
        path.touch()
    written_in_order(*paths)
    window = windows("Host")
    activate(window)
    d.click(window, "All games…")
    *_, damaged, oldest = stubs(window, 25)
    for _ in range(2 * 24):
        key(window, Qt.Key.Key_Tab)
    assert oldest.hasFocus()
    damaged.setFocus()
    key(window, Qt.Key.Key_Delete)
    d.click(window, "Remove")
    oldest = stubs(window, 24)[-1]
    assert oldest.hasFocus()
    d.press(window, oldest)
    d.until(lambda: d.state(window) and d.state(window).save_path == paths[0])


@pytest.mark.parametrize(("answer", "moves"), [("Go back to move 4", 4), ("Go on from move 8", 8)])
def test_opening_an_earlier_save_asks_which_is_meant(early_and_late, windows, answer, moves):  # noqa: F811
    written_in_order(*reversed(early_and_late))
    window = windows("Host")
    early, late = stubs(window, 2)
    assert "Move 4 · " in early.accessibleName() and "Move 8 · " in late.accessibleName()
    d.press(window, early)
    d.click(window, answer)
    assert d.until(lambda: d.state(window) and d.state(window).perspectives)[0].view.moves == moves


def test_the_window_goes_on_while_files_are_read_and_a_late_one_does_not_take_it_over(home, windows):
    path, disk = put("missed-end-blue.ttr", home / "saves"), threading.Event()
    errand(disk.wait)
    try:
        window = windows("Host")
        window.open_file(path)
        assert d.showing(window) == "HomeScreen" and not d.shown(window, GameStub)
        d.click(window, "Cancel")
        d.click(window, "Score a cardboard game")
    finally:
        disk.set()
    finish_errands()
    d.settle()
    assert d.showing(window) == "ScorerScreen"


@pytest.mark.parametrize("fixture", ["mid-game.ttr", "missed-end.ttr"])
def test_continue_takes_a_click_before_the_list_has_been_read(home, windows, fixture):
    path, disk = put(fixture, home / "saves"), threading.Event()
    errand(disk.wait)
    try:
        window = windows("Host")
        d.click(window, "Continue")
        d.until(lambda: "Opening the game…" in d.words(window))
    finally:
        disk.set()
    if fixture == "mid-game.ttr":
        d.until(lambda: d.state(window) and d.state(window).save_path == path)
    else:
        d.until(lambda: "No unfinished game" in d.words(window))
        d.click(window, "OK")
        d.until(lambda: not d.find(window, "Continue").isEnabled())


def test_continue_is_not_offered_to_someone_who_has_never_played(home, windows):
    errand((disk := threading.Event()).wait)
    try:
        assert not d.find(windows("Host"), "Continue").isEnabled()
    finally:
        disk.set()


def test_of_hundreds_of_games_only_those_near_sight_have_rows(home, windows):
    paths = [put("mid-game.ttr", home / "saves"), *(home / "saves" / f"{n}.ttr" for n in range(199))]
    for path in paths[1:]:
        path.touch()
    written_in_order(*paths)
    window = windows("Host")
    d.click(window, "All games…")
    (bar,) = d.until(lambda: d.shown(window, QScrollBar))
    bar.setValue(bar.maximum())
    oldest = d.until(
        lambda: next((each for each in d.shown(window, GameStub) if not each.game.unreadable), None)
    )
    assert len(d.shown(window, GameStub)) < 60
    d.press(window, oldest)
    d.until(lambda: d.state(window) and d.state(window).save_path == paths[0])


def test_a_host_is_reminded_that_not_everyone_saw_the_end(home, windows):
    put("missed-end.ttr", home / "saves")
    window = windows("Host")
    assert stubs(window)[0].accessibleName().endswith("not all saw it")
    d.click(window, "Host a table")
    d.click(window, "Open that table")
    d.until(lambda: window.table and d.state(window).invitation)
    assert d.state(window).verdict.audit == "gaps"


def test_a_long_title_takes_the_room_of_the_date(qtbot, home, monkeypatch):
    written = []

    class Notary(QPainter):
        def drawText(self, *what):
            written.append(what[-1])

    monkeypatch.setattr("ttr_qt.ui.home.game_stub.QPainter", Notary)
    put("missed-end.ttr", home / "saves")
    qtbot.addWidget(stub := GameStub(replace(recent_games()[0], map_title="Europe (Europa 1912)")))
    stub.resize(256, STUB_HEIGHT)
    stub.grab()
    assert {"Europe (Europa 1912)", when_words(stub.game)} <= set(written)
