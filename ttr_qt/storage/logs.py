"""The file where unexpected errors are kept."""

import traceback
from datetime import datetime
from pathlib import Path

from ttr_qt import __version__
from ttr_qt.storage.home import home

_LARGEST = 1 << 20


def log_error(error: BaseException) -> Path | None:
    """Where it was written, if it could be."""
    path = home() / "logs" / "errors.log"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} ttr-qt {__version__}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(heading + "".join(traceback.format_exception(error)) + "\n")
    except OSError:
        return None
    return path
