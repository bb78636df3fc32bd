"""The table's few buttons, at the end of the top bar."""

from collections.abc import Mapping
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Pass, View, refusal
from ttr_qt.table.room import Color
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.game.table_talk import slow_player
from ttr_qt.ui.gaps import seal_words
from ttr_qt.ui.kit import Button, Label, row, theme
from ttr_qt.ui.kit.actions import Action, Deed
from ttr_qt.ui.kit.buttons import Kind, action_button
from ttr_qt.ui.kit.drawing import CENTER, around, grown, paint_tick, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable

_BEFORE_SEAL: dict[Action, Kind] = {Action.NUDGE: "normal", Action.PASS: "primary"}
_AFTER_SEAL = (
    Action.TV,
    Action.HINT,
    Action.FIND,
    Action.KEYS,
    Action.RULES,
    Action.WHO_IS_HERE,
    Action.MENU,
)


class TopButtons:
    def __init__(self, bar: QWidget, deeds: Mapping[Action, Deed]) -> None:
        bar.setLayout(line := row(spacing=0))
        self._buttons: dict[Action, Button] = {}
        for action in (*_BEFORE_SEAL, *_AFTER_SEAL):
            button = action_button(action, deeds[action], _BEFORE_SEAL.get(action, "quiet"), pixels=12)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            line.addWidget(button)
            self._buttons[action] = button
        self.seal = Seal()
        self.seal.setFixedSize(36, 35)
        line.insertWidget(len(_BEFORE_SEAL), self.seal)
        self._practice = Label(tr("Practice"), "label", 12, tone="accent")
        line.insertWidget(len(_BEFORE_SEAL), self._practice)

    def show_for(self, interaction: Interaction, acting_in: View | None) -> None:
        state = interaction.game
        for action, shown in (
            (Action.NUDGE, slow_player(state) is not None),
            (Action.PASS, acting_in is not None and refusal(acting_in, Pass()) is None),
            (Action.HINT, state.room.options.hints and bool(state.mine)),
            (Action.TV, not state.mine),
        ):
            self._buttons[action].setVisible(shown)
        title, text, whole = seal_words(state)
        helpers = tuple(place.color for place in state.room.places if place.remote and place.contributing)
        self.seal.explain(title, f"{title}\n{text}")
        if (whole, helpers) != (self.seal.whole, self.seal.helpers):
            self.seal.whole, self.seal.helpers = whole, helpers
            self.seal.update()
        self._practice.setVisible(bool(state.practice))


class Seal(Pressable):
    """A wax seal, with a dot for each player whose computer helps to shuffle."""

    helpers: tuple[Color, ...] = ()
    whole = True

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center()
        rim = [
            middle + QPointF(cos(pi * step / 14), sin(pi * step / 14)) * (13.5 if step % 2 else 11.8)
            for step in range(28)
        ]
        lit = self.underMouse() or self.hasFocus()
        painter.setPen(QPen(theme.PAPER_LIGHT if lit else theme.BRASS_DARK, 1.5 if lit else 0.8))
        painter.setBrush(theme.BRASS if self.whole else theme.ON_PANEL_SOFT)
        painter.drawPolygon(rim)
        face = around(middle, 18, 18)
        plate(painter, face, None, theme.faded(theme.INK, 0.6), radius=9, line=0.8)
        if self.whole:
            paint_tick(painter, grown(face, -1), theme.INK)
        else:
            write(painter, face, "!", "heading", 13, theme.INK, CENTER)
        for index, color in enumerate(self.helpers):
            spot = middle + QPointF((index - (len(self.helpers) - 1) / 2) * 7.5, 12)
            plate(
                painter,
                around(spot, 7, 7),
                player_color(color),
                theme.PAPER_LIGHT,
                radius=3.5,
                line=0.8,
            )
