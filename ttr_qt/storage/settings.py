"""What the window remembers between runs, in a TOML file that people may edit."""

import itertools
import logging
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ttr_qt.atlas.spelling import decode
from ttr_qt.errors import BadInput
from ttr_qt.storage.files import CannotSave, read_file, write_file
from ttr_qt.storage.home import home

FORMAT = 1
_SLOWEST, _FASTEST = 0.1, 1000
_SIZE_LIMIT = 256 * 1024
_log = logging.getLogger(__name__)


class Settings(Struct, frozen=True):
    speed: float = 1.0
    """Of animations: 0 is off, 2 is twice as fast."""
    muted: bool = False
    name: str = ""
    """What this computer's player was last called."""
    address: str = ""
    """The last address typed to join a table."""
    color: Literal["red", "blue", "green", "yellow", "black"] = "red"
    opponents: Annotated[int, Meta(ge=1, le=4)] = 2
    level: str = "easy"
    """Of the opponents in a game against bots."""
    map: str = "europe"
    rules: dict[str, bool] = msgspec.field(default_factory=dict)
    """The house rules of the last table, by their names in `engine.Rules`."""

    def __post_init__(self) -> None:
        if self.speed and not _SLOWEST <= self.speed <= _FASTEST:
            raise ValueError(f"a speed is 0, or from {_SLOWEST} to {_FASTEST}")


def settings_path() -> Path:
    return home() / "settings.toml"


def read_settings() -> Settings:
    """Never fails: whatever cannot be understood takes its default."""
    stored = _read() or {}
    return msgspec.convert({key: stored[key] for key in stored.keys() - _unusable(stored)}, Settings)


def change_settings(**changes: object) -> None:
    """Store these and keep all else, be it another window's or a later release's. Raises CannotSave."""
    import tomlkit  # Slow to load, and not needed to start.

    stored = _read()
    unusable = _unusable(stored or {})
    if stored is None or unusable:
        _keep_damaged_copy()
    kept = {key: value for key, value in (stored or {}).items() if key not in unusable}
    write_file(settings_path(), tomlkit.dumps({"format": FORMAT, **kept, **changes}).encode(errors="replace"))


def _read() -> dict[str, Any] | None:
    """None if the file is there but cannot be read."""
    try:
        source = read_file(settings_path(), _SIZE_LIMIT) if settings_path().exists() else b""
        return tomllib.loads(decode(source, "the settings")) if source.strip() else {}
    except (BadInput, OSError, ValueError, RecursionError) as error:
        _log.warning("Ignoring %s: %s", settings_path(), error)
        return None


def _unusable(stored: dict[str, Any]) -> set[str]:
    """The keys whose values make no sense. Keys that this release does not know are not among them."""
    keys = set()
    for key, value in stored.items():
        try:
            msgspec.convert({key: value}, Settings)
        except msgspec.ValidationError as error:
            _log.warning("Ignoring the setting %s: %s", key, error)
            keys.add(key)
    return keys


def _keep_damaged_copy() -> None:
    path = settings_path()
    copies = (path.with_name(f"settings.damaged-{number}.toml") for number in itertools.count(1))
    try:
        path.rename(next(copy for copy in copies if not copy.exists()))
    except OSError as error:
        raise CannotSave(f"Cannot set aside the damaged {path}: {error.strerror}") from error
