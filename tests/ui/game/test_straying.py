"""The keyboard and the mouse do not stay where the screen put them."""

from dataclasses import replace

from tests.ui.game.clicker import Key, click, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import handing_over, lit, searching, toast
from ttr_qt.engine import DrawBlind
from ttr_qt.table.room import ChatLine


def test_a_city_that_is_typed_after_the_focus_has_wandered_is_searched_for_and_plays_nothing(staged):
    table = staged()
    screen = table.screen
    for wander in (screen.board.setFocus, lambda: press(screen, Key.Key_Tab)):
        press(screen, "f")
        wander()
        press(screen, "edin")
        screen.board.setFocus()
        press(screen, Key.Key_Return)
        assert (table.played, lit(screen, "city")) == ([], {table.board.city("edinburgh")})


def test_a_click_on_the_table_takes_the_keyboard_from_the_chat(staged):
    table = staged()
    table.say("Hello")
    press(table.screen, "c")
    click(table.screen.players[1])
    press(table.screen, "d")
    assert (table.played, table.screen.chat.entry.text()) == ([DrawBlind()], "")


def test_a_search_from_between_turns_is_gone_before_the_next_player_sits_down(staged):
    table = staged(StagedTable(mine=(0, 1)).run_to_turn(2))
    press(table.screen, "f", "par")
    table.run_to_turn().show()
    assert handing_over(table.screen) and not searching(table.screen)


def test_a_key_pressed_once_too_often_does_not_show_the_next_players_cards(staged, monkeypatch):
    table = staged(StagedTable(mine=(0, 1)).run_to_turn(2))
    monkeypatch.setattr("ttr_qt.ui.game.hand_over.HAND_OVER_MS", 600_000)
    table.run_to_turn().show()
    press(table.screen, Key.Key_Return)
    assert handing_over(table.screen)


def test_an_early_press_begins_the_hand_overs_wait_again_and_the_skip_key_never_ends_it(staged, monkeypatch):
    table = staged(StagedTable(mine=(0, 1)).run_to_turn(2))
    monkeypatch.setattr("ttr_qt.ui.game.hand_over.HAND_OVER_MS", 600_000)
    table.run_to_turn().show()
    monkeypatch.setattr("ttr_qt.ui.game.hand_over.HAND_OVER_MS", 0)
    press(table.screen, Key.Key_Return)
    assert handing_over(table.screen)
    press(table.screen, Key.Key_Space)
    assert handing_over(table.screen)
    press(table.screen, Key.Key_Return)
    assert not handing_over(table.screen)


def test_only_new_chat_from_others_is_heard(staged, ears, announced):
    table = StagedTable().run_to_turn()
    table.base = replace(table.base, chat=(ChatLine(1, "Blue", "Earlier"),))
    staged(table).say("Mine")
    assert "chat" not in ears.heard
    table.say("Theirs", 1)
    assert (ears.heard[-1], [each for each in announced if ": " in each]) == ("chat", ["Blue: Theirs"])


def test_a_move_begun_while_the_last_is_being_dealt_gets_an_answer(staged):
    table = staged()
    table.draw = lambda: None
    press(table.screen, "d")
    table.show()
    press(table.screen, "r")
    assert toast(table.screen) == "It is not your turn"
