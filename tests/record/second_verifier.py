"""A verifier written from docs/file-format.md. It shares no code with ttr-qt.

It checks every hash and signature and recomputes every card and ticket. It leaves turns and scores alone.
"""

import hashlib
import hmac
import tomllib
from itertools import count

import msgpack
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

ORDER = ["pink", "white", "blue", "yellow", "orange", "black", "red", "green", "locomotive"]


def encode(label, *parts):
    pieces = [
        part.encode() if isinstance(part, str) else part.to_bytes(8) if isinstance(part, int) else part
        for part in ("ttr-qt/" + label, *parts)
    ]
    return b"".join(len(piece).to_bytes(4) + piece for piece in pieces)


def hashed(label, *parts):
    return hashlib.sha256(encode(label, *parts)).digest()


def mac(key, label, *parts):
    return hmac.new(key, encode(label, *parts), hashlib.sha256).digest()


def check_signature(key, signature, label, *parts):
    Ed25519PublicKey.from_public_bytes(key).verify(signature, encode(label, *parts))


def fingerprint(head):
    slow = hashlib.scrypt(head, salt=b"ttr-qt/fingerprint", n=4096, r=8, p=1, dklen=32)
    return str(int.from_bytes(slow) % 10**16).zfill(16)


def chance(seed):
    numbers = (int.from_bytes(hashed("draw", seed, counter)[:8]) for counter in count())
    return lambda n: next(x for x in numbers if x < 2**64 - 2**64 % n) % n


def cards_paid(color, cards, locomotives):
    return [color] * int(cards) + ["locomotive"] * int(locomotives)


class Piles:
    """Everything that chance gives goes into `drawn`, in order: a card's name, a ticket's index."""

    def __init__(self, game_map, setup):
        self.routes, self.setup = game_map["routes"], setup
        kinds = [ticket.get("kind", "regular") for ticket in game_map["tickets"]]
        usual = {"opening_long": int("long" in kinds), "opening_regular": 3, "draw_tickets": 3}
        self.terms = usual | game_map.get("terms", {})
        in_pile = ["regular", "extra"] if setup["rules"]["extra_tickets"] else ["regular"]
        self.long = [n for n, kind in enumerate(kinds) if kind == "long"]
        self.regular = [n for n, kind in enumerate(kinds) if kind in in_pile]
        self.is_long, self.queue, self.offers, self.refused = set(self.long), [], {}, {}
        self.deck, self.discards = [*ORDER * 12, "locomotive", "locomotive"], []
        self.display, self.turned, self.laid = [None] * 5, [], []
        self.drawn, self.first = [], setup["youngest"]
        self.due, self.below = self.deal, None

    def card(self):
        if not self.deck:
            self.deck, self.discards = self.discards, []
        self.deck.sort(key=ORDER.index)
        self.drawn.append(self.deck.pop(self.below(len(self.deck))))
        return self.drawn[-1]

    def tickets(self, pool, queue, wanted):
        taken = []
        while len(taken) < wanted and (pool or queue):
            taken.append(pool.pop(self.below(len(pool))) if pool else queue.pop(0))
        self.drawn += taken
        return taken

    def can_refill(self):
        return None in self.display and bool(self.deck or self.discards)

    def fill(self):
        while self.can_refill():
            self.display[self.display.index(None)] = self.card()

    def refill(self):
        if not self.can_refill():
            return
        self.fill()
        for _ in range(10):
            others = [card for card in self.display + self.deck + self.discards if card in ORDER[:8]]
            if self.display.count("locomotive") < 3 or len(others) < 3:
                return
            self.discards += filter(None, self.display)
            self.display = [None] * 5
            self.fill()

    def deal(self):
        seats = len(self.setup["seats"])
        for _ in range(4 * seats):
            self.card()
        self.refill()
        for seat in range(seats):
            self.offers[seat] = self.tickets(self.long, [], self.terms["opening_long"])
            self.offers[seat] += self.tickets(self.regular, self.queue, self.terms["opening_regular"])
        if self.first is None:
            self.first = self.below(seats)

    def turn_cards(self, color):
        self.turned = [self.card() for _ in range(min(3, len(self.deck + self.discards)))]
        if not {color, "locomotive"} & set(self.turned):
            self.discards += self.turned + self.laid
            self.refill()

    def keep(self, seat, kept):
        refused = [ticket for ticket in self.offers[seat] if ticket not in kept]
        seats = len(self.setup["seats"])
        if len(self.refused) == seats:
            self.queue += refused
            return
        self.refused[seat] = [ticket for ticket in refused if ticket not in self.is_long]
        if len(self.refused) == seats and self.terms.get("opening_refused_return"):
            self.queue += [ticket for each in range(seats) for ticket in self.refused[each]]

    def move(self, seat, text):
        """Sets `due` to what the next round must draw, if anything."""
        match text.split():
            case ["draw"]:
                self.due = self.card
            case ["tickets"]:
                wanted = self.terms["draw_tickets"]
                self.due = lambda: self.offers.update({seat: self.tickets(self.regular, self.queue, wanted)})
            case ["keep", *kept]:
                self.keep(seat, [int(ticket) for ticket in kept])
            case ["claim", route, *payment] if self.routes[int(route)].get("tunnel"):
                self.laid = cards_paid(*payment)
                self.due = lambda: self.turn_cards(payment[0])
            case ["take", slot]:
                self.display[int(slot)] = None
                self.discard_and_refill([])
            case ["claim" | "station", _, *payment]:
                self.discard_and_refill(cards_paid(*payment))
            case ["pay", *payment]:
                self.discard_and_refill(self.turned + self.laid + cards_paid(*payment))
            case ["decline"]:
                self.discard_and_refill(self.turned)

    def discard_and_refill(self, cards):
        self.discards += cards
        self.due = self.refill if self.can_refill() else None


