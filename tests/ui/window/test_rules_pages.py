"""The rules pages give the numbers of the game on the screen."""

import pytest

from tests.ui import driving as d
from ttr_qt.engine import RULEBOOK, STANDARD, Rules
from ttr_qt.storage.maps import guided_map, load_map
from ttr_qt.ui.lobby.ticket_words import tickets_line
from ttr_qt.ui.rulebook.chapters import chapters
from ttr_qt.ui.rulebook.edition import Edition


def text_of(pages):
    return {page.title: " ".join(f"{lead}: {words}" for lead, words in page.points) for page in pages}


def told(name, rules):
    return text_of(chapters(Edition(load_map(name).under(rules), rules)))


def opened(window):
    window.show_rules()
    d.until(lambda: d.sheet(window))
    book = d.sheet(window)
    pages = text_of(book.chapters)
    book.dismiss()
    return pages


def test_the_first_screen_has_europes_rules_and_a_table_its_own(window):
    window.setUpdatesEnabled(False)
    pages = opened(window)
    assert "45 cars, 3 stations" in pages["The idea"]
    assert "101 tickets. Start with 2 long and 5 others, keep at least 3" in pages["Ticket sets"]
    window.preferences.change(map="aegean")
    d.click(window, "Play against bots")
    d.click(window, "The ladder…")
    d.click(window, "Play Pipkin")
    d.until(lambda: d.showing(window) == "GameScreen")
    terms = load_map("aegean").board.terms
    assert terms.cars != 45
    assert f"{terms.cars} cars, {terms.stations} station," in opened(window)["The idea"]


def test_no_choice_of_tickets_is_told_where_there_is_none():
    pages = text_of(chapters(Edition(guided_map(), STANDARD)))
    assert "4 train cards, and 1 ticket." in pages["The idea"]
    assert "You are dealt 1 ticket, and keep it. Draw more: Spend a turn to see 3" in pages["Tickets"]
    rules = Rules(opening_keep=3, draw_tickets=1)
    page = told("europe", rules)["Tickets"]
    assert "and keep them all. Draw more: Spend a turn to take 1 ticket. It is yours" in page
    line = tickets_line(rules, load_map("europe").board)
    assert "Start with 4, and keep them all. Later draw 1, and keep it." in line


def test_each_set_is_told_as_the_map_has_it_and_the_house_rules_apart():
    page = told("europe", Rules(ticket_set="mega", globetrotter_points=15))["Ticket sets"]
    assert "Europa 1912: 46 of the base game’s tickets, and 19 new ones." in page
    assert "Mega Europe (this game): The tickets of all the other sets together." in page
    assert "+10. House rules (this game): Most tickets done: 15 points, not 0." in page
    assert "+15" not in page
    assert "USA 1910: New tickets, in place of the base game’s." in told("usa", STANDARD)["Ticket sets"]


def test_what_a_game_lacks_is_spoken_of_on_no_page():
    pages = told("usa", Rules(ticket_set="1910"))
    words = " ".join((*pages, *pages.values())).lower()
    assert [each for each in ("tunnel", "ferr", "station", "express") if each in words] == []
    assert "The Globetrotter: 15 more" in pages["The final score"]
    assert "6 cars earn 15." in pages["Claiming routes"]


@pytest.mark.parametrize(
    ("rules", "page", "words"),
    [
        (STANDARD, "Tickets", "keep the long one and at least 2 of the others"),
        (RULEBOOK, "Tickets", "1 long ticket and 3 regular ones, and keep any 2 or more"),
        (RULEBOOK, "Tickets", "6 long tickets and 40 regular ones"),
        (RULEBOOK, "Stations", "any city that has no station yet"),
        (Rules(ticket_set="mega"), "Tickets", "keep at least 3, of which exactly one is long"),
        (Rules(draw_tickets=5, draw_keep=2), "Tickets", "see 5 tickets, and keep at least 2"),
        (Rules(cars=20), "The idea", "20 cars"),
        (Rules(express_points=25), "The final score", "The Express: 25 more"),
        (Rules(express_points=0), "The final score", "No bonus"),
    ],
)
def test_each_house_rule_is_told(rules, page, words):
    assert words in told("europe", rules)[page]
