"""Gathering, pausing, stand-ins, nudges and rematches, on the in-memory table."""

import pytest
from msgspec.structs import replace

from tests.table.bench import SHORT, Bench, Visitor, europe
from tests.table.test_match import at_turn_of
from ttr_qt.engine import DrawBlind
from ttr_qt.table import messages
from ttr_qt.table.game_stage import BETWEEN_NUDGES
from ttr_qt.table.host import WAKING_PATIENCE
from ttr_qt.table.room import Place
from ttr_qt.table.state import Finished, InLobby, Playing
from ttr_qt.table.troubles import Refused, Trouble

HASTY = replace(SHORT, turn_seconds=30, away="bot")


def evening(bench):
    """The one that the host and every connected guest agree on."""
    (agreed,) = {bench.host.stage.evening(), *(each.state.evening for each in bench.visitors if each.wire)}
    return agreed


def ask(bench, request):
    bench.pump()
    return request.done()


# Gathering


def test_after_a_resume_nothing_moves_until_everyone_is_back(version):
    bench = Bench("easy,remote,remote", options=HASTY).start().play_to(10)
    moves, (blue, _) = bench.game.moves, bench.visitors
    bench.resume()
    bench.wait(3600)
    assert (evening(bench).missing, bench.step()) == ((1, 2), False)
    bench.connect(blue)
    bench.wait(3600)
    assert (evening(bench).missing, bench.step(), blue.state.room.seconds_left) == ((2,), False, None)
    bench.reconnect()
    assert (evening(bench).missing, bench.game.moves, blue.state.room.seconds_left) == ((), moves, 30)
    assert bench.play_out() and blue.state.verdict.audit == "verified"


def test_the_hosts_own_move_waits_for_the_gathering_until_she_goes_on():
    bench = at_turn_of(Bench().start(), 0)
    bench.resume()
    bench.pump()
    assert bench.host.stage.state().to_move == ()
    with pytest.raises(Refused, match="until everyone is back"):
        bench.host.game.play(0, DrawBlind(), bench.game.moves)
    bench.match.go_on()
    bench.pump()
    assert bench.host.stage.state().to_move == (0,)


@pytest.mark.parametrize("way", ["stand-in", "take"])
def test_a_seat_that_the_host_provides_for_is_no_longer_waited_for(way, version):
    bench = Bench().start().play_to(10)
    bench.resume()
    bench.connect(bench.visitors[0])
    bench.match.let_bot_mind(2, on=True) if way == "stand-in" else bench.host.game.reseating.take(2)
    bench.pump()
    assert not evening(bench).halted


def test_a_host_that_slept_charges_the_time_to_nobody():
    bench = at_turn_of(Bench(options=HASTY).start(), 1)
    bench.wait(10)
    bench.host.wake()
    bench.pump()
    bench.wait(3600)
    assert (evening(bench).missing, bench.match.due()) == ((1, 2), [])
    bench.reconnect()
    assert bench.visitors[0].state.room.seconds_left == 20


def test_a_table_with_no_window_that_slept_goes_on_by_its_options_if_nobody_returns():
    bench = at_turn_of(Bench("remote,easy", options=HASTY).start(), 0)
    bench.host.company.unattended = True
    bench.host.wake()
    bench.pump()
    bench.wait(WAKING_PATIENCE - 1)
    assert not bench.step()
    assert bench.play_out().host.stage.state().verdict.audit == "gaps"


def test_a_disk_that_is_slow_or_full_costs_no_share_and_guests_are_told():
    bench = at_turn_of(Bench(options=HASTY).start(), 1)
    blue, bench.disk_full = bench.visitors[0], True
    move = blue.guest.play(DrawBlind(), bench.game.moves)
    bench.pump()
    bench.wait(3600)
    assert evening(bench).cannot_save and not blue.state.to_move and not move.done()
    bench.disk_full = False
    assert ask(bench, move) and blue.state.to_move == (1,)
    assert bench.play_out() and blue.state.verdict.audit == "verified"


# Pauses, stand-ins and nudges


def test_anyone_who_plays_can_pause_and_the_timer_stands_meanwhile():
    bench = at_turn_of(Bench(options=HASTY).start(), 1)
    blue, green = bench.visitors
    bench.wait(10)
    assert ask(bench, green.guest.wish("pause"))
    bench.wait(3600)
    assert (evening(bench).paused_by, bench.step(), blue.state.to_move) == ("Green", False, ())
    with pytest.raises(Refused, match="paused"):
        blue.guest.play(DrawBlind(), bench.game.moves)
    assert ask(bench, blue.guest.wish("pause", False))
    assert (blue.state.to_move, blue.state.room.seconds_left) == ((1,), 20)


