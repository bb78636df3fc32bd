"""Where things live: the data that ships with the game, and each user's own files."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: Literal["maps", "resources"]) -> Path:
    """These lie inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The folder of settings, keys, saves and logs. It may not exist yet."""
    chosen = os.environ.get("TTR_QT_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("ttr-qt", appauthor=False)


def has_played() -> bool:
    """Whether the list of games may have something in it. It is quick, as it reads none of them."""
    try:
        return any(next(home().glob(files), None) for files in ("recent.json", "saves/*.ttr", "seats/*.seat"))
    except OSError:
        return False
