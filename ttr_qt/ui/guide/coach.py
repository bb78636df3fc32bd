"""The coach of the guided game: a sentence above the board, and an arrow on what to click."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from ttr_qt.engine import KeepTickets, Phase, View
from ttr_qt.ui.game.arrow import arrow_of, point_at
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.game.offer import OfferedTicket, OfferPopup
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.guide.course import NextStep, next_step
from ttr_qt.ui.guide.lessons import Lesson, lesson_for, meanwhile
from ttr_qt.ui.guide.placard import HEIGHT, Placard
from ttr_qt.ui.kit import Button, plain_tooltip, read_out
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.view import TableView

_KEY = "coach"


class Coach(Placard):
    def __init__(self, table: TableView, interaction: Interaction, planner: Planner) -> None:
        super().__init__(table)
        self._table, self._interaction, self._planner = table, interaction, planner
        planner.coached = True
        self._taught: tuple[View, NextStep, Lesson] | None = None
        self.arrow = arrow_of(table, _KEY)
        self.arrow.turned.connect(self._give_order)
        leave = Button(tr("Hide"), "quiet", pixels=12, then=self._leave)
        leave.setAccessibleName(tr("Hide the coach"))
        leave.setToolTip(plain_tooltip(Action.HINT.tip(tr("A hint brings the coach back"))))
        leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.line.addWidget(leave)
        table.lay_above_board(self, HEIGHT)
        table.playback.changed.connect(self._follow)

    def repeat(self) -> None:
        """In this game, that is the hint. It brings back a coach that was sent away."""
        self._planner.coached, self._taught = True, None
        self._table.lay_above_board(self, HEIGHT)
        self._table.draw()
        self._follow()
        read_out(self, self.lesson.order)

    def _leave(self) -> None:
        self._planner.coached = False
        self._table.board.setFocus()
        self._table.lay_above_board(self, 0)
        self._table.draw()
        self._stop_pointing()
        self._table.announce(tr("Click “{button}” to bring the coach back").format(button=Action.HINT.label))

    def _follow(self) -> None:
        playback = self._table.playback
        view, history = playback.shown, playback.target.history[: playback.heard]
        if not self._planner.coached:
            return
        if view.my_move and not playback.busy and not self._interaction.barred:
            if self._taught is None or self._taught[0] != view:
                step = next_step(view, history, self._planner.plan_for(view))
                self._teach(view, step, lesson_for(view, history, step))
            return
        self._stop_pointing()
        if view.seat is not None and view.turn != view.seat and view.phase is not Phase.OVER:
            self.say(meanwhile(view, history, self._table.scene.places[view.turn].name))
        else:
            self.say(self.lesson._replace(order=""))

    def _teach(self, view: View, step: NextStep, lesson: Lesson) -> None:
        table, self._taught = self._table, (view, step, lesson)
        offer = table.popup(OfferPopup)
        if offer and view.phase is Phase.OPENING and isinstance(step.move, KeepTickets):
            # The first click of all is the easiest. Choosing among tickets comes later.
            offer.choose(step.move)
        point_at(table, _KEY, step.move)
        if step.route is not None:
            # Also while it is only being saved up for.
            table.board.highlight(_KEY, routes=[step.route])
        self._give_order()

    def _stop_pointing(self) -> None:
        if self._taught is not None:
            self._taught = None
            point_at(self._table, _KEY, None)

    def _give_order(self) -> None:
        """It names whatever the arrow is on."""
        if self._taught is None:
            return
        (view, _, lesson), target = self._taught, self.arrow.target
        button = target and target.button
        if isinstance(button, OfferedTicket):
            order = (
                tr("Click {ticket} to leave it.") if button.isChecked() else tr("Click the ticket {ticket}.")
            )
            title = worded(view.board.title(view.board.tickets[button.standing.ticket]))
            lesson = lesson._replace(order=order.format(ticket=title))
        elif isinstance(button, QPushButton):
            if button.text() == tr("Cancel"):
                lesson = lesson._replace(idea=tr("You could do that, but I have a better idea."))
            lesson = lesson._replace(order=tr("Click “{button}”.").format(button=button.text()))
        elif target is None:
            lesson = lesson._replace(order="")
        self.say(lesson)
