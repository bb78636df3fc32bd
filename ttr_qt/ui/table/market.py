"""What can be taken: the face-up cards, the deck, the ticket pile and your stations."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import LOCOMOTIVE, Card, DrawBlind, DrawFaceUp, DrawTickets, Move, Phase, View, refusal
from ttr_qt.engine.rules import DISPLAY_SIZE
from ttr_qt.table.room import Color
from ttr_qt.ui.art.cards import CARD_RATIO, paint_ticket, paint_train_card
from ttr_qt.ui.art.pieces import paint_station
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import (
    CENTER,
    Ruler,
    around,
    fitted,
    grown,
    paint_count,
    paint_heading,
    plate,
    write,
)
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import Pressable
from ttr_qt.ui.words import cards_words

_HEADING = 18
_RIM = 3
_ARROW = QColor("#4dff88")


class Pile(Pressable):
    """A card-shaped place. It has a brass rim while it can be taken, and an arrow when suggested."""

    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(ruler, parent)
        self.count = 0
        self.offered = False
        self.barred = False
        self.suggested = False
        self._painted: object = None

    def refresh(self, *more: object) -> None:
        """Repaint, if anything that shows has changed: this is asked at every step of every animation."""
        looks = self.count, self.offered, self.barred, self.suggested, *more
        if looks != self._painted:
            self._painted = looks
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face = fitted(grown(rect, -_RIM), CARD_RATIO)
        if self.suggested or self.hasFocus() or (self.offered and self.underMouse()):
            plate(painter, grown(face, _RIM), _ARROW if self.suggested else theme.PAPER_LIGHT, radius=7)
        elif self.offered:
            plate(painter, grown(face, 1.6), theme.BRASS_LIGHT, radius=6)
        plate(painter, face, theme.PANEL_DARK, theme.faded(theme.BRASS, 0.3))
        self.paint_face(painter, grown(face, -1) if self.isDown() else face)
        if self.barred:
            plate(painter, face, theme.faded(theme.PANEL_DARK, 0.6))
        if self.suggested:
            tip = QPointF(rect.left() + 30, rect.center().y() + 9)
            corners = ((0, 0), (-15, -14), (-15, -6), (-29, -6), (-29, 6), (-15, 6), (-15, 14))
            painter.setPen(QPen(theme.INK, 1.5))
            painter.setBrush(_ARROW)
            painter.drawPolygon([tip + QPointF(x, y) for x, y in corners])

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        raise NotImplementedError

    def paint_count(self, painter: QPainter, face: QRectF) -> None:
        paint_count(painter, face.topRight() + QPointF(-13, 11), self.count, 12)


class Slot(Pile):
    card: Card | None = None

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if self.card is not None:
            paint_train_card(painter, face, self.card)


class Deck(Pile):
    discards = 0

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        # An empty deck can still be drawn from, as long as there are discards to shuffle.
        if self.count or self.discards:
            paint_train_card(painter, face, None)
        self.paint_count(painter, face)


class TicketPile(Pile):
    def __init__(self, ruler: Ruler, game_map: Map, parent: QWidget) -> None:
        super().__init__(ruler, parent)
        self._map = game_map

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if self.count:
            paint_ticket(painter, face, self._map, None)
        self.paint_count(painter, face)


class StationPile(Pile):
    color: Color = "red"

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        plate(painter, face, theme.PAPER if self.count else theme.PANEL_LIGHT, theme.BRASS_DARK)
        step = min(face.width() * 0.29, face.width() * 0.6 / max(1, self.count - 1))
        for index in range(self.count):
            middle = face.center() + QPointF((index - (self.count - 1) / 2) * step, -7)
            paint_station(painter, around(middle, face.width() * 0.3, face.height() * 0.55), self.color)
        caption = QRectF(face.left() + 2, face.bottom() - 17, face.width() - 4, 15)
        text, ink = (tr("Build station"), theme.INK) if self.count else (tr("All built"), theme.ON_PANEL_SOFT)
        write(painter, caption if self.count else face, text, "label", 10, ink, CENTER)


class Market(QWidget):
    def __init__(self, ruler: Ruler, game_map: Map, parent: QWidget) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self._second_heading = tr("Tickets and stations") if game_map.board.terms.stations else tr("Tickets")
        self.setAccessibleName(tr("Cards to take"))
        self.slots = [Slot(ruler, self) for _ in range(DISPLAY_SIZE)]
        self.deck = Deck(ruler, self)
        self.tickets = TicketPile(ruler, game_map, self)
        self.stations = StationPile(ruler, self)
        self.piles: list[Pile] = [*self.slots, self.deck, self.tickets, self.stations]

    @staticmethod
    def height_for(width: float) -> float:
        return 2 * _HEADING + 4 * _row_height(width)

    def pile_for(self, move: Move) -> Pile | None:
        if isinstance(move, DrawFaceUp):
            return self.slots[move.slot]
        if isinstance(move, DrawTickets):
            return self.tickets
        return self.deck if isinstance(move, DrawBlind) else None

    def show_cards(self, view: View, color: Color | None) -> None:
        for number, (slot, card) in enumerate(zip(self.slots, view.display, strict=True), 1):
            slot.card = card
            name = tr("No card") if card is None else cards_words(card, 1)
            whole_turn = tr("\nTaking it is your whole turn") if card is LOCOMOTIVE else ""
            slot.explain(
                tr("Face-up card {number}: {card}").format(number=number, card=name),
                tr("Take {card} (key {number})").format(card=name, number=number) + whole_turn,
            )
        if sum(view.discards) != self.deck.discards:
            self.update(0, 0, self.width(), self._ruler.pixels(_HEADING))
        self.deck.count, self.deck.discards = view.deck, sum(view.discards)
        sizes = tr("Deck: {deck} cards; discards: {discards}").format(
            deck=view.deck, discards=self.deck.discards
        )
        self.deck.explain(sizes, tr("Draw from the deck (D)\n{sizes}").format(sizes=sizes))
        self.tickets.count = view.ticket_pile
        self.tickets.explain(tr("Draw tickets (T): {count} left").format(count=view.ticket_pile))
        self.stations.setVisible(color is not None and view.board.terms.stations > 0)
        if color is not None:
            self.stations.color = color
            self.stations.count = view.board.terms.stations - len(view.me.stations)
            self.stations.explain(tr("Build a station (S): {count} left").format(count=self.stations.count))
        self._refresh()

    def show_offers(self, view: View, *, cards: bool, tickets: bool, stations: bool) -> None:
        """Rim what can be taken in this view, and shade what the first card has ruled out."""
        second = cards and view.my_move and view.phase is Phase.SECOND_CARD
        draws: list[Move] = [*map(DrawFaceUp, range(DISPLAY_SIZE)), DrawBlind()]
        offers = [*(cards and refusal(view, draw) is None for draw in draws), tickets, stations]
        for pile, offered in zip(self.piles, offers, strict=True):
            pile.offered, pile.barred = offered, second and not offered
        self._refresh()

    def suggest(self, pile: Pile | None) -> None:
        for each in self.piles:
            each.suggested = each is pile
        self._refresh()

    def _refresh(self) -> None:
        for slot in self.slots:
            slot.refresh(slot.card)
        self.deck.refresh(self.deck.discards > 0)
        self.tickets.refresh()
        self.stations.refresh(self.stations.color)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self._ruler.measure(self.rect()).width()
        height = _row_height(width)
        for index, pile in enumerate(self.piles):
            line, column = divmod(index, 2)
            top = _HEADING * (1 if line < 3 else 2) + line * height
            self._ruler.place(pile, column * width / 2, top, width / 2, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self._ruler.painting(self) as (painter, rect):
            heading = QRectF(_RIM, 0, rect.width() - 2 * _RIM, _HEADING)
            paint_heading(
                painter, heading, tr("Train cards"), tr("{count} discarded").format(count=self.deck.discards)
            )
            heading.translate(0, _HEADING + 3 * _row_height(rect.width()) + 1)
            paint_heading(painter, heading, self._second_heading)


def _row_height(width: float) -> float:
    return (width / 2 - 2 * _RIM) / CARD_RATIO + 2 * _RIM
