import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from tests.ui import driving as d
from ttr_qt.engine import Rules
from ttr_qt.storage.maps import load_map
from ttr_qt.table.naming import under_host
from ttr_qt.table.room import Options
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.languages import speak


def places(window):
    return [(place.name, place.color, place.bot) for place in d.state(window).room.places]


def test_the_game_starts_as_the_lobby_was_arranged(window):
    d.click(window, "Share this computer")
    for button in ("+ Bot", "+ Bot", "+ Person here"):
        d.click(window, button)
    assert not d.find(window, "+ Bot").isEnabled()
    d.choose(window, "Seat 4: played by", "Pipkin · Gentle")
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
        ("Pipkin", "yellow", "gentle"),
        ("<b>Blue</b>", "red", None),
        ("Player 5", "black", None),
    ]
    rules = Rules(extra_tickets=False, keep_long_ticket=False, shared_stations=True, cars=20)
    assert d.state(window).room.options == Options(rules, youngest=2, hints=False, turn_seconds=120)


def test_the_table_is_named_after_its_host_even_when_renamed(lobby):
    host, guest = lobby
    d.enter(host, "Seat 1: name", "Red")
    d.until(lambda: "Red’s table" in d.words(host) and "Red’s table" in d.words(guest))


def test_a_made_name_travels_in_english_and_is_read_in_the_players_language(windows):
    speak("pl")
    invitation = d.host_a_table(host := windows("Mama"))
    assert "Stół gracza Mama" in d.words(host)
    speak("es")
    d.click(guest := windows("Pablo"), "Join a table")
    d.click(guest, f"{tr('Join')}: Mesa de Mama")
    d.enter(guest, "Code", invitation.code)
    d.until(lambda: d.showing(guest) == "LobbyScreen" and "Mesa de Mama" in d.words(guest))
    assert d.state(guest).room.name == "Mama’s table"
    assert guest.preferences.settings.codes == {"Mama’s table": invitation.code}


def test_a_chosen_name_outlasts_changes_to_the_seats_and_of_host(lobby):
    host, guest = lobby
    host.table.visit.host.rename("Grandma's table")
    d.until(lambda: "Grandma's table" in d.words(host))
    d.enter(host, "Seat 1: name", "Red")
    d.click(host, "+ Bot")
    d.until(lambda: len(places(guest)) == 3)
    assert "Grandma's table" in d.words(guest)
    assert under_host("Grandma's table", "Blue") == "Grandma's table"


def test_a_guest_tells_the_host_from_those_beside_them(lobby):
    host, guest = lobby
    d.click(host, "+ Person here")
    d.until(lambda: len(places(guest)) == 3)
    kinds = [d.find(guest, f"Seat {seat}: played by", QComboBox).currentText() for seat in (1, 2, 3)]
    assert kinds == ["The host", "You", "With the host"]


def test_too_few_cars_become_the_least_which_is_shown(window):
    d.click(window, "Share this computer")
    cars = d.find(window, "Cars each", QSpinBox)
    cars.selectAll()
    QTest.keyClicks(cars, "1")
    QTest.keyClick(cars, Qt.Key.Key_Return)
    d.until(lambda: d.state(window).room.options.rules.cars == 8)
    assert "8–60" in d.words(window)


def test_a_late_answer_from_the_table_undoes_no_newer_change(window):
    d.click(window, "Share this computer")
    switch = d.find(window, "Stations may share a city")
    earlier = d.state(window)
    switch.click()
    window.table.current.show_state(earlier)
    assert not switch.isChecked()


@pytest.mark.parametrize("takes_the_keyboard", [True, False])
@pytest.mark.parametrize("last", ["name", "cars"])
def test_what_is_being_typed_counts_when_start_is_clicked(window, last, takes_the_keyboard):
    window.setUpdatesEnabled(False)
    window.activateWindow()
    d.click(window, "Share this computer")
    cars, start = d.find(window, "Cars each", QSpinBox), d.find(window, "Start the game")
    for field in sorted(["name", "cars"], key=last.__eq__):
        if field == "name":
            d.write(window, "Seat 2: name", "Blue")
        else:
            cars.setFocus()
            cars.selectAll()
            QTest.keyClicks(cars, "20")
    if takes_the_keyboard:
        d.press(window, start)
    else:
        start.click()
    d.until(lambda: d.showing(window) == "GameScreen")
    assert (places(window)[1][0], d.state(window).room.options.rules.cars) == ("Blue", 20)


