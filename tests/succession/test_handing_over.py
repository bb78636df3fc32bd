"""The host gives the table to a guest, and seats change hands."""

from itertools import count

import pytest

from tests.succession.room import Room
from tests.succession.stories import agreed_verdict, kinds, succeed
from tests.table.bench import Bench
from ttr_qt.record.entries import Moved
from ttr_qt.table.state import Closed
from ttr_qt.table.troubles import Refused


def test_a_hand_over_leaves_no_gap_and_the_old_host_plays_on_as_a_guest():
    room = Room().play_to(10)
    red, _, green = room
    hands = {each: each.holdings() for each in room}
    red.hand_table(2)
    assert room.wait(1).hosts == [green]
    assert {each: each.holdings() for each in room} == hands
    verdict = agreed_verdict(room.play_out())
    assert (verdict.audit, verdict.keyholders, verdict.signed) == ("verified", (0, 2), (0, 1, 2))


def test_a_successor_that_looks_at_the_old_table_first_is_not_drawn_back_to_it():
    room = Room().play_to(10)
    red, blue, _ = room
    red.hand_table(1)
    room.until(lambda: blue.host, playing=False)
    blue._compare(red)
    assert blue.host and room.wait(1).hosts == [blue]


def test_a_hand_over_in_the_middle_of_a_draw_lets_that_draw_finish():
    room = Room().play_to(6)
    room.until(lambda: room["Red"].ledger.open_round and not room["Red"].writes())
    room["Red"].hand_table(1)
    assert agreed_verdict(room.play_out()).audit == "verified" and room.hosts == [room["Blue"]]


def test_a_pause_outlasts_a_hand_over():
    room = Room().play_to(6)
    room["Red"].game.pause(0, True)
    room.pump()["Red"].hand_table(1)
    assert [each.state.evening.paused_by for each in room.wait(1)] == ["Red"] * 3 and room["Blue"].host


@pytest.mark.parametrize("guest", ["gone", "silent"])
def test_a_share_that_never_comes_does_not_stop_a_hand_over(guest):
    room = Room().play_to(6)
    red, blue, green = room
    room.until(lambda: red.ledger.open_round)
    green.outgoing = lambda message: None
    if guest == "gone":
        green.die()
    handing = red.hand_table(1)
    assert (room.wait(6).hosts, handing.failure) == ([blue], None)


@pytest.mark.parametrize("minded", [True, False])
def test_a_host_who_has_to_go_chooses_whether_a_bot_minds_her_seat(minded):
    room = Room("Red,Blue").play_to(6)
    red, blue = room
    red.hand_table(1, leave=True, minded=minded)
    room.wait(1)
    assert (red.alive, blue.state.room.places[0].stand_in) == (False, minded)
    red.come_back()
    assert room.wait(1)["Red"].state.mine == (0,) and not blue.state.room.places[0].stand_in
    agreed_verdict(room.play_out())


@pytest.mark.parametrize("victim", ["Red", "Blue"])
def test_either_side_dies_at_each_step_of_a_hand_over_and_the_game_goes_on(victim):
    for steps in count():
        room = Room().play_to(4)
        red, blue, green = room
        seen = red.saw
        red.hand_table(1)
        for _ in range(steps):
            room.step(playing=False)
        if red.guests and all(each.state.online for each in room if hasattr(each.state, "online")):
            break
        room[victim].die()
        if not room.wait(15).hosts:
            succeed(green)
        (host,) = room.wait(1).hosts
        assert host.ledger.holds(*seen)
        room[victim].come_back()
        room.wait(3).play_to(8)
        assert len(room.hosts) == 1 and len({each.saw for each in room}) == 1
        assert not any(each.asked or each.set_aside for each in room)
        if blue.host or blue.guests[0].journal.custody.secret:
            assert 1 in room.hosts[0].state.keyholders
    assert steps > 12


