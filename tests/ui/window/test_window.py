import gc
import os
import socket
import subprocess
import sys
import threading
import weakref

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollBar, QSpinBox

from tests.ui import driving as d
from ttr_qt.play.resuming import replay_ahead
from ttr_qt.storage.games import recent_games
from ttr_qt.storage.saves import read_save
from ttr_qt.system import on_macos
from ttr_qt.ui.app import wants_doubling
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.home.game_stub import GameStub
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, finish_errands
from ttr_qt.ui.loading import FOR_THE_SCREENS, load
from ttr_qt.ui.lobby.maps import MapChoice
from ttr_qt.ui.lobby.memory import usual_map
from ttr_qt.ui.mishaps import Mishaps
from ttr_qt.ui.poster.keeping import forget_poster, poster_behind, read_poster_ahead
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.window import MainWindow


def play_against_bots(window):
    d.click(window, "Play against bots")
    d.click(window, "All aboard!")
    d.until(lambda: d.showing(window) == "GameScreen")


def key(window, pressed, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(window.windowHandle(), pressed, modifier)
    d.settle()


def activate(window):
    window.activateWindow()
    d.until(window.isActiveWindow)


def test_two_clicks_lead_from_launch_to_a_game_and_continue_leads_back(window):
    play_against_bots(window)
    assert [place.bot for place in d.state(window).room.places] == [None, "easy", "gentle"]
    d.play_on([window], moves=8)
    d.until(lambda: d.state(window).perspectives[0].view.my_move)
    before = d.state(window).perspectives[0].view.sight
    d.open_menu(window)
    d.click(window, "Leave the game")
    (stub,) = d.until(lambda: d.shown(window, GameStub))
    assert "Host, Barnaby, Pipkin. Host to play" in stub.accessibleName()
    d.click(window, "Continue")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).perspectives[0].view.sight == before


def test_a_game_that_is_slow_to_open_says_so_and_a_second_click_begins_no_other(window):
    button, disk = d.find(window, "Guided first game"), threading.Event()
    errand(disk.wait)
    try:
        for _ in range(2):
            point = button.mapTo(window, button.rect().center())
            QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        d.until(lambda: "Opening the game…" in d.words(window))
    finally:
        disk.set()
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.sheet(window) is None
    assert len(recent_games()) == 1


def test_a_game_that_is_cancelled_while_the_program_loads_never_begins(window, monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    monkeypatch.setattr("ttr_qt.ui.starting.busy.FOR_THE_SCREENS", modules := (*FOR_THE_SCREENS, "colorsys"))
    QTest.mouseClick(d.find(window, "Guided first game"), Qt.MouseButton.LeftButton)
    QTest.keyClick(d.sheet(window), Qt.Key.Key_Escape)
    loaded = []
    load(modules, window, lambda: loaded.append(True))
    d.until(lambda: loaded)
    finish_errands()
    d.settle()
    assert (d.showing(window), d.sheet(window), recent_games()) == ("HomeScreen", None, [])


def test_a_table_that_is_cancelled_as_it_opens_is_closed(window, monkeypatch):
    opening = threading.Event()
    monkeypatch.setattr("ttr_qt.ui.starting.ways.usual_map", lambda name: opening.wait() and usual_map(name))
    try:
        d.click(window, "Host a table")
        d.until(lambda: window.findChild(Visit))
        visit = window.findChild(Visit)
        d.click(window, "Cancel")
    finally:
        opening.set()
    finish_errands()
    d.settle()
    assert (d.showing(window), d.sheet(window)) == ("HomeScreen", None)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", visit.session.state.invitation.port))


def test_two_presses_of_enter_start_a_game(window):
    activate(window)
    key(window, Qt.Key.Key_Return)
    key(window, Qt.Key.Key_Return)
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).mine == (0,)


def test_a_finished_game_leads_to_results_a_replay_and_a_rematch(window):
    d.click(window, "Play against bots")
    d.click(window, "Opponents: 1")
    d.click(window, "More choices…")
    d.find(window, "Cars each", QSpinBox).setValue(8)
    d.start(window)
    d.play_on([window])
    d.until(lambda: d.showing(window) == "ResultsScreen")
    results, first = window.table.current, d.state(window)
    results.replay.emit()
    (replay,) = d.until(lambda: [each for each in d.shown(window) if type(each).__name__ == "ReplayScreen"])
    replay.leave.emit()
    assert results.isVisible()
    results.play_again.emit()
    d.start(window)
    assert d.state(window).game_id != first.game_id
    assert [place.name for place in d.state(window).room.places] == ["Host", "Barnaby"]
    window.open_file(first.save_path)
    d.until(lambda: d.showing(window) == "ReplayScreen")


