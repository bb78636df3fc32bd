"""People at one computer who hide nothing from each other."""

from tests.ui import driving as d
from tests.ui.game.staged import StagedTable
from tests.ui.lobby.test_memory import share
from ttr_qt.engine import DrawBlind
from ttr_qt.table.evening import Evening
from ttr_qt.ui.game.interaction import HandOver, OpenHands, Play, TakeOver
from ttr_qt.ui.kit.errands import finish_errands


def interaction(window):
    return window.table.current.interaction


def hands_are_hidden(window):
    finish_errands()
    d.until(lambda: not window.table.current.playback.busy)
    return isinstance(interaction(window).state, HandOver) and interaction(window).view.seat is None


def stop_and_continue(window):
    path = d.until(lambda: d.state(window).save_path)
    d.go_home(window)
    window.open_file(path)
    d.until(lambda: d.showing(window) == "GameScreen")


def test_the_screen_goes_straight_to_each_player_by_name_and_stays_through_a_bots_turn(staged):
    table = staged(StagedTable(mine=(0, 1)).run_to_turn())
    screen = table.screen
    screen.tell(OpenHands((0, 1)))
    table.show()
    for seat, name in enumerate(("Red", "Blue")):
        assert screen.turn_bar.accessibleName().startswith(f"{name}’s turn")
        assert screen.tickets.list.accessibleName() == f"{name}’s tickets"
        assert screen.playback.shown == table.game.view(seat) and not screen.popups
        assert screen.planner.plan_for(screen.playback.shown) is not None
        for _ in range(2):
            screen.tell(Play(DrawBlind()))
            table.show()
        if seat == 0:
            screen.tell(Play(DrawBlind()))
            assert len(table.played) == 2, "a click too many is not the next person's move"
            assert "not your turn" not in screen.toast.accessibleName()
            screen.playback.catch_up()
            assert screen.toast.accessibleName() == "Blue’s turn"
    assert table.game.turn == 2 and screen.playback.shown == table.game.view(1)
    assert screen.planner.plan_for(screen.playback.shown) is None
    table.run_to_turn().show()
    screen.playback.catch_up()
    assert screen.playback.shown == table.game.view(0) and not screen.popups


def test_a_pause_hides_a_hand_unless_the_hands_are_open(staged):
    for agreed, seen in ((), None), ((0, 1), 0):
        table = staged(StagedTable(mine=(0, 1)).run_to_turn())
        table.screen.tell(OpenHands(agreed) if agreed else TakeOver())
        assert table.screen.playback.shown.seat == 0
        table.show(evening=Evening(paused_by="Red"))
        assert table.screen.playback.shown.seat == seen


def test_a_seat_that_comes_to_this_computer_later_has_agreed_to_nothing(staged):
    table = staged(StagedTable(mine=(0, 1)).run_to_turn(1))
    table.screen.tell(OpenHands((0, 1)))
    assert table.screen.playback.shown.seat == 1
    table.show(mine=(0, 1, 2))
    assert (table.screen.interaction.state, table.screen.playback.shown.seat) == (HandOver(1), None)
    table.show(mine=(0, 1))
    assert table.screen.playback.shown.seat is None


def test_each_game_keeps_its_own_choice_and_the_next_table_is_offered_the_last(window):
    window.setUpdatesEnabled(False)
    share(window)
    d.start(window)
    assert hands_are_hidden(window)
    hidden = d.until(lambda: d.state(window).save_path)
    d.go_home(window)
    share(window)
    d.click(window, "Play with open hands")
    d.start(window)
    assert "Host, choose your tickets" in window.table.current.turn_bar.accessibleName()
    stop_and_continue(window)
    d.until(lambda: interaction(window).view.offer)
    d.go_home(window)
    share(window)
    assert d.find(window, "Play with open hands").isChecked()

    d.go_home(window)
    window.open_file(hidden)
    d.until(lambda: d.showing(window) == "GameScreen")
    for answer in ("Cancel", "We all agree"):
        assert hands_are_hidden(window)
        d.open_menu(window)
        d.click(window, "Play with open hands…")
        assert hands_are_hidden(window)
        d.click(window, answer)
    assert interaction(window).view.offer and window.table.current.playback.shown.offer
    d.open_menu(window)
    d.click(window, "Hide our hands")
    assert hands_are_hidden(window)
    stop_and_continue(window)
    assert hands_are_hidden(window)


def test_a_guests_computer_opens_its_own_hands_and_not_the_hosts(lobby):
    host, guest = lobby
    for window in lobby:
        window.setUpdatesEnabled(False)
    assert not guest.table.current.seats.open_hands.isVisible()
    d.click(host, "+ Person here")
    d.click(guest, "Add a player at this computer")
    d.enter(guest, "Their name", "Ada")
    d.click(guest, "Play with open hands")
    d.until(lambda: len(d.state(host).room.places) == 4)
    d.start(host, guest)
    d.until(lambda: interaction(guest).view.offer)
    assert interaction(guest).hands_open and hands_are_hidden(host)
