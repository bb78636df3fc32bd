"""Working a review out on a thread of its own, as an errand would hold up the others for seconds."""

from concurrent.futures import CancelledError
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.review.report import Review
from ttr_qt.review.reviewing import review
from ttr_qt.threads import apart
from ttr_qt.ui.kit.errands import when_answered

_GLANCE_MS = 80


@dataclass
class _Job:
    """All that the thread holds, so that it is never the last to hold a widget."""

    record: Record
    replay: Replay
    done: float = 0
    wanted: bool = True

    def run(self) -> Review | None:
        try:
            return review(self.record, self.replay, self._note)
        except CancelledError:
            return None

    def call_off(self) -> None:
        self.wanted = False

    def _note(self, done: float) -> None:
        if not self.wanted:
            raise CancelledError
        self.done = done


class Working(QObject):
    """It begins at once. After `stop`, or once its parent has gone, the work ends without a signal."""

    advanced = Signal(float)
    finished = Signal(object)

    def __init__(self, record: Record, replay: Replay, parent: QObject) -> None:
        super().__init__(parent)
        self._job = job = _Job(record, replay)
        self.destroyed.connect(lambda: job.call_off())
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)
        self._timer.start()
        when_answered(apart(job.run), self, self._finish)

    def stop(self) -> None:
        self._job.call_off()
        self._timer.stop()
        self.deleteLater()

    def _glance(self) -> None:
        self.advanced.emit(self._job.done)

    def _finish(self, found: Review | None) -> None:
        if self._job.wanted:
            self.finished.emit(found)
