"""A table plays any ticket set and house terms, and everyone at it is shown the same."""

import pytest
from msgspec.structs import replace

from tests.table.bench import Bench, europe
from ttr_qt.engine import Rules
from ttr_qt.record.entries import Variant
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.maps import load_map
from ttr_qt.table import messages as m
from ttr_qt.table.room import Options
from ttr_qt.table.state import Closed, InLobby
from ttr_qt.table.troubles import Refused, Trouble

MEGA = Options(Rules(cars=10, ticket_set="mega", draw_tickets=5, globetrotter_points=15), youngest=0)


def shown(bench):
    return [bench.host.stage.state(), *(visitor.state for visitor in bench.visitors)]


def choose(bench, game_map=None, **rules):
    lobby = bench.host.lobby
    lobby.arrange(lobby.places, Options(Rules(cars=8, **rules)), game_map or lobby.map)
    bench.pump()


def test_all_see_the_set_and_the_globetrotter_from_the_lobby_through_a_resume_to_the_rematch():
    bench = Bench("person,remote,easy", options=MEGA, seed=1)
    bench.join("Watcher", spectator=True)

    def all_agree():
        for state in shown(bench):
            assert state.room.options.rules == MEGA.rules
            assert (len(state.map.board.tickets), state.map.board.terms.draw_tickets) == (101, 5)

    all_agree()
    assert len(bench.start().visitors[0].view.offer) == 7
    bench.play_to(8).resume()
    bench.reconnect()
    all_agree()
    result = bench.play_out().game.result
    assert 15 in [score.globetrotter for score in result.scores]
    assert [visitor.view.result for visitor in bench.visitors] == [result] * 2
    assert {state.verdict.audit for state in shown(bench)} == {Audit.VERIFIED}
    assert SAVE_FILE.unwrap(bench.disk, "save").summary.set_title == "Mega Europe"
    bench.host.rematch()
    bench.pump()
    assert all(isinstance(state, InLobby) for state in shown(bench))
    all_agree()


def test_a_guest_can_be_shown_the_lobby_between_a_new_map_and_its_set():
    bench = Bench("person,remote", options=Options(Rules(ticket_set="1912")))
    (visitor,), seen = bench.visitors, []
    visitor.incoming = lambda message: seen.append(visitor.state.room.options.rules.ticket_set) or message
    choose(bench, load_map("usa"), ticket_set="1910")
    assert (seen[0], seen[-1], len(visitor.state.map.board.tickets)) == ("1912", "base", 35)
    choose(bench, ticket_set="mega")
    choose(bench, europe(), ticket_set="mega")
    assert len(visitor.state.map.board.tickets) == 101


def test_a_lobby_refuses_a_set_that_its_map_lacks_and_a_deal_that_cannot_be_made():
    bench = Bench("person,easy,easy,easy,easy", game_map=load_map("aegean"))
    with pytest.raises(Refused, match='no ticket set "mega"'):
        choose(bench, ticket_set="mega")
    choose(bench, opening_regular=5, extra_tickets=False)
    with pytest.raises(Refused, match="tickets enough to deal to 4 players only"):
        bench.start()


def test_a_guest_leaves_a_host_that_names_a_set_which_the_map_lacks():
    bench = Bench("person,remote")
    (visitor,) = bench.visitors
    visitor.guest.receive(m.News(visitor.state.evening, variant=Variant("1910")))
    assert isinstance(visitor.state, Closed)
    assert visitor.state.why.trouble is Trouble.BAD_HOST


def test_in_a_game_the_signed_rules_outweigh_the_news():
    (visitor,) = Bench("person,remote", options=MEGA).start().visitors
    visitor.guest.receive(m.News(visitor.state.evening, variant=Variant("1912")))
    assert visitor.state.room.options.rules == MEGA.rules


def test_a_guest_accuses_a_host_that_signs_a_set_which_the_map_lacks():
    bench = Bench("person,remote")
    (visitor,) = bench.visitors

    def forge(message):
        if isinstance(message, m.Update) and message.setup:
            return replace(message, setup=message.setup.replace(b"1912", b"1913"))
        return message

    visitor.incoming = forge
    choose(bench, ticket_set="1912")
    assert "lacks the tickets" in bench.start().visitors[0].state.verdict.reason


def test_an_older_copy_is_told_in_the_chat_when_it_cannot_play_and_when_it_can_again():
    bench = Bench("person,remote")
    (visitor,) = bench.visitors
    bench.cut(visitor)
    visitor.protocol = m.FIRST_PROTOCOL
    bench.reconnect()
    for tickets in ("mega", "1912", "base"):
        choose(bench, ticket_set=tickets)
    cannot, can = (line.text for line in visitor.state.chat)
    assert "neither show nor play" in cannot
    assert "your version can play" in can
