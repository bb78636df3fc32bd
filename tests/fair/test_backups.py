"""Old saves, old journals and other games at the same table: no honest host is accused."""

import copy

import pytest

from tests.fair.doubles import Cheat
from tests.fair.tables import BLUE, GREEN, HOST, draw_two, failure, gaps, play, table
from tests.fair.test_absences import ELSEWHERE, accept_rewinds, verdict
from tests.table.bench import Bench
from ttr_qt.engine import DrawBlind, DrawTickets, KeepTickets
from ttr_qt.fair.draws import share_commitment
from ttr_qt.record.entries import Commit
from ttr_qt.record.journal import JOURNAL_FILE, OTHER_SETUP, STRANGE_COMMITMENT, STRANGE_SHARE
from ttr_qt.record.verdict import Audit
from ttr_qt.table.messages import Enter, Rewinds
from ttr_qt.table.state import Closed, Contact, Playing, Rewind

pytestmark = pytest.mark.usefixtures("version")


def restore(bench, visitor, disk, fault=None):
    journal = JOURNAL_FILE.unwrap(disk, "journal")
    if fault:
        journal.game.fault = fault, 4
    bench.cut(visitor)
    visitor.disk = JOURNAL_FILE.wrap(journal)
    visitor.restart()
    bench.reconnect()


@pytest.mark.parametrize("fault", [None, STRANGE_SHARE, STRANGE_COMMITMENT])
def test_a_journal_from_a_backup_catches_up_and_says_what_it_could_not_check(fault):
    bench = table()
    blue, green = bench.visitors
    backup = blue.disk
    draw_two(bench)
    last = draw_two(bench)
    restore(bench, blue, backup, fault)
    assert [gap.kind for gap in blue.state.gaps] == ["unchecked"]
    restore(bench, blue, blue.disk)
    bench.play_out()
    assert gaps(blue.state.verdict) == [("unchecked", BLUE, 3, last)]
    assert green.state.verdict.audit is Audit.VERIFIED


def test_a_journal_from_before_the_deal_plays_on_at_once_but_vouches_for_nothing():
    bench = Bench("person,remote")
    (blue,) = bench.visitors
    backup, began = blue.disk, bench.now
    restore(bench.start().play_to(8), blue, backup)
    bench.play_out()
    assert {gap[0] for gap in gaps(blue.state.verdict)} == {"share-missing", "unchecked", "unsigned"}
    assert bench.now == began


def test_a_true_accusation_is_not_forgotten_when_the_host_hides_its_cause():
    bench = table(host=Cheat)
    blue, before = bench.visitors[0], bench.disk
    bench.match.scribe.move_house()
    bench.match.scribe.write(Commit(BLUE, share_commitment(bytes(32))))
    bench.pump()
    caught = failure(blue)
    bench.resume(before)
    blue.restart()
    bench.reconnect()
    assert failure(blue) == caught


@pytest.mark.sweep(every=7)
@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
def test_a_guest_waiting_for_the_rematch_passes_over_the_first_games_table(restarted, marked):
    bench = table()
    blue, green = bench.visitors
    bench.cut(green)
    bench.match.let_bot_mind(GREEN, on=True)
    first = bench.play_out().disk
    bench.host.rematch(grows=True)
    bench.pump()
    second = bench.start().play_to(6).disk
    bench.resume(first)
    if restarted or marked:
        restore(bench, blue, blue.disk, OTHER_SETUP if marked else None)
    bench.reconnect()
    assert (blue.state.contact, blue.guest.ending, green.state.verdict.audit) == (
        Contact.OTHER_GAME,
        None,
        "gaps",
    )
    bench.visitors.pop()
    bench.resume(second)
    bench.reconnect()
    assert verdict(bench.play_out()).audit is Audit.VERIFIED


def test_each_round_that_a_host_calls_off_is_listed_at_its_true_move():
    bench = table(host=Cheat)
    dealer, draw, rolls = bench.match.dealer, bench.match.dealer._draw, [1, 2, 3]

    def roll_again():
        if rolls and rolls.pop():
            dealer.rewinds.append((Rewind(0, 0), 0))
            dealer.wind_back()
        else:
            draw()

    dealer._draw = roll_again
    move = play(bench, DrawBlind())
    found = gaps(verdict(bench.play_out()))
    assert found == [("redrawn", None, move, move), ("wound-back", None, move, move)] * 3


