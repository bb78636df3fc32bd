"""Honest games with mishaps: each is listed as what it was, and none fails."""

import copy

import pytest
from msgspec.structs import replace

from tests.fair.tables import (
    BLUE,
    GREEN,
    HOST,
    audits,
    draw_two,
    gaps,
    instead_of_shares,
    play,
    play_to_the_hosts_last_move,
    shares_sent,
    table,
)
from tests.table.bench import SHORT
from ttr_qt.engine import DrawBlind, KeepTickets
from ttr_qt.record.audit import audit
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit
from ttr_qt.table.dealer import SHARE_WAIT
from ttr_qt.table.state import Rewind

pytestmark = pytest.mark.usefixtures("version")

ELSEWHERE = b"another computer"


def verdict(bench):
    """The one that the host, every guest still there and every saved file agree on."""
    states = [bench.host.stage.state(), *(each.state for each in bench.visitors if each.wire)]
    files = [SAVE_FILE.unwrap(bench.disk, "save").record, *(state.record for state in states)]
    (agreed,) = {state.verdict for state in states} | {audit(each, bench.match.map) for each in set(files)}
    return agreed


def kinds(bench):
    return [gap[:2] for gap in gaps(verdict(bench))]


def secrets_used(bench):
    return len(set(bench.match.scribe.secrets().epochs))


def accept_rewinds(bench):
    for visitor in bench.visitors:
        visitor.guest.accept_rewind()
    bench.pump()


def test_an_undisturbed_game_is_verified_and_signed_by_all():
    agreed = verdict(table("person,remote,easy,remote").play_out())
    assert (agreed.audit, agreed.signed, agreed.gaps) == (Audit.VERIFIED, (0, 1, 2, 3), ())


def test_a_guest_that_restarts_between_draws_leaves_no_gap():
    bench = table().play_to(10)
    bench.cut(bench.visitors[0])
    bench.visitors[0].restart()
    bench.reconnect()
    assert verdict(bench.play_out()).audit is Audit.VERIFIED


def test_a_sleeping_guest_misses_one_share_and_is_not_asked_again_until_it_returns():
    bench = table()
    bench.cut(bench.visitors[1])
    missed = play(bench, DrawBlind())
    bench.wait(SHARE_WAIT)
    play(bench, DrawBlind())
    last = draw_two(bench)
    bench.reconnect()
    assert gaps(verdict(bench.play_out())) == [
        ("share-missing", GREEN, missed, missed),
        ("away", GREEN, missed + 1, last),
    ]


def test_with_no_contributor_left_a_draw_waits_until_one_returns():
    bench = table("person,remote")
    bench.cut(bench.visitors[0])
    play(bench, DrawBlind())
    bench.wait(3600)
    assert bench.host.stage.state().room.held_up_by == (BLUE,)
    bench.reconnect()
    assert verdict(bench.play_out()).audit is Audit.VERIFIED


def test_with_no_contributor_left_the_host_may_choose_to_go_on():
    bench = table("person,remote")
    bench.cut(bench.visitors[0])
    missed = play(bench, DrawBlind())
    bench.match.go_on()
    bench.wait(SHARE_WAIT)
    bench.reconnect()
    assert gaps(verdict(bench.play_out())) == [("share-missing", BLUE, missed, missed)]


def test_a_crash_in_the_middle_of_a_draw_changes_no_card():
    bench, undisturbed = table(), table()
    play(undisturbed, DrawBlind())
    bench.visitors[1].outgoing = instead_of_shares(lambda _: None)
    play(bench, DrawBlind())
    bench.visitors[1].outgoing = lambda message: message
    bench.resume()
    bench.connect(bench.visitors[0])
    bench.wait(1)
    bench.wait(3600)
    assert bench.host.stage.state().room.held_up_by == (GREEN,)
    bench.reconnect()
    assert bench.game.hands == undisturbed.game.hands
    assert verdict(bench.play_out()).audit is Audit.VERIFIED


def test_a_stand_ins_moves_are_listed():
    bench = table()
    draw_two(bench)
    bench.match.let_bot_mind(BLUE, on=True)
    bench.pump()
    bench.play_until(lambda: bench.game.turn == GREEN)
    last = bench.game.moves
    bench.match.let_bot_mind(BLUE, on=False)
    bench.pump()
    assert gaps(verdict(bench.play_out())) == [("stand-in", BLUE, 6, last)]


def test_the_timers_moves_are_listed():
    bench = table(options=replace(SHORT, turn_seconds=30))
    draw_two(bench)
    bench.wait(30)
    assert kinds(bench.play_out()) == [("timer", BLUE)]


def test_a_seat_handed_to_a_new_computer_is_listed_and_signs_with_its_new_key():
    bench = table().play_to(10)
    bench.host.game.reseating.offer(BLUE)
    bench.join("Blue", claim=BLUE)
    assert kinds(bench.play_out()) == [("new-computer", BLUE)]
    assert verdict(bench).signed == (HOST, BLUE, GREEN)


