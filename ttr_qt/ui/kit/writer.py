"""Keeping work on disk as it changes."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ttr_qt.errors import Failure
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import worded


class Writer(QObject):
    """Each writing takes the place of the last, so a slow disk skips those that were overtaken."""

    failed = Signal(str, bool)
    """With the reason, and whether the one before had failed too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.failing = False
        self._waiting: deque[Callable[[], object]] = deque(maxlen=1)

    def write(self, writing: Callable[[], object]) -> None:
        def latest() -> bool:
            if not waiting:
                return False
            waiting.pop()()
            return True

        waiting = self._waiting
        waiting.append(writing)
        when_answered(errand(latest), self, self._note_success, self._note_failure)

    def _note_success(self, written: bool) -> None:
        self.failing = self.failing and not written

    def _note_failure(self, failure: Failure) -> None:
        again, self.failing = self.failing, True
        self.failed.emit(worded(failure), again)
