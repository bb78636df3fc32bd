import pytest
from msgspec.structs import replace

from tests.table.bench import Bench
from ttr_qt.table.lobby_stage import LOBBY_GRACE
from ttr_qt.table.messages import Leave
from ttr_qt.table.room import NAME_LIMIT, Place
from ttr_qt.table.state import InLobby, Playing
from ttr_qt.table.troubles import Notice, Refused, Trouble


def names(bench):
    return [place.name for place in bench.host.stage.state().room.places]


def rearrange(bench, places):
    lobby = bench.host.lobby
    lobby.arrange(places, lobby.options, lobby.map)
    bench.pump()


def test_everyone_sees_the_same_lobby_and_their_own_seat():
    bench = Bench("person,remote,easy,remote")
    for visitor, seat in zip(bench.visitors, (1, 3), strict=True):
        assert (visitor.state.__class__, visitor.state.mine) == (InLobby, (seat,))
        assert visitor.state.room == bench.host.stage.state().room


def test_equal_names_are_numbered_and_stay_within_the_limit():
    bench = Bench()
    for visitor, color in zip(bench.visitors, ("blue", "green"), strict=True):
        visitor.guest.choose("Ж" * NAME_LIMIT, color)
    bench.pump()
    assert names(bench)[1:] == ["Ж" * NAME_LIMIT, "Ж" * (NAME_LIMIT - 3) + " 2"]
    assert isinstance(bench.start().visitors[1].state, Playing)


def test_names_and_chat_lose_what_a_terminal_would_obey_and_keep_the_rest():
    bench = Bench()
    visitor = bench.visitors[0]
    visitor.outgoing = lambda message: replace(message, **{message.__struct_fields__[0]: "<b>\x1b[2J../a\nb"})
    visitor.guest.choose("", "blue")
    visitor.guest.say("")
    bench.pump()
    assert names(bench)[1] == bench.visitors[1].state.chat[0].text == "<b> [2J../a b"


def test_a_guest_may_take_a_bots_colour_but_not_a_persons():
    bench = Bench("person,remote,easy")
    (visitor,) = bench.visitors
    bots, persons = visitor.guest.choose("Guest", "green"), visitor.guest.choose("Guest", "red")
    bench.pump()
    assert [place.color for place in visitor.state.room.places] == ["red", "green", "blue"]
    assert bots.done()
    assert persons.why_not == Notice(Trouble.NOT_POSSIBLE, "Another player already has that colour.")


def test_a_full_table_turns_a_newcomer_away():
    assert Bench().join("Late").guest.ending.trouble is Trouble.TABLE_FULL


def test_a_started_game_admits_only_spectators():
    bench = Bench().start()
    assert bench.join("Late").guest.ending.trouble is Trouble.ALREADY_STARTED
    assert isinstance(bench.join("Watcher", spectator=True).state, Playing)


def test_reordering_seats_keeps_each_guest_with_their_name():
    bench = Bench()
    rearrange(bench, bench.host.stage.state().room.places[::-1])
    assert names(bench) == ["Green", "Blue", "Red"]
    assert [visitor.state.mine for visitor in bench.visitors] == [(1,), (0,)]


def test_a_guest_who_arrived_while_the_host_was_rearranging_keeps_a_seat():
    bench = Bench("person,remote")
    rearrange(bench, [Place("Host", "red"), Place("", "black", remote=True, taken=False)])
    assert bench.visitors[0].state.mine == (1,)


def test_a_guest_whose_place_goes_to_a_bot_is_told():
    bench = Bench("person,remote")
    rearrange(bench, [Place("Host", "red"), Place("", "blue", "easy")])
    assert bench.visitors[0].guest.ending.trouble is Trouble.REMOVED


def test_removing_someone_changes_the_code_and_bars_their_key():
    bench = Bench()
    code, visitor = bench.host.guest_list.door.code, bench.visitors[0]
    bench.host.stage.remove(1)
    bench.pump()
    assert visitor.guest.ending.trouble is Trouble.REMOVED
    assert bench.host.guest_list.door.code != code
    with pytest.raises(Refused, match="removed"):
        bench.host.knows(visitor.guest.key.public)


def test_a_dropped_guests_place_is_kept_for_a_while_and_blocks_the_start():
    bench = Bench()
    bench.cut(bench.visitors[0])
    bench.wait(LOBBY_GRACE - 1)
    assert bench.host.lobby.free_seats == 0
    with pytest.raises(Refused, match="still waiting"):
        bench.start()
    bench.wait(2)
    assert bench.host.lobby.free_seats == 1


def test_leaving_frees_the_place_at_once():
    bench = Bench()
    bench.visitors[0].guest.outbox.append(Leave())
    bench.pump()
    assert bench.host.lobby.free_seats == 1


def test_a_rematch_keeps_the_table_together():
    bench = Bench().start().play_out()
    first = bench.visitors[0].state
    bench.host.rematch()
    bench.pump()
    assert [(type(each.state), each.state.mine) for each in bench.visitors] == [
        (InLobby, (1,)),
        (InLobby, (2,)),
    ]
    second = bench.start().play_out().visitors[0].state
    assert second.verdict.audit == first.verdict.audit == "verified"
    assert second.game_id != first.game_id