def test_a_seat_finished_at_the_hosts_computer_is_listed_and_does_not_sign():
    bench = table().play_to(10)
    bench.host.game.reseating.take(BLUE)
    bench.pump()
    assert kinds(bench.play_out()) == [("hot-seat", BLUE)]
    assert verdict(bench).signed == (HOST, GREEN)


@pytest.mark.parametrize("starts", [1, 2])
def test_hosting_elsewhere_finishes_the_open_round_and_then_opens_an_epoch(starts, version):
    bench = table()
    bench.visitors[1].outgoing = instead_of_shares(lambda _: None)
    moved = play(bench, DrawBlind())
    bench.visitors[1].outgoing = lambda message: message
    for _ in range(starts):
        bench.resume(computer=ELSEWHERE)
        bench.pump()
    bench.reconnect()
    agreed = verdict(bench.play_out())
    assert [change.move for change in agreed.hosts] == [moved]
    if version == 1:
        assert gaps(agreed) == [("new-host", None, moved, moved)]
    else:
        assert agreed.audit is Audit.VERIFIED
    assert secrets_used(bench) == {1: 2, 2: 1}[version]


def test_a_guest_that_missed_the_end_is_served_it_by_the_resumed_game():
    bench = table()
    offer = play_to_the_hosts_last_move(bench)
    bench.cut(bench.visitors[1])
    end = play(bench, KeepTickets(offer))
    assert gaps(verdict(bench)) == [("unsigned", GREEN, end, end)]
    bench.resume()
    bench.reconnect()
    assert verdict(bench).audit is Audit.VERIFIED
    assert SAVE_FILE.unwrap(bench.disk, "save").hosting is None


def test_an_older_save_goes_on_only_in_a_new_epoch_that_guests_accept(version):
    bench = table()
    draw_two(bench)
    old, sent = bench.disk, shares_sent(bench.visitors[0])
    draw_two(bench)
    bench.resume(old)
    bench.reconnect()
    assert [visitor.state for visitor in bench.visitors] == [Rewind(7, 5)] * 2
    accept_rewinds(bench)
    assert gaps(verdict(bench.play_out())) == [("wound-back", None, 5, 7)]
    assert secrets_used(bench) == {1: 2, 2: 1}[version]
    assert len({each.share for each in sent}) == len(sent)


def test_an_older_save_resumed_after_the_secret_was_revealed_draws_from_what_no_guest_knows(version):
    bench = table()
    old = bench.disk
    shown = b"".join(bench.play_out().visitors[0].state.record.entries)
    bench.resume(old)
    bench.reconnect()
    accept_rewinds(bench)
    play(bench, DrawBlind())
    scribe = bench.match.scribe
    hosts_part = scribe.secrets().epochs[-1] if version == 1 else scribe.rulings[-1].entry.share
    assert hosts_part not in shown
    assert kinds(bench.play_out()) == [("wound-back", None)]


def test_the_same_older_save_can_be_resumed_twice():
    bench = table()
    old = bench.disk
    for _ in range(2):
        draw_two(bench)
        bench.resume(old)
        bench.reconnect()
        accept_rewinds(bench)
    assert audits(bench.play_out()) == [Audit.GAPS] * 2


def test_a_guest_that_was_waiting_to_commit_takes_part_after_a_rewind():
    bench = table()
    blue, green = bench.visitors
    bench.cut(green)
    play(bench, DrawBlind())
    bench.wait(SHARE_WAIT)
    blue.outgoing = instead_of_shares(lambda _: None)
    play(bench, DrawBlind())
    old, blue.outgoing = bench.disk, lambda message: message
    bench.cut(blue)
    bench.connect(blue)
    bench.pump()
    bench.resume(old)
    # Green's pledge waits for the open round, which Blue's return cancels.
    bench.connect(green)
    bench.pump()
    bench.reconnect()
    accept_rewinds(bench)
    assert bench.match.ledger.commitments.keys() == {BLUE, GREEN}


@pytest.mark.parametrize("seats", ["person,remote", "person,easy"])
def test_a_spectator_that_is_first_back_at_an_older_save_raises_no_alarm(seats):
    bench = table(seats)
    watcher, old = bench.join("Spectator", spectator=True), bench.disk
    draw_two(bench)
    bench.resume(old)
    bench.connect(watcher)
    bench.pump()
    assert watcher.view.moves == 2, "nobody need sit at a spectator's screen to accept"
    bench.reconnect()
    accept_rewinds(bench)
    assert kinds(bench.play_out()) == [("wound-back", None)]


def test_a_guest_that_followed_a_second_host_and_finds_the_first_finished_raises_no_alarm():
    bench = table()
    green = bench.visitors.pop()
    bench.cut(green)
    rival = copy.copy(bench)
    rival.visitors = [green]
    rival.resume(computer=ELSEWHERE)
    rival.reconnect()
    rival.cut(green)
    bench.match.let_bot_mind(GREEN, on=True)
    bench.play_out().visitors.append(green)
    bench.reconnect()
    assert green.state.verdict == bench.host.stage.state().verdict
    assert "wound-back" not in [gap[0] for gap in gaps(green.state.verdict)]
