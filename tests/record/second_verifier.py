"""A verifier written from docs/reference/file-format.md. It shares no code with ttr-qt.

It checks every hash, signature and lock, recomputes every card and ticket, and names the gaps. It leaves
turns and scores alone.
"""

import hashlib
import hmac
import tomllib
from itertools import count

import msgpack
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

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


def secret_key(secret):
    return Ed25519PrivateKey.from_private_bytes(mac(secret, "secret-key"))


def lock(secret, salt, text, nonce):
    padded = (salt + text.encode()).ljust(232, b"\0")
    return nonce + ChaCha20Poly1305(mac(secret, "lock")).encrypt(nonce, padded, None)


def piece(secret, i, j):
    if i <= j:
        return mac(secret, "piece", i, j)
    return (int.from_bytes(piece(secret, j, i)) ^ int.from_bytes(secret)).to_bytes(32)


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
        variant = dict(setup.get("variant", {}))
        sets = {each["name"]: each for each in game_map.get("ticket_sets", [])} | {"base": game_map}
        chosen = sets[variant.pop("ticket_set", "base")]
        kinds = [ticket.get("kind", "regular") for ticket in chosen["tickets"]]
        usual = {"opening_long": 1, "opening_regular": 3, "draw_tickets": 3}
        self.terms = usual | game_map.get("terms", {}) | chosen.get("terms", {}) | variant
        if "long" not in kinds:
            self.terms["opening_long"] = 0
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


class Seats:
    """Who holds each seat, and who hosts."""

    def __init__(self, setup):
        self.keys = [seat.get("key") for seat in setup["seats"]]
        self.names = [seat["name"] for seat in setup["seats"]]
        self.began_with_key = {n for n, key in enumerate(self.keys) if key}
        self.bots = {n for n, seat in enumerate(setup["seats"]) if seat.get("bot") and not seat.get("key")}
        self.at_host = set(setup.get("host_seats", []))
        self.guests, self.taken = self.began_with_key - self.at_host, set()
        self.had_guest, self.keyholders = bool(self.guests), set(self.at_host)
        self.host_key, self.seatless_hosts = setup["host_key"], set()

    def hand_over(self, seat, key, here):
        assert key is None or key not in self.keys
        for kind in self.guests, self.taken, self.at_host:
            kind.discard(seat)
        if key and not here:
            self.guests.add(seat)
            self.had_guest = True
        elif seat not in self.bots:
            self.taken.add(seat)
        if here:
            self.at_host.add(seat)
            self.keyholders.add(seat)
        self.keys[seat] = key
        self.bots.discard(seat)

    def change_host(self, key, seats):
        assert seats or key in (self.host_key, *self.seatless_hosts)
        if not self.at_host:
            self.seatless_hosts.add(self.host_key)
        self.guests = (self.guests | self.at_host) - seats
        self.taken -= self.guests
        self.had_guest |= bool(self.guests)
        self.keyholders |= seats
        self.host_key, self.at_host = key, seats


