"""The host's pen: writes and signs the history, and keeps its secrets until the end."""

from collections.abc import Collection, Sequence
from typing import Literal, Self

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import KeepTickets, Move, Rules
from ttr_qt.engine.rules import RULES_VERSION
from ttr_qt.fair.draws import secret_commitment, share_commitment
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.fair.keys import Key, secret_key
from ttr_qt.fair.locks import unlock
from ttr_qt.phrases import Phrase
from ttr_qt.record import shapes
from ttr_qt.record.entries import (
    Announce,
    Draw,
    Entry,
    Epoch,
    Handover,
    Moved,
    Mover,
    NewHost,
    Reveal,
    Sealed,
    Seat,
    Setup,
    Share,
    Tally,
    Variant,
    claim,
)
from ttr_qt.record.formats import FIRST, format_of
from ttr_qt.record.formats.format import Format
from ttr_qt.record.ledger import NOT_AS_SIGNED, Inconsistent
from ttr_qt.record.record import Record, map_hash
from ttr_qt.record.referee import Comparison, Referee, Ruling
from ttr_qt.record.save import SeatSecrets, Secrets


def seal(move: Move, entropy: Entropy) -> tuple[str, Sealed | None]:
    """A move as the history will show it, and the secret behind that if it has one."""
    if not isinstance(move, KeepTickets):
        return str(move), None
    sealed = Sealed(str(move), entropy(SECRET_SIZE))
    return sealed.seal, sealed


