"""Where everything lies: players and log on the left, cards and tickets on the right, your hand below."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ttr_qt.atlas import Map
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import read_out, row, theme
from ttr_qt.ui.kit.drawing import grown, plate, within
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.scale import DESIGNED, Scale
from ttr_qt.ui.kit.screen import paint_ground_first
from ttr_qt.ui.kit.text_size import growth
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.table.chat import ChatColumn
from ttr_qt.ui.table.floating import Floating
from ttr_qt.ui.table.hand import Hand
from ttr_qt.ui.table.keeping_clear import KeepingClear, Siting
from ttr_qt.ui.table.log_column import LogColumn
from ttr_qt.ui.table.market import Market
from ttr_qt.ui.table.note import Note, Topic
from ttr_qt.ui.table.players import PlayerPanel
from ttr_qt.ui.table.tickets import HeldTickets
from ttr_qt.ui.table.turn_bar import TurnBar

_Popup = TypeVar("_Popup", bound=Popup)
_TOP, _FOOT, _LEFT, _RIGHT, _TV_COLUMN, _GAP = 40, 48, 188, 172, 216, 4
_TOAST_MS = 4500
_CHAT_ASIDE = 130
_LOG_AND_CHAT = 170
"""The least height that the two can share."""


class Layout(Enum):
    PLAYER = auto()
    SPECTATOR = auto()
    """With no tickets, the log takes their place."""
    REPLAY = auto()
    """Hands lie on the players' panels, and `foot` runs along the bottom."""
    TV = auto()
    """The board and the scores, as large as they can be. Nothing takes a click."""


class Where(Enum):
    """Where a popup lies, if not near some cities."""

    MIDDLE = auto()
    LEFT_COLUMN = auto()
    OVER_LOG = auto()
    """Over the log, and over no more of the players than its least height needs."""
    BELOW_PLAYERS = auto()
    """The log makes room. While something else needs that column, it goes to the foot of the other."""
    VEILED = auto()
    """In the middle, with all but the top bar dimmed and out of reach."""


_IN_LEFT_COLUMN = Where.LEFT_COLUMN, Where.OVER_LOG


