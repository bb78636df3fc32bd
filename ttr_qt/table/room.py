"""What everyone at a table knows about the table itself."""

from typing import Annotated

from msgspec import Meta, Struct

from ttr_qt.engine import STANDARD, Rules
from ttr_qt.record.entries import NAME_LIMIT as NAME_LIMIT
from ttr_qt.record.entries import PLAYER_COLORS as PLAYER_COLORS
from ttr_qt.record.entries import Color as Color
from ttr_qt.record.save import Away, TurnSeconds

TABLE_NAME_LIMIT = 80
CHAT_LIMIT = 500
CHAT_KEPT = 200
MOST_SPECTATORS = 20

SecondsLeft = Annotated[float, Meta(ge=0, le=86400)]


class Options(Struct, frozen=True):
    rules: Rules = STANDARD
    youngest: int | None = None
    """The seat that starts; with None, a fair draw decides."""
    hints: bool = True
    turn_seconds: TurnSeconds | None = None
    """When a person takes longer over a turn, a bot finishes it."""
    away: Away = "wait"
    """What an absent player's turn does."""
    aids: bool = True
    """Whether players may be shown a plan, and what follows from it."""


class Place(Struct, frozen=True):
    """A seat at the table: a `bot`, a `remote` person, or else a person at the host's computer."""

    name: str
    color: Color
    bot: str | None = None
    remote: bool = False
    taken: bool = True
    """False while a remote seat in the lobby waits for someone to join."""
    connected: bool = True
    stand_in: bool = False
    """A bot minds this seat until its player returns."""
    contributing: bool = False
    """This seat's shares go into the draws."""


class Room(Struct, frozen=True):
    name: str
    options: Options
    places: tuple[Place, ...]
    spectators: tuple[str, ...] = ()
    held_up_by: tuple[int, ...] = ()
    """A draw is waiting for these absent seats, until one returns or the host goes on without them."""
    seconds_left: SecondsLeft | None = None
    """Of the turn timer, when this was sent."""


class ChatLine(Struct, frozen=True):
    seat: int | None
    """None for a spectator, and for the host when it plays no seat."""
    name: str
    text: str
