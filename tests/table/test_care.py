"""What host and guest do about a peer that keeps to the protocol's shapes, but not to its manners."""

from msgspec.structs import replace

from tests.table.bench import SHORT, Bench, Wire
from ttr_qt.table.match import AWAY_GRACE
from ttr_qt.table.messages import Contribute, Decline, Enter, Seating
from ttr_qt.table.peers import MOST_ON_THRESHOLD
from ttr_qt.table.state import Closed
from ttr_qt.table.troubles import Trouble


def test_connections_that_never_enter_do_not_pile_up():
    bench = Bench()
    for _ in range(MOST_ON_THRESHOLD * 2):
        bench.host.connect(Wire(), bench.rng.randbytes(32))
    assert len(bench.host.peers.on_threshold) == MOST_ON_THRESHOLD
    assert bench.join("Late", spectator=True).state.room.spectators == ("Late",)


def test_a_connection_held_open_does_not_outlast_a_change_of_code():
    bench, spare = Bench(), Wire()
    bench.host.connect(spare, bench.rng.randbytes(32))
    bench.host.stage.remove(1)
    bench.host.receive(spare, Enter("Back again"))
    assert bench.host.stage.keys[1] is None


def test_asking_for_the_whole_history_again_and_again_is_a_flood():
    bench = Bench().start()
    visitor = bench.visitors[0]
    visitor.guest.outbox += [Enter("")] * 10
    bench.pump()
    assert visitor.guest.ending.trouble is Trouble.FLOOD


def test_a_seat_is_minded_when_its_new_computer_left_before_it_was_handed_over():
    bench = Bench("person,remote,remote", options=replace(SHORT, away="bot")).start()
    slow = bench.visitors[1]
    slow.outgoing = lambda message: None if isinstance(message, Contribute) else message
    bench.play_until(lambda: bench.match.ledger.open_round is not None)
    bench.host.game.reseating.offer(1)
    new = bench.join("New", claim=1)
    assert bench.match.dealer.handovers
    bench.cut(new)
    for _ in range(2):
        bench.wait(AWAY_GRACE)
    place = bench.host.stage.state().room.places[1]
    assert (bench.host.stage.keys[1], place.connected, place.stand_in) == (new.guest.key.public, False, True)


def test_a_spectator_that_is_handed_a_seat_cannot_claim_a_second():
    bench = Bench().start()
    visitor = bench.join("Keen", spectator=True)
    visitor.guest.journal.spectator = False
    for seat in (1, 2):
        bench.host.game.reseating.offer(seat)
        bench.connect(visitor, claim=seat)
        bench.pump()
    assert (visitor.guest.ending, visitor.state.mine, list(bench.host.guest_list.seat_codes)) == (
        None,
        (1,),
        [2],
    )
    assert not bench.host.stage.state().room.spectators


def test_a_room_that_does_not_fit_the_game_is_never_shown():
    visitor = Bench().start().visitors[0]
    room = visitor.state.room
    visitor.guest.receive(Seating(replace(room, places=room.places[:2]), 1, True))
    assert visitor.state == Closed(visitor.guest.ending, None, ("Red", "Blue", "Green"))
    assert visitor.guest.ending.trouble is Trouble.BAD_HOST


def test_a_hosts_reason_for_declining_is_plain_text():
    guest = Bench().visitors[0].guest
    guest.receive(Decline(Trouble.NOT_POSSIBLE, None, "No\x1b[2J"))
    assert [notice.text for notice in guest.notices] == ["No [2J"]