@pytest.mark.parametrize("copy_is", ["level", "ahead of the guest", "behind"])
def test_a_visit_to_a_second_copy_winds_nothing_back_at_the_real_table(copy_is):
    bench = table()
    blue, green = bench.visitors
    if copy_is == "ahead of the guest":
        green.incoming = lambda _: None
        bench.host.game.play(HOST, DrawBlind(), bench.game.moves)
        bench.pump()
        green.incoming = lambda message: message
    rival = copy.copy(bench)
    if copy_is == "behind":
        draw_two(bench)
    bench.cut(green)
    rival.visitors = [green]
    rival.resume(computer=ELSEWHERE)
    rival.reconnect()
    accept_rewinds(rival)
    rival.cut(green)
    bench.reconnect()
    assert isinstance(green.state, Playing)
    assert verdict(bench.play_out()).audit is Audit.VERIFIED
    assert not isinstance(blue.state, Closed)


def test_several_wind_backs_are_all_listed_once_and_alike_for_everyone():
    bench = table()
    green, old = bench.visitors[1], bench.disk
    for turns in (1, 2, 3):
        for _ in range(turns):
            draw_two(bench)
        bench.resume(old)
        bench.reconnect()
        assert green.state == Rewind(3 + 2 * turns, 3)
        accept_rewinds(bench)
    assert gaps(verdict(bench.play_out())) == [("wound-back", None, 3, last) for last in (5, 7, 9)]


# What a backup does not excuse


def test_a_move_changed_behind_an_accepted_wind_back_is_still_listed():
    bench = table("person,remote")
    (blue,) = bench.visitors
    play(bench, DrawTickets())
    before, (first, second, *_) = bench.disk, bench.game.offers[HOST]
    kept = play(bench, KeepTickets((first,)))
    bench.resume(before)
    bench.reconnect()
    accept_rewinds(bench)
    bench.resume(before)
    bench.match.go_on()
    play(bench, KeepTickets((second,)))
    bench.reconnect()
    assert ("wound-back", None, kept - 1, kept) in gaps(verdict(bench.play_out()))
    assert blue.state.verdict.signed == (HOST, BLUE)


def test_a_harmless_parting_does_not_let_a_host_forge_a_commitment():
    bench = table("person,remote")
    (blue,), before = bench.visitors, bench.disk
    bench.resume(before)
    bench.reconnect()
    bench.resume(before)
    bench.match.scribe.move_house()
    bench.match.scribe.write(Commit(BLUE, share_commitment(bytes(32))))
    bench.reconnect()
    assert failure(blue)[1] == STRANGE_COMMITMENT


def test_dropping_a_guest_at_the_start_does_not_let_a_host_forge_one_later():
    bench = Bench("person,remote")
    (blue,) = bench.visitors
    bench.cut(blue, host_notices=False)
    bench.start().reconnect()
    bench.play_to(6).resume()
    bench.match.scribe.move_house()
    bench.match.scribe.write(Commit(BLUE, share_commitment(bytes(32))))
    blue.guest.game.witness = None
    bench.reconnect()
    assert failure(blue)[1] == STRANGE_COMMITMENT


def test_a_failed_audit_is_not_undone_by_a_wind_back_with_a_strange_commitment():
    bench = table("person,remote", host=Cheat)
    (blue,), before = bench.visitors, bench.disk
    bench.match.scribe.referee.secrets[0] = bytes(32)
    bench.play_out()
    caught = failure(blue)
    bench.resume(before)
    bench.match.scribe.open_epoch("wound-back", from_move=99, to_move=2)
    bench.match.scribe.write(Commit(BLUE, share_commitment(bytes(32))))
    bench.reconnect()
    accept_rewinds(bench)
    assert failure(blue) == caught


def test_a_guest_cannot_fill_the_audit_with_wind_backs_that_never_were():
    bench = table("person,remote")
    (blue,), before = bench.visitors, bench.disk
    bench.resume(before)
    bench.reconnect()
    receipt = blue.guest.journal.game.receipt
    bench.resume(before)
    bench.reconnect()
    for start in (0, 10):
        blue.guest.outbox += [
            Rewinds(tuple((99, n) for n in range(start, start + 10))),
            Enter("", receipt=receipt),
        ]
        bench.pump()
    assert [gap.kind for gap in bench.match.ledger.gaps] == ["wound-back"]