def test_save_a_copy_writes_a_game_that_open_resumes(window, tmp_path):
    play_against_bots(window)
    game_id = d.state(window).game_id
    d.open_menu(window)
    d.click(window, "Save a copy…")
    assert "every player’s cards" in d.words(window)
    d.click(window, "Save a copy…")
    d.pick_file(window, tmp_path / "evening")
    d.until((tmp_path / "evening.ttr").exists)
    window.show_home()
    d.click(window, "Open a saved game…")
    d.pick_file(window, tmp_path / "evening.ttr")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).game_id == game_id


def test_a_failed_save_holds_play_until_the_game_is_saved_elsewhere(window, home, tmp_path):
    play_against_bots(window)
    d.play_on([window], moves=5)
    d.until(lambda: d.state(window).perspectives[0].view.my_move)
    (home / "saves").rename(home / "moved")
    (home / "saves").write_text("a file where the folder should be")
    d.make_move(window, 0)
    d.until(lambda: "could not be saved" in d.words(window))
    key(window, Qt.Key.Key_Escape)
    d.click(window, "Try again")
    d.click(window, "Save elsewhere…")
    d.pick_file(window, tmp_path / "rescued.ttr")
    d.until(lambda: d.sheet(window) is None)
    assert not read_save(tmp_path / "rescued.ttr").finished


@pytest.mark.parametrize("content", [b"", b"<b>a letter</b>", None])
def test_a_file_that_is_no_game_is_refused_by_name_and_left_alone(window, tmp_path, content):
    path = tmp_path / "letter.ttr"
    if content is not None:
        path.write_bytes(content)
    window.open_file(path)
    d.until(lambda: "letter.ttr" in d.words(window))
    assert (path.read_bytes() if path.exists() else None) == content
    d.click(window, "OK")
    assert d.showing(window) == "HomeScreen"


def test_closing_the_window_asks_before_the_scorers_marks_are_lost(window):
    d.click(window, "Score a cardboard game")
    board = d.until(lambda: window.findChild(BoardView))
    QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.route_point(0))
    assert not window.close()
    d.click(window, "Discard")
    assert not window.isVisible()


def test_games_that_were_left_leave_no_board_in_memory(window):
    play_against_bots(window)
    board = weakref.ref(window.findChild(BoardView))
    gc.disable()
    try:
        window.show_home()
        d.until(lambda: board() is None)
    finally:
        gc.enable()
    assert not window.findChildren(BoardView)


def test_the_poster_and_the_cards_are_not_kept_while_they_are_out_of_sight(window):
    poster = weakref.ref(poster_behind(window))
    play_against_bots(window)
    assert poster() is None
    QPixmapCache.insert("a ticket", QPixmap(8, 8))
    window.show_home()
    assert not QPixmapCache.find("a ticket", QPixmap())


def test_the_poster_is_kept_for_the_next_launch_and_a_damaged_one_is_painted_anew(window, home, monkeypatch):
    def anew():
        forget_poster()
        read_poster_ahead()
        return poster_behind(window).convertToFormat(painted.format())

    painted = poster_behind(window)
    (kept,) = d.until(lambda: list(home.glob("cache/poster-*.kept")))
    with monkeypatch.context() as patch:
        patch.delattr("ttr_qt.ui.poster.scene.paint_poster")
        assert anew() == painted
    kept.write_bytes(kept.read_bytes()[:-1])
    assert anew() == painted


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("changed", [False, True])
def test_a_game_that_was_replayed_ahead_goes_on_from_its_file_as_it_now_is(window, changed):
    play_against_bots(window)
    saves = []
    for moves in (4, 9):
        d.play_on([window], moves=moves)
        d.until(lambda: d.state(window).perspectives[0].view.my_move)
        path = d.state(window).save_path
        saves.append((path.read_bytes(), d.state(window).perspectives[0].view))
    d.go_home(window)
    path.write_bytes(saves[0][0])
    assert replay_ahead(path).title == "Europe"
    content, view = saves[changed]
    path.write_bytes(content)
    window.open_file(path)
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).perspectives[0].view.sight == view.sight
    d.play_on([window], moves=14)


def test_settings_and_the_windows_size_are_remembered(window):
    d.click(window, "Settings")
    d.click(window, "Animation: Fast")
    d.click(window, "Sound")
    window.resize(window.minimumWidth(), 700)
    window.close()
    finish_errands()
    again = MainWindow(Preferences())
    assert (again.preferences.speed, again.preferences.muted) == (2.0, False)
    assert again.height() == 700


@pytest.fixture
def pc(pretend_to_be):
    """A Mac has other keys, and tests of its own. This must come before `window`."""
    if on_macos():
        pretend_to_be("linux")


