from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from tests.ui.shell import driving as d
from ttr_qt.engine import Rules
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options


def places(window):
    return [(place.name, place.color, place.bot) for place in d.state(window).room.places]


def test_the_game_starts_as_the_lobby_was_arranged(window):
    d.click(window, "Share this computer")
    for button in ("+ Bot", "+ Bot", "+ Person here"):
        d.click(window, button)
    assert not d.find(window, "+ Bot").isEnabled()
    d.choose(window, "Seat 4: played by", "Random bot")
    d.click(window, "Seat 3: remove")
    d.enter(window, "Seat 2: name", "<b>Blue</b>")
    d.click(window, "Seat 2: youngest")
    d.click(window, "Seat 2: move down")
    d.choose(window, "Seat 1: colour", "Blue")
    d.click(window, "Rules: Rulebook (2005)")
    d.click(window, "Stations may share a city")
    d.find(window, "Cars each", QSpinBox).setValue(20)
    d.choose(window, "Hints", "Not allowed")
    d.choose(window, "Turn timer", "2 minutes")
    d.start(window)
    assert places(window) == [
        ("Host", "blue", None),
        ("Mallard", "yellow", "random"),
        ("<b>Blue</b>", "red", None),
        ("Player 5", "black", None),
    ]
    rules = Rules(extra_tickets=False, keep_long_ticket=False, shared_stations=True, cars=20)
    assert d.state(window).room.options == Options(rules, youngest=2, hints=False, turn_seconds=120)


def test_the_table_is_named_after_its_host_even_when_renamed(lobby):
    host, guest = lobby
    d.enter(host, "Seat 1: name", "Red")
    d.until(lambda: "Red’s table" in d.words(host) and "Red’s table" in d.words(guest))


def test_a_late_answer_from_the_table_undoes_no_newer_change(window):
    d.click(window, "Share this computer")
    switch = d.find(window, "Stations may share a city")
    earlier = d.state(window)
    switch.click()
    window.table.current.show_state(earlier)
    assert not switch.isChecked()


def test_a_name_being_typed_counts_when_start_is_clicked(window):
    window.activateWindow()
    d.click(window, "Share this computer")
    d.write(window, "Seat 2: name", "Blue")
    d.start(window)
    assert places(window)[1][0] == "Blue"


def test_an_imported_map_is_chosen_and_a_bad_one_is_refused_by_name(window, tmp_path):
    (tmp_path / "broken.toml").write_text("cities = 3")
    europe = load_map("europe")
    (tmp_path / "ours.toml").write_bytes(europe.source.replace(b'title = "Europe"', b'title = "Ours"'))
    d.click(window, "Share this computer")
    d.click(window, "Import a map")
    d.pick_file(window, tmp_path / "broken.toml")
    assert "broken.toml" in d.words(window)
    d.click(window, "OK")
    d.click(window, "Import a map")
    d.pick_file(window, tmp_path / "ours.toml")
    d.until(lambda: d.state(window).map.title == "Ours")
    assert d.find(window, "Map", QComboBox).currentText() == "Ours"


def test_a_variant_that_kept_its_title_is_told_from_the_original(window, tmp_path):
    europe = load_map("europe").source
    (tmp_path / "ours.toml").write_bytes(europe + b"\n# Ours")
    d.click(window, "Share this computer")
    d.click(window, "Import a map")
    d.pick_file(window, tmp_path / "ours.toml")
    d.until(lambda: d.state(window).map.source != europe)
    assert d.find(window, "Map", QComboBox).currentText() == "Europe (ours)"
    d.choose(window, "Map", "Europe")
    d.until(lambda: d.state(window).map.source == europe)
    assert d.find(window, "Map", QComboBox).currentText() == "Europe"


def test_a_long_table_name_leaves_room_to_say_who_is_awaited(windows):
    host = windows("W" * 40)
    d.host_a_table(host)
    status = host.table.current.status
    assert status.width() >= status.fontMetrics().horizontalAdvance("Waiting for one more player")


def test_a_guest_chooses_its_own_name_and_colour_and_chats(lobby):
    host, guest = lobby
    d.enter(guest, "Seat 2: name", "Yellow")
    d.choose(guest, "Seat 2: colour", "Yellow")
    d.enter(guest, "Say something", "<i>hello</i>")
    d.until(lambda: host.table.current.chat.talk.toPlainText() == "Yellow: <i>hello</i>")
    assert places(host)[1] == ("Yellow", "yellow", None)
    assert not d.find(guest, "Seat 1: name", QLineEdit).isEnabled()


def test_the_newest_chat_stays_in_sight_when_the_window_shrinks(lobby):
    host, _ = lobby
    host.resize(1280, 1000)
    d.enter(host, "Say something", "W" * 480)
    talk = host.table.current.chat.talk
    d.until(talk.toPlainText)
    host.resize(1200, 640)
    assert d.until(talk.verticalScrollBar().maximum) == talk.verticalScrollBar().value()


def test_a_guest_is_not_offered_another_persons_colour(lobby):
    _, guest = lobby
    colors = d.find(guest, "Seat 2: colour", QComboBox).model()
    assert [colors.item(row).text() for row in range(5) if not colors.item(row).isEnabled()] == ["Red"]


def test_a_removed_guest_is_told_and_the_game_cannot_start_without_it(lobby):
    host, guest = lobby
    d.click(host, "Seat 2: remove")
    d.click(host, "Remove")
    d.until(lambda: "removed you" in d.words(guest))
    d.click(guest, "Back to the first screen")
    assert d.showing(guest) == "HomeScreen"
    d.until(lambda: not d.find(host, "Start the game").isEnabled())
