"""What a `.ttr` file holds."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from ttr_qt.atlas import Map
from ttr_qt.engine import Sight
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Sealed, SeatNumber
from ttr_qt.record.envelope import Envelope
from ttr_qt.record.packing import Count, Hash, Strict
from ttr_qt.record.record import Record

Port = Annotated[int, Meta(ge=0, le=65535)]
TurnSeconds = Annotated[int, Meta(ge=1, le=86400)]
Away = Literal["wait", "bot"]


class Secrets(Strict, frozen=True):
    key: Hash
    epochs: tuple[Hash, ...] = ()
    sealed: tuple[Sealed, ...] = ()


class Door(Strict, frozen=True):
    """How guests find and recognise a table. It belongs to the game, whichever computer hosts it."""

    certificate: bytes
    key: bytes
    port: Port
    code: str | None


class Hosting(Strict, frozen=True):
    """All that it takes, beside the record, to go on hosting."""

    secrets: Secrets
    door: Door | None
    computer: bytes
    name: str
    hints: bool
    turn_seconds: TurnSeconds | None
    away: Away
    stand_ins: tuple[SeatNumber, ...]


class Summary(Strict, frozen=True):
    """Lets a list of games be shown without replaying each."""

    map_title: str
    moves: Count
    turn: SeatNumber | None

    @classmethod
    def of(cls, game_map: Map, sight: Sight) -> Self:
        nobody = sight.result is not None or sight.moves < len(sight.players)
        return cls(game_map.title, sight.moves, None if nobody else sight.turn)


class Save(Strict, frozen=True):
    record: Record
    hosting: Hosting | None = None
    """Dropped once the game is over and every guest has been shown the end."""
    summary: Summary | None = None

    @property
    def finished(self) -> bool:
        return self.record.reveal() is not None


SAVE_FILE = Envelope(Save, Phrase("{path} is not a ttr-qt game"), b"TTRQT\r\n\x1a", version=1)
