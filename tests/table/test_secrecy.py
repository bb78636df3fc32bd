"""Everything that is sent over whole games, checked against the host's secrets."""

from tests.table.bench import Bench
from ttr_qt.fair.pieces import piece
from ttr_qt.record import shapes
from ttr_qt.record.entries import Entry, Moved, Reveal
from ttr_qt.record.packing import pack, unpack
from ttr_qt.table.messages import Chat, Done, Entrust, MapSource, News, Seating, Update
from ttr_qt.table.room import Options


def before_the_reveal(visitor):
    for message in visitor.heard:
        if isinstance(message, Update) and isinstance(unpack(message.entries[-1], Entry), Reveal):
            return
        yield message


def test_no_guest_or_spectator_is_sent_another_seats_secret(version):
    bench = Bench("person,remote,easy,remote", version, Options())
    bench.join("Watcher", spectator=True)
    truth = {}

    def note_the_truth():
        game = bench.game
        truth[bench.match.ledger.length] = [tuple(hand) for hand in game.hands], list(game.tickets)

    settle = bench.settle_host
    bench.settle_host = lambda: (settle(), note_the_truth())
    bench.host.start(bench.rng.randbytes)
    bench.play_to(60).resume()
    for visitor in bench.visitors:
        visitor.restart()
    bench.reconnect()
    bench.join("Late watcher", spectator=True)
    bench.play_out()

    secrets = bench.match.scribe.secrets()
    hidden = [secrets.key, *secrets.epochs, *(each.salt for each in secrets.sealed)]
    hidden += [part for each in secrets.seats for part in (each.key, each.share_key)]
    hidden += [each.move.encode() for each in secrets.sealed]
    kinds = {MapSource, Seating, Update, Chat, News, Done} | ({Entrust} if version == 2 else set())
    for visitor in bench.visitors:
        seat, sent = visitor.view.seat, list(before_the_reveal(visitor))
        assert {type(message) for message in sent} <= kinds
        wire = b"".join(pack(message) for message in sent if not isinstance(message, MapSource))
        assert not [secret for secret in hidden if secret in wire]
        # A seat that may come to host must know the code.
        assert (b"123456" in wire) == (version == 2 and seat is not None)
        for other in {0, 1, 2, 3} - {seat}:
            assert not any(piece(secrets.epochs[0], other, n) in wire for n in range(4))
        withheld = 0
        for update in (message for message in sent if isinstance(message, Update)):
            hands, tickets = truth[update.start + len(update.entries)]
            own = (hands[seat], tickets[seat]) if seat is not None else ((0,) * 9, ())
            assert (update.sight.hand, update.sight.tickets, update.sight.result) == (*own, None)
            assert not update.sight.offer or seat in update.sight.waiting_for
            for raw in update.entries:
                entry = unpack(raw, Entry)
                assert not (isinstance(entry, Moved) and entry.move.startswith("keep"))
            for event in (event for each in update.events for event in each):
                if isinstance(event, shapes.CardDealt | shapes.CardDrawn) and event.seat != seat:
                    withheld += 1
                    assert event.card is None
                if isinstance(event, shapes.TicketsDrawn | shapes.TicketsKept) and event.seat != seat:
                    assert event.tickets == ()
        assert withheld > 20
