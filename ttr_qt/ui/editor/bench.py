"""The page on which a map is made: the map itself, and beside it five steps and what is still to do."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.phrases import Progress
from ttr_qt.ui.board.marks import GOLD, Emphasis
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.board.viewer import ZOOM_STEP
from ttr_qt.ui.editor.controls import StrayLetters, UndoForTheMap, tell_of_limits
from ttr_qt.ui.editor.drawing_board import DrawingBoard
from ttr_qt.ui.editor.finish_page import FinishPage
from ttr_qt.ui.editor.guidance import guidance
from ttr_qt.ui.editor.keys_sheet import show_keys
from ttr_qt.ui.editor.pages import CitiesPage, LandPage, RoutesPage
from ttr_qt.ui.editor.problem_list import ProblemList
from ttr_qt.ui.editor.tickets_page import TicketsPage
from ttr_qt.ui.editor.tools import Tool
from ttr_qt.ui.editor.trial_sheet import TrialSheet
from ttr_qt.ui.editor.undoing import Undoing
from ttr_qt.ui.editor.workpiece import Workpiece, same_content
from ttr_qt.ui.kit import Button, Divider, Label, Segments, Sheet, column, plain_tooltip, read_out, row, theme
from ttr_qt.ui.kit.actions import Action, Deeds, Keys, add_shortcuts
from ttr_qt.ui.kit.buttons import action_button
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.kit.work_sheet import WorkSheet
from ttr_qt.ui.preferences import Preferences
from ttr_qt.workshop.connecting import connected
from ttr_qt.workshop.fitting import fitted
from ttr_qt.workshop.problems import EditorStep, Problem, tasks
from ttr_qt.workshop.slow_edits import laid_out, with_true_coast

STEPS: tuple[EditorStep, ...] = get_args(EditorStep)


class Bench(Screen):
    leave = Signal()
    save_wanted = Signal()
    play_wanted = Signal()

    def __init__(self, blueprint: Blueprint, preferences: Preferences) -> None:
        super().__init__(tr("Map editor"))
        self.workpiece = Workpiece(blueprint, self)
        self.board = DrawingBoard(self.workpiece, preferences)
        self.tools = self.board.tools
        self.step: EditorStep = "cities"
        head, foot = self._head(), self._foot()
        left = column(self.board, foot, spacing=0)
        left.setStretchFactor(self.board, 1)
        page = column(head, spacing=0)
        page.addLayout(row(left, self._side(), spacing=0), 1)
        self.setLayout(page)
        self.setFocusProxy(self.board)
        self.tools.refused.connect(partial(self.say, tone="alert"))
        self.tools.chose.connect(lambda: self.say(guidance(self.tools, self.workpiece.blueprint.board)))
        self.workpiece.told.connect(partial(self.say, tone="accent"))
        self.workpiece.changed.connect(self._follow)
        shortcuts: Deeds = {
            Action.UNDO: self._undoing.undo.click,
            Action.REDO: self._undoing.redo.click,
            Action.SAVE_MAP: self.save_wanted.emit,
            Action.GO_TO_STEP: [partial(self.go_to, step) for step in STEPS],
            Action.TO_MAP: self._cross_over,
        }
        add_shortcuts(self, shortcuts)
        UndoForTheMap(self)
        StrayLetters(self, self._search.field, unless=lambda: self.board.dragging)
        StrayLetters(self.board, self._search.field, unless=lambda: self.board.steered)
        tell_of_limits(self, partial(self.say, tone="alert"))
        Keys(self, {Action.CANCEL: self._back_out, Action.KEYS: partial(show_keys, self)})
        self._follow()
        self.go_to("cities")

    def go_to(self, step: EditorStep) -> None:
        if self.step != step and self.isVisible():
            self.board.renew_ground()
        self.step, index = step, STEPS.index(step)
        self.board.setFocus()
        self._steps.select(index)
        self._pages.setCurrentIndex(index)
        self.problems.offer_layout(step not in ("routes", "finish"))
        tools: dict[EditorStep, Tool] = {"cities": "cities", "routes": "routes", "tickets": "tickets"}
        self.tools.take(self._land.tool if step == "land" else tools.get(step, "none"))
        onward = [tr("Next: land ›"), tr("Next: routes ›"), tr("Next: tickets ›"), tr("Next: finish ›")]
        self._next.setText([*onward, tr("Play it ›")][index])
        if step == "cities":
            self._search.setFocus()

    def say(self, text: str, tone: Tone = "normal") -> None:
        self.message.set_tone(tone)
        self.message.setText(text)
        self.message.setToolTip(plain_tooltip(text))
        if tone != "normal":
            read_out(self.message)

    def settle(self) -> Blueprint:
        """The map, with any words that are still being typed."""
        self.board.finish_naming()
        self._finish.take_words()
        return self.workpiece.blueprint

    def first_task(self) -> Problem | None:
        """What to do next towards a map that can be played. None if it can be."""
        blueprint = self.settle()
        known = self.problems.found if self.problems.up_to_date else tasks(blueprint)
        return known[0] if any(problem.stops_play for problem in known) else None

    def can_be_played(self, otherwise: str = "") -> bool:
        """If not, the player is told why and taken to the step that mends it."""
        if task := self.first_task():
            self._go_to_problem(task)
            Sheet.tell(self, tr("It cannot be played yet"), f"{worded(task.words)}\n\n{otherwise}".strip())
        return task is None

    def lay_out(self) -> None:
        news = tr("It is laid out. Undo puts things back where they were.")
        self._work_on(tr("Laying out the map"), tr("Lay it out"), laid_out, news)

    def _work_on(
        self, title: str, words: str, edit: Callable[[Blueprint, Progress], Blueprint], news: str = ""
    ) -> None:
        before = self.settle()

        def take(after: Blueprint) -> None:
            # A town may have landed meanwhile.
            if self.workpiece.blueprint is not before:
                self._work_on(title, words, edit, news)
            elif same_content(before, after):
                self.say(tr("That found nothing to change."))
            else:
                undrawn = before.sketch.has_drawn_land and not after.sketch.has_drawn_land
                gone = tr("The shores that you drew are gone. Undo brings them back.")
                self.workpiece.change(words, after, gone if undrawn else news)
                self.board.renew_ground()

        WorkSheet(
            self, title, partial(edit, before), take, lambda failure: self.say(worded(failure), "alert")
        ).open()

    def _head(self) -> QWidget:
        leave = Button(tr("‹ My maps"), "quiet", pixels=16, then=self.leave.emit)
        self._title = Label("", "display", 26, tone="accent", elide=True)
        self._undoing = Undoing(self.workpiece.history, self.board)
        save = action_button(Action.SAVE_MAP, self.save_wanted.emit, pixels=16)
        play = Button(tr("Play it"), pixels=16, then=self.play_wanted.emit)
        buttons = row(self._undoing.undo, self._undoing.redo, 10, save, play, spacing=2)
        line = row(leave, self._title, buttons, spacing=12, margin=8)
        line.setStretchFactor(self._title, 1)
        head = QWidget()
        head.setLayout(line)
        return head

    def _foot(self) -> QWidget:
        self.message = Label("", "label", 14, wrap=True)
        let_type_grow(self.message, 0.4)
        line = row(10, self.message, spacing=0, margin=2)
        line.setStretchFactor(self.message, 1)
        for text, name, deed in (
            ("−", tr("Zoom out"), partial(self.board.zoom_by, 1 / ZOOM_STEP)),
            ("+", tr("Zoom in"), partial(self.board.zoom_by, ZOOM_STEP)),
            (tr("Whole map"), tr("Whole map"), self.board.fit),
            (Action.KEYS.label, Action.KEYS.label, partial(show_keys, self)),
        ):
            button = Button(text, "quiet", pixels=13, then=deed)
            button.setAccessibleName(name)
            line.addWidget(button)
        foot = QWidget()
        foot.setLayout(line)
        foot.setFixedHeight(46)
        return foot

    def _side(self) -> QWidget:
        workpiece, board = self.workpiece, self.board
        names = [tr("Cities"), tr("Land"), tr("Routes"), tr("Tickets"), tr("Finish")]
        self._steps = Segments(tr("Step"), names, pixels=14)
        self._steps.chosen.connect(lambda index: self.go_to(STEPS[index]))
        coast = partial(self._work_on, tr("Drawing the coast"), tr("True coast"), with_true_coast)
        fit = partial(self._work_on, tr("Fitting the board"), tr("Fit the board"), fitted)
        self._land = LandPage(workpiece, self.tools, coast, fit)
        self._finish = FinishPage(workpiece, self.lay_out, self._try)
        tickets = TicketsPage(workpiece)
        tickets.pointed.connect(self._pin)
        self.tools.paired.connect(tickets.propose)
        self._pages = QStackedLayout()
        join = partial(self._work_on, tr("Joining the cities"), tr("Join the cities"), connected)
        cities, routes = CitiesPage(workpiece, board), RoutesPage(workpiece, board, self.lay_out, join)
        self._search = cities.search
        pages = QWidget()
        pages.setLayout(self._pages)
        for page in cities, self._land, routes, tickets, self._finish:
            self._pages.addWidget(page)
        self.problems = ProblemList(workpiece, board, self.lay_out)
        self.problems.picked.connect(self._go_to_problem)
        self.problems.setFixedHeight(132)
        self._next = Button("", "primary", pixels=17, then=self._go_on)
        parts = column(self._steps, pages, Divider(), self.problems, self._next, spacing=4)
        parts.setContentsMargins(10, 0, 10, 4)
        parts.setStretchFactor(pages, 1)
        side = QWidget()
        side.setLayout(parts)
        side.setFixedWidth(380)
        return side

    def _go_on(self) -> None:
        if self.step == STEPS[-1]:
            self.play_wanted.emit()
        else:
            self.go_to(STEPS[STEPS.index(self.step) + 1])

    def _go_to_problem(self, problem: Problem) -> None:
        self.go_to(problem.step)
        self.board.setFocus()
        drawn = self.board.drawn
        ends = (drawn.tracks[route][end] for route in problem.routes for end in (0, -1))
        self.board.reveal([*ends, *(drawn.cities[city] for city in problem.cities)])
        if problem.routes:
            self.tools.choose(Spot("route", problem.routes[0]))
        elif problem.cities and problem.step == "cities":
            self.tools.choose(Spot("city", problem.cities[0]))

    def _pin(self, cities: tuple[int, int] | None) -> None:
        self.board.mark("ticket", [Spot("city", city) for city in cities or ()], color=GOLD)

    def _try(self) -> None:
        if self.can_be_played():
            sheet = TrialSheet(self, self.workpiece)
            sheet.play_requested.connect(self.play_wanted)
            sheet.unused.connect(partial(self._mark_unused, self.workpiece.blueprint))
            sheet.open()

    def _mark_unused(self, tried: Blueprint, routes: tuple[int, ...]) -> None:
        if routes and tried is self.workpiece.blueprint:
            self.board.mark(
                "unused", [Spot("route", route) for route in routes], Emphasis.STRUCK, theme.ALERT
            )
            self.say(tr("The routes with a cross are those that no bot claimed."))

    def _cross_over(self) -> None:
        page = self._pages.currentWidget() if self.focusWidget() is self.board else None
        (page or self.board).setFocus(Qt.FocusReason.TabFocusReason)

    def _back_out(self) -> None:
        self.board.back_out()
        self._search.start_afresh()

    def _follow(self) -> None:
        self._title.setText(self.workpiece.blueprint.board.name)
