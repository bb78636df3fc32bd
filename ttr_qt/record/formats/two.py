"""Format 2: one secret hides the cards and the host adds a share, so that any seat can come to host."""

from collections.abc import Sequence

from msgspec.structs import replace

from ttr_qt.fair.draws import share_commitment
from ttr_qt.fair.hashing import Entropy
from ttr_qt.fair.keys import secret_key, signed_by
from ttr_qt.fair.locks import NONCE_SIZE, lock, unlock
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import (
    Announce,
    Draw,
    Entry,
    Epoch,
    Handover,
    Keyholder,
    Moved,
    Sealed,
    Setup,
    TakeBack,
    claim,
)
from ttr_qt.record.formats.format import Format, HistorySoFar
from ttr_qt.record.holders import Holders
from ttr_qt.record.packing import Malformed, pack, unpack


class FormatTwo(Format):
    version = 2
    outlives_host = True
    takes_back = True

    def read_setup(self, raw: bytes) -> Setup:
        setup = unpack(raw, Setup)
        people = [n for n, seat in enumerate(setup.seats) if seat.key]
        besides = {seat.beside for seat in setup.seats} - {None}
        if not setup.secret_key or any(bool(seat.bot) == bool(seat.key) for seat in setup.seats):
            raise Malformed(Phrase("the secret and each person must have a key"))
        if not _among(setup.host_seats, people) or not besides.issubset(people):
            raise Malformed(Phrase("it names a seat where no person sits"))
        return setup

    def write_setup(self, setup: Setup, secret: bytes) -> bytes:
        return pack(replace(setup, format=self.version, secret_key=secret_key(secret).public))

    def read_entry(self, raw: bytes) -> Entry:
        entry: Entry = unpack(raw, Entry)
        return entry

    def write_entry(self, entry: Entry) -> bytes:
        return pack(entry)

    def objection(self, entry: Entry, so_far: HistorySoFar) -> Phrase | None:
        holders, announce = so_far.holders, so_far.open_round
        match entry:
            case Moved() if entry.move.startswith("sealed ") != bool(entry.lock):
                return Phrase("Sealed moves, and only they, are locked")
            case Announce() if bool(entry.commitment) != self.wants_host_share(holders):
                return Phrase("The host adds a share to each draw once it has had a guest, and not before")
            case Draw() if announce and announce.commitment != (
                entry.share and share_commitment(entry.share)
            ):
                return Phrase("The host's share is not the one that it committed to")
            case Epoch() if so_far.commitment not in (None, entry.commitment):
                return Phrase("The host changed the game's secret")
            case Epoch() if (entry.cause == "new-host") != bool(entry.host) or not _rightful(entry, so_far):
                return Phrase("A new host has no right to the table")
            case Handover() if not _possible(entry, holders):
                return Phrase("A seat was handed over in a way that cannot be")
            case Keyholder() if holders.seats[entry.seat].bot:
                return Phrase("A bot is named as a keyholder")
            case TakeBack() if holders.had_guests:
                return Phrase("A turn was taken back in a game that has had a guest")
        return None

    def may_change_hands(self, setup: Setup, seat: int) -> bool:
        return True

    def fits(self, setup: Setup, secret: bytes) -> bool:
        return secret_key(secret).public == setup.secret_key

    def opens(self, entry: Moved, sealed: Sealed, secret: bytes) -> bool:
        return sealed.seal == entry.move and unlock(secret, entry.lock or b"") == (sealed.salt, sealed.move)

    def next_secret(self, secrets: Sequence[bytes], entropy: Entropy) -> bytes:
        return secrets[0]

    def lock(self, sealed: Sealed, secret: bytes, entropy: Entropy) -> bytes:
        return lock(secret, sealed.salt, sealed.move, entropy(NONCE_SIZE))

    def wants_host_share(self, holders: Holders) -> bool:
        return holders.had_guests


def _among(seats: Sequence[int], allowed: Sequence[int]) -> bool:
    """Whether these are some of the allowed seats, in order."""
    return list(seats) == sorted(set(seats).intersection(allowed))


def _rightful(entry: Epoch, so_far: HistorySoFar) -> bool:
    if not (host := entry.host):
        return True
    holders, (_, head, _, _) = so_far.holders, so_far.extent
    keys = {n: seat.key for n, seat in enumerate(holders.seats) if seat.key}
    if not _among(host.seats, list(keys)) or len(host.signatures) != len(host.seats):
        return False
    # Or anyone who had learnt the secret, and then lost their seat, could host again.
    if not host.seats and host.key not in (holders.host_key, *holders.seatless_hosts):
        return False
    signers = [(so_far.setup.secret_key or b"", host.proof)]
    signers += zip((keys[seat] for seat in host.seats), host.signatures, strict=True)
    signed = claim(head, entry.number, host.key, host.seats)
    return signed_by(holders.host_key, host.receipt, "history", *so_far.extent) and all(
        signed_by(key, signature, *signed) for key, signature in signers
    )


def _possible(entry: Handover, holders: Holders) -> bool:
    was_bot = bool(holders.seats[entry.seat].bot)
    if entry.key is None:
        return not (was_bot or entry.here or entry.name or entry.beside is not None)
    return was_bot == bool(entry.name) and entry.beside in (None, *range(len(holders.seats)))
