"""The coach of the guided game: a page beside the board, and a finger on what to click."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from ttr_qt.engine import Phase
from ttr_qt.ui.game.adviser import point_at
from ttr_qt.ui.game.lessons import LESSONS, Lesson, lesson
from ttr_qt.ui.game.presenter import Presenter
from ttr_qt.ui.kit import read_out, theme
from ttr_qt.ui.kit.drawing import around, plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.popups import SHADOW, Popup


class Coach(Popup):
    text_size = 14
    margin = SHADOW + 9
    docked = True

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter.desk.ruler, presenter.desk, "", "", "", "")
        self._presenter = presenter
        self.lesson: Lesson | None = None
        self.graduated = False
        self._pointing = False
        self.hide()
        self.accepted.connect(self._leave)
        presenter.rested.connect(self._teach)
        presenter.playback.changed.connect(self._lower_finger)

    def arrange_body(self, room: QRectF) -> float:
        return 10

    def paint_body(self, painter: QPainter, room: QRectF) -> None:
        reached = self.lesson.number if self.lesson else LESSONS
        for number in range(1, LESSONS + 1):
            dot = around(room.center(), 8, 8).translated((number - (LESSONS + 1) / 2) * 14, 0)
            plate(painter, dot, theme.BRASS if number <= reached else None, theme.BRASS_DARK, radius=4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _lower_finger(self) -> None:
        if self._pointing and not self._presenter.playback.shown.my_move:
            self._pointing = False
            point_at(self._presenter.desk, "coach", None)

    def _teach(self) -> None:
        desk, target = self._presenter.desk, self._presenter.playback.target
        view = target.view
        if self._presenter.controls.barred:
            point_at(desk, "coach", None)
            return
        if not view.my_move or self.graduated:
            if self.graduated and view.phase is not Phase.TURN and view.turn == view.seat:
                self._leave()
            return
        self.lesson = taught = lesson(view, target.history)
        self._pointing = True
        point_at(desk, "coach", taught.move if taught else None)
        if taught is not None:
            self.title, self.text = taught.title, taught.text
            if taught.route is not None:
                route = view.board.routes[taught.route]
                desk.board.highlight("coach", routes=[taught.route], cities=(route.a, route.b))
        elif view.phase is Phase.TURN:
            self._graduate()
        if (words := f"{self.title}\n{self.text}") != self.accessibleName():
            self.setAccessibleName(words)
            read_out(self)
        if self in desk.pages:
            self.reshaped.emit()
        else:
            desk.lay(self, focus=False)

    def _graduate(self) -> None:
        self.graduated = True
        self.title = tr("You know it all!")
        self.text = tr(
            "Now finish your tickets. When someone is down to two cars, everyone has one more turn. "
            "The longest unbroken line wins a bonus. If you are stuck, press Hint."
        )
        self.yes.setText(tr("Play on"))

    def _leave(self) -> None:
        self._presenter.rested.disconnect(self._teach)
        self._presenter.desk.remove(self)
