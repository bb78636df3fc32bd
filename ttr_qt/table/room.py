"""What everyone at a table knows about the table itself."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ttr_qt.engine import STANDARD, Rules

Color = Literal["red", "blue", "green", "yellow", "black"]
PLAYER_COLORS: tuple[Color, ...] = get_args(Color)

NAME_LIMIT = 40
TABLE_NAME_LIMIT = 80
CHAT_LIMIT = 500


class Options(Struct, frozen=True):
    rules: Rules = STANDARD
    youngest: int | None = None
    """The seat that starts; with None, a fair draw decides."""
    hints: bool = True
    turn_seconds: Annotated[int, Meta(ge=1, le=86400)] | None = None
    """When a person takes longer over a turn, a bot finishes it."""
    away: Literal["wait", "bot"] = "wait"
    """What an absent player's turn does."""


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
    seconds_left: float | None = None
    """Of the turn timer, when this was sent."""


class ChatLine(Struct, frozen=True):
    seat: int | None
    """None for a spectator, and for the host when it plays no seat."""
    name: str
    text: str
