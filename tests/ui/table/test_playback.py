"""The table view against the game, when states come fast, late or out of the blue."""

import random

import pytest

from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import assert_shows, button, log, prompt, tags, toast
from ttr_qt.engine import (
    Card,
    ClaimRoute,
    Payment,
    legal_moves,
    seen_by,
)
from ttr_qt.ui.table.in_flight import arrived, departed
from ttr_qt.ui.table.log_lines import describe
from ttr_qt.ui.table.remarks import MoveCount
from ttr_qt.ui.table.tunnel import TunnelPopup


@pytest.mark.parametrize("players", [2, 5])
def test_showing_the_events_one_by_one_arrives_at_the_next_view(players):
    table, rng = StagedTable(players).run_to_turn(), random.Random(players)
    picture, names = table.game.view(0), ["Red"] * players
    count = MoveCount()
    for event in table.history:
        count.hear(event)
    while table.game.result is None:
        told, seat = len(table.history), table.game.waiting_for[0]
        table.play(seat, rng.choice(legal_moves(table.game.view(seat))))
        for event in (seen_by(event, 0) for event in table.history[told:]):
            picture = arrived(departed(picture, event), event)
            line = describe(event, table.board, names)
            assert line is None or "{" not in line.text
            count.hear(event)
        view = table.game.view(0)
        assert count.moves == view.moves
        for field in ("players", "display", "deck", "discards", "hand", "tunnel", "turn"):
            assert getattr(picture, field) == getattr(view, field), field
        assert set(picture.tickets) == set(view.tickets)
        assert view.result or picture.final_turns == view.final_turns


def test_a_tunnel_keeps_its_cards_secret_until_they_are_turned(staged, preferences, qtbot):
    table = staged(green=3)
    preferences.speed = 8.0
    table.play(0, ClaimRoute(table.routes("venezia", "zurich")[0], Payment(Card.GREEN, 2)), draw=False)
    table.change_room(held_up_by=(1,))
    table.show()
    playback, screen = table.screen.playback, table.screen
    qtbot.waitUntil(lambda: not playback.busy)
    assert "until Blue is back" in prompt(screen)
    table.stack_deck(green=1, red=2)
    table.draw()
    table.change_room(held_up_by=())
    table.show()
    tunnel = screen.popup(TunnelPopup)
    assert (len(tunnel.cards.accessibleName().split()), button(screen, "Turn back")) == (1, None)
    assert "showed" not in log(screen)[-1]
    qtbot.waitUntil(lambda: bool(button(screen, "Turn back")))
    assert "showed" in log(screen)[-1]


def test_a_long_absence_and_a_rewind_are_both_shown_at_once(staged, preferences, ears):
    table = staged()
    preferences.speed = 1.0
    early, lines = table.state, log(table.screen)
    table.run_until(lambda game: game.final_turns).show()
    assert_shows(table.screen, table.game.view(0))
    assert toast(table.screen).startswith("Last round!") and ears.heard.count("last-round") == 1
    table.screen.show_state(early)
    assert_shows(table.screen, early.perspectives[0].view)
    assert (log(table.screen), tags(table.screen)) == (lines, "")


def test_with_animations_off_a_state_is_drawn_once_however_much_has_happened(staged):
    table, drawn = staged(), []
    table.screen.playback.changed.connect(lambda: drawn.append(table.screen.playback.shown))
    table.run_until(lambda game: game.turn == 1).run_to_turn().show()
    assert drawn == [table.game.view(0)]


def test_a_train_goes_on_rolling_while_the_table_is_drawn(staged, preferences, qtbot):
    table = staged(red=2)
    screen, (route,), rolling = table.screen, table.routes("wien", "zagrab"), []
    preferences.speed = 4.0
    screen.playback.changed.connect(lambda: rolling.append(screen.board.animating))
    table.play(0, ClaimRoute(route, Payment(Card.RED, 2)))
    table.show()
    qtbot.waitUntil(lambda: not screen.playback.busy)
    assert any(rolling) and route in screen.board.pieces.trains