def test_a_successor_whose_port_is_blocked_gets_no_secret_and_the_host_is_told_why():
    room = Room().play_to(6)
    red, blue, _ = room
    blue.port_blocked = True
    handing = red.hand_table(1)
    room.wait(1)
    assert "firewall" in handing.failure
    assert (room.hosts, blue.candidate, blue.guests[0].journal.custody.secret) == ([red], None, None)
    verdict = agreed_verdict(room.play_out())
    assert (verdict.audit, verdict.keyholders) == ("verified", (0,))


def test_the_table_goes_to_and_fro_with_two_people_at_the_first_host():
    room = Room("Red,Blue,Red").play_to(6)
    red, blue = room
    for giver, seat, move in ((red, 1, 12), (blue, 2, 18), (red, 1, 24)):
        giver.hand_table(seat)
        room.wait(1).play_to(move)
        assert red.state.mine == (0, 2) and not giver.host
    verdict = agreed_verdict(room.play_out())
    assert (verdict.audit, [each.seats for each in verdict.hosts]) == ("verified", [(1,), (0, 2), (1,)])


def test_a_guest_that_cannot_host_is_not_offered_the_table():
    bench = Bench().start().play_to(4)
    assert bench.host.game.state().invitation.heirs == ()
    with pytest.raises(Refused, match="cannot take the table"):
        bench.host.game.tenure.hand_table(1, bench.host.game.peers, minded=False)


# Seats


def movers(computer, seat):
    entries = (each.entry for each in computer.game.match.scribe.rulings)
    return [
        (each.by, bool(each.signature)) for each in entries if isinstance(each, Moved) and each.seat == seat
    ]


@pytest.mark.parametrize("by", ["code", "watching"])
def test_a_latecomer_takes_a_bots_seat_under_his_own_name_and_can_come_to_host(by):
    room = Room("Red,easy,Green").play_to(10)
    red = room["Red"]
    hand = tuple(red.game.match.game.hands[1])
    if by == "code":
        red.game.reseating.offer(1)
        sam = room.join("Sam", name="green", claim=1)
    else:
        sam = room.join("Sam", name="green", spectator=True)
        sam.guests[0].wish("seat")
        sam.settle()
        (asking,) = room.pump()["Red"].state.invitation.asking
        red.game.reseating.give_to_spectator(asking, 1)
    room.wait(1)
    assert sam.holdings()[1][0] == hand
    for computer in room:
        assert [(each.name, each.bot) for each in computer.state.room.places][1] == ("green 2", None)
    room.play_to(20)
    assert (movers(red, 1)[0], movers(red, 1)[-1]) == (("seat", False), ("seat", True))
    red.die()
    verdict = agreed_verdict(succeed(sam).play_out())
    assert [seat.name for seat in sam.state.record.seats()] == ["Red", "green 2", "Green"]
    assert "new-computer" not in kinds(verdict)


def test_a_spectator_who_has_not_asked_cannot_be_seated():
    room = Room("Red,easy,Green").play_to(4)
    room.join("Sam", name="Sam", spectator=True)
    with pytest.raises(Refused):
        room["Red"].game.reseating.give_to_spectator("Sam", 1)


def test_a_bot_minds_the_hosts_seat_and_she_still_sees_it():
    room = Room("Red,Blue").play_to(4)
    red = room["Red"]
    red.game.match.let_bot_mind(0, on=True)
    room.play_to(10)
    state = red.state
    assert (state.mine, state.removed, state.room.places[0].stand_in) == ((0,), (), True)
    red.game.match.let_bot_mind(0, on=False)
    assert kinds(agreed_verdict(room.play_out())) == {"stand-in"}
    assert movers(red, 0)[-1] == ("seat", False)