class Scribe:
    def __init__(self, game_map: Map, setup: bytes, secrets: Secrets, entropy: Entropy) -> None:
        self.referee = Referee(game_map, setup, secrets.epochs, secrets.sealed)
        self.ledger, self.game, self.setup = self.referee.ledger, self.referee.game, self.referee.setup
        self.map, self.raw_setup = self.referee.map, setup
        self.entries: list[bytes] = []
        self.rulings: list[Ruling] = []
        self.endorsements: list[bytes | None] = [None] * len(self.setup.seats)
        self.entropy = entropy
        self.key = Key(secrets.key)
        self._seats = {Key(each.key).public: each for each in secrets.seats}
        self._share = secrets.share

    @classmethod
    def begin(
        cls,
        game_map: Map,
        rules: Rules,
        seats: Sequence[Seat],
        youngest: int | None,
        entropy: Entropy,
        *,
        keys: Entropy | None = None,
        format: Format = FIRST,
        version: int = RULES_VERSION,
    ) -> Self:
        """People without a key play at the host's computer. Its keys come from `keys`, if that is given."""
        game_id, drawn, secret = entropy(SECRET_SIZE), entropy(SECRET_SIZE), entropy(SECRET_SIZE)
        key, keys = Key(keys(SECRET_SIZE) if keys else drawn), keys or entropy
        here = {n: _new_seat(keys) for n, seat in enumerate(seats) if not seat.bot and not seat.key}
        keyed = (
            replace(seat, key=Key(here[n].key).public) if n in here else seat for n, seat in enumerate(seats)
        )
        setup = Setup(
            game_id=game_id,
            map_hash=map_hash(game_map.source),
            written_rules=shapes.recast(rules, shapes.Rules),
            variant=shapes.recast(rules, Variant),
            rules_version=version,
            seats=tuple(keyed),
            youngest=youngest,
            host_key=key.public,
            host_seats=tuple(here),
        )
        secrets = Secrets(key.private, (secret,), seats=tuple(here.values()))
        scribe = cls(game_map, format.write_setup(setup, secret), secrets, entropy)
        scribe.write(Epoch(1, secret_commitment(secret), "start"))
        return scribe

    @classmethod
    def resume(cls, game_map: Map, record: Record, secrets: Secrets, entropy: Entropy) -> Self:
        scribe = cls(game_map, record.setup, secrets, entropy)
        for raw in record.entries:
            scribe.append(raw)
        ledger = scribe.ledger
        if not ledger.epochs or not ledger.host_signed(record.signature) or scribe.sign() != record.signature:
            raise Inconsistent(NOT_AS_SIGNED, ledger.moves)
        if len(secrets.epochs) != len(ledger.epochs):
            raise Inconsistent(Phrase("The save holds secrets that its history never used"), ledger.moves)
        promised = ledger.open_round and ledger.open_round.commitment
        keys = {ledger.holders.seats[seat].key for seat in ledger.holders.at_host} - {None}
        if (
            promised != (scribe._share and share_commitment(scribe._share))
            or not keys <= scribe._seats.keys()
        ):
            raise Inconsistent(Phrase("The save lacks secrets that its history needs"), ledger.moves)
        if len(record.endorsements) == len(scribe.endorsements):
            scribe.endorsements = list(record.endorsements)
        return scribe

    @classmethod
    def inherit(
        cls,
        game_map: Map,
        setup: bytes,
        entries: Sequence[bytes],
        secret: bytes,
        key: Key,
        entropy: Entropy,
        compare: Comparison = lambda referee, ruling: None,
    ) -> Self:
        """From another host's history and the secret alone. It writes nothing before `take_over`."""
        read = list(map(format_of(setup).read_entry, entries))
        opened = (unlock(secret, each.lock) for each in read if isinstance(each, Moved) and each.lock)
        sealed = tuple(Sealed(text, salt) for salt, text in filter(None, opened))
        epochs = (secret,) * sum(isinstance(each, Epoch) for each in read)
        scribe = cls(game_map, setup, Secrets(key.private, epochs, sealed), entropy)
        for raw in entries:
            scribe.append(raw)
            compare(scribe.referee, scribe.rulings[-1])
        return scribe

    def take_over(self, seats: Collection[SeatSecrets], receipt: bytes) -> None:
        """Open a `new-host` epoch for those of these seats that the history still gives to their keys."""
        ledger = self.ledger
        self._seats = {Key(each.key).public: each for each in seats}
        held = {n: self._seats.get(seat.key or b"") for n, seat in enumerate(ledger.holders.seats)}
        keys = {n: Key(each.key) for n, each in held.items() if each}
        number = ledger.epoch + 1
        signed = claim(ledger.head, number, self.key.public, keys)
        signatures = tuple(key.sign(*signed) for key in keys.values())
        proof = secret_key(self.referee.secret).sign(*signed)
        self.open_epoch("new-host", host=NewHost(self.key.public, tuple(keys), signatures, proof, receipt))

    def move_house(self) -> None:
        """The same host goes on from another computer."""
        self.take_over(list(self._seats.values()), self.sign())

    def has_key(self, key: bytes) -> bool:
        return key in self._seats

    def write(self, entry: Entry) -> None:
        self.append(self.ledger.format.write_entry(entry))

    def append(self, raw: bytes) -> None:
        self.rulings.append(self.referee.append(raw))
        self.entries.append(raw)

    def open_epoch(
        self,
        cause: Literal["new-host", "wound-back"],
        *,
        after: int = 0,
        from_move: int = 0,
        to_move: int = 0,
        host: NewHost | None = None,
    ) -> None:
        secret, self._share = self.ledger.format.next_secret(self.referee.secrets, self.entropy), None
        self.referee.secrets.append(secret)
        number = max(self.ledger.epoch, after) + 1
        self.write(Epoch(number, secret_commitment(secret), cause, from_move, to_move, host))

    def move(self, seat: int, move: Move, by: Mover = "seat") -> None:
        """Write a legal move made at the host's computer."""
        text, sealed = seal(move, self.entropy)
        self.write_move(Moved(seat, text, by), sealed)

    def write_move(self, entry: Moved, sealed: Sealed | None) -> None:
        if sealed:
            self.referee.sealed.append(sealed)
            entry = replace(entry, lock=self.ledger.format.lock(sealed, self.referee.secret, self.entropy))
        self.write(entry)

    def announce(self) -> None:
        ledger = self.ledger
        self._share = self.entropy(SECRET_SIZE) if ledger.format.wants_host_share(ledger.holders) else None
        contributors = tuple(sorted(ledger.commitments.items()))
        self.write(Announce(ledger.rounds, contributors, self._share and share_commitment(self._share)))

    def draw(self, shares: tuple[Share, ...] = (), false: tuple[int, ...] = ()) -> None:
        self.write(Draw(shares, false, self._share))
        self._share = None

    def bring_here(self, seat: int, name: str | None = None) -> Handover:
        """The entry that gives a seat to a person at this computer, under a key that is made for it."""
        key = Key((secrets := _new_seat(self.entropy)).key).public
        self._seats[key] = secrets
        return Handover(seat, key, here=True, name=name)

    def reveal(self) -> None:
        assert self.game.result
        self.write(
            Reveal(tuple(self.referee.secrets), tuple(self.referee.sealed), Tally.of(self.game.result))
        )

    def sign(self) -> bytes:
        return self.key.sign("history", *self.ledger.extent)

    def record(self) -> Record:
        return Record(
            self.map.source, self.raw_setup, tuple(self.entries), self.sign(), tuple(self.endorsements)
        )

    def secrets(self) -> Secrets:
        referee, keys = self.referee, (seat.key for seat in self.ledger.holders.seats)
        seats = tuple(self._seats[key] for key in keys if key in self._seats)
        return Secrets(self.key.private, tuple(referee.secrets), tuple(referee.sealed), seats, self._share)


def _new_seat(entropy: Entropy) -> SeatSecrets:
    return SeatSecrets(entropy(SECRET_SIZE), entropy(SECRET_SIZE))
