"""The interaction and its screen, when states come fast, late or out of the blue."""

import re
from concurrent.futures import Future

from msgspec.structs import replace
from PySide6.QtCore import Qt

from tests.ui.game.clicker import click, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button, glowing, handing_over, log, prompt, tags, toast, who
from ttr_qt.engine import (
    Card,
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    Payment,
    PayTunnel,
    Phase,
)
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.table.evening import Evening
from ttr_qt.table.state import Contact
from ttr_qt.table.troubles import Refused, Trouble
from ttr_qt.ui.game.interaction import HandOver
from ttr_qt.ui.game.top_buttons import Seal
from ttr_qt.ui.table.flights import Flight
from ttr_qt.ui.table.tunnel import TunnelPopup


def test_a_click_during_the_show_skips_it_and_counts(staged, preferences):
    table = staged()
    preferences.speed = 1.0
    table.bot_move()
    table.run_until(lambda game: game.turn == 1).run_to_turn()
    table.show()
    assert table.screen.playback.busy
    click(table.screen.market.deck)
    assert table.played == [DrawBlind()]
    assert not any(flight.isVisible() for flight in table.screen.findChildren(Flight))


def test_a_second_click_on_the_deck_waits_for_the_first_card(staged):
    table = staged()
    press(table.screen, "dd")
    assert table.played == [DrawBlind()]
    table.show()
    assert table.played == [DrawBlind(), DrawBlind()]


def test_a_double_click_never_takes_a_replacement_unseen(staged):
    table = staged()
    table.game.cards.display[:] = [Card.RED] * 5
    table.stack_deck(blue=9)
    table.show()
    press(table.screen, "11")
    table.show()
    assert table.played == [DrawFaceUp(0)]


def test_a_refused_move_is_explained_and_another_can_be_made(staged, qtbot):
    table, answers = staged(), [Future(), Future()]
    table.play = lambda seat, move, _: table.played.append(move) or answers[len(table.played) - 1]
    press(table.screen, "d")
    answers[0].set_exception(Refused(Trouble.STALE_MOVE, "The game had moved on"))
    qtbot.waitUntil(lambda: toast(table.screen) == "The game had moved on")
    press(table.screen, "d")
    assert table.played == [DrawBlind(), DrawBlind()]


def test_being_told_to_wait_for_the_turn_ends_with_the_wait(staged):
    table = staged()
    table.run_to_turn(1).show()
    press(table.screen, "d")
    for seat in (1, 1, 2, 2):
        assert toast(table.screen) == "It is not your turn"
        table.play(seat, DrawBlind())
        table.show()
    assert not table.screen.toast.isVisible()


def test_a_game_resumed_in_a_tunnel_asks_only_its_digger(staged):
    table = StagedTable(mine=(0, 1)).run_until(lambda game: game.phase is Phase.TUNNEL and game.turn == 1)
    screen = staged(table).screen
    assert (screen.interaction.state, button(screen, "Turn back")) == (HandOver(1), None)
    assert screen.popup(TunnelPopup)
    click(handing_over(screen))
    assert button(screen.popup(TunnelPopup), "Turn back")


def test_the_table_shows_who_is_away_who_shuffles_and_the_time_left(staged):
    table = staged()
    red, blue, green = table.base.room.places
    blue = replace(blue, bot=None, remote=True, contributing=True)
    green = replace(green, bot=None, remote=True, connected=False, stand_in=True)
    table.change_room(places=(red, blue, green), seconds_left=3600)
    table.show()
    screen = table.screen
    assert who(screen) == ["Red, you, to move", "Blue, connected", "Green, away, bot standing in"]
    assert (screen.findChild(Seal).helpers, screen.findChild(Seal).whole) == (("blue",), False)
    assert re.fullmatch(r"\d+:\d\d", tags(screen))
    table.change_room(seconds_left=None)
    table.show()
    assert tags(screen) == ""


def test_a_move_made_for_someone_is_noted_once_in_the_log_and_under_the_seal(staged):
    table = staged()
    for last in (4, 5):
        table.show(gaps=(Gap(GapKind.TIMER, 1, 4, last),))
    note = "Blue's time ran out, and a bot moved"
    assert log(table.screen).count(note) == 1
    click(table.screen.findChild(Seal))
    assert note in table.screen.popups[-1].text.text()


HALTS = [
    {"evening": Evening(paused_by="Blue")},
    {"evening": Evening(missing=(1, 2))},
    {"evening": Evening(stopped=True)},
    {"evening": Evening(cannot_save=True)},
    {"contact": Contact.LOST},
    {"contact": Contact.OTHER_GAME},
    {"save_trouble": "The disk is full"},
]
RUNNING = {"evening": Evening(), "contact": Contact.UP, "save_trouble": None}


def test_no_halt_invites_a_move_and_the_turn_is_announced_when_it_ends(staged, ears):
    table = staged(locomotive=9)
    screen = table.screen
    table.change_room(seconds_left=600)
    for halt in HALTS:
        ears.heard.clear()
        table.show(**halt)
        assert "Your" not in prompt(screen)
        assert (glowing(screen), tags(screen), ears.heard) == (set(), "", [])
        assert not any(pile.offered for pile in screen.market.piles)
        press(table.screen, "d1trs")
        assert (table.played, screen.popups, toast(screen)) == ([], [], prompt(screen))
        table.show(**RUNNING)
        assert (prompt(screen).split(".")[0], ears.heard[-1], screen.toast.isVisible()) == (
            "Your turn",
            "turn",
            False,
        )
        assert glowing(screen)
        assert tags(screen)


def test_a_tunnel_left_open_is_answered_after_any_halt(staged):
    table = staged(green=3)
    table.stack_deck(green=1, red=2)
    table.play(0, ClaimRoute(table.routes("venezia", "zurich")[0], Payment(Card.GREEN, 2)))
    table.show()
    tunnel = table.screen.popup(TunnelPopup)
    for halt in HALTS:
        table.show(**halt)
        click(tunnel.yes)
        table.show(**RUNNING)
    assert len(table.played) == 1
    click(tunnel.yes)
    assert table.played[1:] == [PayTunnel(Payment(Card.GREEN, 1))]


def test_several_absent_players_are_spoken_of_in_the_plural(staged):
    table = staged()
    table.change_room(held_up_by=(1, 2))
    table.show()
    assert prompt(table.screen) == "Your turn. The next cards cannot be drawn until Blue and Green are back"


def test_the_seal_dates_a_draw_that_was_called_off_and_moves_that_went_unchecked(staged):
    table = staged()
    table.show(gaps=(Gap(GapKind.REDRAWN, None, 2, 2), Gap(GapKind.UNCHECKED, None, 1, 3)))
    click(table.screen.findChild(Seal))
    for words in ("Move 2: The host called off a draw", "Moves 1–3: This computer has no note"):
        assert words in table.screen.popups[-1].text.text()


def test_with_animations_off_a_hot_seat_player_still_sees_the_cards_from_the_deck(staged, preferences):
    preferences.speed = 0
    table = staged(StagedTable(mine=(0, 1)).run_to_turn(), red=1)
    screen = table.screen
    click(handing_over(screen))
    table.stack_deck(blue=9)
    for _ in range(2):
        click(screen.market.deck)
        table.show()
    assert "2 blue cards" in screen.toast.accessibleName()
    assert screen.hand.stacks[Card.BLUE].count == 2
    assert not handing_over(screen)
    press(screen, Qt.Key.Key_Space)
    assert handing_over(screen)
    assert not screen.toast.isVisible()
    assert screen.hand.stacks[Card.BLUE].count == 0
