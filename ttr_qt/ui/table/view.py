"""Where everything lies: players and log on the left, cards and tickets on the right, your hand below."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QLinearGradient, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ttr_qt.atlas import Map
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.game.hand_over import Curtain
from ttr_qt.ui.game.offer import Offer
from ttr_qt.ui.kit import read_out, theme
from ttr_qt.ui.kit.drawing import DESIGNED, Ruler, grown, plate, unit_for
from ttr_qt.ui.kit.popups import Popup
from ttr_qt.ui.kit.search import Finder
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.table.hand import Hand
from ttr_qt.ui.table.lists import Chat, Log
from ttr_qt.ui.table.market import Market
from ttr_qt.ui.table.notes import Mood, Note
from ttr_qt.ui.table.players import PANEL_HEIGHT, PlayerPanel
from ttr_qt.ui.table.tickets import HeldTickets
from ttr_qt.ui.table.turn_bar import TurnBar

_Page = TypeVar("_Page", bound=Popup | Offer | Finder)

_BANNER, _HAND, _LEFT, _RIGHT, _GAP = 40, 72, 188, 172, 4
_TOAST_MS = 4500


class TableView(QWidget):
    def __init__(self, game_map: Map, players: int, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.map = game_map
        self.ruler = ruler = Ruler()
        self.setProperty("dark", True)
        # Made in the order that Tab visits them.
        self.board = BoardView(game_map, preferences, self)
        self.market = Market(ruler, game_map, self)
        self.tickets = HeldTickets(ruler, game_map, self)
        self.hand = Hand(ruler, self)
        self.players = [PlayerPanel(ruler, self) for _ in range(players)]
        self.log = Log(ruler, self)
        self.chat = Chat(ruler, self)
        self.turn_bar = TurnBar(ruler, self)
        self.tip = Note(ruler, self, 13, 300)
        self.toast = Note(ruler, self, 15, 500)
        self.curtain = Curtain(ruler, self)
        self.pages: list[Popup | Offer | Finder] = []
        """What has been laid on top, the latest last."""
        self._toast_beside: Sequence[int] = ()
        self.chat.hide()
        self.chat.finished.connect(self.board.setFocus)
        self.setFocusProxy(self.board)

    def page(self, kind: type[_Page]) -> _Page | None:
        return next((page for page in reversed(self.pages) if isinstance(page, kind)), None)

    def lay(self, page: _Page, *, focus: bool = True) -> _Page:
        self.pages.append(page)
        if isinstance(page, Popup):
            page.reshaped.connect(self._place_pages)
        self.tip.dismiss()
        self._place_page(page)
        self._make_room()
        page.show()
        self.toast.raise_()
        if self.curtain.seat is not None and not focus:
            self.curtain.raise_()
        if focus:
            self.offer_focus(page)
        return page

    def remove(self, page: Popup | Offer | Finder | None) -> None:
        if page is None or page not in self.pages:
            return
        self.pages.remove(page)
        self.release_focus(page)
        page.hide()
        page.deleteLater()
        self._make_room()

    def offer_focus(self, widget: QWidget) -> None:
        """Take the keyboard, unless the player is in the middle of typing or in a sheet above the game."""
        holder = self.window().focusWidget()
        typing = isinstance(holder, QLineEdit) and holder.isVisible() and bool(holder.text())
        if holder is None or (self.isAncestorOf(holder) and not typing):
            widget.setFocus()

    def release_focus(self, leaving: QWidget) -> None:
        """Left to itself, Qt would pass the keyboard to whatever comes next, which may be the chat."""
        holder = self.window().focusWidget()
        if holder is not None and (holder is leaving or leaving.isAncestorOf(holder)):
            self.board.setFocus()

    def announce(
        self,
        title: str,
        text: str = "",
        mood: Mood = "news",
        *,
        beside: Sequence[int] = (),
        stay: bool = False,
    ) -> None:
        """Say something near the cities that it is about, or else just above the hand."""
        self._toast_beside = beside
        self.tip.dismiss()
        self.toast.say(title, text, mood, None if stay else _TOAST_MS)
        self._place_toast()
        read_out(self.toast)

    def point_out(self, cities: Sequence[int], title: str, text: str) -> None:
        self.tip.say(title, text)
        self.tip.move(self._clear_of(cities, self.tip.size()))

    def show_columns(self, *, chat: bool, tickets: bool) -> None:
        if chat == self.chat.isHidden() or tickets == self.tickets.isHidden():
            self.chat.setVisible(chat)
            self.tickets.setVisible(tickets)
            self._arrange()

    def place_of(self, widget: QWidget) -> QRectF:
        return QRectF(QRect(widget.mapTo(self, QPoint()), widget.size()))

    def on_board(self, point: QPoint) -> QPoint:
        """A point of the board's viewport, here; at the board's edge if it has been panned out of sight."""
        room, point = self.board.geometry(), self.board.viewport().mapTo(self, point)
        return QPoint(
            min(max(point.x(), room.left()), room.right()), min(max(point.y(), room.top()), room.bottom())
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.ruler.painting(self) as (painter, rect):
            wash = QLinearGradient(rect.topLeft(), rect.bottomLeft())
            wash.setColorAt(0, theme.PANEL.lighter(112))
            wash.setColorAt(1, theme.PANEL.darker(112))
            painter.fillRect(grown(rect, 1), wash)
            plate(painter, grown(self.ruler.measure(self.board.geometry()), 1), theme.BRASS_DARK, radius=1)

    def _arrange(self) -> None:
        ruler = self.ruler
        ruler.unit = unit_for(self.size())
        room = ruler.measure(self.rect())
        width, height = room.width(), room.height()
        # In a wider window, the columns take a little of the room that the board has no use for.
        spare = min(60.0, max(0.0, width - DESIGNED.width()) / 2)
        left, right = _LEFT + spare, _RIGHT + spare / 2
        ruler.place(self.turn_bar, 0, 0, width, _BANNER)
        ruler.place(self.board, left + 1, _BANNER + 1, width - left - right - 2, height - _BANNER - _HAND - 2)
        ruler.place(self.hand, left, height - _HAND, width - left - right, _HAND)
        ruler.place(self.curtain, 0, _BANNER, width, height - _BANNER)

        for seat, each in enumerate(self.players):
            ruler.place(each, _GAP, _BANNER - 1 + seat * PANEL_HEIGHT, left - 2 * _GAP, PANEL_HEIGHT)
        column, market = width - right + 2, Market.height_for(right - 4)
        ruler.place(self.market, column, _BANNER - 3, right - 4, market)
        # A spectator has no tickets, so the log takes their place.
        below_market = self.log if self.tickets.isHidden() else self.tickets
        ruler.place(below_market, column, _BANNER + market - 2, right - 4, height - _BANNER - market)
        self._place_pages()
        self.tip.dismiss()
        self.toast.arrange()
        self._place_toast()

    def _make_room(self) -> None:
        """Lay out the left column again, around any docked page."""
        room, left = self.ruler.measure(self.rect()), self.ruler.measure(self.board.geometry()).left() - 1
        top, bottom = float(_BANNER + len(self.players) * PANEL_HEIGHT), room.height() - _GAP
        for page in self.pages:
            if isinstance(page, Popup) and page.docked:
                self._dock(page)
                top = max(top, self.ruler.measure(page.geometry()).bottom()) if page.x() <= 0 else top
        share = 1 if self.tickets.isHidden() else 0 if self.chat.isHidden() else 0.42
        chat = (bottom - top) * share
        self.ruler.place(self.chat, _GAP, bottom - chat, left - 2 * _GAP, chat)
        if not self.tickets.isHidden():
            self.ruler.place(self.log, _GAP, top, left - 2 * _GAP, bottom - top - chat)

    def _place_pages(self) -> None:
        self._make_room()
        for page in self.pages:
            self._place_page(page)

    def _place_page(self, page: Popup | Offer | Finder) -> None:
        if isinstance(page, Popup):
            if page.docked:
                self._dock(page)
            else:
                page.arrange()
                page.move(self._clear_of(page.beside, page.size()))
            return
        width = self.ruler.measure(self.board.geometry()).left() - 5
        room = self.ruler.measure(self.rect()).height() - _BANNER - 2
        # Tickets lie over the log, and over no more of the players than they must.
        spared = int((room - page.least_height) // PANEL_HEIGHT) if isinstance(page, Offer) else 0
        top = PANEL_HEIGHT * max(0, min(spared, len(self.players)))
        self.ruler.place(page, 2, _BANNER + top, width, room - top)

    def _place_toast(self) -> None:
        if self._toast_beside:
            self.toast.move(self._clear_of(self._toast_beside, self.toast.size()))
            return
        room = self.board.geometry()
        left = room.center().x() - self.toast.width() // 2
        edges = [
            _within(room, QRect(QPoint(left, y), self.toast.size())) for y in (room.bottom(), room.top())
        ]
        self.toast.move(min(edges, key=self._crowding).topLeft())

    def _crowding(self, place: QRect) -> int:
        """How much of the other pages something would hide there."""
        others = [page for page in self.pages if page.isVisible() and page.size() != place.size()]
        return sum(_area(place & page.geometry()) for page in others)

    def _dock(self, page: Popup) -> None:
        """Below the players; or, while something else needs that column, at the foot of the other."""
        room, board = self.ruler.measure(self.rect()), self.ruler.measure(self.board.geometry())
        ousted = any(not isinstance(other, Popup) for other in self.pages)
        page.breadth = (room.width() - board.right() if ousted else board.left()) + 4
        page.arrange()
        if ousted:
            page.move(self.ruler.pixels(board.right() - 1), self.height() - page.height())
        else:
            page.move(
                self.ruler.pixels(-2), self.ruler.pixels(_BANNER + len(self.players) * PANEL_HEIGHT - 4)
            )

    def _clear_of(self, cities: Sequence[int], size: QSize) -> QPoint:
        """Where something of this size can lie: near these cities, yet not on or between them."""
        room, spot = self.board.geometry(), QRect(QPoint(), size)
        spot.moveCenter(room.center())
        if not cities:
            return spot.topLeft()
        area, gap = QRect(), self.ruler.pixels(22)
        for city in cities:
            area |= QRect(self.on_board(self.board.city_point(city)), QSize(1, 1))
        area.adjust(-gap, -gap, gap, gap)
        spot.moveCenter(area.center())
        corners = (
            QPoint(spot.left(), area.bottom()),
            QPoint(spot.left(), area.top() - size.height()),
            QPoint(area.right(), spot.top()),
            QPoint(area.left() - size.width(), spot.top()),
        )
        places = [_within(room, QRect(corner, size)) for corner in corners]

        def badness(place: QRect) -> tuple[int, int, int]:
            distance = (place.center() - area.center()).manhattanLength()
            return _area(place & area.adjusted(2, 2, -2, -2)), self._crowding(place), distance

        return min(places, key=badness).topLeft()


def _within(room: QRect, rect: QRect) -> QRect:
    rect.moveRight(min(rect.right(), room.right()))
    rect.moveBottom(min(rect.bottom(), room.bottom()))
    rect.moveTo(max(rect.left(), room.left()), max(rect.top(), room.top()))
    return rect


def _area(rect: QRect) -> int:
    return 0 if rect.isEmpty() else rect.width() * rect.height()
