"""All that a lone guest without the spare key is sent. Nothing in it gives a hand away."""

from itertools import combinations

import pytest

from tests.succession.room import Room
from ttr_qt.engine import KeepTickets, Phase
from ttr_qt.fair.hashing import mac
from ttr_qt.fair.keys import secret_key
from ttr_qt.fair.pieces import rebuild
from ttr_qt.record import shapes
from ttr_qt.record.custody import Warrant
from ttr_qt.record.entries import Draw
from ttr_qt.record.packing import pack
from ttr_qt.table import messages as m


def until_the_end(computer):
    last = next(
        n for n, each in enumerate(computer.heard) if isinstance(each, m.Update) and each.sight.result
    )
    return [each for each in computer.heard[:last] if not isinstance(each, m.MapSource)]


@pytest.mark.parametrize("seats", ["Red,Blue,easy", "Red,Blue,Blue,easy,easy"])
def test_it_is_sent_no_secret_and_nothing_that_adds_up_to_one(seats):
    room = Room(seats).play_to(12)
    red, blue = room
    # It tries all that an altered program can: coming back, reporting itself, and outliving the host.
    blue.die(), red.die()
    blue.come_back(), red.come_back()
    warrant = Warrant.make(red.game.game_id, bytes(32), blue.guests[0].key, None)
    room.wait(1)["Blue"].guests[0].outbox.append(m.Gave(warrant))
    room.play_out()

    scribe, sent = red.game.match.scribe, until_the_end(blue)
    secrets, wire = scribe.secrets(), b"".join(map(pack, sent))
    secret = scribe.referee.secret
    hidden = [secret, mac(secret, "lock"), secret_key(secret).private, secrets.key]
    hidden += [part for each in secrets.seats for part in (each.key, each.share_key)]
    hidden += [part for each in secrets.sealed for part in (each.salt, each.move.encode())]
    assert {type(each) for each in sent} <= {m.Seating, m.Update, m.News, m.Done, m.Entrust}
    assert not [each for each in hidden if each in wire]

    held = {piece for each in sent if isinstance(each, m.Entrust) for piece in each.pieces}
    assert len(held) == len(scribe.setup.seats)
    assert secret not in {rebuild(*pair) for pair in combinations(held, 2)}

    withheld = 0
    for update in (each for each in sent if isinstance(each, m.Update)):
        assert update.sight.seat in blue.state.mine
        shown = b"".join(update.entries)
        later = scribe.rulings[update.start + len(update.entries) :]
        assert not [each for each in later if isinstance(each.entry, Draw) and each.entry.share in shown]
        for event in (event for events in update.events for event in events):
            if getattr(event, "seat", update.sight.seat) != update.sight.seat:
                if isinstance(event, shapes.CardDealt | shapes.CardDrawn):
                    withheld += 1
                    assert event.card is None
                elif isinstance(event, shapes.TicketsDrawn | shapes.TicketsKept):
                    assert event.tickets == ()
    assert withheld > 8


def test_the_lengths_of_its_messages_are_the_same_whichever_tickets_the_host_keeps():
    lengths, texts = set(), set()
    for choice in combinations(range(1, 4), 2):
        room = Room("Red,Blue", seed=1, map_name="europe")
        red, blue = room
        room.until(lambda red=red: red.game.match.game.phase is Phase.OPENING and not red.room.chores())
        offer = red.game.match.game.offers[0]
        red.game.play(0, move := KeepTickets(tuple(sorted(offer[each] for each in (0, *choice)))), 0)
        red.settle()
        room.pump()
        texts.add(len(str(move)))
        lengths.add(tuple(len(pack(each)) for each in blue.heard))
        assert blue.ledger.moves == 1
    assert (len(texts) > 1, len(lengths)) == (True, 1)
