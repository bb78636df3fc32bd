"""Turns the mouse, a finger and the keyboard into the clicks and drags that the tools take."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Point
from ttr_qt.text import fold
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.board.viewer import PAN_STEP, WAYS, Viewer
from ttr_qt.ui.editor.canvas import Canvas
from ttr_qt.ui.editor.name_field import NameField
from ttr_qt.ui.editor.tools import Drag, Tools
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.fingers import by_finger
from ttr_qt.ui.kit import read_out
from ttr_qt.ui.kit.actions import Action, Deeds, Keys
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.workshop import edits
from ttr_qt.workshop.names import make_way

STRIDE, FINE_STRIDE = 0.5, 0.1
"""How far an arrow key takes the cross, in car spaces."""


class DrawingBoard(Canvas):
    """The keyboard moves a cross, and clicks and drags with that. Dragging bare ground pans."""

    def __init__(self, workpiece: Workpiece, preferences: Preferences) -> None:
        super().__init__(workpiece.blueprint, preferences)
        self._workpiece = workpiece
        self.tools = tools = Tools(workpiece, self)
        self.aim: Point = (round(self.drawn.size[0] / 2), round(self.drawn.size[1] / 2))
        self.likely_name: Callable[[], str] = str
        """For a new city."""
        self._by_keys = False
        self._drag: Drag | None = None
        self._carrying = False
        self._visited: Spot | None = None
        self._name = NameField(self)
        tools.name_wanted.connect(self._ask_new_name)
        tools.chose.connect(self._let_go)
        self.shifted.connect(self._name.follow)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Qt then makes a mouse of a finger, which can so draw.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, False)
        keys: Deeds = {
            Action.AIM_FINELY: [partial(self._stride, x * FINE_STRIDE, y * FINE_STRIDE) for x, y in WAYS],
            Action.CLICK: self._click_at_cross,
            Action.CARRY: self._carry,
            Action.NEXT_CITY: [partial(self._visit, "city", step) for step in (-1, 1)],
            Action.NEXT_ROUTE: [partial(self._visit, "route", step) for step in (-1, 1)],
            Action.TO_NAME: self._visit_name,
            Action.SET_LENGTH: [partial(tools.alter_chosen, length=length) for length in range(1, 10)],
            Action.RENAME: self.rename_chosen,
            Action.DELETE: tools.delete_chosen,
            Action.PAN: [partial(self.pan_by, x * PAN_STEP, y * PAN_STEP) for x, y in WAYS],
            Action.AIM: [partial(self._stride, x * STRIDE, y * STRIDE) for x, y in WAYS],
        }
        Keys(self, keys)

    @property
    def dragging(self) -> bool:
        return self._carrying

    @property
    def steered(self) -> bool:
        """Whether the cross is in use, or a drag, so that letters are commands."""
        return self._by_keys or self._carrying

    def back_out(self) -> None:
        """Of the drag, the shore or the choice that is under way."""
        self.tools.take(self.tools.tool)

    def finish_naming(self) -> None:
        self._name.finish()

    def rename_chosen(self) -> None:
        if (spot := self.tools.chosen) is not None and spot.kind == "city":

            def rename(name: str) -> bool:
                return self.tools.apply(
                    tr("Rename a city"), lambda old: edits.rename_city(old, spot.which, name)
                )

            self._name.ask(self.drawn.cities[spot.which], self.survey.board.cities[spot.which].name, rename)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keys = False
        self.show_cross(None)
        if self._carrying:
            self.back_out()
        elif event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._name.finish()
            self._held_at, self._dragging = event.position(), False
            left = event.button() == Qt.MouseButton.LeftButton
            self._drag = self.tools.grab(self.point_at(event.position())) if left else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        on_chosen = self.tools.chosen and self.tools.chosen == self._spot_at(event.position())
        if on_chosen and self.tools.tool == "cities":
            self.rename_chosen()
        elif not self._name.isVisible():
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None or self._held_at is None or not event.buttons():
            if not self._carrying:
                super().mouseMoveEvent(event)
        elif self._carrying or not self._steady(event.position()):
            self._carrying = True
            self._hover(None)
            self._drag.move(self._in_sight(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (pressed := self._held_at) is None:
            return
        clicked = (
            event.button() == Qt.MouseButton.LeftButton
            and not self._dragging
            and self._steady(event.position())
        )
        self._held_at, self._dragging = None, False
        self.viewport().unsetCursor()
        self.aim = self._in_sight(event.position())
        if self._carrying:
            self._drop()
        elif clicked:
            self.tools.click(self.point_at(pressed))

    def viewportEvent(self, event: QEvent) -> bool:
        return Viewer.viewportEvent(self, event) if by_finger(event) else super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._by_keys = True
        elif event.reason() == Qt.FocusReason.MouseFocusReason:
            self._by_keys = False
        self.show_cross(self.aim if self._by_keys else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.show_cross(None)
        if self._carrying:
            self.back_out()

    def _spot_at(self, position: QPointF, *, cities: bool = True, roughly: bool = False) -> Spot | None:
        return self.tools.spot_at(self.point_at(position))

    def _steady(self, position: QPointF) -> bool:
        return (position - (self._held_at or position)).manhattanLength() < QApplication.startDragDistance()

    def _in_sight(self, pixel: QPointF) -> Point:
        room = self.viewport().rect()
        return self.point_at(
            QPointF(min(max(pixel.x(), 0), room.width()), min(max(pixel.y(), 0), room.height()))
        )

    def _let_go(self) -> None:
        """Whatever else changes the map or the choice ends a drag, whose numbers may no longer hold."""
        if self._carrying:
            self._held_at = None
            self.tools.call_off()
        self._drag, self._carrying = None, False
        self._name.dismiss()

    def _drop(self) -> None:
        drag, self._drag, self._carrying = self._drag, None, False
        if drag is not None:
            drag.drop(self.aim)

    def _ask_new_name(self, point: Point) -> None:
        def founded(name: str, before: Blueprint) -> Blueprint:
            return make_way(edits.add_city(before, name, point), [len(before.board.cities)])

        self._name.ask(
            point, self.likely_name(), lambda name: self.tools.apply(tr("Add a city"), partial(founded, name))
        )

    def _stride(self, across: float, down: float) -> None:
        sheet = self._picture.frame.sheet
        x, y = self.aim[0] + across, self.aim[1] + down
        self._aim_at((min(max(x, sheet.left()), sheet.right()), min(max(y, sheet.top()), sheet.bottom())))
        if not self._carrying and (spot := self.tools.spot_at(self.aim)) != self._hovered:
            self._hover(spot)
            if spot is not None:
                read_out(self, self._name_of(spot))

    def _aim_at(self, point: Point) -> None:
        self.aim, self._by_keys = point, True
        self.reveal([point])
        self.show_cross(point)
        if self._carrying and self._drag is not None:
            self._hover(None)
            self._drag.move(point)

    def _click_at_cross(self) -> None:
        self._by_keys = True
        self.show_cross(self.aim)
        if self._carrying:
            self._drop()
        else:
            self.tools.click(self.aim)

    def _carry(self) -> None:
        if self._carrying:
            self._drop()
        else:
            self._drag = self.tools.grab(self.aim)
            self._carrying = self._drag is not None
            self._aim_at(self.aim)

    def _visit(self, kind: Literal["city", "route"], step: int) -> None:
        """In the order of the alphabet."""
        board = self.survey.board
        count = len(board.cities if kind == "city" else board.routes)
        spots = sorted(
            (Spot(kind, index) for index in range(count)), key=lambda each: fold(self._name_of(each))
        )
        if not spots:
            return
        here = self._visited if self._visited in spots else None
        self._visited = spot = spots[(spots.index(here) + step) % count if here else min(step, 0)]
        middle = self.survey.city(spot.which) if kind == "city" else self.survey.middle(spot.which)
        self._aim_at((middle.x(), middle.y()))
        if not self._carrying:
            self._hover(spot)
            # Among the routes, a chosen city is the start of one.
            if kind == "route" or self.tools.tool == "cities":
                self.tools.choose(spot)
        read_out(self, self._name_of(spot))

    def _visit_name(self) -> None:
        if (spot := self.tools.chosen) is not None and spot.kind == "city":
            middle = self.survey.labels[spot.which].center()
            self._aim_at((middle.x(), middle.y()))

    def _name_of(self, spot: Spot) -> str:
        board = self.survey.board
        return board.cities[spot.which].name if spot.kind == "city" else board.title(board.routes[spot.which])
