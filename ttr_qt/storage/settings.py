"""What the window remembers between runs, in a TOML file that people may edit."""

import itertools
import logging
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import CannotSave, write_file
from ttr_qt.storage.settings_file import settings_path, stored_settings

FORMAT = 1
_SLOWEST, _FASTEST = 0.1, 1000
_log = logging.getLogger(__name__)


TextSize = Literal["normal", "large", "larger"]
_Color = Literal["red", "blue", "green", "yellow", "black"]


class UsualSeat(Struct, frozen=True):
    player: str = "person"
    """A `person` at this computer, one on the `network`, or a bot's level."""
    name: str = ""
    """A person with none is this computer's player. A network seat's is that of who last sat there."""
    color: _Color = "red"
    youngest: bool = False


class UsualTable(Struct, frozen=True):
    """TOML has no null, so an empty value or 0 means none."""

    seats: Annotated[tuple[UsualSeat, ...], Meta(min_length=2, max_length=5)] = ()
    map: str = ""
    rules: dict[str, bool] = msgspec.field(default_factory=dict)
    cars: dict[str, int] = msgspec.field(default_factory=dict)
    """By the name of the map that they were set for, as are the next two."""
    ticket_sets: dict[str, str] = msgspec.field(default_factory=dict)
    terms: dict[str, dict[str, int]] = msgspec.field(default_factory=dict)
    hints: bool = True
    aids: bool = True
    turn_seconds: Annotated[int, Meta(ge=0, le=86400)] = 0
    away: Literal["wait", "bot"] = "wait"
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    code: Annotated[str, Meta(pattern=r"\A([0-9]{6})?\Z")] = ""
    open: bool = False


class Settings(Struct, frozen=True):
    speed: float = 1.0
    """Of animations: 0 is off, 2 is twice as fast."""
    muted: bool = False
    aids: bool = True
    """Whether this computer shows its player a plan."""
    text_size: TextSize = "normal"
    language: str = ""
    """A code, such as `fr`. With none, or one that has no translation, the window follows the system."""
    city_names: Literal["board", "language"] = "board"
    open_hands: bool = False
    """What the last people to share this computer chose."""
    name: str = ""
    """What this computer's player was last called."""
    address: str = ""
    """The last address typed to join a table."""
    color: _Color = "red"
    opponents: Annotated[int, Meta(ge=1, le=4)] = 2
    level: str = "easy"
    """Of the opponents in a game against bots."""
    map: str = "europe"
    rules: dict[str, bool] = msgspec.field(default_factory=dict)
    """The house rules of the last game against bots, by their names in `engine.Rules`."""
    ticket_sets: dict[str, str] = msgspec.field(default_factory=dict)
    """For games against bots, by the name of the map, as is the next."""
    terms: dict[str, dict[str, int]] = msgspec.field(default_factory=dict)
    import_folder: str = ""
    """Where the last map was imported from."""
    hosted: UsualTable = UsualTable()
    shared: UsualTable = UsualTable()
    """The table of those who share this computer."""
    spare_key: Literal["ask", "yes", "no"] = "ask"
    """Whether the only guest computer at a table is given what it needs to go on alone."""
    codes: dict[str, str] = msgspec.field(default_factory=dict)
    """The last good code of other people's tables, by name or by address."""

    def __post_init__(self) -> None:
        if self.speed and not _SLOWEST <= self.speed <= _FASTEST:
            raise ValueError(f"a speed is 0, or from {_SLOWEST} to {_FASTEST}")


def read_settings() -> Settings:
    """Never fails: whatever cannot be understood takes its default."""
    return msgspec.convert(_usable(stored_settings() or {}, Settings), Settings)


def change_settings(**changes: object) -> None:
    """Store these and keep all else, be it another window's or a later release's. Raises CannotSave."""
    import tomlkit  # Slow to load, and not needed to start.

    stored = stored_settings()
    kept = _usable(stored or {}, Settings)
    if kept != stored:
        _keep_damaged_copy()
    for key, value in changes.items():
        if isinstance(value, UsualTable):
            fields = msgspec.to_builtins(value)
            if not value.seats:
                del fields["seats"]
            kept[key] = kept.get(key, {}) | fields
        else:
            kept[key] = value
    # It holds the codes of tables.
    content = tomlkit.dumps({"format": FORMAT, **kept}).encode(errors="replace")
    write_file(settings_path(), content, private=True)


def _usable(stored: dict[str, Any], shape: type[Struct]) -> dict[str, Any]:
    """Without the values that make no sense. Keys that this release does not know are kept."""
    kept = {}
    for key, value in stored.items():
        if shape is Settings and key in ("hosted", "shared") and isinstance(value, dict):
            value = _usable(value, UsualTable)
        elif shape is UsualTable and key == "seats" and isinstance(value, list):
            value = [_usable(seat, UsualSeat) if isinstance(seat, dict) else seat for seat in value]
        try:
            msgspec.convert({key: value}, shape)
        except msgspec.ValidationError as error:
            _log.warning("Ignoring the setting %s: %s", key, error)
        else:
            kept[key] = value
    return kept


def _keep_damaged_copy() -> None:
    path = settings_path()
    copies = (path.with_name(f"settings.damaged-{number}.toml") for number in itertools.count(1))
    try:
        path.rename(next(copy for copy in copies if not copy.exists()))
    except OSError as error:
        raise CannotSave(
            Phrase("Cannot set aside the damaged {path}: {cause}", path=path, cause=error.strerror)
        ) from error
