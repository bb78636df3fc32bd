"""The host comes back, or never went."""

import pytest

from tests.succession.room import Room
from tests.succession.stories import agreed_verdict, kinds, succeed
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.table import messages as m
from ttr_qt.table.state import Rewind


def test_a_host_who_returns_during_the_gathering_keeps_her_table_and_the_piece_is_named():
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, _, yellow = room
    red.die(), yellow.die()
    blue.go_on_without_host()
    room.until(lambda: blue.guests[0].journal.custody.secret, playing=False)
    red.come_back(), yellow.come_back()
    assert room.wait(10).hosts == [red] and not blue.candidate
    verdict = agreed_verdict(room.play_out())
    assert (verdict.audit, verdict.keyholders, verdict.hosts) == ("verified", (0, 1), ())


@pytest.mark.parametrize("when", ["afterwards", "after the end"])
def test_she_returns_as_a_guest_to_her_own_seat_and_cards(when):
    room = Room().play_to(10)
    red, blue, _ = room
    tickets = red.holdings()[0][1]
    red.die()
    succeed(blue).play_to(16) if when == "afterwards" else succeed(blue).play_out()
    red.come_back()
    assert room.wait(1).hosts == [blue] and not red.asked and not red.set_aside
    hand, held, _ = red.holdings()[0]
    assert hand == tuple(blue.game.match.game.hands[0]) and held[: len(tickets)] == tickets
    assert agreed_verdict(room.play_out()).signed == (0, 1, 2)


def with_an_unsent_move(**more):
    room = Room(**more).play_to(10)
    red = room["Red"]
    room.until(lambda: red.game.match.game.turn == 0 and not room.chores())
    room.moves()[0]()
    red.write()
    red.die()
    lost = SAVE_FILE.unwrap(red.save, "save").summary.moves
    succeed(room["Blue"]).play_to(lost + 6)
    return room, lost


def test_with_an_unsent_move_she_is_shown_both_and_hers_is_kept_as_a_file():
    room, lost = with_an_unsent_move()
    red, blue, green = room
    red.come_back()
    rival = room.wait(5)["Red"].state.rival
    assert (rival.hosts, rival.guests, rival.shared, rival.covers_ours) == (
        ("Blue",),
        ("Green",),
        lost - 1,
        False,
    )
    assert len(room.hosts) == 2
    red.choose(theirs=True)
    gaps = agreed_verdict(room.play_out()).gaps
    assert [(gap.first_move, gap.last_move) for gap in gaps if gap.kind == "wound-back"] == [(lost - 1, lost)]
    assert [SAVE_FILE.unwrap(each, "save").summary.moves for each in red.set_aside] == [lost]
    assert (red.asked, blue.asked, green.asked) == (1, 0, 0)


def test_her_lost_move_does_not_cancel_a_draw_that_others_are_in():
    room, _ = with_an_unsent_move(seats="Red,Blue,Green,Yellow")
    red, blue, green, _ = room
    green.outgoing = lambda message: None if isinstance(message, m.Contribute) else message
    room.until(lambda: blue.ledger.open_round)
    red.come_back()
    room.wait(0.5)["Red"].choose(theirs=True)
    assert room.wait(1)["Blue"].ledger.open_round and not blue.ledger.wound_back_since(0)
    green.outgoing = lambda message: message
    gaps = kinds(agreed_verdict(room.play_out()))
    assert "wound-back" in gaps and "redrawn" not in gaps


@pytest.mark.parametrize("theirs", [True, False])
def test_next_week_she_chooses_between_her_unsent_move_and_what_a_guest_has_brought(theirs):
    room, lost = with_an_unsent_move()
    red, blue, green = room
    blue.die(), green.die()
    further = green.saw
    red.come_back(), green.come_back()
    rival = room.wait(1)["Red"].state.rival
    assert (rival.running, rival.moves >= lost + 6, red.state.halted) == (False, True, True)
    red.choose(theirs=theirs)
    if not theirs:
        assert isinstance(room.wait(1)["Green"].state, Rewind)
        green.accept_rewind()
    assert room.wait(1)["Red"].ledger.holds(*further) == theirs
    assert len(red.set_aside) == theirs and red.state.evening.missing == (1,)
    red.go_on_with_bots()
    assert "wound-back" in kinds(agreed_verdict(room.play_out()))


def split_and_played(*, host_lives, **more):
    room = Room("Red,Blue,Green,Yellow,Black", **more).play_to(10)
    red, blue, green, yellow, black = room
    room.split([red, blue, green], [yellow, black])
    if not host_lives:
        red.die()
        succeed(blue)
    succeed(yellow).wait(5)
    for host in room.hosts:
        host.go_on_with_bots()
    room.until(lambda: all(each.ledger.moves > 22 for each in room.hosts) or _play_the_slower(room))
    room.pump().heal()
    return room


def _play_the_slower(room):
    slower = min(room.hosts, key=lambda each: each.ledger.moves)
    if not room.chores():
        side = [slower, *(wire.caller for wire in room.wires if wire.called is slower)]
        next((move for each in side for move in each.moves()), room.pass_time)()


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("host_lives", [True, False], ids=["the host's side", "two pairs"])
@pytest.mark.parametrize("chooser", [0, 1])
def test_both_sides_play_on_and_meet_and_either_choice_converges(host_lives, chooser):
    room = split_and_played(host_lives=host_lives).wait(5)
    hosts = room.hosts
    for host, other in (hosts, hosts[::-1]):
        assert host.state.rival.hosts == (other.name,)
        guests = [wire.caller for wire in room.wires if wire.called is host]
        assert guests and all(each.state.evening.other_host == other.name for each in guests)
    yielding, staying = hosts[chooser], hosts[1 - chooser]
    followers = [wire.caller for wire in room.wires if wire.called is yielding]
    staying.choose(theirs=False), yielding.choose(theirs=True)
    room.wait(2)
    for each in followers:
        assert isinstance(each.state, Rewind)
        each.accept_rewind()
    assert room.wait(10).hosts == [staying] and staying.state.rival is None and yielding.set_aside
    assert "wound-back" in kinds(agreed_verdict(room.play_out()))