class History:
    """Each kind of entry has the method of its name. `head` is the one after it, and `before` the last."""

    def __init__(self, record, reveal):
        self.setup = setup = msgpack.unpackb(record["setup"])
        assert setup["map_hash"] == hashed("map", record["map"])
        self.second = setup.get("format") == 2
        self.piles, self.seats = Piles(tomllib.loads(record["map"].decode()), setup), Seats(setup)
        self.secrets, self.sealed = list(reveal["secrets"]), list(reveal["sealed"])
        self.head, self.length, self.number, self.moves, self.rounds = (
            hashed("setup", record["setup"]),
            0,
            0,
            0,
            0,
        )
        self.commitments, self.announced, self.gaps, self.hosts = {}, None, set(), []
        self.take_backs, self.undone, self.nonces, self.repeated = 0, 0, [], 0

    def add(self, raw):
        entry = msgpack.unpackb(raw)
        kind = entry["entry"]
        assert kind in (
            "epoch",
            "commit",
            "moved",
            "announce",
            "draw",
            "handover",
            "keyholder",
            "resumed",
            "takeback",
            "reveal",
        )
        assert not self.announced or kind in ("draw", "resumed", "keyholder", "epoch")
        self.before, self.head = self.head, hashed("entry", self.head, raw)
        getattr(self, kind)(entry)
        self.length += 1

    def check_receipt(self, receipt, head):
        check_signature(self.seats.host_key, receipt, "history", self.length, head, self.number, self.moves)

    def epoch(self, entry):
        self.secret, cause = self.secrets.pop(0), entry["cause"]
        assert entry["commitment"] == hashed("secret", self.secret)
        assert entry["number"] > self.number and (cause == "start") == (not self.length)
        if self.second:
            assert secret_key(self.secret).public_key().public_bytes_raw() == self.setup["secret_key"]
            assert bool(entry.get("host")) == (cause == "new-host")
        if self.announced:
            assert self.second or cause == "wound-back"
            self.gaps.add(("redrawn", None))
        if entry.get("host"):
            self.new_host(entry["host"], entry["number"])
        elif cause != "start":
            self.gaps.add((cause, None))
        self.number, self.commitments, self.anchor, self.announced = entry["number"], {}, self.head, None

    def new_host(self, host, number):
        claim = "new-host", self.before, number, host["key"], bytes(host["seats"])
        assert host["seats"] == sorted(set(host["seats"]))
        for seat, signature in zip(host["seats"], host["signatures"], strict=True):
            check_signature(self.seats.keys[seat], signature, *claim)
        check_signature(self.setup["secret_key"], host["proof"], *claim)
        self.check_receipt(host["receipt"], self.before)
        self.seats.change_host(host["key"], set(host["seats"]))
        self.hosts.append((self.moves, tuple(host["seats"])))

    def commit(self, entry):
        assert entry["seat"] in self.seats.guests and entry["seat"] not in self.commitments
        self.commitments[entry["seat"]] = entry["commitment"]

    def handover(self, entry):
        seats, seat, key, here = self.seats, entry["seat"], entry["key"], entry.get("here")
        if not self.second:
            assert seat in seats.began_with_key
        else:
            assert bool(entry.get("name")) == (seat in seats.bots)
            assert entry.get("beside") in (None, *range(len(seats.keys)))
            assert key or not (here or entry.get("name") or entry.get("beside") is not None)
        if not key or seat in seats.guests | seats.taken:
            self.gaps.add(("hot-seat" if here or not key else "new-computer", seat))
        elif not here and self.rounds:
            self.gaps.add(("away", seat))
        seats.hand_over(seat, key, here)
        seats.names[seat] = entry.get("name") or seats.names[seat]
        self.commitments.pop(seat, None)

    def keyholder(self, entry):
        assert self.second and entry["seat"] not in self.seats.bots
        self.seats.keyholders.add(entry["seat"])

    def announce(self, entry):
        assert self.piles.due and entry["round"] == self.rounds
        assert entry["contributors"] == sorted(map(list, self.commitments.items()))
        assert bool(entry.get("commitment")) == (self.second and self.seats.had_guest)
        self.announced = entry

    def draw(self, entry):
        assert self.announced
        shares, hosts = entry["shares"], entry.get("share")
        assert self.announced.get("commitment") == (hosts and hashed("share", hosts))
        assert all(self.commitments[each["seat"]] == hashed("share", each["share"]) for each in shares)
        parts = self.nonces[-1:] + [hosts] * bool(hosts) + [each["share"] for each in shares]
        self.seed = entry.get("seed") or mac(self.secret, "round", self.setup["game_id"], self.rounds, *parts)
        if entry.get("seed"):
            assert self.second and self.repeated == self.rounds and not self.seats.had_guest
            self.repeated += 1
        self.piles.below = chance(self.seed)
        self.piles.due()
        asked, self.commitments = self.commitments, {each["seat"]: each["next_commitment"] for each in shares}
        for seat in self.seats.guests - self.commitments.keys():
            lack = "share-false" if seat in entry.get("false", []) else "share-missing"
            self.gaps.add((lack if seat in asked else "away", seat))
        self.piles.due, self.anchor, self.rounds, self.announced = None, self.head, self.rounds + 1, None

    def moved(self, entry):
        assert not self.piles.due
        seats, seat, text, by = self.seats, entry["seat"], entry["move"], entry.get("by", "seat")
        if by == "seat" and seat in seats.guests:
            check_signature(seats.keys[seat], entry["signature"], "move", self.anchor, seat, text)
        else:
            minded = seat not in seats.bots if self.second else seat in seats.began_with_key
            taken = seat in seats.taken
            assert {"seat": not taken, "timer": True, "stand-in": minded, "hot-seat": taken}[by]
            assert not entry.get("signature")
        if by != "seat":
            self.gaps.add((by, seat))
        locked = entry.get("lock")
        assert bool(locked) == (self.second and text.startswith("sealed "))
        if text.startswith("sealed "):
            opened = self.sealed.pop(0)
            assert text[7:] == hashed("seal", opened["salt"], opened["move"]).hex()
            text = opened["move"]
            assert not locked or locked == lock(self.secret, opened["salt"], text, locked[:12])
        self.piles.move(seat, text)
        self.moves += 1
        if self.moves >= len(seats.keys):
            self.anchor = self.head

    def resumed(self, entry):
        assert len(entry["nonce"]) == 32

    def takeback(self, entry):
        assert self.second and not self.seats.had_guest and not self.piles.due
        assert entry["undone"] - self.undone >= entry["number"] - self.take_backs > 0
        self.take_backs, self.undone = entry["number"], entry["undone"]
        self.nonces.append(entry["nonce"])
        below, pool = chance(mac(self.seed, "queue", entry["nonce"])), sorted(self.piles.queue)
        self.piles.queue = [pool.pop(below(left)) for left in range(len(pool), 0, -1)]

    def reveal(self, entry):
        assert not self.secrets and not self.sealed


def verify(content):
    """Gives the finished `History`."""
    assert content[:8] == b"TTRQT\r\n\x1a"
    assert int.from_bytes(content[10:14]) == len(content) - 46
    assert hashlib.sha256(content[:-32]).digest() == content[-32:]
    record = msgpack.unpackb(content[14:-32])["record"]
    history = History(record, msgpack.unpackb(record["entries"][-1]))
    assert int.from_bytes(content[8:10]) == history.setup.get("format", 1) in (1, 2)
    for raw in record["entries"]:
        history.add(raw)
    history.check_receipt(record["signature"], history.head)
    seats = history.seats
    for seat, (key, signature) in enumerate(zip(seats.keys, record["endorsements"], strict=True)):
        if signature:
            assert seat in seats.guests
            check_signature(key, signature, "endorse", history.head)
        elif seat in seats.guests:
            history.gaps.add(("unsigned", seat))
    return history
