"""Which opponents each person has beaten, read while a sheet is open."""

import logging
from concurrent.futures import CancelledError
from threading import Event

from PySide6.QtCore import QObject, Signal

from ttr_qt.errors import Failure
from ttr_qt.stats.gathering import Stats, gather
from ttr_qt.threads import apart
from ttr_qt.ui.kit.errands import when_answered

_log = logging.getLogger(__name__)


class Victories(QObject):
    """The first reading may be long, so it is no errand, and it stops when its owner goes."""

    arrived = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.reading = True
        self._stats: Stats | None = None
        unwanted = Event()
        self.destroyed.connect(lambda: unwanted.set())
        when_answered(apart(lambda: _read(unwanted)), self, self._take, self._go_without)

    def of(self, name: str) -> frozenset[str]:
        """The levels that this person is known to have beaten."""
        career = self._stats.person(name) if self._stats else None
        return frozenset(career.levels_beaten if career else ())

    def _take(self, stats: Stats | None) -> None:
        self._stats, self.reading = stats, False
        self.arrived.emit()

    def _go_without(self, failure: Failure) -> None:
        _log.warning("The ladder is shown without its victories: %s", failure)
        self._take(None)


def _read(unwanted: Event) -> Stats | None:
    def go_on(done: int, total: int) -> None:
        if unwanted.is_set():
            raise CancelledError

    try:
        return gather(go_on)
    except CancelledError:
        return None