@pytest.mark.long
def test_a_guests_name_needs_no_enter_and_one_cut_short_by_the_start_is_no_error(lobby):
    host, guest = lobby
    guest.activateWindow()
    field = d.write(guest, "Seat 2: name", "Blue")
    d.until(lambda: places(host)[1][0] == "Blue")
    QTest.keyClicks(field, "bell")
    d.start(host, guest)
    d.play_on(lobby, moves=2)
    assert places(guest)[1][0] in ("Blue", "Bluebell")
    assert [d.sheet(window) for window in lobby] == [None, None]


def test_a_name_that_reaches_the_host_after_the_start_is_no_error(lobby):
    host, guest = lobby
    field = d.write(guest, "Seat 2: name", "Late")
    # The guest's window has not yet heard that the game has begun.
    host.table.visit.host.start().result()
    field.editingFinished.emit()
    d.until(lambda: d.showing(guest) == "GameScreen")
    d.play_on(lobby, moves=2)
    assert (places(guest)[1][0], d.sheet(guest)) == ("Guest", None)


@pytest.mark.long
def test_whoever_has_the_code_gets_a_seat_and_empty_ones_are_left_out(lobby, windows, monkeypatch):
    host, guest = lobby
    heard = []
    monkeypatch.setattr(host.sounds, "play", heard.append)
    third = windows("Third")
    d.click(third, "Join a table")
    d.until(lambda: "3 seats free" in d.words(third))
    d.click(third, "Back")
    d.join(third, d.state(host).invitation)
    d.until(lambda: "Third has joined." in d.words(host))
    assert heard == ["chat"]
    assert "Waiting for Host to start" in d.words(guest)
    d.click(host, "+ Network player")
    d.start(host)
    assert [name for name, _, _ in places(host)] == ["Host", "Guest", "Third"]


def test_a_full_table_tells_its_host_who_knocked_and_a_spectator_sits_down_when_it_can(window, windows):
    invitation = d.host_a_table(window)
    d.choose(window, "Seat 2: played by", "Barnaby · Easy")
    for _ in range(3):
        d.click(window, "+ Bot")
    visitor = windows("<b>Late</b>")
    d.click(visitor, "Join a table")
    d.until(lambda: "· full ·" in d.words(visitor))
    d.click(visitor, "Join: Host’s table")
    d.enter(visitor, "Code", invitation.code)
    d.until(lambda: "<b>Late</b> found the table full. To make room" in d.words(window))
    d.click(window, "OK")
    d.until(lambda: "found the table full" not in d.words(window))
    d.click(visitor, "Watch instead")
    d.click(visitor, "Ask for a seat")
    d.until(lambda: "No seat is free" in d.words(visitor))
    d.click(window, "Seat 5: remove")
    d.until(lambda: "A seat is free now" in d.words(window))
    d.until(lambda: "No seat is free" not in d.words(visitor))
    d.click(visitor, "Sit down")
    d.until(lambda: d.state(visitor).mine == (4,) and "found the table full" not in d.words(window))


def test_the_next_lobby_shows_the_series_and_who_is_still_at_the_results(lobby):
    host, guest = lobby
    for window in lobby:
        window.setUpdatesEnabled(False)
    d.find(host, "Cars each", QSpinBox).setValue(8)
    d.start(host, guest)
    d.play_on(lobby)
    d.until(lambda: d.state(host).settled)
    guest.table.visit.guest.linger(True).result()
    host.table.visit.host.rematch()
    d.until(lambda: "Guest is still at the last results" in d.words(host))
    leader = d.state(host).evening.series[0]
    assert f"{leader.name}: 1 win, " in d.words(host)
    d.start(host)
    assert d.state(host).evening.missing == (1,)


def test_an_imported_map_is_chosen_and_a_bad_one_is_refused_by_name(window, tmp_path):
    (tmp_path / "broken.toml").write_text("cities = 3")
    europe = load_map("europe")
    (tmp_path / "ours.toml").write_bytes(europe.source.replace(b'title = "Europe"', b'title = "Ours"'))
    d.click(window, "Share this computer")
    d.click(window, "Import a map")
    d.pick_file(window, tmp_path / "broken.toml")
    d.until(lambda: "broken.toml" in d.words(window))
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
    d.until(lambda: d.find(window, "Map", QComboBox).currentText() == "Europe 2")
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
    d.until(lambda: host.table.current.chat.lines.toPlainText().endswith(" Yellow: <i>hello</i>"))
    assert places(host)[1] == ("Yellow", "yellow", None)
    assert not d.find(guest, "Seat 1: name", QLineEdit).isEnabled()


def test_the_newest_chat_stays_in_sight_when_the_window_shrinks(lobby):
    host, _ = lobby
    host.resize(1280, 1000)
    d.enter(host, "Say something", "W" * 480)
    talk = host.table.current.chat.lines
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
