"""The town search, the page of tickets and the trial, each on a bare screen."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from tests.ui import driving as d
from tests.workshop.test_balance import chain, ticketed
from tests.workshop.test_towns import BLANK
from ttr_qt.ui.editor.tickets_page import TicketsPage
from ttr_qt.ui.editor.town_search import TownSearch
from ttr_qt.ui.editor.trial_sheet import TrialSheet
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Panel, column
from ttr_qt.ui.kit.scale import Scale
from ttr_qt.ui.languages import speak
from ttr_qt.workshop.tickets import with_tickets


@pytest.fixture
def screen(qtbot):
    panel = Panel()
    Scale(panel)
    panel.setLayout(column())
    panel.resize(1280, 720)
    qtbot.addWidget(panel)
    panel.show()
    return panel


def mount(screen, widget):
    screen.layout().addWidget(widget)
    d.settle()
    return widget


def names(workpiece):
    return [city.name for city in workpiece.blueprint.board.cities]


def type_towns(search, *towns):
    """With no pause in which anything could answer."""
    for town in towns:
        QTest.keyClicks(search.field, town)
        QTest.keyClick(search.field, Qt.Key.Key_Return)


def test_towns_typed_in_haste_all_land_and_each_is_one_step(screen):
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    type_towns(search, "bonn", "xqzw", "Koeln", "cologne", "aachen")
    d.until(lambda: not search.busy)
    assert names(workpiece) == ["Bonn", "Köln", "Aachen"]
    assert (
        "No town called “xqzw”" in search.news.text() and "Köln is on the map already" in search.news.text()
    )
    workpiece.history.undo()
    assert names(workpiece) == ["Bonn", "Köln"]


def test_a_far_town_is_said_to_be_out_of_scale_until_it_is_undone(screen):
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    for towns, far in (("bonn", "koeln", "aachen"), False), (("oslo",), True):
        type_towns(search, *towns)
        d.until(lambda: not search.busy)
        assert ("too far away" in search.news.text()) == far
    workpiece.history.undo()
    assert "Oslo" not in search.news.text()


def test_a_change_made_while_a_town_is_being_placed_is_kept(screen):
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    type_towns(search, "bonn")
    workpiece.change("Rename", replace(BLANK, board=replace(BLANK.board, name="Rhine")))
    d.until(lambda: not search.busy)
    assert (workpiece.blueprint.board.name, names(workpiece)) == ("Rhine", ["Bonn"])


@pytest.mark.parametrize("listed", [False, True])
def test_a_guess_is_added_only_after_it_has_been_asked_about(screen, listed):
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    QTest.keyClicks(search.field, "Liskerd")
    if listed:
        d.until(lambda: search.list.count() and search.list.item(0).text() == "Liskeard?")
    QTest.keyClick(search.field, Qt.Key.Key_Return)
    d.until(lambda: not search.busy and search.list.currentRow() == 0)
    assert not names(workpiece) and "Did you mean Liskeard?" in search.news.text()
    QTest.keyClick(search.field, Qt.Key.Key_Return)
    d.until(lambda: not search.busy)
    assert names(workpiece) == ["Liskeard"]


@pytest.mark.parametrize("refused", ["xqzw", "Liskerd", "bonn"])
def test_a_complaint_goes_when_another_town_is_typed(screen, refused):
    search = mount(screen, TownSearch(Workpiece(BLANK)))
    advice = search.news.text()
    type_towns(search, "bonn", refused)
    d.until(lambda: not search.busy)
    assert refused in search.news.text().replace("Bonn", "bonn")
    QTest.keyClicks(search.field, "A")
    assert search.news.text() == advice


def test_countries_and_credits_are_in_the_players_language(screen):
    speak("es")
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    search.field.setText("Granada, España")
    QTest.keyClick(search.field, Qt.Key.Key_Return)
    type_towns(search, "Malaga, Spain")
    d.until(lambda: not search.busy)
    assert names(workpiece) == ["Granada", "Málaga"] and "España" in search.news.text()
    assert workpiece.blueprint.credits == "Lugares: GeoNames, CC BY 4.0. Costa: Natural Earth."


def test_the_arrows_choose_a_namesake(screen):
    workpiece = Workpiece(BLANK)
    search = mount(screen, TownSearch(workpiece))
    search.field.setText("Portland")
    d.until(lambda: search.list.count() > 1)
    QTest.keyClick(search.field, Qt.Key.Key_Down)
    QTest.keyClick(search.field, Qt.Key.Key_Return)
    d.until(lambda: not search.busy)
    assert "Maine" in search.news.text() and not search.field.text()
    assert workpiece.blueprint.sketch.cities[0].globe == pytest.approx((-70.3, 43.7), abs=0.1)


def test_a_ticket_is_added_changed_brought_up_to_date_and_removed(screen):
    workpiece, pointed = Workpiece(chain(2, 3, 4)), []
    page = mount(screen, TicketsPage(workpiece))
    page.pointed.connect(pointed.append)

    def tickets():
        return [(ticket.a, ticket.b, ticket.points) for ticket in workpiece.blueprint.board.tickets]

    d.choose(screen, "From", "C0")
    d.choose(screen, "To", "C2")
    d.click(screen, "Add")
    assert tickets() == [(0, 2, 5)] and pointed[-1] == (0, 2)
    assert not d.find(screen, "Add").isEnabled()
    d.find(screen, "Points", QSpinBox).setValue(9)
    d.click(screen, "Change")
    assert tickets() == [(0, 2, 9)]
    d.click(screen, "Update values")
    assert tickets() == [(0, 2, 5)]
    d.click(screen, "Remove")
    assert tickets() == [] and workpiece.history.count() == 4


def test_a_fair_set_is_one_step_and_needs_routes(screen):
    workpiece = Workpiece(chain(3))
    page = mount(screen, TicketsPage(workpiece))
    d.click(screen, "Make a fair set")
    d.until(lambda: "too few routes" in page.news.text())
    workpiece.become(chain(*[2] * 12))
    d.click(screen, "Make a fair set")
    d.until(lambda: "Enough for 5 players" in page.news.text())
    assert page.list.count() == len(workpiece.blueprint.board.tickets) and workpiece.history.count() == 1


def test_a_trial_tells_of_its_games_and_offers_one(screen, monkeypatch):
    monkeypatch.setattr("ttr_qt.workshop.trial._MOST_ROUNDS", 1)
    sheet, heard = TrialSheet(screen, Workpiece(ticketed(chain(1, 2, 1)))), []
    sheet.unused.connect(heard.append)
    sheet.play_requested.connect(lambda: heard.append("play"))
    sheet.open()
    d.until(lambda: "A game lasts about" in d.words(screen))
    d.click(screen, "Play it yourself")
    assert heard == [(), "play"] and d.sheet(screen) is None


def test_a_trial_says_why_a_map_cannot_be_played(screen):
    blueprint = chain(1, 2, 1)
    TrialSheet(screen, Workpiece(replace(blueprint, board=with_tickets(blueprint.board, [])))).open()
    d.until(lambda: "It cannot be played yet" in d.words(screen))
    assert "tickets" in d.words(screen)
