"""What a guest keeps so that the game can go on without its host."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.fair.keys import Key, secret_key, signed_by
from ttr_qt.record.entries import Seats, Setup
from ttr_qt.record.packing import Hash, Signature, Strict
from ttr_qt.record.save import Away, Leads, TableId, TurnSeconds

Pieces = Annotated[tuple[Hash, ...], Meta(max_length=MAX_PLAYERS)]


class Charter(Strict, frozen=True):
    """All that a successor needs of a table, besides its history."""

    family: TableId
    """The id of the table where the game began. Every later host is advertised under it too."""
    name: Annotated[str, Meta(max_length=200)] = ""
    code: Annotated[str, Meta(max_length=64)] | None = None
    hints: bool = True
    turn_seconds: TurnSeconds | None = None
    away: Away = "wait"
    spare_key: bool = False
    stand_ins: Seats = ()
    leads: Leads = ()
    aids: bool = True


class Warrant(Strict, frozen=True):
    """Says that the holder of `key` hosts a game, or offers to, behind a certificate."""

    game_id: Hash
    certificate: Hash
    key: Hash
    signature: Signature
    proof: Signature | None = None
    """By the secret's key. A guest that is far behind may not know the other."""

    @classmethod
    def make(cls, game_id: bytes, certificate: bytes, key: Key, secret: bytes | None) -> Self:
        claim = "warrant", game_id, certificate, key.public
        proof = secret_key(secret).sign(*claim) if secret else None
        return cls(game_id, certificate, key.public, key.sign(*claim), proof)

    def is_for(self, setup: Setup) -> bool:
        return self.game_id == setup.game_id and self._signed(self.key, self.signature)

    def proves_secret(self, setup: Setup) -> bool:
        return self.is_for(setup) and self._signed(setup.secret_key or b"", self.proof or b"")

    def _signed(self, key: bytes, signature: bytes) -> bool:
        return signed_by(key, signature, "warrant", self.game_id, self.certificate, self.key)


class Custody(Struct, forbid_unknown_fields=True):
    charter: Charter
    entries: list[bytes] = field(default_factory=list)
    """The history that the journal's receipt is for."""
    pieces: Pieces = ()
    """One for each seat. A spectator has none."""
    secret: Hash | None = None
    gifts: list[Warrant] = field(default_factory=list)
    """Those who were given a piece, until the history names them."""
    hosted_in: str | None = None
    """The save that took this journal's place, when this computer took the table over."""
