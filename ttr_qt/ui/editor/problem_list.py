"""What is still to be done or mended, looked for after each change and shown in a list and on the map."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidgetItem, QWidget

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.ui.board.marks import GOLD
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.editor.drawing_board import DrawingBoard
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Button, Label, column, row, theme
from ttr_qt.ui.kit.actions import Action, Deed, Keys
from ttr_qt.ui.kit.errands import reckoning, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.workshop.problems import Problem, Weight, problems

_PAUSE_MS = 200
_MOST_LISTED = 60
_INKS = {
    Weight.TO_DO: theme.BRASS_LIGHT,
    Weight.FAULT: theme.ALERT_ON_PANEL,
    Weight.HALF_DONE: theme.BRASS_LIGHT,
    Weight.UNTIDY: theme.ON_PANEL,
    Weight.NOTE: theme.ON_PANEL,
}
_NOTED = QColor("#3f7fb8")


class ProblemList(QWidget):
    picked = Signal(object)
    """A `Problem`."""
    checked = Signal()

    def __init__(self, workpiece: Workpiece, board: DrawingBoard, lay_out: Deed) -> None:
        super().__init__()
        self._workpiece, self._board, self._lay_out = workpiece, board, lay_out
        self.found: list[Problem] = []
        self._found_in: Blueprint | None = None
        self._looking = self._untidy = False
        self._offers_layout = True
        self._heading = Label("", "label", 14, tone="accent", elide=True)
        self._remedy = Button("", "quiet", pixels=12, then=self._mend)
        self._remedy.hide()
        self.list = PointingList(tr("Still to do"))
        self.list.setFont(theme.font("body", 13))
        self.list.setWordWrap(True)
        self.list.setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.pointed_at.connect(self._point_at)
        self.list.clicked.connect(lambda index: self._pick(index.row()))
        Keys(self.list, {Action.CONFIRM: lambda: self._pick(self.list.currentRow())})
        head = row(self._heading, self._remedy)
        head.setStretchFactor(self._heading, 1)
        self.setLayout(column(head, self.list, spacing=2))
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._look)
        workpiece.changed.connect(lambda: self._pause.start(_PAUSE_MS))
        self._pause.start(0)

    @property
    def up_to_date(self) -> bool:
        return self._found_in is self._workpiece.blueprint

    def offer_layout(self, offered: bool) -> None:
        """Not beside a page that has a button for it."""
        self._offers_layout = offered
        self._show_remedy()

    def _look(self) -> None:
        # Even on another thread it would take Python from a drag.
        if self._looking or self._board.dragging:
            self._pause.start(_PAUSE_MS)
            return
        self._looking, blueprint = True, self._workpiece.blueprint
        when_answered(
            reckoning(partial(problems, blueprint, self._board.drawn)), self, partial(self._show, blueprint)
        )

    def _show(self, blueprint: Blueprint, found: list[Problem]) -> None:
        self._looking = False
        if blueprint is not self._workpiece.blueprint:
            return
        self.found, self._found_in = found[:_MOST_LISTED], blueprint
        self.list.clear()
        for problem in self.found:
            QListWidgetItem(f"• {worded(problem.words)}", self.list).setForeground(_INKS[problem.weight])
        weights = {problem.weight for problem in found}
        headings = {
            Weight.TO_DO: tr("Still to do"),
            Weight.FAULT: tr("To mend before you play"),
            Weight.HALF_DONE: tr("Still to do"),
            Weight.UNTIDY: tr("Playable, but untidy"),
            Weight.NOTE: tr("Ready to play, with notes"),
        }
        self._heading.setText(headings[min(weights)] if weights else tr("✓ Ready to play"))
        self._heading.set_tone("accent" if weights - {Weight.NOTE} else "good")
        self._untidy = Weight.UNTIDY in weights and bool(blueprint.board.routes)
        self._show_remedy()
        faults = [problem for problem in found if problem.stops_play]
        # A ticket's note is no fault of its cities, which are shown only when it is pointed at.
        noted = [problem for problem in found if not problem.stops_play and problem.step != "tickets"]
        self._board.mark("faults", _spots(faults))
        self._board.mark("notes", _spots(noted) - _spots(faults), color=_NOTED)
        self.checked.emit()

    def _show_remedy(self) -> None:
        remedy = self._offered()
        self._remedy.setText(tr("Lay it out") if remedy is None else worded(remedy[0]))
        self._remedy.setAccessibleName(tr("Mend it: {remedy}").format(remedy=self._remedy.text()))
        self._remedy.setVisible(remedy is not None or (self._untidy and self._offers_layout))

    def _offered(self) -> tuple[str, Blueprint] | None:
        return next((problem.remedy for problem in self.found if problem.remedy), None)

    def _mend(self) -> None:
        if not self.up_to_date:
            return
        self._board.setFocus()
        if remedy := self._offered():
            self._workpiece.change(worded(remedy[0]), remedy[1])
        else:
            self._lay_out()

    def _at(self, index: int) -> list[Problem]:
        return self.found[index : index + 1] if self.up_to_date and index >= 0 else []

    def _point_at(self, index: int) -> None:
        self._board.mark("pointed", _spots(self._at(index)), color=GOLD)

    def _pick(self, index: int) -> None:
        for problem in self._at(index):
            self.picked.emit(problem)


def _spots(found: list[Problem]) -> set[Spot]:
    cities = {Spot("city", city) for problem in found for city in problem.cities}
    return cities | {Spot("route", route) for problem in found for route in problem.routes}