def test_function_keys_give_full_screen_and_the_rules(pc, window):
    activate(window)
    key(window, Qt.Key.Key_F11)
    assert window.isFullScreen()
    key(window, Qt.Key.Key_F11)
    assert not window.isFullScreen()
    key(window, Qt.Key.Key_F1)
    assert "How to play" in d.words(window)
    key(window, Qt.Key.Key_Escape)
    assert d.sheet(window) is None


def test_every_chapter_of_the_rules_fits_the_smallest_screen(window):
    d.click(window, "Rules")
    book = d.sheet(window)
    for tab, chapter in zip(book.tabs, book.chapters, strict=True):
        d.press(window, tab)
        assert chapter.points[-1][1] in d.words(window)
        assert not d.shown(window, QScrollBar)


@pytest.mark.parametrize(
    "button", [None, "Play against bots", "Host a table", "Join a table", "Settings", "Rules"]
)
def test_tab_reaches_every_control_and_each_has_a_name(window, button):
    activate(window)
    if button is not None:
        d.click(window, button)
    if button == "Host a table":
        d.until(lambda: d.showing(window) == "LobbyScreen" and d.state(window).invitation)
    for maps in d.shown(window, MapChoice):
        d.until(lambda maps=maps: maps.count() > 1)
        finish_errands()
        d.settle()
    controls = {
        each
        for each in d.shown(window)
        if each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
    }
    reached = set()
    for _ in range(2 * len(controls)):
        key(window, Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert not [each.accessibleName() or each.text() for each in reached ^ controls]
    for control in controls:
        assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), control


def test_the_game_cannot_take_the_keyboard_from_a_sheet(window):
    activate(window)
    beneath = d.find(window, "About")
    d.click(window, "Settings")
    beneath.setFocus()
    assert d.sheet(window).isAncestorOf(QApplication.focusWidget())
    key(window, Qt.Key.Key_Escape)
    assert beneath.hasFocus()


def test_a_sheet_that_opens_beneath_another_waits_for_the_keyboard(window):
    activate(window)
    window.show_rules()
    rules, beneath = d.sheet(window), Sheet.tell(window.current, "News", "It can wait.")
    assert rules.isAncestorOf(QApplication.focusWidget())
    key(window, Qt.Key.Key_Escape)
    assert beneath.isAncestorOf(QApplication.focusWidget())
    key(window, Qt.Key.Key_Return)
    assert d.sheet(window) is None
    assert window.current.isAncestorOf(QApplication.focusWidget())


def test_the_windows_own_keys_work_over_a_sheet_and_the_settings_follow(pc, window):
    activate(window)
    d.click(window, "Settings")
    key(window, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    key(window, Qt.Key.Key_F11)
    assert d.find(window, "Sound").isChecked()
    assert d.find(window, "Full screen").isChecked()
    key(window, Qt.Key.Key_F1)
    assert "How to play" in d.words(window)


def test_a_word_too_long_for_a_line_is_broken_and_not_cut_off(window):
    short, long = (Sheet.tell(window, "Refused", "W" * length).text for length in (10, 100))
    d.settle()
    assert long.height() >= 3 * short.height()
    picture = long.grab().toImage()
    last_line = range(long.height() - short.height(), long.height())
    assert len({picture.pixel(long.width() // 2 + x, y) for x in range(12) for y in last_line}) > 10


@pytest.mark.parametrize(
    ("screen", "doubled"),
    [((3840, 2160), True), ((2560, 1440), False), ((1080, 1920), False), ((2160, 3840), False)],
)
def test_only_a_screen_with_room_to_spare_is_scaled_up(screen, doubled):
    assert wants_doubling(QSize(*screen)) == doubled


def test_a_long_message_scrolls_and_keeps_its_button_in_reach(window):
    Sheet.tell(window, "Faults", "A route is too short.\n" * 200)
    assert d.until(lambda: d.shown(window, QScrollBar))
    d.click(window, "OK")
    assert d.sheet(window) is None


def test_an_unexpected_error_is_logged_and_told_once(window, home):
    mishaps = Mishaps()
    mishaps.happened.connect(window.report_mishap)
    for _ in range(2):
        try:
            raise KeyError("points")
        except KeyError:
            mishaps.catch(*sys.exc_info())
    log = home / "logs" / "errors.log"
    d.until(lambda: str(log) in d.words(window))
    assert log.read_text("utf-8").count("KeyError: 'points'") == 1
    assert "saved" not in d.words(window)
    d.click(window, "OK")
    assert d.sheet(window) is None


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_command_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run([sys.executable, "-m", "ttr_qt"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("ttr-qt: There is no display")


def test_the_first_screen_loads_neither_the_network_nor_the_board():
    script = "import sys, ttr_qt.ui.app; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "ttr_qt.ui.home.screen" in loaded
    assert not loaded & {"asyncio", "cryptography", "zeroconf", "ttr_qt.ui.board", "ttr_qt.engine"}
