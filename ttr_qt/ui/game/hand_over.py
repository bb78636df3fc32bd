"""The screen between two players at one computer."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.table.room import Color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.game.interaction import (
    Happening,
    TakeOver,
)
from ttr_qt.ui.kit import Label, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import around
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView

HAND_OVER_MS = 800
"""Nobody passes a computer faster. An earlier press is the last player's, and begins the wait again."""


def hand_over_popup(table: TableView, seat: int, tell: Callable[[Happening], None]) -> Popup:
    def take_over() -> None:
        if passing.hasExpired():
            tell(TakeOver())
        else:
            passing.setRemainingTime(HAND_OVER_MS)

    passing = QDeadlineTimer(HAND_OVER_MS)
    place, popup = table.scene.places[seat], Popup(table, "")
    popup.title.hide()
    popup.breadth = 412
    popup.setAccessibleName(tr("Pass the computer to {name}").format(name=place.name))
    for part in (
        _Badge(place.color),
        Label(tr("Pass the computer to"), pixels=16, tone="soft", centered=True),
        Label(place.name, "display", 36, tone="accent", centered=True, wrap=True),
        Label(tr("Everyone else, look away!") + "\n", pixels=14, centered=True),
    ):
        popup.body.addWidget(part)
    popup.answer_with(tr("I am here: show my cards"), take_over)
    popup.yes.setFont(theme.font("label", 18))
    popup.yes.setAccessibleDescription(popup.accessibleName())
    popup.setFocusProxy(popup.yes)
    # Space skips to the hand-over, and may still be held down when it comes.
    Keys(popup.yes, {Action.SKIP: lambda: None})
    return table.lay(popup, Where.VEILED)


class _Badge(Painted):
    def __init__(self, color: Color) -> None:
        super().__init__()
        self._color = color
        self.setFixedHeight(76)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_badge(painter, around(QPointF(rect.center()), 68, 68), self._color)