def verify(content):
    """Gives all that was drawn, the seat that started, and the fingerprint's digits."""
    assert content[:10] == b"TTRQT\r\n\x1a\x00\x01"
    assert int.from_bytes(content[10:14]) == len(content) - 46
    assert hashlib.sha256(content[:-32]).digest() == content[-32:]
    record = msgpack.unpackb(content[14:-32])["record"]
    setup, entries = msgpack.unpackb(record["setup"]), [msgpack.unpackb(raw) for raw in record["entries"]]
    assert setup["map_hash"] == hashed("map", record["map"])
    piles = Piles(tomllib.loads(record["map"].decode()), setup)
    secrets, sealed = iter(entries[-1]["secrets"]), iter(entries[-1]["sealed"])
    keys = [seat["key"] for seat in setup["seats"]]
    head, commitments, moves, rounds, announced = hashed("setup", record["setup"]), {}, 0, 0, False

    for raw, entry in zip(record["entries"], entries, strict=True):
        head, kind, seat = hashed("entry", head, raw), entry["entry"], entry.get("seat")
        assert not announced or kind in ("draw", "resumed") or entry["cause"] == "wound-back"
        if kind == "epoch":
            secret, epoch, commitments, anchor, announced = next(secrets), entry["number"], {}, head, False
            assert entry["commitment"] == hashed("secret", secret)
        elif kind == "commit":
            assert keys[seat] and seat not in commitments
            commitments[seat] = entry["commitment"]
        elif kind == "handover":
            keys[seat] = entry["key"]
            commitments.pop(seat, None)
        elif kind == "announce":
            assert piles.due and entry["round"] == rounds
            assert entry["contributors"] == sorted(map(list, commitments.items()))
            announced = True
        elif kind == "draw":
            shares = entry["shares"]
            assert announced
            assert all(commitments[each["seat"]] == hashed("share", each["share"]) for each in shares)
            piles.below = chance(
                mac(secret, "round", setup["game_id"], rounds, *(each["share"] for each in shares))
            )
            piles.due()
            commitments = {each["seat"]: each["next_commitment"] for each in shares}
            piles.due, anchor, rounds, announced = None, head, rounds + 1, False
        elif kind == "moved":
            assert not piles.due
            text, moves = entry["move"], moves + 1
            if entry["by"] == "seat" and setup["seats"][seat]["key"]:
                check_signature(keys[seat], entry["signature"], "move", anchor, seat, text)
            if text.startswith("sealed "):
                opened = next(sealed)
                assert text[7:] == hashed("seal", opened["salt"], opened["move"]).hex()
                text = opened["move"]
            piles.move(seat, text)
            anchor = head if moves >= len(keys) else anchor

    check_signature(setup["host_key"], record["signature"], "history", len(entries), head, epoch, moves)
    for key, signature in zip(keys, record["endorsements"], strict=True):
        if signature:
            check_signature(key, signature, "endorse", head)
    return piles.drawn, piles.first, fingerprint(head)
