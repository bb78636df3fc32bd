"""Qt calls a Mac's ⌘ Ctrl, and its Control key Meta."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QMenuBar

from tests.ui import driving as d
from tests.ui.game.watching import button
from ttr_qt.ui.kit import Sheet, theme

Role = QAction.MenuRole


@pytest.fixture
def mac(pretend_to_be, open_window):
    pretend_to_be("darwin")
    return open_window()


def items(window):
    menus = window.findChild(QMenuBar).findChildren(QMenu)
    return {action.text(): action for menu in menus for action in menu.actions()}


def press(window, keys):
    combination = QKeySequence(keys)[0]
    QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())
    d.settle()


def test_the_menus_are_the_usual_ones_and_three_items_go_to_the_applications_own(mac):
    assert [each.text() for each in mac.findChild(QMenuBar).actions()] == ["File", "Edit", "Window", "Help"]
    roles = {action.menuRole(): action for action in items(mac).values()}
    for role, title in ((Role.AboutRole, "ttr-qt "), (Role.PreferencesRole, "Settings")):
        roles[role].trigger()
        roles[role].trigger()
        (sheet,) = mac.findChildren(Sheet)
        assert sheet.title.text().startswith(title)
        press(mac, "Ctrl+.")
        assert d.sheet(mac) is None
    roles[Role.QuitRole].trigger()
    assert not mac.isVisible()


def test_the_standard_keys_work_even_over_a_sheet(mac):
    press(mac, "Ctrl+,")
    assert "Settings" in d.words(mac)
    press(mac, "F11")
    assert not mac.isFullScreen()
    press(mac, "Ctrl+Meta+F")
    assert mac.isFullScreen()
    items(mac)["Zoom"].parent().aboutToShow.emit()
    items(mac)["Exit Full Screen"].trigger()
    assert not mac.isFullScreen()
    press(mac, "Ctrl+Shift+M")
    assert not mac.preferences.muted and not items(mac)["Mute"].isChecked()
    press(mac, "Ctrl+?")
    assert "How to play" in d.words(mac)
    press(mac, "Ctrl+M")
    assert mac.isMinimized() and not mac.preferences.muted


def test_command_o_asks_for_a_file(mac):
    press(mac, "Ctrl+O")
    dialog = mac.findChild(QFileDialog)
    assert dialog.windowTitle() == "Open a saved game"
    dialog.reject()


def test_command_w_closes_the_window(mac):
    press(mac, "Ctrl+W")
    assert not mac.isVisible()


def test_the_edit_menu_works_on_the_field_that_has_the_keyboard(mac):
    assert not items(mac)["Paste"].isEnabled()
    d.click(mac, "Settings")
    field = d.write(mac, "Your name", "Ann")
    for item, text in (
        ("Select All", "Ann"),
        ("Cut", ""),
        ("Paste", "Ann"),
        ("Paste", "AnnAnn"),
        ("Undo", "Ann"),
    ):
        items(mac)[item].trigger()
        assert field.text() == text


def test_a_copy_is_saved_from_the_file_menu_while_there_is_a_game(mac):
    d.click(mac, "Share this computer")
    d.until(lambda: d.showing(mac) == "LobbyScreen")
    assert not items(mac)["Save a Copy…"].isEnabled()
    mac.setUpdatesEnabled(False)
    d.start(mac)
    items(mac)["Save a Copy…"].trigger()
    assert "A copy holds every hand" in d.words(mac)
    d.go_home(mac)
    assert "Save a Copy…" not in items(mac)


def test_texts_name_the_keys_of_a_mac(mac):
    d.click(mac, "Settings")
    native = QKeySequence("Ctrl+Meta+F").toString(QKeySequence.SequenceFormat.NativeText)
    assert f"{native} full screen" in d.words(mac) and "F11" not in d.words(mac)


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_other_systems_have_no_menu_bar_and_none_of_its_keys(system, pretend_to_be, open_window):
    pretend_to_be(system)
    window = open_window()
    for keys in ("Ctrl+,", "Ctrl+W", "Ctrl+M"):
        press(window, keys)
    assert window.findChild(QMenuBar) is None and d.sheet(window) is None
    assert window.isVisible() and not window.isMinimized() and not window.preferences.muted


def test_tab_reaches_the_cards_though_the_system_would_stop_only_at_text(qapp, sit):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    theme.install(qapp)
    table = sit()
    reached = set()
    for _ in range(40):
        press(table.screen.window(), "Tab")
        reached.add(QApplication.focusWidget())
    assert {table.screen.market.deck, button(table.screen, "Menu"), *table.screen.hand.stacks} <= reached