def test_a_spectator_cannot_pause():
    bench = Bench().start()
    with pytest.raises(Refused, match="no seat"):
        ask(bench, bench.join("Watcher", spectator=True).guest.wish("pause"))


def test_a_table_with_no_window_is_not_left_paused_by_someone_who_has_gone():
    bench = Bench("remote,remote").start()
    bench.host.company.unattended = True
    ask(bench, bench.visitors[0].guest.wish("pause"))
    bench.cut(bench.visitors[0])
    bench.pump()
    assert not evening(bench).halted


def test_a_bot_minds_a_seat_on_request_through_a_dropped_link_and_a_resume_until_it_is_taken_back(version):
    bench = at_turn_of(Bench().start(), 1)
    blue = bench.visitors[0]
    assert ask(bench, blue.guest.wish("stand-in"))
    bench.cut(blue)
    bench.reconnect()
    bench.resume()
    bench.reconnect()
    assert (blue.state.to_move, [due.by for due in bench.match.due()]) == ((), ["stand-in"])
    assert ask(bench, blue.guest.wish("stand-in", False))
    assert (blue.state.to_move, bench.match.due()) == ((1,), [])


def test_only_a_player_who_is_awaited_can_be_nudged_and_not_too_often():
    bench = at_turn_of(Bench().start(), 1)
    green = bench.visitors[1].guest
    with pytest.raises(Refused, match="not waiting"):
        ask(bench, green.nudge(0))
    assert ask(bench, green.nudge(1))
    first = evening(bench).nudge
    with pytest.raises(Refused, match="just been nudged"):
        ask(bench, green.nudge(1))
    bench.wait(BETWEEN_NUDGES)
    assert ask(bench, green.nudge(1))
    assert (first.by, first.seat) == ("Green", 1) and evening(bench).nudge != first
    assert bench.step() and evening(bench).nudge is None


def test_a_seat_that_was_played_at_the_hosts_can_be_handed_back_with_no_code(version):
    bench = Bench().start().play_to(6)
    blue = bench.visitors[0]
    bench.host.game.reseating.take(1)
    bench.pump()
    assert bench.play_to(14).host.stage.state().borrowed == (1,)
    bench.host.game.reseating.hand_back(1)
    blue.restart()
    bench.reconnect()
    assert (blue.state.mine, bench.host.stage.state().mine) == ((1,), (0,))
    assert bench.play_out() and blue.state.verdict.signed == (0, 1, 2)


def test_a_request_whose_link_drops_is_refused_and_not_left_waiting():
    bench = at_turn_of(Bench().start(), 1)
    blue = bench.visitors[0]
    requests = blue.guest.say("hello"), blue.guest.play(DrawBlind(), bench.game.moves)
    bench.cut(blue)
    for request in requests:
        with pytest.raises(Refused, match="dropped"):
            request.done()


# Older copies


def test_an_older_copy_is_sent_only_what_it_knows_and_hears_of_a_pause_in_the_chat():
    bench = Bench("person,remote")
    bench.cut(bench.visitors.pop())
    bench.wait(60)
    bench.visitors.append(old := Visitor("Old", bench.rng.randbytes))
    old.protocol = 1
    bench.reconnect()
    at_turn_of(bench.start(), 1).host.game.pause(0, True)
    assert ask(bench, old.guest.play(DrawBlind(), bench.game.moves)), "its window would freeze at a refusal"
    assert [line.text for line in old.state.chat] == ["Red paused the game."]
    assert not [each for each in old.heard if isinstance(each, messages.News | messages.Done)]
    with pytest.raises(Refused, match="older version"):
        old.guest.wish("pause")


# Lobbies that grow


def test_a_growing_lobby_seats_five_and_tells_the_host_who_else_knocked():
    bench = Bench("person,remote", grows=True)
    assert [bench.join(name).state.mine for name in "BCD"] == [(2,), (3,), (4,)]
    assert bench.join("Sixth").guest.ending.trouble is Trouble.TABLE_FULL
    state = bench.host.stage.state()
    assert (state.invitation.knocked, len({place.color for place in state.room.places})) == (("Sixth",), 5)


