"""A sheet that shows how far some long work has got, and calls it off when it is closed."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase, Progress
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.long_work import LongWork, ProgressBar, or_failure
from ttr_qt.ui.kit.sheets import Sheet

T = TypeVar("T")


class WorkSheet(Sheet):
    """The work begins at once, on another thread. The sheet has closed when `done` or `failed` is called."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Failure], object],
    ) -> None:
        super().__init__(parent, title, tr("One moment…"))
        self._done, self._failed = done, failed
        self._bar = ProgressBar()
        self.body.addWidget(self._bar)
        self.add_button(tr("Cancel"), kind="quiet")
        self._work = LongWork(self, partial(or_failure, work), self._show_progress)
        self._work.finished.connect(self._finish)
        self.closed.connect(self._work.stop)

    def _show_progress(self, doing: Phrase, done: float) -> None:
        self.say(self.title.text(), worded(doing))
        self._bar.show_share(done)

    def _finish(self, outcome: object) -> None:
        self.dismiss()
        then: Callable[..., object] = self._failed if isinstance(outcome, Failure) else self._done
        then(outcome)
