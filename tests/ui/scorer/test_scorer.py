import threading
from contextlib import contextmanager
from dataclasses import replace
from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.ui.driving import until
from tests.ui.games import final_outcome, final_position
from tests.ui.hands import button, catch_up, click, click_at, named, press, sheet_text, show, tab_to, type_in
from ttr_qt.engine import RULEBOOK, Holding
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.positions import read_position, write_position
from ttr_qt.ui.kit.errands import errand
from ttr_qt.ui.scorer import ScorerScreen
from ttr_qt.ui.scorer.draft import Draft
from ttr_qt.ui.scorer.setup import SetupSheet

BOARD = load_map("europe").board
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def screen(qtbot, preferences, sounds):
    return show(qtbot, ScorerScreen(preferences, sounds))


def track(a, b, which=0):
    return BOARD.between(BOARD.city(a), BOARD.city(b))[which]


def click_route(screen, route):
    click_at(screen.editor.board.viewport(), screen.editor.board.route_point(route))


def click_city(screen, city):
    click_at(screen.editor.board.viewport(), screen.editor.board.city_point(BOARD.city(city)))


def pick(screen, color):
    line = screen.editor.lines[color].pick
    click_at(line, line.rect().center() / 5)


def holdings(screen):
    return screen.editor.draft.position.holdings


def choose_file(screen, path):
    (dialog,) = (each for each in screen.findChildren(QFileDialog) if each.isVisible())
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    catch_up()


@contextmanager
def slow_disk():
    disk = threading.Event()
    errand(disk.wait)
    try:
        yield
    finally:
        disk.set()
    catch_up()


def test_a_position_marked_by_clicks_is_scored(screen):
    click_route(screen, track("paris", "zurich"))
    click_city(screen, "zurich")
    pick(screen, "blue")
    click_route(screen, track("zurich", "venezia"))
    assert holdings(screen) == [
        Holding((track("paris", "zurich"),), (BOARD.city("zurich"),)),
        Holding((track("zurich", "venezia"),)),
    ]
    click(button(screen, "Score the game"))
    assert screen.scores.summary.laurels.accessibleName() == "Red wins! 22 points, 8 ahead of Blue"
    click(button(screen, "‹ Change the position"))
    click_route(screen, track("zurich", "venezia"))
    assert holdings(screen)[1] == Holding()


def test_a_position_can_be_marked_by_keyboard_alone(screen):
    press(Qt.Key.Key_3, CONTROL)
    for tab, search in (("Routes", "zurich par"), ("Stations", "KOBENHAVN"), ("Tickets", "wien paris")):
        tab_to(button(screen, tab))
        press(Qt.Key.Key_Space)
        press(Qt.Key.Key_F, CONTROL)
        type_in(search)
        press(Qt.Key.Key_Return)
    green = screen.editor.draft.player("green").holding
    assert green.routes == (track("paris", "zurich"),)
    assert [BOARD.cities[city].name for city in green.stations] == ["København"]
    assert [BOARD.title(BOARD.tickets[ticket]) for ticket in green.tickets] == ["Paris – Wien"]
    tab_to(button(screen, "Score the game"))
    press(Qt.Key.Key_Return)
    assert screen.scores.isVisible()


def test_a_city_clicked_for_tickets_lists_them_and_builds_nothing(screen):
    catalogue = screen.editor.catalogue.list
    click(button(screen, "Tickets"))
    click_city(screen, "wien")
    click_at(catalogue.viewport(), catalogue.visualItemRect(catalogue.item(0)).center())
    (ticket,) = holdings(screen)[0].tickets
    assert "Wien" in BOARD.title(BOARD.tickets[ticket])
    assert not holdings(screen)[0].stations


def test_impossible_marks_are_refused_with_the_reason(screen):
    def refused(action, where, reason):
        before = holdings(screen)
        action(screen, where)
        assert reason in screen.editor.message.text()
        assert holdings(screen) == before

    click_route(screen, track("berlin", "warszawa"))
    for city in ("wien", "roma", "riga"):
        click_city(screen, city)
    refused(click_city, "kyiv", "too many stations")
    refused(click_route, track("berlin", "warszawa", 1), "owns both tracks")
    pick(screen, "blue")
    refused(click_route, track("berlin", "warszawa"), "owned twice")
    refused(click_route, track("berlin", "warszawa", 1), "4 or more players")
    refused(lambda screen, name: click(button(screen, name)), "Remove Blue", "2 to 5 players")


def test_a_refusal_is_read_out_and_can_be_read_whole(screen, monkeypatch):
    heard = []
    monkeypatch.setattr("ttr_qt.ui.scorer.editor.read_out", lambda label: heard.append(label.text()))
    for color in ("red", "blue"):
        pick(screen, color)
        click_route(screen, 0)
    assert "owned twice" in heard[-1]
    assert heard[-1] in screen.editor.message.toolTip()


def test_a_name_used_twice_stops_the_scoring_until_it_is_mended(screen):
    click(named(screen, "Name for Blue"))
    press(Qt.Key.Key_A, CONTROL)
    type_in("red")
    click(button(screen, "Score the game"))
    assert screen.scores is None
    assert "used twice" in screen.editor.message.text()
    click(named(screen, "Name for Blue"))
    type_in(" <b>2")
    click(button(screen, "Score the game"))
    assert "Red and red <b>2 share the win" in screen.scores.summary.laurels.accessibleName()


