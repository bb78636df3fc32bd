"""The coach of the guided game: a page beside the board, and a finger on what to click."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ttr_qt.engine import Phase
from ttr_qt.ui.game.arrow import point_at
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.game.lessons import LESSONS, Lesson, lesson
from ttr_qt.ui.kit import read_out, theme
from ttr_qt.ui.kit.drawing import around, plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView


class Coach(Popup):
    def __init__(self, table: TableView, interaction: Interaction) -> None:
        super().__init__(table, "", text_size=14, title_size=17)
        self._table, self._interaction = table, interaction
        self.lesson: Lesson | None = None
        self.graduated = self._pointing = False
        self._progress = _Progress()
        self._progress.setFixedHeight(12)
        self.body.addWidget(self._progress)
        table.playback.settled.connect(self._teach)
        table.playback.changed.connect(self._lower_finger)

    def _lower_finger(self) -> None:
        if self._pointing and (self._interaction.barred or not self._table.playback.shown.my_move):
            self._pointing = False
            point_at(self._table, "coach", None)

    def _teach(self) -> None:
        table, view = self._table, self._interaction.view
        if self.graduated and view.phase is not Phase.TURN and view.turn == view.seat:
            self.dismiss()
        if self._interaction.barred or not view.my_move or self.graduated:
            return
        self.lesson = taught = lesson(view, self._interaction.perspective.history)
        self._pointing = True
        point_at(table, "coach", taught.move if taught else None)
        if taught is not None:
            self.say(taught.title, taught.text)
            if taught.route is not None:
                route = view.board.routes[taught.route]
                table.board.highlight("coach", routes=[taught.route], cities=(route.a, route.b))
        elif view.phase is Phase.TURN:
            self._graduate()
        self._progress.reached = taught.number if taught else LESSONS
        self._progress.update()
        if self not in table.popups:
            table.lay(self, Where.BELOW_PLAYERS)
            read_out(self)
        table.place_popups()

    def _graduate(self) -> None:
        self.graduated = True
        text = tr(
            "Now finish your tickets. When someone is down to two cars, everyone has one more turn. "
            "The longest unbroken line wins a bonus. If you are stuck, press Hint."
        )
        self.say(tr("You know it all!"), text)
        self.add_button(tr("Play on"), kind="primary").show()


class _Progress(Painted):
    reached = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for number in range(1, LESSONS + 1):
            dot = around(rect.center(), 8, 8).translated((number - (LESSONS + 1) / 2) * 14, 0)
            plate(painter, dot, theme.BRASS if number <= self.reached else None, theme.BRASS_DARK, radius=4)
