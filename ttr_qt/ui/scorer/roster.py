"""Who played: a line for each colour in the box."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color
from ttr_qt.ui.art.colors import player_color_name
from ttr_qt.ui.art.pieces import paint_engine
from ttr_qt.ui.kit import Button, Label, plain_tooltip, row, theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.drawing import grown, plate
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.scorer.draft import Draft


def _cars_words(laid: int, cars: int) -> str:
    return tr("{laid} of {all} cars").format(laid=laid, all=cars)


class RosterLine(QWidget):
    picked = Signal(str)
    dropped = Signal(str)
    renamed = Signal(str, str)

    def __init__(self, color: Color) -> None:
        super().__init__()
        self._color = color
        self.pick = _Ground(color)
        self.pick.clicked.connect(lambda: self.picked.emit(color))
        self._name = text_field(tr("Name for {color}").format(color=player_color_name(color)), NAME_LIMIT)
        self._name.textEdited.connect(lambda text: self.renamed.emit(color, text))
        self._name.installEventFilter(self)
        self._invitation = Label(
            tr("+ Add {color}").format(color=player_color_name(color)), "label", 14, tone="soft"
        )
        self._cars = Label("", "label", 13, centered=True)
        self._cars.setMinimumWidth(self._cars.fontMetrics().horizontalAdvance(_cars_words(88, 88)) + 12)
        for label in (self._invitation, self._cars):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._drop = Button("×", pixels=16, then=lambda: self.dropped.emit(color))
        self._drop.setFixedSize(33, 32)
        parts = row(self._invitation, self._name, self._cars, self._drop, spacing=2)
        parts.setContentsMargins(72, 0, 5, 0)
        # They lie on the ground and not in it, since a screen reader looks for nothing inside a button.
        layers = QGridLayout(self)
        layers.setContentsMargins(0, 0, 0, 0)
        layers.addWidget(self.pick, 0, 0)
        layers.addLayout(parts, 0, 0)

    def fill(self, draft: Draft, active: Color) -> None:
        player, board = draft.player(self._color), draft.map.board
        self._invitation.setVisible(player is None)
        for part in (self._name, self._cars, self._drop):
            part.setVisible(player is not None)
        self.pick.played, self.pick.active = player is not None, self._color == active
        self.setProperty("dark", not self.pick.active)
        self.update()
        if player is None:
            self.pick.explain(tr("Add {color}").format(color=player_color_name(self._color)))
            return
        laid = sum(board.routes[route].length for route in player.holding.routes)
        self._cars.setText(_cars_words(laid, draft.rules.cars_on(board)))
        action = tr("Mark for {name}").format(name=player.name)
        self.pick.explain(action, Action.MARK_FOR.tip(action, PLAYER_COLORS.index(self._color)))
        self.pick.setAccessibleDescription(self._cars.text())
        self._drop.setAccessibleName(tr("Remove {name}").format(name=player.name))
        self._drop.setToolTip(plain_tooltip(self._drop.accessibleName()))
        if not self._name.hasFocus():
            self._name.setText(player.name)
            self._name.setCursorPosition(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The name fills most of the line, so a click on it picks the player too."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self.picked.emit(self._color)
        return False


class _Ground(Pressable):
    """Brass while this player's pieces are being marked."""

    played = active = False

    def __init__(self, color: Color) -> None:
        super().__init__()
        self._color = color
        self.setFixedHeight(42)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.BRASS_LIGHT if self.active else theme.PANEL_LIGHT if self.played else None
        rim = theme.faded(theme.BRASS, 1 if self.underMouse() else 0.4)
        edge, line = (theme.PAPER_LIGHT, 2.5) if self.hasFocus() else (rim, 1)
        plate(painter, grown(rect, -1.5), fill, edge, radius=7, line=line)
        painter.setOpacity(1 if self.played else 0.5)
        paint_engine(painter, QRectF(10, 5, 54, rect.height() - 10), self._color)
