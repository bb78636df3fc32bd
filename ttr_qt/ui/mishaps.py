"""Errors that nobody expected: written to a log, and told in words."""

import sys
import threading
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from ttr_qt.storage.logs import log_error
from ttr_qt.ui.kit.language import tr


class Mishaps(QObject):
    happened = Signal(str)
    """What to tell the player. A fault that repeats, as one in painting would, is told once."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()

    def install(self) -> None:
        sys.excepthook = self.catch
        threading.excepthook = lambda hook: self.catch(
            hook.exc_type, hook.exc_value or Exception(), hook.exc_traceback
        )

    def catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        place = f"{kind.__name__} {traceback.format_tb(trace)[-1:]}"
        if place in self._seen:
            return
        self._seen.add(place)
        sys.__excepthook__(kind, error, trace)
        words = tr(
            "The program met an error that it did not expect, so the last thing that you did may not have "
            "worked. If the trouble goes on, close the program and start it again."
        )
        log = log_error(error)
        details = tr("The details are in {path}").format(path=log) if log else repr(error)[:300]
        self.happened.emit(f"{words}\n\n{details}")
