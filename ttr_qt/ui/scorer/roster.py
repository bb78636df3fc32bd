"""Who played: a line for each colour in the box."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QLineEdit

from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color
from ttr_qt.ui.art.colors import player_color_name
from ttr_qt.ui.art.pieces import paint_engine
from ttr_qt.ui.kit import plain_tooltip, theme
from ttr_qt.ui.kit.drawing import CENTER, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.scorer.draft import Draft

LINE = 42


class _Pick(Pressable):
    """The ground of a line. It is brass while this player's pieces are being marked."""

    def __init__(self, page: Screen, color: Color) -> None:
        super().__init__(page)
        self._color = color
        self.active = False
        self.cars: str | None = None
        """None for a colour that nobody played."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.BRASS_LIGHT if self.active else None if self.cars is None else theme.PANEL_LIGHT
        edge = (
            theme.PAPER_LIGHT
            if self.hasFocus()
            else theme.faded(theme.BRASS, 1 if self.underMouse() else 0.4)
        )
        plate(painter, grown(rect, -1.5), fill, edge, radius=7, line=2.5 if self.hasFocus() else 1)
        if self.cars is None:
            invitation = tr("+ Add {color}").format(color=player_color_name(self._color))
            write(painter, rect.adjusted(80, 0, -8, 0), invitation, "label", 14, theme.ON_PANEL_SOFT)
            painter.setOpacity(0.5)
        else:
            ink = theme.INK if self.active else theme.ON_PANEL
            write(
                painter, QRectF(rect.right() - 128, 0, 92, rect.height()), self.cars, "label", 13, ink, CENTER
            )
        paint_engine(painter, QRectF(10, 5, 54, rect.height() - 10), self._color)


class RosterLine(QObject):
    picked = Signal(str)
    dropped = Signal(str)
    renamed = Signal(str, str)

    def __init__(self, page: Screen, color: Color) -> None:
        super().__init__(page)
        self._color, self._scale = color, page.scale
        self.pick = _Pick(page, color)
        self.pick.clicked.connect(lambda: self.picked.emit(color))
        self._keys = QKeySequence(f"Ctrl+{PLAYER_COLORS.index(color) + 1}")
        QShortcut(self._keys, page, self.pick.click, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.name = page.adopt(QLineEdit(maxLength=NAME_LIMIT))
        self.name.setAccessibleName(tr("Name for {color}").format(color=player_color_name(color)))
        self.name.textEdited.connect(lambda text: self.renamed.emit(color, text))
        self.name.installEventFilter(self)
        self.drop = page.button("×", lambda: self.dropped.emit(color), size=16)

    def fill(self, draft: Draft, active: Color) -> None:
        player, board = draft.player(self._color), draft.map.board
        self.name.setHidden(player is None)
        self.drop.setHidden(player is None)
        self.pick.active = self._color == active
        if player is None:
            self.pick.cars = None
            self.pick.explain(tr("Add {color}").format(color=player_color_name(self._color)))
        else:
            laid = sum(board.routes[route].length for route in player.holding.routes)
            self.pick.cars = tr("{laid} of {all} cars").format(laid=laid, all=draft.rules.cars_on(board))
            action = tr("Mark for {name}").format(name=player.name)
            self.pick.explain(
                action, f"{action} ({self._keys.toString(QKeySequence.SequenceFormat.NativeText)})"
            )
            self.pick.setAccessibleDescription(self.pick.cars)
            self.drop.setAccessibleName(tr("Remove {name}").format(name=player.name))
            self.drop.setToolTip(plain_tooltip(self.drop.accessibleName()))
            if not self.name.hasFocus():
                self.name.setText(player.name)
                self.name.setCursorPosition(0)
        self.pick.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The name fills most of the line, so a click on it picks the player too."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self.picked.emit(self._color)
        return False

    def place(self, x: float, y: float, width: float) -> None:
        self._scale.place(self.pick, x, y, width, LINE)
        self._scale.place(self.name, x + 72, y + 5, width - 204, LINE - 10)
        self._scale.place(self.drop, x + width - 38, y + 5, 33, LINE - 10)
