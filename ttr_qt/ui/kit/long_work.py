"""Work that is too long for an errand, which would hold up the others. It shows progress and can be left."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from ttr_qt.errors import Failure
from ttr_qt.threads import start_apart
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import errand, once_painted, when_answered

Stoppable = Callable[[Callable[..., None]], object]
"""It is given a function to tell its progress to, which raises once the work is no longer wanted."""

_GLANCE_MS = 100
_BAR_STEPS = 200


def or_failure(work: Stoppable, progress: Callable[..., None]) -> object:
    """What the work gives, or the `Failure` that it raises, for whoever will show either."""
    try:
        return work(progress)
    except Failure as failure:
        return failure


class _Job:
    """All that the thread holds, so that it is never the last to hold a widget."""

    def __init__(self, work: Stoppable) -> None:
        self._work = work
        self.progress: tuple[Any, ...] = ()
        self.wanted = True

    def run(self) -> object:
        try:
            return self._work(self._note)
        except CancelledError:
            return None

    def call_off(self) -> None:
        self.wanted = False

    def _note(self, *progress: Any) -> None:
        if not self.wanted:
            raise CancelledError
        self.progress = progress


class LongWork(QObject):
    """It begins by itself. After `stop`, or once its parent has gone, it ends and nothing is signalled."""

    finished = Signal(object)

    def __init__(self, parent: QObject, work: Stoppable, show_progress: Callable[..., object]) -> None:
        super().__init__(parent)
        self._job = job = _Job(work)
        self._show_progress = show_progress
        self.destroyed.connect(lambda: job.call_off())
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)
        self._timer.start()
        self._answer = Future[object]()
        once_painted(self, self._begin)
        when_answered(self._answer, self, self._finish)

    def stop(self) -> None:
        self._job.call_off()
        self._timer.stop()
        # The program waits for errands at its end, which lets the work put away what it has done.
        if not (answer := self._answer).cancel():
            errand(lambda: wait([answer]))
        self.deleteLater()

    def _begin(self) -> None:
        if self._answer.set_running_or_notify_cancel():
            start_apart(self._job.run, self._answer)

    def _glance(self) -> None:
        if self._job.progress:
            self._show_progress(*self._job.progress)

    def _finish(self, result: object) -> None:
        self._timer.stop()
        if self._job.wanted:
            self.finished.emit(result)


class ProgressBar(QProgressBar):
    """Until it is given a range, it shows only that something is going on."""

    def __init__(self) -> None:
        super().__init__(minimum=0, maximum=0, textVisible=False)
        self.setFixedHeight(6)
        self.setStyleSheet(
            f"QProgressBar {{ border: none; background: {theme.PAPER_DARK.name()}; }}"
            f"QProgressBar::chunk {{ background: {theme.PANEL_LIGHT.name()}; }}"
        )

    def show_share(self, share: float) -> None:
        self.setMaximum(_BAR_STEPS)
        self.setValue(round(share * _BAR_STEPS))
