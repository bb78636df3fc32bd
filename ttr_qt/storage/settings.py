"""What the window remembers between runs, in a TOML file that people may edit."""

import itertools
import logging
import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ttr_qt.engine import STANDARD, Rules
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.record.entries import Color
from ttr_qt.storage.files import CannotSave, read_file, write_file
from ttr_qt.storage.home import home

FORMAT = 1
_SIZE_LIMIT = 256 * 1024
_log = logging.getLogger(__name__)


class Settings(Struct, frozen=True):
    speed: Annotated[float, Meta(ge=0, le=8)] = 1.0
    """Of animations: 0 is off, 2 is twice as fast."""
    muted: bool = False
    name: str = ""
    """What this computer's player was last called."""
    window: str = ""
    """The window's place and size, as Qt encodes them."""
    address: str = ""
    """The last address typed to join a table."""
    color: Color = "red"
    opponents: Annotated[int, Meta(ge=1, le=MAX_PLAYERS - 1)] = 2
    level: str = "easy"
    """Of the opponents in a game against bots."""
    map: str = "europe"
    rules: Rules = STANDARD


def settings_path() -> Path:
    return home() / "settings.toml"


def read_settings() -> Settings:
    """Never fails: whatever cannot be understood takes its default."""
    return _understand(_read())[0]


def change_settings(**changes: object) -> None:
    """Store these and keep all else, be it another window's or a later release's. Raises CannotSave."""
    import tomlkit  # Slow to load, and not needed to start.

    stored = _read()
    if stored is None or not _understand(stored)[1]:
        _keep_damaged_copy()
    entries = {"format": FORMAT, **(stored or {})}
    for name, value in msgspec.to_builtins(changes).items():
        # TOML has no null: a part that is None is left out.
        entries[name] = (
            {k: v for k, v in value.items() if v is not None} if isinstance(value, dict) else value
        )
    write_file(settings_path(), tomlkit.dumps(entries).encode(errors="replace"))


def _read() -> dict[str, Any] | None:
    """None if the file is there but cannot be read."""
    try:
        if not settings_path().exists():
            return {}
        return tomllib.loads(read_file(settings_path(), _SIZE_LIMIT).decode("utf-8-sig"))
    except (BadInput, OSError, ValueError, RecursionError) as error:
        _log.warning("Ignoring %s: %s", settings_path(), error)
        return None


def _understand(stored: dict[str, Any] | None) -> tuple[Settings, bool]:
    """The settings, and whether every one that is stored made sense."""
    values, sound = {}, True
    for field in msgspec.structs.fields(Settings):
        if stored and field.name in stored:
            try:
                values[field.name] = msgspec.convert(stored[field.name], field.type)
            except msgspec.ValidationError as error:
                _log.warning("Ignoring the setting %s: %s", field.name, error)
                sound = False
    return Settings(**values), sound


def _keep_damaged_copy() -> None:
    path = settings_path()
    copies = (path.with_name(f"settings.damaged-{number}.toml") for number in itertools.count(1))
    try:
        path.rename(next(copy for copy in copies if not copy.exists()))
    except OSError as error:
        raise CannotSave(f"Cannot set aside the damaged {path}: {error.strerror}") from error
