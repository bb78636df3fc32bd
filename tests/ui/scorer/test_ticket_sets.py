"""The scorer with the tickets and bonuses of other sets."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QSpinBox

from tests.ui import driving as d
from tests.ui.scorer.test_kept_marks import abandon, kept, visit
from ttr_qt.storage.positions import read_position


@pytest.fixture
def editor(window):
    window.setUpdatesEnabled(False)
    editor = visit(window)
    d.click(window, "List: Tickets")
    return editor


def mark(window, *tickets):
    for typed in tickets:
        d.enter(window, "Find by city", typed)


def held(draft):
    board = draft.map.board
    return [board.title(board.tickets[each]) for each in draft.players[0].holding.tickets]


def test_another_set_keeps_the_tickets_that_it_has_and_names_the_rest(window, editor):
    mark(window, "berlin vienna", "paris wien")
    assert held(editor.draft) == ["Berlin – Wien", "Paris – Wien"]
    d.click(window, "Map and rules…")
    d.choose(window, "Ticket set", "Base game")
    assert "Berlin – Wien is not in this set, and will be taken away." in d.words(window)
    d.choose(window, "Ticket set", "Mega Europe")
    d.click(window, "OK")
    assert held(editor.draft) == ["Berlin – Wien", "Paris – Wien"]
    d.click(window, "Map and rules…")
    d.choose(window, "Ticket set", "Base game")
    d.click(window, "OK")
    assert held(editor.draft) == ["Paris – Wien"]
    assert editor.message.text() == "Taken away, as this set does not have it: Berlin – Wien"


def test_a_search_that_finds_nothing_says_why(window, editor):
    def told(typed):
        editor.catalogue.field.setText(typed)
        return editor.catalogue.list.item(0).text()

    def switches():
        return [each.text() for each in d.shown(window, QCheckBox)]

    optional = "Add this set’s 6 optional tickets"
    board = editor.draft.map.board
    extra = next(board.title(each) for each in board.printed.tickets if each.kind == "extra")
    d.click(window, "Map and rules…")
    d.choose(window, "Ticket set", "Big Cities")
    assert not any("optional" in each for each in switches())
    d.choose(window, "Ticket set", "Base game")
    QTest.keyClick(d.find(window, optional), Qt.Key.Key_Space)
    d.click(window, "OK")
    d.click(window, "List: Tickets")
    assert "optional tickets" in told(extra.replace("–", "to"))
    assert told("Berlin to Vienna").startswith("Not in this set, but in Mega Europe and Big Cities.")
    assert told("Sochi to Lisbon") == "The map has no such ticket."
    assert told("Berlim").startswith("Nothing found. That city may not be on this map")


def test_a_set_and_a_bonus_outlast_a_crash_and_are_saved(window, editor, tmp_path):
    mark(window, "berlin wien")
    d.click(window, "Map and rules…")
    d.choose(window, "Ticket set", "Mega Europe")
    field = d.find(window, "Globetrotter", QSpinBox)
    for _ in range(2):
        QTest.keyClick(field, Qt.Key.Key_Up)
    d.click(window, "OK")
    before = editor.draft
    abandon(window)
    draft = visit(window).draft
    assert (draft, held(draft)) == (before, ["Berlin – Wien"])
    d.click(window, "Save as…")
    d.pick_file(window, tmp_path / "mine.json")
    d.until((tmp_path / "mine.json").exists)
    position = read_position(tmp_path / "mine.json")
    assert (position.rules.ticket_set, position.map.board.terms.globetrotter_points) == ("mega", 2)


def test_marks_of_the_first_format_come_back(window, editor, home):
    mark(window, "paris wien")
    abandon(window)
    (path,) = kept(home)
    marks = json.loads(path.read_text())
    del marks["mixed"]
    rules = {"extra_tickets": True, "keep_long_ticket": True, "shared_stations": True, "cars": None}
    path.write_text(json.dumps(marks | {"format": 1, "rules": rules}))
    assert held(visit(window).draft) == ["Paris – Wien"]
