"""What a guest is kept from knowing, and from doing to a table."""

import pytest
from msgspec.structs import replace

from tests.fair.tables import BLUE, GREEN, audits, draw_two, gaps, instead_of_shares, play, shares_sent, table
from tests.table.bench import SHORT
from ttr_qt.engine import DrawBlind, Rules
from ttr_qt.record import shapes
from ttr_qt.record.packing import pack
from ttr_qt.record.verdict import Audit
from ttr_qt.table.dealer import SHARE_WAIT
from ttr_qt.table.messages import Enter, Update

pytestmark = pytest.mark.usefixtures("version")

FALSE_SHARES = instead_of_shares(lambda message: replace(message, share=bytes(32)))


def test_a_false_share_is_named_at_once_and_the_draw_does_not_wait():
    bench = table()
    honest, liar = bench.visitors
    liar.outgoing = FALSE_SHARES
    lied = play(bench, DrawBlind())
    assert not bench.game.needs_chance
    (gap,) = honest.state.gaps
    assert gap.describe(["Red", "Blue", "Green"]).startswith("Green's computer sent a false share")
    assert gap.first_move == lied


@pytest.mark.parametrize("seats", ["person,remote", "person,remote,remote"])
def test_a_guest_whose_every_share_is_false_costs_the_table_no_time(seats):
    bench = table(seats)
    liar, began = bench.visitors[-1], bench.now
    seat = liar.state.mine[0]
    liar.outgoing = FALSE_SHARES
    # A real guest would leave on being called a liar. This one plays on.
    liar.guest.game.witness._check_mine = lambda *_: None
    bench.play_out()
    assert bench.now == began
    for state in (bench.host.stage.state(), *(visitor.state for visitor in bench.visitors[:-1])):
        assert {gap[:2] for gap in gaps(state.verdict)} - {("away", seat)} == {("share-false", seat)}


def test_a_guest_that_commits_and_never_answers_is_asked_ever_less_often():
    bench = table("person,remote,remote,easy,easy", options=replace(SHORT, rules=Rules(cars=12)))
    bench.visitors[1].outgoing = instead_of_shares(lambda _: None)
    began = bench.now
    rounds = bench.play_out().host.game.match.ledger.rounds
    assert rounds > 30
    assert bench.now - began <= SHARE_WAIT * 5


@pytest.mark.parametrize("field", ["length", "head", "epoch", "moves"])
def test_a_guest_cannot_wind_the_table_back_with_an_altered_receipt(field):
    bench = table()
    blue = bench.visitors[0]
    receipt = blue.guest.journal.game.receipt
    altered = replace(receipt, **{field: bytes(32) if field == "head" else getattr(receipt, field) + 1})
    blue.guest.outbox.append(Enter("Blue", receipt=altered))
    bench.pump()
    assert audits(bench.play_out()) == [Audit.VERIFIED] * 2


def test_a_share_is_sent_again_only_for_the_same_announcement():
    bench = table()
    blue, green = bench.visitors
    sent = shares_sent(blue)
    green.outgoing = instead_of_shares(lambda _: None)
    play(bench, DrawBlind())
    bench.cut(blue)
    blue.restart()
    bench.reconnect()
    assert len(sent) == 2
    assert sent[0] == sent[1]
    bench.wait(SHARE_WAIT)
    bench.play_out()
    assert len({each.share for each in sent}) == len({each.announcement for each in sent}) == len(sent) - 1


def test_a_share_is_in_the_journal_before_it_can_be_sent():
    bench = table()
    blue, on_disk = bench.visitors[0], []
    blue.outgoing = instead_of_shares(lambda sent: on_disk.append(sent.announcement in blue.disk) or sent)
    draw_two(bench)
    assert on_disk == [True, True]


def test_before_the_end_a_guest_is_sent_nothing_secret_of_the_other_seats():
    bench = table()
    watcher = bench.join("Spectator", spectator=True)
    secrets = bench.play_out().host.game.match.scribe.secrets()
    hidden = [secrets.key, *secrets.epochs, *(sealed.salt for sealed in secrets.sealed), b"keep "]
    for seat, visitor in zip((BLUE, GREEN, None), bench.visitors, strict=True):
        updates = [message for message in visitor.heard if isinstance(message, Update)]
        early = [update for update in updates if not update.sight.result]
        assert len(early) > 20
        assert not any(secret in pack(update) for update in early for secret in hidden)
        assert {update.sight.seat for update in updates} == {seat}
        for event in (event for update in updates for happened in update.events for event in happened):
            if isinstance(event, shapes.CardDealt | shapes.CardDrawn):
                assert (event.card is not None) == (event.seat == seat)
            elif isinstance(event, shapes.TicketsDrawn | shapes.TicketsKept):
                assert bool(event.tickets) == (event.seat == seat)
    assert watcher.state.verdict.audit is Audit.VERIFIED
