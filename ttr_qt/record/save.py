"""What a `.ttr` file holds."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import View
from ttr_qt.fair.certificates import certificate_hash, table_id
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Sealed, SeatNumber
from ttr_qt.record.envelope import Envelope
from ttr_qt.record.formats import FIRST, NEWEST, format_of
from ttr_qt.record.packing import Count, Hash, Malformed, Strict
from ttr_qt.record.record import Record

Port = Annotated[int, Meta(ge=0, le=65535)]
TurnSeconds = Annotated[int, Meta(ge=1, le=86400)]
Away = Literal["wait", "bot"]
TableId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
MOST_LEADS = 16
Leads = Annotated[tuple[tuple[Annotated[str, Meta(max_length=255)], Port], ...], Meta(max_length=MOST_LEADS)]
"""The addresses at which the people of a table would host it."""


class SeatSecrets(Strict, frozen=True):
    """What a person at the host's computer needs, to go on as a guest."""

    key: Hash
    share_key: Hash
    spent: tuple[Hash, ...] = ()


class Secrets(Strict, frozen=True, omit_defaults=True):
    key: Hash
    epochs: tuple[Hash, ...] = ()
    sealed: tuple[Sealed, ...] = ()
    seats: tuple[SeatSecrets, ...] = ()
    share: Hash | None = None
    """The host's own, for the open round."""


class Door(Strict, frozen=True, omit_defaults=True):
    """How guests find and recognise a table. It goes with the save, whichever computer opens that."""

    certificate: bytes
    key: bytes
    port: Port
    code: str | None
    first_table: TableId | None = None
    """At a successor's, the id of the table where the game began."""

    @property
    def family(self) -> str:
        """The same for all the tables that have hosted one game."""
        return self.first_table or table_id(certificate_hash(self.certificate))

    def without_family(self) -> Self:
        """As format 1 can hold it, when a successor's table goes on to such a game."""
        return replace(self, first_table=None)


class Hosting(Strict, frozen=True, omit_defaults=True):
    """All that it takes, beside the record, to go on hosting."""

    secrets: Secrets
    door: Door | None
    computer: bytes
    name: str
    hints: bool
    turn_seconds: TurnSeconds | None
    away: Away
    stand_ins: tuple[SeatNumber, ...]
    spare_key: bool = False
    leads: Leads = ()
    aids: bool = True
    """In format 1 this, `spare_key` and `leads` keep their defaults, as it cannot hold them."""


class Summary(Strict, frozen=True, omit_defaults=True):
    """Lets a list of games be shown without replaying each."""

    map_title: str
    moves: Count
    turn: SeatNumber | None
    set_title: str = ""
    """Of the ticket set. The base set has none, so format 1 never holds this."""

    @classmethod
    def of(cls, game_map: Map, view: View) -> Self:
        nobody = view.result is not None or view.moves < len(view.players)
        tickets = game_map.board.sets[view.rules.ticket_set]
        return cls(game_map.title, view.moves, None if nobody else view.turn, tickets.title)


def with_set_title(map_title: str, set_title: str) -> str:
    """How a list of tables or games names what is played. A set's title that names the map does alone."""
    if f" {map_title} ".casefold() in f" {set_title} ".casefold():
        return set_title
    return f"{map_title} ({set_title})" if set_title else map_title


class Save(Strict, frozen=True):
    record: Record
    hosting: Hosting | None = None
    """Dropped once the game is over and every guest has been shown the end."""
    summary: Summary | None = None

    @property
    def finished(self) -> bool:
        return self.record.reveal() is not None


def _version_of(save: Save) -> int:
    try:
        return format_of(save.record.setup).version
    except Malformed:
        return FIRST.version


SAVE_FILE = Envelope(
    Save, Phrase("{path} is not a ttr-qt game"), b"TTRQT\r\n\x1a", NEWEST.version, _version_of
)