def test_a_file_is_opened_scored_and_saved_as_it_was(screen, tmp_path):
    write_position(tmp_path / "in.json", final_position())
    click(button(screen, "Open…"))
    choose_file(screen, tmp_path / "in.json")
    assert screen.editor.draft.outcome.result.to_json("RBGYK") == final_outcome().result.to_json("RBGYK")
    click(button(screen, "Save as…"))
    choose_file(screen, tmp_path / "out")
    assert read_position(tmp_path / "out.json") == read_position(tmp_path / "in.json")


def test_a_bad_file_is_refused_and_the_marks_stay(screen, tmp_path):
    (tmp_path / "bad.json").write_text('{"players": [{"name": "Red", "tickets": [["paris", "dieppe"]]}]}')
    click_city(screen, "wien")
    click(button(screen, "Open…"))
    click(button(screen, "Discard"))
    choose_file(screen, tmp_path / "bad.json")
    assert "no ticket Paris – Dieppe" in sheet_text(screen)
    assert holdings(screen)[0].stations


def test_leaving_asks_only_while_marks_are_unsaved(qtbot, screen, tmp_path):
    click_city(screen, "wien")
    with qtbot.assertNotEmitted(screen.leave):
        click(button(screen, "Leave the scorer"))
        press(Qt.Key.Key_Return)
    click(button(screen, "Save as…"))
    choose_file(screen, tmp_path / "kept.json")
    with qtbot.waitSignal(screen.leave):
        click(button(screen, "Leave the scorer"))


def test_unsaved_marks_can_be_saved_on_the_way_out(qtbot, screen, tmp_path):
    click_city(screen, "wien")
    press(Qt.Key.Key_Escape)
    click(button(screen, "Save…"))
    with qtbot.waitSignal(screen.leave):
        choose_file(screen, tmp_path / "kept.json")
    assert read_position(tmp_path / "kept.json").holdings[0].stations == (BOARD.city("wien"),)


def test_a_save_that_fails_on_the_way_out_keeps_the_scorer_open(qtbot, screen, tmp_path):
    click_city(screen, "wien")
    click(button(screen, "Leave the scorer"))
    click(button(screen, "Save…"))
    with qtbot.assertNotEmitted(screen.leave), slow_disk():
        screen.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "kept.json"))
        (tmp_path / "gone").touch()
    assert "was not saved" in sheet_text(screen)


def test_a_slow_file_is_said_to_be_opening_and_takes_no_newer_marks_unasked(screen, tmp_path):
    write_position(tmp_path / "in.json", final_position())
    with slow_disk():
        screen.open_file(tmp_path / "in.json")
        assert screen.editor.message.text() == "Opening in.json…"
        click_city(screen, "wien")
    assert len(holdings(screen)) == 2
    click(button(screen, "Discard"))
    assert len(holdings(screen)) == 5


def test_the_arrows_walk_the_list_and_its_entries_say_who_owns_them(screen, announced):
    press(Qt.Key.Key_F, CONTROL)
    press(Qt.Key.Key_Return)
    assert screen.editor.draft.blank
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Up):
        press(key)
    assert holdings(screen)[0].routes == (track("amsterdam", "bruxelles"),)
    assert announced[-1].lower() == "amsterdam – bruxelles, black, 1 car, red"


def test_rules_that_the_marks_break_cannot_be_chosen(screen):
    for color in ("red", "blue"):
        pick(screen, color)
        click_city(screen, "wien")
    click(button(screen, "Map and rules…"))
    click(button(screen, "Rulebook (2005)"))
    assert "one station in a city" in sheet_text(screen)
    assert not button(screen, "OK").isEnabled()
    click(button(screen, "Cancel"))
    click_city(screen, "wien")
    click(button(screen, "Map and rules…"))
    click(button(screen, "Rulebook (2005)"))
    click(button(screen, "OK"))
    assert screen.editor.draft.rules == RULEBOOK
    assert holdings(screen)[0].stations


def pick_map(screen, typed):
    maps = screen.findChild(SetupSheet).maps
    until(lambda: maps.count() > 1)
    QTest.keyClicks(maps, typed)
    catch_up()


def test_another_map_brings_its_own_board_and_terms(screen):
    click(button(screen, "Map and rules…"))
    pick_map(screen, "U")
    click(button(screen, "OK"))
    assert screen.editor.draft.map_name == "usa"
    assert not button(screen, "Stations").isEnabled()
    click_route(screen, 0)
    click(button(screen, "Score the game"))
    assert "Stations" not in named(screen, "1. ").accessibleName()
    assert holdings(screen)[0].routes == (0,)


@pytest.mark.parametrize(("first", "second"), list(permutations(("Routes", "Stations", "Tickets"), 2)))
def test_changing_the_list_forgets_its_current_row(screen, first, second):
    pointed = []
    click(button(screen, first))
    press(Qt.Key.Key_F, CONTROL)
    type_in("roma")
    press(Qt.Key.Key_Return)
    screen.editor.catalogue.pointed_at.connect(pointed.append)
    click(button(screen, second))
    assert set(pointed) == {None}


def test_a_smaller_map_forgets_the_current_row(screen):
    pointed = []
    press(Qt.Key.Key_F, CONTROL)
    type_in("w")
    screen.editor.catalogue.pointed_at.connect(pointed.append)
    click(button(screen, "Map and rules…"))
    pick_map(screen, load_map("aegean").title[:5])
    click(button(screen, "OK"))
    assert screen.editor.draft.map_name == "aegean"
    assert set(pointed) == {None}


def test_players_named_after_a_colour_get_it():
    position = replace(final_position(), names=["Host", "black", "RED", "Guest", "Yellow"])
    assert [player.color for player in Draft.of(position).players] == [
        "blue",
        "black",
        "red",
        "green",
        "yellow",
    ]
