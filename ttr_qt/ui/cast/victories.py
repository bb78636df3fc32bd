"""Which opponents each person has beaten, read while a sheet is open."""

from PySide6.QtCore import QObject, Signal

from ttr_qt.stats.gathering import Stats, gather
from ttr_qt.ui.kit.long_work import LongWork


class Victories(QObject):
    """The first reading may be long, so it is no errand, and it stops when its owner goes."""

    arrived = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.reading = True
        self._stats: Stats | None = None
        LongWork(self, gather, lambda *_: None).finished.connect(self._take)

    def of(self, name: str) -> frozenset[str]:
        """The levels that this person is known to have beaten."""
        career = self._stats.person(name) if self._stats else None
        return frozenset(career.levels_beaten if career else ())

    def _take(self, stats: Stats) -> None:
        self._stats, self.reading = stats, False
        self.arrived.emit()
