"""Choosing the ticket set, the deal and the bonuses."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QSpinBox

from tests.ui import driving as d
from tests.ui.fitting import cut_off, shrink
from ttr_qt.engine import Rules
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.settings_file import settings_path


def rules(window):
    return d.state(window).room.options.rules


def choose(window, name, text):
    box = d.find(window, name, QComboBox)
    d.until(lambda: box.isEnabled() and box.findText(text) >= 0)
    d.choose(window, name, text)


def test_a_guest_sees_the_set_and_house_terms_and_each_map_keeps_its_own(lobby):
    host, guest = lobby
    guest.setUpdatesEnabled(False)
    shrink(host)
    choose(host, "Tickets", "Europa 1912")
    d.click(host, "Deal and bonuses…")
    d.click(host, "Drawn later: 4")
    d.find(host, "Most tickets done", QSpinBox).setValue(15)
    assert not list(cut_off(host))
    d.click(host, "OK")
    d.click(host, "Rules: Rulebook (2005)")
    d.until(lambda: "65 tickets. Start with 1 long and 3 others, keep at least 2." in d.words(guest))
    assert "Later draw 4, keep at least 1. Longest path: +10. Most tickets done: +15." in d.words(guest)
    assert "House rules\nTickets drawn later: 4, not 3.\nMost tickets done: 15 points, not 0." in d.words(
        guest
    )
    chosen = rules(guest)
    d.until(lambda: d.stored_settings().hosted.terms)
    choose(host, "Map", "USA")
    d.until(lambda: d.state(host).map.title == "USA")
    assert not rules(host).vary_the_board
    choose(host, "Map", "Europe")
    d.until(lambda: rules(guest) == chosen)
    d.find(host, "Cars each", QSpinBox).setValue(15)
    d.until(lambda: "tickets need more than 15 cars" in d.words(guest))
    assert not list(cut_off(host))


def test_no_more_can_be_kept_than_are_dealt_and_a_chosen_number_stays(window):
    window.setUpdatesEnabled(False)
    d.click(window, "Share this computer")
    d.click(window, "Deal and bonuses…")
    assert "Longest path: 0 to 200" in d.words(window)
    d.click(window, "Dealt, besides long ones: 1")
    assert not d.find(window, "Fewest kept at the start: 2").isEnabled()
    for name in ("Fewest kept at the start: 1", "Dealt, besides long ones: 5", "OK"):
        d.click(window, name)
    d.until(lambda: rules(window) == Rules(opening_regular=5, opening_keep=1))
    for name in ("Deal and bonuses…", "As usual", "OK"):
        d.click(window, name)
    d.until(lambda: rules(window) == Rules() and "House rules" not in d.words(window))


def test_the_quick_game_remembers_a_set_for_each_map(window):
    window.setUpdatesEnabled(False)
    d.click(window, "Play against bots")
    choose(window, "Tickets", "Europa 1912")
    choose(window, "Map", "USA")
    choose(window, "Tickets", "Big Cities")
    d.until(lambda: "No bonus." in d.words(window))
    d.click(window, "All aboard!")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert rules(window) == Rules(ticket_set="big-cities")
    assert "Longest" not in window.table.current.players[0].accessibleName()
    assert d.stored_settings().ticket_sets == {"europe": "1912", "usa": "big-cities"}


def test_a_game_against_bots_remembers_its_house_terms_for_each_map(window):
    note = "The rules are those that you last chose."
    window.setUpdatesEnabled(False)
    d.click(window, "Play against bots")
    assert note not in d.words(window)
    for name in ("More choices…", "Deal and bonuses…", "Drawn later: 4", "OK"):
        d.click(window, name)
    d.until(lambda: d.stored_settings().terms == {"europe": {"draw_tickets": 4}})
    d.go_home(window)
    d.click(window, "Play against bots")
    d.until(lambda: "Later draw 4" in d.words(window) and note in d.words(window))
    choose(window, "Map", "USA")
    d.until(lambda: "Later draw 3" in d.words(window) and note not in d.words(window))
    choose(window, "Map", "Europe")
    d.click(window, "All aboard!")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert rules(window) == Rules(draw_tickets=4)


def test_a_map_for_few_limits_the_quick_game_and_the_lobby_says_why_it_cannot_start(windows, home):
    blueprint = load_map("aegean").blueprint
    tickets = tuple(each for each in blueprint.board.tickets if each.kind == "regular")[:9]
    board = replace(blueprint.board, tickets=tickets, terms=replace(blueprint.board.terms, opening_long=0))
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "few.toml").write_bytes(replace(blueprint, board=board).toml())
    settings_path().write_text('map = "few"\nopponents = 4\nticket_sets = {few = "gone"}')
    window = windows("Host")
    window.setUpdatesEnabled(False)
    d.click(window, "Play against bots")
    d.until(lambda: not d.find(window, "Opponents: 3").isEnabled())
    d.click(window, "More choices…")
    d.until(lambda: d.showing(window) == "LobbyScreen")
    assert d.find(window, "Start the game").isEnabled()
    d.click(window, "+ Bot")
    d.until(lambda: "tickets enough to deal to 3 players only" in d.words(window))
    assert not d.find(window, "Start the game").isEnabled()