def test_a_guest_who_arrived_while_the_host_was_rearranging_a_growing_lobby_stays():
    bench = Bench("person,remote", grows=True)
    stale, late = list(bench.host.lobby.places), bench.join("Late")
    bench.host.lobby.arrange([*stale, Place("Bot", "black", "easy")], SHORT, europe())
    bench.pump()
    assert late.state.mine == (3,)


def test_a_growing_lobby_starts_without_its_empty_places_and_keeps_its_youngest():
    bench = Bench("person,remote,remote", options=replace(SHORT, youngest=2), grows=True)
    del bench.visitors[0]
    bench.host.stage.remove(1)
    state = bench.start().visitors[0].state
    assert ([each.name for each in state.room.places], state.room.options.youngest) == (["Red", "Green"], 1)


def test_someone_who_watched_her_own_seat_keeps_her_name_and_her_series_when_she_sits_down():
    bench = Bench("person,remote").start()
    name = bench.host.stage.name_of(1)
    bench.host.game.remove(1)
    del bench.visitors[0]
    watcher = bench.join(name, spectator=True)
    assert watcher.state.room.spectators == (f"{name} 2",)
    bench.play_out()
    bench.host.rematch()
    bench.pump()
    assert ask(bench, watcher.guest.wish("seat"))
    assert watcher.state.room.places[1].name == name
    assert name in [standing.name for standing in watcher.state.evening.series]


def test_a_spectator_sits_down_when_a_seat_is_free_and_then_plays():
    bench = Bench("person,remote")
    watcher = bench.join("Keen", spectator=True)
    with pytest.raises(Refused, match="No seat is free"):
        ask(bench, watcher.guest.wish("seat"))
    bench.host.stage.remove(1)
    assert ask(bench, watcher.guest.wish("seat"))
    assert (watcher.state.mine, watcher.state.room.spectators) == ((1,), ())
    assert bench.start().play_out() and watcher.state.verdict.signed == (0, 1)


# Rematches


def test_rematches_are_asked_for_and_add_up_to_a_series():
    bench, totals = Bench("person,remote"), []
    for _ in range(2):
        totals.append(bench.start().play_out().game.result)
        assert ask(bench, bench.visitors[0].guest.wish("rematch")) and evening(bench).rematch == (1,)
        series = evening(bench).series
        bench.host.rematch()
        bench.pump()
        assert (evening(bench).series, evening(bench).rematch) == (series, ())
    assert {each.name: (each.games, each.wins, each.points) for each in series} == {
        name: (
            2,
            sum(seat in each.winners for each in totals),
            sum(each.scores[seat].total for each in totals),
        )
        for seat, name in enumerate(("Red", "Blue"))
    }


def test_a_new_game_waits_for_a_guest_who_is_still_at_the_results():
    bench = Bench("easy,remote", options=HASTY).start().play_out()
    (blue,) = bench.visitors
    blue.guest.linger(True)
    bench.host.rematch()
    bench.pump()
    bench.start().wait(3600)
    assert (evening(bench).missing, evening(bench).lingering, bench.step()) == ((1,), (1,), False)
    blue.guest.linger(False)
    bench.pump()
    assert blue.state.to_move == (1,)


@pytest.mark.parametrize("protocol", [2, 1])
@pytest.mark.parametrize("next_game_begun", [False, True])
def test_a_guest_who_missed_the_end_gets_it_after_a_rematch_and_a_seat_if_there_is_one(
    next_game_begun, protocol
):
    bench = Bench(options=HASTY, grows=True, version=protocol).start().play_to(10)
    green, shown = bench.visitors[1], []
    bench.cut(green)
    first, green.protocol = bench.play_out().host.game, protocol
    bench.host.rematch(grows=True)
    bench.pump()
    if next_game_begun:
        bench.start()
    green.incoming = lambda message: shown.append(green.state) or message
    bench.reconnect()
    ending = [state for state in (*shown, green.state) if isinstance(state, Finished)][-1]
    assert (ending.game_id, ending.verdict.signed) == (first.game_id, (0, 1, 2))
    assert (first.save().hosting, bench.host.earlier) == (None, [])
    if next_game_begun and protocol == 2:
        assert (type(green.state), green.state.mine, green.state.room.spectators) == (Playing, (), ("Green",))
        bench.play_out().host.rematch(grows=True)
        bench.pump()
        assert ask(bench, green.guest.wish("seat")) and green.state.mine == (2,)
    elif next_game_begun:
        assert green.state.ending.trouble is Trouble.ALREADY_STARTED
        assert isinstance(bench.visitors[0].state, Playing)
    else:
        assert (type(green.state), green.state.mine) == (InLobby, (2,))