@pytest.mark.parametrize("seat", [1, 2], ids=["a bot's", "a guest's"])
def test_a_seat_taken_at_the_hosts_computer_stays_with_that_computer_when_another_hosts(seat):
    room = Room("Red,easy,Green,Yellow").play_to(6)
    red, green, yellow = room
    red.game.reseating.take(seat, "Sam")
    room.wait(1).play_to(14)
    hands = red.holdings()
    red.hand_table(3)
    room.wait(1)
    assert (red.holdings(), set(hands), yellow.state.mine) == (hands, {0, seat}, (3,))
    if isinstance(green.state, Closed):
        green.die()
    assert ("hot-seat" in kinds(agreed_verdict(room.play_out()))) == (seat == 2)


def test_the_hosts_own_seat_moves_to_another_computer_and_she_can_still_hand_over_and_watch():
    room = Room("Red,Blue").play_to(6)
    red, blue = room
    hand = red.holdings()
    red.game.reseating.offer(0)
    laptop = room.join("Laptop", claim=0)
    assert (room.wait(1)["Laptop"].holdings(), red.state.mine) == (hand, ())
    red.hand_table(1)
    assert room.wait(1).hosts == [blue] and laptop.state.online
    assert kinds(agreed_verdict(room.play_out())) == {"away"}


def test_a_successor_who_has_given_away_his_seat_can_hand_over_and_watch():
    room = Room().play_to(6)
    red, blue, _ = room
    red.hand_table(1)
    room.wait(1)["Blue"].game.reseating.offer(1)
    room.join("Laptop", claim=1)
    room.wait(1)["Blue"].hand_table(0)
    assert (room.wait(1).hosts, blue.state.online, blue.state.mine) == ([red], True, ())


def test_a_latecomer_is_told_of_the_draws_that_the_host_made_alone():
    room = Room("Red,easy").play_to(10)
    alone = room["Red"].ledger.rounds
    room["Red"].game.reseating.offer(1)
    sam = room.join("Sam", claim=1)
    verdict = room.play_out()["Sam"].state.verdict
    assert [(gap.kind, gap.seat, gap.first_move, gap.last_move) for gap in verdict.gaps] == [
        ("away", 1, 0, 10)
    ]
    assert (verdict.draws.unshared, verdict.draws.away, sam.state.mine) == (alone, (0, alone), (1,))


def test_a_seat_code_that_comes_during_a_hand_over_is_not_turned_away_for_good():
    room = Room("Red,Blue,easy").play_to(6)
    red, blue = room
    red.game.reseating.offer(2)
    blue.outgoing = lambda message: None
    red.hand_table(1)
    sam = room.join("Sam", claim=2)
    assert not sam.guests[0].ending and not sam.guests[0].shown


def test_a_successor_with_a_window_does_not_inherit_a_commands_spare_key():
    room = Room("Blue,Green", spare_key=True, unattended=True).play_to(6)
    room["Red"].die()
    room["Blue"].unattended = False
    assert succeed(room["Blue"]).wait(1)["Green"].guests[0].journal.custody.secret is None


def test_a_removed_guests_seat_is_minded_at_the_next_host_and_shown_to_nobody():
    room = Room("Red,Blue,Green,Yellow").play_to(6)
    room["Red"].game.remove(3)
    room.wait(1)
    room["Red"].die(), room["Yellow"].die()
    state = succeed(room["Blue"])["Blue"].state
    assert (state.mine, state.removed) == ((1,), (3,))
    room["Blue"].game.reseating.hand_back(3)
    room["Yellow"].come_back()
    assert room.wait(1)["Yellow"].state.mine == (3,)


@pytest.mark.parametrize("unattended", [False, True])
def test_a_persons_yes_to_a_spare_key_does_not_extend_to_a_latecomer(unattended):
    room = Room("Red,Blue,easy", spare_key=True, unattended=unattended).play_to(6)
    room["Red"].die()
    succeed(room["Blue"])["Blue"].game.reseating.offer(2)
    room.join("Sam", claim=2)
    assert (2 in room.wait(1)["Blue"].state.keyholders) == unattended
