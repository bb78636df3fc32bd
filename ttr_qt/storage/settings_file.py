"""The settings as their file has them. The first screen needs its language, and cannot wait for the rest."""

import logging
import tomllib
from pathlib import Path
from typing import Any

from ttr_qt.decoding import decode
from ttr_qt.errors import BadInput
from ttr_qt.storage.files import read_file
from ttr_qt.storage.home import home

_SIZE_LIMIT = 256 * 1024
_log = logging.getLogger(__name__)


def settings_path() -> Path:
    return home() / "settings.toml"


def stored_settings() -> dict[str, Any] | None:
    """None if the file is there but cannot be read."""
    try:
        source = read_file(settings_path(), _SIZE_LIMIT) if settings_path().exists() else b""
        return tomllib.loads(decode(source, "the settings")) if source.strip() else {}
    except (BadInput, OSError, ValueError, RecursionError) as error:
        _log.warning("Ignoring %s: %s", settings_path(), error)
        return None
