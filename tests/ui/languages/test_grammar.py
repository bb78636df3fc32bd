"""What the other languages need and English does not, as the shipped catalogues word it."""

import re
from datetime import date

import pytest

from tests.ui import driving as d
from tests.ui.games import final_state
from tests.ui.hands import button, click, show
from ttr_qt.engine import Rules
from ttr_qt.phrases import listing
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.kit.language import date_words, listed, tr, worded
from ttr_qt.ui.languages import speak
from ttr_qt.ui.lobby.ticket_words import tickets_line
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.luck_report import LuckReport
from ttr_qt.ui.words import track_words


def test_spanish_changes_its_and_before_the_sound_i():
    speak("es")
    names = "Isambard", "Hilda", "Hierro", "Odile"
    assert [listed(["Ana", name]).split()[1] for name in names] == ["e", "e", "y", "y"]


def test_a_language_writes_dates_in_its_own_way():
    speak("de")
    assert date_words(date(2027, 5, 1)) == "1. Mai 2027"


@pytest.mark.parametrize("language", ["de", "es", "fr", "pl"])
def test_the_luck_report_has_a_decimal_comma(language, qtbot, preferences, sounds):
    speak(language)
    screen = show(qtbot, ResultsScreen(final_state(2), preferences, sounds))
    click(button(screen, tr("Luck")))
    report = screen.findChild(LuckReport)
    d.until(lambda: re.search(r"\d,\d", report.accessibleDescription()))
    assert not re.search(r"\d\.\d", report.accessibleDescription())


def test_a_tracks_colour_agrees_with_its_length():
    speak("fr")
    board = load_map("europe").board
    said = {track_words(board, route) for route in range(len(board.routes))}
    assert {"1 blanche", "3 blanches", "2 grises, ferry", "2 vertes, tunnel"} <= said


def test_the_long_tickets_of_a_deal_agree_with_their_count():
    speak("fr")
    board = load_map("europe").board
    assert "1 longue," in tickets_line(Rules(), board)
    assert "2 longues " in tickets_line(Rules(ticket_set="mega"), board)


def test_a_list_made_below_the_window_gets_the_same_and():
    winners = listing(["Ana", "{Eva}", "Isambard"])
    speak("es")
    assert (winners, worded(winners)) == ("Ana, {Eva} and Isambard", "Ana, {Eva} e Isambard")