class Tabletop(QWidget):
    def __init__(self, game_map: Map, players: int, preferences: Preferences) -> None:
        super().__init__()
        self.map, self.preferences = game_map, preferences
        self.scale = Scale(self, own_size=True)
        self.setProperty("dark", True)
        # Made in the order that Tab visits them.
        self.board = BoardView(game_map, preferences, self)
        self.market = Market(game_map, self)
        self.tickets = HeldTickets(game_map, self)
        self.hand = Hand(self)
        self.players = [PlayerPanel(self) for _ in range(players)]
        self.log = LogColumn(self)
        self.chat = ChatColumn(self)
        self._top = QWidget(self)
        self.turn_bar = TurnBar()
        self.buttons = QWidget()
        """At the end of the top bar."""
        top = row(self.turn_bar, self.buttons, spacing=2)
        top.setStretch(0, 1)
        top.setContentsMargins(4, 3, 3, 2)
        self._top.setLayout(top)
        self.foot = QWidget(self)
        self._veil = _Veil(self)
        self._tip, self.toast = Note(self, 13, 300), Note(self, 15, 500)
        self._toasts = self.toast, Note(self, 24, 800)
        self._popups: dict[Popup, Where | tuple[int, ...]] = {}
        self._above_board: tuple[QWidget, float] | None = None
        self._floating = Floating(KeepingClear(self.board, game_map, self.scale), self._pile)
        self._layout: tuple[Layout, bool] | None = None
        self.chat.entry.finished.connect(self.board.setFocus)
        self.board.shifted.connect(self._floating.step_aside)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.board)
        self.lay_out(Layout.PLAYER)

    @property
    def popups(self) -> list[Popup]:
        """The latest comes last."""
        return list(self._popups)

    def popup(self, kind: type[_Popup]) -> _Popup | None:
        return next((each for each in reversed(self._popups) if isinstance(each, kind)), None)

    def lay_out(self, layout: Layout, *, chat: bool = False) -> None:
        if (layout, chat) == self._layout:
            return
        self._layout, tv = (layout, chat), layout is Layout.TV
        self.chat.setVisible(chat and not tv)
        self.tickets.setVisible(layout in (Layout.PLAYER, Layout.REPLAY))
        self.hand.setVisible(layout in (Layout.PLAYER, Layout.SPECTATOR))
        self.foot.setVisible(layout is Layout.REPLAY)
        self.log.setVisible(not tv)
        self.buttons.setHidden(tv)
        self.market.show_ticket_row(not tv)
        self.market.setEnabled(layout in (Layout.PLAYER, Layout.SPECTATOR))
        self.market.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.market.isEnabled())
        for part in (self.board, *self.players):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, tv)
        self.toast.withdraw()
        self.toast = self._toasts[tv]
        self.arrange()

    def lay(self, popup: _Popup, where: Where | tuple[int, ...] = Where.MIDDLE) -> _Popup:
        """Until it is dismissed. Given cities, it lies near them, clear of them and the routes between."""

        def gone() -> None:
            del self._popups[popup]
            self._floating.forget(popup)
            self.place_popups()

        self._popups[popup] = where
        popup.closed.connect(gone)
        if where is Where.VEILED:
            self._veil.raise_()
        self._tip.withdraw()
        self.place_popups()
        popup.show()
        popup.raise_()
        self.toast.raise_()
        return popup

    def lay_above_board(self, strip: QWidget, height: float) -> None:
        """The board makes room for it. With no height, it is hidden."""
        self._above_board = strip, height
        strip.setVisible(height > 0)
        self.arrange()

    def offer_focus(self, widget: QWidget) -> None:
        """Take the keyboard, unless the player is in the middle of typing or in a sheet above the game."""
        holder = self.window().focusWidget()
        typing = isinstance(holder, QLineEdit) and holder.isVisible() and bool(holder.text())
        if holder is None or (self.isAncestorOf(holder) and not typing):
            widget.setFocus()

    def announce(
        self,
        title: str,
        text: str = "",
        topic: Topic = "news",
        *,
        beside: Sequence[int] = (),
        stay: bool = False,
    ) -> None:
        """Say something near the cities that it is about, or else where the board is emptiest."""
        self._tip.withdraw()
        self.toast.say(title, text, topic, None if stay else _TOAST_MS)
        self._floating.place(self.toast, Siting(tuple(beside)))
        read_out(self.toast)

    def point_out(self, cities: Sequence[int] = (), title: str = "", text: str = "") -> None:
        """With no cities, nothing is."""
        if cities:
            self._tip.say(title, text)
            self._floating.place(self._tip, Siting(tuple(cities)))
        else:
            self._tip.withdraw()

    def tip_beside(self, part: QWidget, title: str, text: str) -> None:
        """Unlike Qt's own tip, it keeps clear of what is lit. `point_out` takes it away."""
        self._tip.say(title, text)
        self._floating.place(self._tip, Siting(point=part.geometry().center()))

    def place_of(self, widget: QWidget) -> QRectF:
        return QRectF(QRect(widget.mapTo(self, QPoint()), widget.size()))

    def on_board(self, point: QPoint) -> QPoint:
        """A point of the board's viewport, here; at the board's edge if it has been panned out of sight."""
        spot = QRect(self.board.viewport().mapTo(self, point), QSize(1, 1))
        return within(self.board.geometry(), spot).topLeft()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        # Only now does the board know where its cities are.
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_ground_first(self)
        with self.scale.painting(self) as (painter, rect):
            wash = QLinearGradient(rect.topLeft(), rect.bottomLeft())
            wash.setColorAt(0, theme.PANEL.lighter(112))
            wash.setColorAt(1, theme.PANEL.darker(112))
            painter.fillRect(grown(rect, 1), wash)
            plate(painter, grown(self.scale.measure(self.board.geometry()), 1), theme.BRASS_DARK, radius=1)

    def _is(self, layout: Layout) -> bool:
        return self._layout is not None and self._layout[0] is layout

    def arrange(self) -> None:
        """Call it when a part wants another size."""
        room = self.scale.measure(self.rect())
        (self._arrange_for_tv if self._is(Layout.TV) else self._arrange_columns)(room.width(), room.height())
        self.scale.place(self._veil, 0, _TOP, room.width(), room.height() - _TOP)
        self._tip.withdraw()
        self.place_popups()
        if not self.toast.isHidden():
            self._floating.place(self.toast)

    def _arrange_columns(self, width: float, height: float) -> None:
        place, replay, hand = self.scale.place, self._is(Layout.REPLAY), self.hand.height_wanted
        # In a wider window, the columns take a little of the room that the board has no use for.
        spare = min(60.0, max(0.0, width - DESIGNED.width()) / 2)
        left, right, below = _LEFT + spare + 40 * replay, _RIGHT + spare / 2, _FOOT if replay else hand
        place(self._top, 0, 0, width, _TOP)
        strip, above = self._above_board or (None, 0)
        if strip is not None:
            above *= growth(strip.property("growth") or 0)
            place(strip, left - 2, _TOP - 2, width - left - right + 4, above)
        place(
            self.board,
            left + 1,
            _TOP + above + 1,
            width - left - right - 2,
            height - _TOP - above - below - 2,
        )
        place(self.hand, left, height - hand, width - left - right, hand)
        place(self.foot, 0, height - _FOOT, width, _FOOT)
        self._stack_players(_TOP - 1, left, PlayerPanel.WITH_HAND if replay else PlayerPanel.USUAL)
        place(self.market, width - right + 2, _TOP - 3, right - 4, Market.height_for(right - 4))

    def _arrange_for_tv(self, width: float, height: float) -> None:
        place, top = self.scale.place, 2 * _TOP
        market = Market.height_for(_TV_COLUMN - 4, tickets=False)
        each = min(PlayerPanel.LARGEST, (height - top - market - 2) / len(self.players))
        place(self._top, 0, 0, _TV_COLUMN, top)
        self._stack_players(top, _TV_COLUMN, each, large=True)
        place(self.market, 2, height - market - 2, _TV_COLUMN - 4, market)
        place(self.board, _TV_COLUMN, 0, width - _TV_COLUMN, height)

    def _stack_players(self, top: float, width: float, height: float, *, large: bool = False) -> None:
        for seat, panel in enumerate(self.players):
            panel.large = large
            self.scale.place(panel, _GAP, top + seat * height, width - 2 * _GAP, height)

    def place_popups(self) -> None:
        scale, wheres = self.scale, self._popups.values()
        room, board = scale.measure(self.rect()), scale.measure(self.board.geometry())
        top = scale.measure(self.players[-1].geometry()).bottom() + 1
        for popup, where in self._popups.items():
            if where in _IN_LEFT_COLUMN:
                popup.fit((board.left() - 5, room.height() - 2 - _TOP))
                start = _TOP + (
                    PlayerPanel.USUAL * self._players_above(popup) if where is Where.OVER_LOG else 0
                )
                scale.place(popup, 2, start, board.left() - 5, room.height() - 2 - start)
            elif where is Where.BELOW_PLAYERS:
                ousted = any(each in _IN_LEFT_COLUMN for each in wheres)
                breadth = (room.width() - board.right() if ousted else board.left()) + 4
                popup.fit((breadth, room.height() - top))
                if ousted:
                    popup.move(scale.pixels(board.right() - 1), self.height() - popup.height())
                else:
                    popup.move(scale.pixels(-2), scale.pixels(top - 4))
                    top = scale.measure(popup.geometry()).bottom()
            else:
                popup.fit()
                middle = Siting(point=self.board.geometry().center(), firm=True)
                self._floating.place(popup, Siting(where) if where and isinstance(where, tuple) else middle)
        self._veil.setVisible(Where.VEILED in wheres)
        self._fill_columns(top, room.height() - _GAP - _FOOT * self._is(Layout.REPLAY))
        self._floating.step_aside()

    def _players_above(self, popup: Popup) -> int:
        spare = (self.height() - popup.sizeHint().height()) / self.scale.unit - _TOP - 2
        return max(0, min(int(spare // PlayerPanel.USUAL), len(self.players)))

    def _fill_columns(self, top: float, bottom: float) -> None:
        """Below the players, from `top`, and below the market. The chat crosses over to escape a popup."""
        place, spectator = self.scale.place, self._is(Layout.SPECTATOR)
        width = self.scale.measure(self.board.geometry()).left() - 1 - 2 * _GAP
        market = self.scale.measure(self.market.geometry())
        covered = any(each in _IN_LEFT_COLUMN for each in self._popups.values())
        if not self.chat.isHidden() and (covered or bottom - top < _LOG_AND_CHAT):
            chat, end = 0.0, bottom - _CHAT_ASIDE
            place(self.chat, market.left(), end, market.width(), _CHAT_ASIDE)
        else:
            chat, end = (bottom - top) * (1 if spectator else 0 if self.chat.isHidden() else 0.42), bottom + 2
            place(self.chat, _GAP, bottom - chat, width, chat)
        start = market.bottom() + 1
        place(self.log if spectator else self.tickets, market.left(), start, market.width(), end - start)
        if not spectator:
            place(self.log, _GAP, top, width, bottom - top - chat)

    def _pile(self) -> list[QWidget]:
        return [*self._popups, *(note for note in (self.toast, self._tip) if not note.isHidden())]


class _Veil(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet(
            f"background: {theme.faded(theme.PANEL_DARK, 0.55).name(QColor.NameFormat.HexArgb)}"
        )
