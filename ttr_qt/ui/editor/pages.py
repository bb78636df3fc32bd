"""The side panel's pages for the steps that are done on the map: cities, land and routes."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from random import Random

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.limits import MAX_ROUTE_LENGTH
from ttr_qt.ui.editor.controls import Number, Swatches, advice, command
from ttr_qt.ui.editor.drawing_board import DrawingBoard
from ttr_qt.ui.editor.tools import Tool, Tools
from ttr_qt.ui.editor.town_search import TownSearch
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Button, Label, Segments, column, row
from ttr_qt.ui.kit.actions import Action, Deed
from ttr_qt.ui.kit.buttons import action_button
from ttr_qt.ui.kit.errands import errand
from ttr_qt.ui.kit.language import tr
from ttr_qt.workshop import edits
from ttr_qt.workshop.colors import balanced
from ttr_qt.workshop.names import tidy_name

_PENS: tuple[Tool, ...] = ("land", "water", "rubber")
_GROWTH = (2.0, 1.5)


class CitiesPage(QWidget):
    def __init__(self, workpiece: Workpiece, board: DrawingBoard) -> None:
        super().__init__()
        self._workpiece, self._board, self._tools = workpiece, board, board.tools
        self.search = TownSearch(workpiece)
        self.search.added.connect(lambda city: board.reveal([board.drawn.cities[city]]))
        board.likely_name = self.search.field.text
        self._name = Label("", "heading", 17, tone="accent", elide=True)
        self._chosen = QWidget()
        buttons = row(
            action_button(Action.RENAME, board.rename_chosen, pixels=14),
            command(tr("Tidy its name"), self._tidy_name, tr("Lets the name find a free place for itself.")),
            action_button(Action.DELETE, self._delete, "danger", pixels=14),
            spacing=0,
        )
        self._chosen.setLayout(column(self._name, buttons, spacing=2))
        intro = advice(tr("Type the name of a real town. Or click on the map, and make one up."))
        page = column(intro, self.search, self._chosen, spacing=6)
        page.setStretchFactor(self.search, 1)
        self.setLayout(page)
        self.setFocusProxy(self.search)
        self._tools.chose.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        spot = self._tools.chosen
        if spot and spot.kind == "city":
            self._name.setText(self._workpiece.blueprint.board.cities[spot.which].name)
        self._chosen.setVisible(spot is not None and spot.kind == "city")

    def _tidy_name(self) -> None:
        before, drawn = self._workpiece.blueprint, self._board.drawn
        if (spot := self._tools.chosen) and self._tools.apply(
            tr("Move a name"), lambda _: tidy_name(before, spot.which)
        ):
            moved = self._board.drawn.labels[spot.which] != drawn.labels[spot.which]
            self._workpiece.told.emit(
                tr("The name has moved to a free place.") if moved else tr("The name is tidy already.")
            )

    def _delete(self) -> None:
        self._board.setFocus()
        self._tools.delete_chosen()


class LandPage(QWidget):
    def __init__(self, workpiece: Workpiece, tools: Tools, true_coast: Deed, fit: Deed) -> None:
        super().__init__()
        self._workpiece = workpiece
        self._pens = Segments(tr("Pen"), [tr("Land"), tr("Water"), tr("Rub out")])
        self._pens.select(0)
        self._pens.chosen.connect(lambda _: tools.take(self.tool))

        def changer(words: str, edit: Callable[[Blueprint], Blueprint], tip: str, news: str = "") -> Button:
            return command(words, lambda: tools.apply(words, edit, news), tip)

        self._coast = command(
            tr("True coast"), true_coast, tr("Draws the world’s coast round your real towns.")
        )
        self._clear = changer(
            tr("All land"),
            lambda before: edits.with_sketch(before, shores=()),
            tr("Rubs out every shore."),
            tr("Every island, lake and sea is rubbed out. Undo brings them back."),
        )
        larger = changer(
            tr("Larger board"),
            lambda before: edits.grow(before, _GROWTH, _GROWTH),
            tr("Adds ground on every side."),
        )
        smaller = command(tr("Fit the board"), fit, tr("Cuts off the spare ground round your cities."))
        intro = tr("Draw islands, lakes and seas. They are only for looks, so you may skip this step.")
        self.setLayout(
            column(
                advice(intro),
                self._pens,
                6,
                row(self._coast, self._clear, spacing=0),
                row(larger, smaller, spacing=0),
                None,
            )
        )
        self.setFocusProxy(self._pens.buttons[0])
        workpiece.changed.connect(self._fill)
        self._fill()

    @property
    def tool(self) -> Tool:
        return _PENS[self._pens.current]

    def showEvent(self, event: QShowEvent) -> None:
        # Shapely is slow to load, and the first shore need not wait for it.
        errand(lambda: import_module("ttr_qt.workshop.land"))

    def _fill(self) -> None:
        sketch = self._workpiece.blueprint.sketch
        self._coast.setEnabled(sum(city.globe is not None for city in sketch.cities) > 1)
        self._clear.setEnabled(bool(sketch.shores))


class RoutesPage(QWidget):
    def __init__(self, workpiece: Workpiece, board: DrawingBoard, lay_out: Deed, join: Deed) -> None:
        super().__init__()
        self._workpiece, self._board, self._tools = workpiece, board, board.tools
        alter = self._tools.alter_chosen
        self._title = Label("", "heading", 17, tone="accent", elide=True)
        self._rest_of_title = Label("", "heading", 17, tone="accent", elide=True)
        self._length = Number(
            tr("Length", meaning="of a route"), 1, MAX_ROUTE_LENGTH, lambda cars: alter(length=cars)
        )
        self._colors = Swatches()
        self._colors.chosen.connect(lambda color: alter(color=color))
        self._tunnel = self._switch(tr("Tunnel"), lambda on: alter(tunnel=on))
        self._ferry = self._switch(tr("Ferry"), lambda on: alter(locomotives=int(on)))
        self._locomotives = Number(
            tr("Locomotives"), 1, MAX_ROUTE_LENGTH, lambda count: alter(locomotives=count)
        )
        self._ferry_row = QWidget()
        self._ferry_row.setLayout(row(Label(tr("Locomotives needed"), "label", 14), None, self._locomotives))
        self._chosen = QWidget()
        self._chosen.setLayout(
            column(
                column(self._title, self._rest_of_title, spacing=0),
                row(
                    Label(tr("Length", meaning="of a route"), "label", 14),
                    4,
                    self._length,
                    4,
                    self._tunnel,
                    self._ferry,
                    spacing=2,
                ),
                self._ferry_row,
                self._colors,
                row(
                    command(tr("Add a twin"), self._add_twin, tr("Lays another track beside this one.")),
                    command(tr("Straighten"), self._straighten),
                    action_button(Action.DELETE, self._delete, "danger", pixels=14),
                    spacing=0,
                ),
                spacing=3,
            )
        )
        self._intro = advice(
            tr("Drag from one city to another to join them. Give most cities three routes or more.")
            + "\n\n"
            + tr("Click a route to change its length and colour, or to make it a tunnel or a ferry.")
        )
        self._whole = (
            command(tr("Lay it out"), lay_out, tr("Moves cities, tracks and names until all fits.")),
            command(tr("Balance colours"), self._balance, tr("Gives each colour a fair share of the track.")),
        )
        self._join = command(tr("Join them for me"), join, tr("Adds routes between neighbours. Yours stay."))
        whole = row(*self._whole, spacing=0)
        self.setLayout(column(self._intro, self._chosen, self._join, None, whole, spacing=4))
        self._tools.chose.connect(self._fill)
        self._fill()

    def _switch(self, text: str, then: Callable[[bool], object]) -> Button:
        button = Button(text, "quiet", pixels=14)
        button.setCheckable(True)
        button.clicked.connect(lambda: then(button.isChecked()))
        return button

    @property
    def _route(self) -> int | None:
        spot = self._tools.chosen
        return spot.which if spot and spot.kind == "route" else None

    def _fill(self) -> None:
        board, index = self._workpiece.blueprint.board, self._route
        self._intro.setVisible(index is None)
        self._chosen.setVisible(index is not None)
        for button in self._whole:
            button.setEnabled(bool(board.routes))
        self.setFocusProxy(self._join if index is None else self._length)
        if index is not None:
            route = board.routes[index]
            title, second = board.title(route), board.cities[route.b].name
            long = self._title.fontMetrics().horizontalAdvance(title) > self.width()
            self._title.setText(title.removesuffix(second) if long else title)
            self._rest_of_title.setText(second)
            self._rest_of_title.setVisible(long)
            self._length.put(route.length)
            self._colors.select(route.color)
            self._tunnel.setChecked(route.tunnel)
            self._ferry.setChecked(route.locomotives > 0)
            self._ferry_row.setVisible(route.locomotives > 0)
            self._locomotives.put(route.locomotives, most=route.length)

    def _add_twin(self) -> None:
        if (index := self._route) is not None:
            route = self._workpiece.blueprint.board.routes[index]
            self._board.setFocus()
            self._tools.join(route.a, route.b)

    def _straighten(self) -> None:
        if (index := self._route) is not None:
            self._tools.apply(tr("Bend a route"), lambda before: edits.bend_route(before, index, None))

    def _delete(self) -> None:
        self._board.setFocus()
        self._tools.delete_chosen()

    def _balance(self) -> None:
        self._tools.apply(
            tr("Balance the colours"), lambda old: replace(old, board=balanced(old.board, Random()))
        )
