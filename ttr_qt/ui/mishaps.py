"""Errors that nobody expected: written to a log, and told in words."""

import logging
import sys
import threading
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from ttr_qt import __version__
from ttr_qt.storage.home import home

_LOG_LIMIT = 1024 * 1024


def log_path() -> Path:
    return home() / "logs" / "window.log"


def write_log(text: str) -> bool:
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_LIMIT:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S} ttr-qt {__version__} on {sys.platform}\n{text}\n\n"
            )
    except OSError:
        return False
    return True


class _LogFile(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        write_log(self.format(record))


class Mishaps(QObject):
    happened = Signal(str)
    """What to tell the player. A fault that repeats, as one in painting would, is told once."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()

    def install(self) -> None:
        logging.getLogger().addHandler(_LogFile(logging.WARNING))
        sys.excepthook = self.catch
        threading.excepthook = lambda hook: self.catch(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        place = f"{kind.__name__} {traceback.format_tb(trace)[-1:]}"
        if place in self._seen:
            return
        self._seen.add(place)
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr is not None:
            sys.stderr.write(details)
        words = self.tr(
            "The program met an error that it did not expect. Games are saved after every move, so you can "
            "go back to the first screen and continue."
        )
        where = self.tr("The details are in {path}").format(path=log_path())
        self.happened.emit(f"{words}\n\n{where if write_log(details) else details.splitlines()[-1][:300]}")
