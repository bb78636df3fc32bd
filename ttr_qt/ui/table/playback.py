"""Shows a game's events one after another, however fast they arrive."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from ttr_qt.engine import Event, View
from ttr_qt.table.state import Perspective
from ttr_qt.ui.table.in_flight import arrived, departed, without_secrets

Act = Iterator[int | None]
"""Shows one event. It yields milliseconds to wait, and `LANDED` once, when the picture is to change."""
LANDED = None

_UNHURRIED = 8
"""With more events than this waiting, the show speeds up."""
_HOPELESS = 60
"""With more than this, it is skipped."""


class Playback(QObject):
    """Keeps the view that is `shown` moving toward `target`. At rest, the two are the same."""

    changed = Signal()
    """Only as the show waits or ends, so with animations off it comes once for each target."""
    cut = Signal()
    """What was being shown is abandoned."""
    settled = Signal()

    def __init__(self, first: Perspective, perform: Callable[[Event], Act], parent: QObject) -> None:
        super().__init__(parent)
        self.target = first
        self.shown: View = first.view
        self.told = len(first.history)
        """How many events have begun to be shown."""
        self.heard = self.told
        """How many have landed. Until then a tunnel's cards, for one, must not be given away."""
        self._perform = perform
        self._show: Iterator[int] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._show is not None

    @property
    def haste(self) -> float:
        """How many times faster than usual to show things, so as not to fall behind."""
        return max(1.0, (len(self.target.history) - self.told) / _UNHURRIED)

    def follow(self, target: Perspective) -> None:
        """Show the way to `target`, or cut to it if it is far off or does not follow from the picture."""
        before, self.target = self.target, target
        follows = (
            target.view.seat == before.view.seat and target.history[: len(before.history)] == before.history
        )
        if not follows or len(target.history) - self.told > _HOPELESS:
            self.cut_to(target)
        elif self._show is None:
            self._show = self._tell()
            self._go_on()
        else:
            self.changed.emit()

    def go_public(self, public: Perspective) -> None:
        """Carry on from the same moment, with nobody's secrets in the picture."""
        self.target = public
        self.shown = without_secrets(self.shown)

    def catch_up(self) -> None:
        if self.busy:
            self.cut_to(self.target)

    def cut_to(self, target: Perspective, *, quietly: bool = False) -> None:
        """`quietly`, if it is only the start of what will follow at once."""
        self.stop()
        self.target, self.shown = target, target.view
        self.told = self.heard = len(target.history)
        self.cut.emit()
        if not quietly:
            self._settle()

    def stop(self) -> None:
        self._timer.stop()
        self._show = None

    def _tell(self) -> Iterator[int]:
        while self.told < len(self.target.history):
            event = self.target.history[self.told]
            self.told += 1
            self.shown = departed(self.shown, event)
            for wait in self._perform(event):
                if wait is LANDED:
                    self.heard = self.told
                    self.shown = arrived(self.shown, event)
                elif wait:
                    yield wait

    def _go_on(self) -> None:
        wait = next(self._show, None) if self._show else None
        if wait is None:
            self._settle()
        else:
            self._timer.start(wait)
            self.changed.emit()

    def _settle(self) -> None:
        self._show, self.shown = None, self.target.view
        self.changed.emit()
        self.settled.emit()