def test_two_hosts_who_both_keep_their_own_are_never_silent():
    room = split_and_played(host_lives=True).wait(5)
    for host in room.hosts:
        host.choose(theirs=False)
    assert [each.state.rival.declined for each in room.wait(30).hosts] == [True, True]


def test_two_unattended_tables_settle_it_between_them():
    room = split_and_played(host_lives=True, unattended=True).wait(5)
    assert room.hosts == [room["Yellow"]]
    for name in ("Blue", "Green"):
        room[name].accept_rewind()
    agreed_verdict(room.play_out())


def test_a_host_that_slept_joins_by_itself():
    room = Room().play_to(10)
    red, blue, green = room
    room.split([red], [blue, green])
    room.wait(5)["Red"].host.wake()
    succeed(green).play_to(20, at=green).heal()
    assert room.wait(3).hosts == [green] and not red.asked
    agreed_verdict(room.play_out())


def three_courses():
    """Red is covered by Blue's table, which is out of reach, and not by Green's, which never saw her move."""
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, green, yellow = room
    room.until(lambda: red.game.match.game.turn == 0 and not room.chores())
    room.split([red, blue], [green, yellow])
    room.play_to(red.ledger.moves + 1, at=red)
    succeed(green)
    red.hand_table(1)
    room.until(lambda: red.guests, playing=False)
    room.heal()
    room.split([blue], [red, green, yellow])
    return room


def test_a_host_that_gave_way_to_one_table_is_still_asked_by_another():
    room = three_courses()
    assert isinstance(room.wait(1)["Red"].state, Rewind)


def test_the_host_who_stays_is_not_asked_about_the_course_that_the_other_has_given_up():
    room = Room().play_to(10)
    red, blue, green = room
    room.split([red], [blue, green])
    succeed(blue).play_to(20, at=blue)
    blue.die(), green.die()
    red.go_on_with_bots()
    room.wait(5)["Red"].go_on_with_bots()
    room.play_to(12, at=red)
    red.die(), room.heal()
    red.come_back(), blue.come_back()
    room.wait(3)["Blue"].choose(theirs=True)
    assert room.wait(1).hosts == [red] and red.state.rival is None and blue.state.online


def test_a_host_who_has_moved_alone_is_offered_the_longer_course_that_a_guest_brings():
    room = Room().play_to(6)
    red, blue, green = room
    red.die()
    succeed(blue).play_to(24)
    blue.die(), green.die()
    red.come_back().go_on_with_bots()
    room.play_to(8)
    green.come_back()
    assert room.wait(1)["Red"].state.rival.moves >= 24 and green.state.choosing


def test_a_guest_pledges_again_when_its_commitment_comes_and_lapses_in_one_update():
    room = Room().play_to(6)
    red = room["Red"]
    match = red.game.match
    match.scribe.open_epoch("wound-back")
    room.until(lambda: len(match.ledger.commitments) == 2, playing=False)
    match.scribe.open_epoch("wound-back")
    assert set(room.wait(1)["Red"].ledger.commitments) == {1, 2}


def test_two_hosts_who_choose_each_other_at_once_end_at_one_table():
    room = split_and_played(host_lives=True).wait(5)
    for host in room.hosts:
        host.choose(theirs=True)
    staying = room.wait(3.25)["Yellow"]
    assert staying.game.tenure.is_decided() and (not staying.state.rival or staying.state.rival.declined)
    assert room.wait(5).hosts == [staying] and room["Red"].state.online


@pytest.mark.parametrize("played", [False, True])
def test_whoever_hosted_a_course_that_was_given_up_is_named_as_a_keyholder(played):
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, green, yellow = room
    room.split([red, blue], [green, yellow])
    yellow.outgoing = lambda message: None if isinstance(message, m.Gave) else message
    succeed(green).wait(5)
    if played:
        green.go_on_with_bots()
        room.play_to(12, at=green)
    yellow.die(), room.heal()
    room.wait(10)
    if green.host:
        green.choose(theirs=True)
    assert room.wait(3)["Blue"].state.keyholders == (0, 2)


def test_going_on_without_the_host_gives_no_earlier_hosts_seat_to_a_bot():
    room = Room().play_to(6)
    red, blue, green = room
    red.hand_table(1)
    room.wait(1)["Blue"].hand_table(2)
    room.wait(1).split([blue], [red, green])
    assert [place.stand_in for place in succeed(blue)["Blue"].state.room.places] == [False, False, True]


def test_a_host_without_a_seat_keeps_the_code_while_it_watches_and_other_spectators_get_none():
    room = Room("Blue,Green", unattended=True).play_to(10)
    red, blue, _ = room
    red.die()
    succeed(blue)
    red.come_back()
    watchers = room.wait(3)["Red"], room.join("Screen", spectator=True)
    assert [each.guests[0].journal.custody.charter.code for each in watchers] == ["123456", None]


def test_a_spectator_that_saw_more_than_the_successor_follows_all_the_same():
    room = Room().play_to(10)
    red, blue, green = room
    screen = room.join("Screen", spectator=True)
    room.until(lambda: red.game.match.game.turn == 0 and not room.chores())
    room.split([red, screen], [blue, green])
    room.until(lambda: screen.saw > blue.saw)
    red.die()
    succeed(blue).heal()
    screen._was_asked = True
    assert room.wait(1)["Screen"].state.online and screen.saw == blue.saw
