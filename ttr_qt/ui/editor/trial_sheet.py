"""Bots try the map, and the sheet says how their games went."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from ttr_qt.errors import Failure
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Label, Sheet, read_out
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.long_work import LongWork, ProgressBar, or_failure
from ttr_qt.workshop.trial import Trial, findings, try_out


class TrialSheet(Sheet):
    """The games begin at once, and stop when it is closed."""

    play_requested = Signal()
    unused = Signal(object)
    """The indexes of the routes that nobody claimed, as a tuple, once the games are over."""

    def __init__(self, parent: QWidget, workpiece: Workpiece) -> None:
        super().__init__(parent, tr("Trying your map"), tr("Bots are playing it…"), width=760)
        self._bar = ProgressBar()
        self.body.addWidget(self._bar)
        self._close = self.add_button(tr("Cancel"), kind="quiet")
        trying = partial(or_failure, partial(try_out, workpiece.blueprint))
        self._work = LongWork(self, trying, self._bar.show_share)
        self._work.finished.connect(self._show_outcome)
        self.closed.connect(self._work.stop)

    def _show_outcome(self, outcome: Trial | Failure) -> None:
        self._bar.hide()
        self._close.setText(tr("Back to the map"))
        if isinstance(outcome, Failure):
            self.say(tr("It cannot be played yet"), "")
            self._show_words([("", worded(outcome))])
            return
        self.say(tr("How it plays"), tr("Bots played %n [game|games].", n=len(outcome.games)))
        self._show_words([(worded(heading), worded(words)) for heading, words in findings(outcome)])
        self.add_button(tr("Play it yourself"), self.play_requested.emit, "primary").setFocus()
        self.unused.emit(outcome.unused)

    def _show_words(self, parts: list[tuple[str, str]]) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(9)
        grid.setColumnStretch(1, 1)
        for line, (heading, words) in enumerate(parts):
            grid.addWidget(Label(heading, "label", tone="accent"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(words, wrap=True), line, 1)
        read_out(self.add_scrolling(grid, "\n".join(words for _, words in parts), height=225))
