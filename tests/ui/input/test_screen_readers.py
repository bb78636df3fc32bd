"""What Qt hands to a screen reader: its tree of controls, and the news that is announced."""

from PySide6.QtGui import QAccessible

from tests.ui import driving as d
from tests.ui.game.clicker import press
from tests.ui.game.watching import button
from tests.ui.input.tree import Role, Text, faults
from tests.ui.scenes import game
from ttr_qt.engine import DrawFaceUp


def test_every_scene_of_a_game_names_its_controls_and_announces_its_news(qtbot, announced):
    found, screens, heard = [], set(), {}
    for name, screen in game.scenes():
        screens.add(screen)
        screen.setUpdatesEnabled(False)
        found += [f"{name}: {fault}" for fault in faults(screen)]
        heard[name] = "\n".join(announced)
        announced.clear()
    for screen in screens:
        screen.close()
        screen.deleteLater()
    d.settle()
    assert not found
    assert "1 more card to pay" in heard["game-tunnel"]


def test_every_control_round_the_game_has_a_name_and_each_sheet_is_announced(open_window, announced):
    window = open_window()
    for name in ("Settings", "About", "Rules", "Play against bots"):
        d.click(window, name)
        assert announced[-1].startswith(d.sheet(window).title.text())
        assert not list(faults(window))
        d.sheet(window).dismiss()
    for name, screen in (("Join a table", "JoinScreen"), ("Host a table", "LobbyScreen")):
        d.click(window, name)
        d.until(lambda screen=screen: d.showing(window) == screen)
        assert not list(faults(window))
        d.go_home(window)


def test_a_players_plate_is_text(sit):
    plate = QAccessible.queryAccessibleInterface(sit().screen.players[1])
    assert plate.role() == Role.StaticText and "Cars left" in plate.text(Text.Name)


def test_a_game_can_be_followed_by_ear(sit, announced):
    table = sit()
    press(table.screen, "h")
    d.until(lambda: announced and announced[-1].startswith("Hint: "))
    press(table.screen, "f", "wie")
    assert announced[-1] == "Wien"
    press(table.screen, "x")
    assert announced[-1].startswith("Nothing found")
    button(table.screen, "Close").click()
    table.say("Good evening", seat=1)
    assert announced[-1] == "Blue: Good evening"
    table.play(0, DrawFaceUp(0))
    table.run_to_turn(2).show()
    d.until(lambda: any(words.startswith("Blue ") for words in announced))
    assert any(words.startswith("Red took ") for words in announced)
