"""The host's pen: writes and signs the history, and keeps its secrets until the end."""

from collections.abc import Sequence
from typing import Literal, Self

from ttr_qt.atlas import Map
from ttr_qt.engine import KeepTickets, Move, Rules
from ttr_qt.engine.rules import RULES_VERSION
from ttr_qt.fair.draws import secret_commitment
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.fair.keys import Key
from ttr_qt.phrases import Phrase
from ttr_qt.record import shapes
from ttr_qt.record.entries import (
    Announce,
    Entry,
    Epoch,
    Handover,
    Moved,
    Mover,
    Reveal,
    Sealed,
    Seat,
    Setup,
    Tally,
)
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import pack
from ttr_qt.record.record import Record, map_hash
from ttr_qt.record.referee import Referee, Ruling
from ttr_qt.record.save import Secrets


def seal(move: Move, entropy: Entropy) -> tuple[str, Sealed | None]:
    """A move as the history will show it, and the secret behind that if it has one."""
    if not isinstance(move, KeepTickets):
        return str(move), None
    sealed = Sealed(str(move), entropy(SECRET_SIZE))
    return sealed.seal, sealed


class Scribe:
    def __init__(self, game_map: Map, setup: bytes, secrets: Secrets, entropy: Entropy) -> None:
        self.map = game_map
        self.referee = Referee(game_map, setup, secrets.epochs, secrets.sealed)
        self.ledger, self.game, self.setup = self.referee.ledger, self.referee.game, self.referee.setup
        self.raw_setup = setup
        self.entries: list[bytes] = []
        self.rulings: list[Ruling] = []
        self.endorsements: list[bytes | None] = [None] * len(self.setup.seats)
        self.entropy = entropy
        self._key = Key(secrets.key)

    @classmethod
    def begin(
        cls,
        game_map: Map,
        rules: Rules,
        seats: Sequence[Seat],
        youngest: int | None,
        entropy: Entropy,
        key: Key | None = None,
    ) -> Self:
        game_id, drawn = entropy(SECRET_SIZE), Key(entropy(SECRET_SIZE))
        key = key or drawn
        setup = Setup(
            game_id=game_id,
            map_hash=map_hash(game_map.source),
            written_rules=shapes.recast(rules, shapes.Rules),
            rules_version=RULES_VERSION,
            seats=tuple(seats),
            youngest=youngest,
            host_key=key.public,
        )
        scribe = cls(game_map, pack(setup), Secrets(key.private), entropy)
        scribe.open_epoch("start")
        return scribe

    @classmethod
    def resume(cls, game_map: Map, record: Record, secrets: Secrets, entropy: Entropy) -> Self:
        scribe = cls(game_map, record.setup, secrets, entropy)
        for raw in record.entries:
            scribe._append(raw)
        ledger = scribe.ledger
        if not ledger.epochs or not ledger.host_signed(record.signature) or scribe.sign() != record.signature:
            raise Inconsistent(Phrase("The history is not the one that the host signed"), ledger.moves)
        if len(secrets.epochs) != len(ledger.epochs):
            raise Inconsistent(Phrase("The save holds secrets that its history never used"), ledger.moves)
        if len(record.endorsements) == len(scribe.endorsements):
            scribe.endorsements = list(record.endorsements)
        return scribe

    def write(self, entry: Entry) -> None:
        self._append(pack(entry))

    def _append(self, raw: bytes) -> None:
        self.rulings.append(self.referee.append(raw))
        self.entries.append(raw)

    def open_epoch(
        self,
        cause: Literal["start", "new-host", "wound-back"],
        *,
        after: int = 0,
        from_move: int = 0,
        to_move: int = 0,
    ) -> None:
        secret = self.entropy(SECRET_SIZE)
        self.referee.secrets.append(secret)
        number = max(self.ledger.epoch, after) + 1
        self.write(Epoch(number, secret_commitment(secret), cause, from_move, to_move))

    def move(self, seat: int, move: Move, by: Mover = "seat") -> None:
        """Write a legal move made at the host's computer."""
        text, sealed = seal(move, self.entropy)
        self.write_move(Moved(seat, text, by), sealed)

    def write_move(self, entry: Moved, sealed: Sealed | None) -> None:
        if sealed:
            self.referee.sealed.append(sealed)
        self.write(entry)

    def announce(self) -> None:
        self.write(Announce(self.ledger.rounds, tuple(sorted(self.ledger.commitments.items()))))

    def reveal(self) -> None:
        assert self.game.result
        self.write(
            Reveal(tuple(self.referee.secrets), tuple(self.referee.sealed), Tally.of(self.game.result))
        )

    def sign(self) -> bytes:
        return self._key.sign("history", *self.ledger.extent)

    def record(self) -> Record:
        return Record(
            self.map.source, self.raw_setup, tuple(self.entries), self.sign(), tuple(self.endorsements)
        )

    def past_keys(self, seat: int) -> list[bytes]:
        """Every key that has held this seat, oldest first."""
        entries = (each.entry for each in self.rulings)
        handed = (entry.key for entry in entries if isinstance(entry, Handover) and entry.seat == seat)
        return [key for key in (self.setup.seats[seat].key, *handed) if key]

    def secrets(self) -> Secrets:
        return Secrets(self._key.private, tuple(self.referee.secrets), tuple(self.referee.sealed))
