"""Whatever a host tries with seats and hosts, both verifiers give the same answer at every entry."""

import copy
from collections import Counter
from random import Random

import pytest
from cryptography.exceptions import InvalidSignature

from tests.fair.tables import without_coast
from tests.record import second_verifier as second
from tests.table.bench import SHORT
from ttr_qt.bots import make_bot
from ttr_qt.fair.draws import secret_commitment, share_commitment
from ttr_qt.fair.keys import Key, secret_key
from ttr_qt.record import entries as e
from ttr_qt.record.formats import NEWEST
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.scribe import Scribe, seal

SEATS = 4


class Trial:
    """A host that has every private key."""

    def __init__(self, seed):
        self.rng, self.keys, self.shares, self.counts = Random(seed), {}, {}, Counter()
        rng, game_map = self.rng, without_coast("aegean")
        kinds = rng.choices(["bot", "guest", "here"], k=SEATS)
        seats = [
            e.Seat(color, color, "easy" if kind == "bot" else None, self.key() if kind == "guest" else None)
            for kind, color in zip(kinds, e.PLAYER_COLORS, strict=False)
        ]
        self.scribe = scribe = Scribe.begin(game_map, SHORT.rules, seats, 0, rng.randbytes, format=NEWEST)
        self.ledger, self.secret = scribe.ledger, scribe.referee.secret
        for key in scribe.key, *(Key(each.key) for each in scribe.secrets().seats):
            self.keys[key.public] = key
        self.hosts = [scribe.key.public]
        record = {"setup": scribe.raw_setup, "map": game_map.source}
        self.history = second.History(record, {"secrets": [self.secret] * 1000, "sealed": []})
        self.history.add(scribe.entries[0])
        scribe.referee.secrets *= 1000

    def key(self):
        key = Key(self.rng.randbytes(32))
        self.keys[key.public] = key
        return key.public

    def attempt(self, entry, sealed=None):
        self.history.sealed = [{"move": sealed.move, "salt": sealed.salt}] if sealed else []
        self.scribe.referee.sealed += filter(None, [sealed])
        try:
            self.scribe.write(entry)
        except Inconsistent:
            if sealed:
                self.scribe.referee.sealed.pop()
            with pytest.raises((AssertionError, InvalidSignature, KeyError, TypeError)):
                copy.deepcopy(self.history, {id(self.history.piles): self.history.piles}).add(
                    NEWEST.write_entry(entry)
                )
            self.counts[type(entry), "refused"] += 1
            return False
        self.history.add(self.scribe.entries[-1])
        self.counts[type(entry), "taken"] += 1
        return True

    def hand_over(self, seat):
        choose, held = self.rng.choice, self.ledger.holders.seats[0].key
        key = choose([None, held, self.key(), self.key()])
        self.attempt(
            e.Handover(seat, key, choose([True, False]), choose([None, "New"]), choose([None, None, 1]))
        )

    def name_keyholder(self, seat):
        self.attempt(e.Keyholder(seat, "piece"))

    def commit(self, seat):
        if self.attempt(e.Commit(seat, share_commitment(share := self.rng.randbytes(32)))):
            self.shares[seat] = share

    def change_host(self, _):
        rng, ledger, holders = self.rng, self.ledger, self.ledger.holders
        seats = tuple(sorted(rng.sample(range(SEATS), rng.randrange(3))))
        key, number = rng.choice([self.key(), rng.choice(self.hosts)]), ledger.epoch + 1
        signed = e.claim(ledger.head, number, key, seats)
        signatures = tuple(self.keys[holders.seats[seat].key or key].sign(*signed) for seat in seats)
        receipt = self.keys[holders.host_key].sign("history", *ledger.extent)
        host = e.NewHost(key, seats, signatures, secret_key(self.secret).sign(*signed), receipt)
        if self.attempt(e.Epoch(number, secret_commitment(self.secret), "new-host", host=host)):
            self.hosts.append(key)

    def advance(self):
        rng, ledger, game = self.rng, self.ledger, self.scribe.game
        if ledger.open_round:
            asked = {seat: self.shares[seat] for seat in sorted(ledger.commitments) if rng.random() < 0.9}
            shares = tuple(e.Share(seat, share, share_commitment(share)) for seat, share in asked.items())
            self.attempt(e.Draw(shares, (), rng.choice([None, self.secret])))
        elif game.needs_chance:
            commitment = rng.choice([None, share_commitment(self.secret)])
            self.attempt(e.Announce(ledger.rounds, tuple(sorted(ledger.commitments.items())), commitment))
        else:
            seat = game.waiting_for[0]
            text, sealed = seal(make_bot("random", rng).choose(game.view(seat), ()), rng.randbytes)
            key = rng.choice([None, ledger.holders.seats[seat].key])
            signature = key and self.keys[key].sign("move", ledger.anchor, seat, text)
            by = rng.choice(["seat", "seat", "stand-in", "hot-seat", "timer"])
            self.attempt(
                e.Moved(
                    seat, text, by, signature, sealed and NEWEST.lock(sealed, self.secret, rng.randbytes)
                ),
                sealed,
            )

    def run(self, steps):
        others = self.hand_over, self.name_keyholder, self.commit, self.commit, self.change_host
        for _ in range(steps):
            if self.rng.random() < 0.25 or self.scribe.game.result:
                self.rng.choice(others)(self.rng.randrange(SEATS))
            else:
                self.advance()
            holders, seats = self.ledger.holders, self.history.seats
            assert seats.guests == {seat for seat, key in enumerate(self.ledger.keys) if key}
            assert (seats.taken, seats.keyholders) == (holders.taken, holders.keyholders)
            assert self.history.gaps == {(gap.kind, gap.seat) for gap in self.ledger.gaps}
        return self.counts


def test_both_verifiers_take_and_refuse_the_same_entries():
    counts = sum((Trial(seed).run(100) for seed in range(20)), Counter())
    for kind in e.Handover, e.Keyholder, e.Commit, e.Epoch, e.Announce, e.Draw, e.Moved:
        assert counts[kind, "taken"] and counts[kind, "refused"]
