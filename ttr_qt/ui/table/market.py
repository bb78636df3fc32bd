"""What can be taken: the face-up cards, the deck, the ticket pile and your stations."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import LOCOMOTIVE, Card, DrawBlind, DrawFaceUp, DrawTickets, Move, Phase, View, refusal
from ttr_qt.engine.rules import DISPLAY_SIZE
from ttr_qt.table.room import Color
from ttr_qt.ui.art.cards import CARD_RATIO, paint_ticket, paint_train_card
from ttr_qt.ui.art.pieces import paint_station
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.drawing import (
    CENTER,
    around,
    fitted,
    grown,
    paint_count,
    plate,
    write,
)
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.table.columns import HEADING, Heading
from ttr_qt.ui.words import cards_words

_RIM = 3


class Pile(Pressable):
    """A card-shaped place. It has a brass rim while it can be taken."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.count = 0
        self.offered = False
        self.barred = False
        self._painted: object = None

    def refresh(self, *more: object) -> None:
        """Repaint, if anything that shows has changed: this is asked at every step of every animation."""
        looks = self.count, self.offered, self.barred, *more
        if looks != self._painted:
            self._painted = looks
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face = fitted(grown(rect, -_RIM), CARD_RATIO)
        if self.hasFocus() or (self.offered and self.underMouse()):
            plate(painter, grown(face, _RIM), theme.PAPER_LIGHT, radius=7)
        elif self.offered:
            plate(painter, grown(face, 1.6), theme.BRASS_LIGHT, radius=6)
        plate(painter, face, theme.PANEL_DARK, theme.faded(theme.BRASS, 0.3))
        self.paint_face(painter, grown(face, -1) if self.isDown() else face)
        if self.barred:
            plate(painter, face, theme.faded(theme.PANEL_DARK, 0.6))

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        raise NotImplementedError

    def paint_count(self, painter: QPainter, face: QRectF) -> None:
        paint_count(painter, face.topRight() + QPointF(-13, 11), self.count, 12)


class Slot(Pile):
    card: Card | None = None
    needed = False

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if self.card is not None:
            paint_train_card(painter, face, self.card)
        if self.needed:
            tag = QRectF(face.right() - 50, face.bottom() - 16, 49, 15)
            plate(painter, tag, theme.PANEL_DARK, theme.PAPER_LIGHT, radius=7.5, line=1.2)
            write(painter, grown(tag, -2), tr("Needed"), "label", 10, theme.PAPER_LIGHT, CENTER)


class Deck(Pile):
    discards = 0

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        # An empty deck can still be drawn from, as long as there are discards to shuffle.
        if self.count or self.discards:
            paint_train_card(painter, face, None)
        self.paint_count(painter, face)


class TicketPile(Pile):
    def __init__(self, game_map: Map, parent: QWidget) -> None:
        super().__init__(parent)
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
        name = tr("Build station") if self.isEnabled() else tr("Stations")
        text, ink = (name, theme.INK) if self.count else (tr("All built"), theme.ON_PANEL_SOFT)
        write(painter, caption if self.count else face, text, "label", 10, ink, CENTER)


class Market(QWidget):
    def __init__(self, game_map: Map, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Cards to take"))
        self.slots = [Slot(self) for _ in range(DISPLAY_SIZE)]
        self.deck, self.tickets, self.stations = Deck(self), TicketPile(game_map, self), StationPile(self)
        self.piles: list[Pile] = [*self.slots, self.deck, self.tickets, self.stations]
        self._needed: Collection[Card] = ()
        self._heading = Heading(tr("Train cards"))
        self._second = Heading(tr("Tickets and stations") if game_map.board.terms.stations else tr("Tickets"))
        for heading in (self._heading, self._second):
            heading.setParent(self)

    @staticmethod
    def height_for(width: float, *, tickets: bool = True) -> float:
        return (1 + tickets) * HEADING + (3 + tickets) * _row_height(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        width = scale.measure(self.rect()).width()
        scale.place(self._heading, 0, 0, width, HEADING)
        scale.place(self._second, 0, self.height_for(width, tickets=False) + 1, width, HEADING)
        for index, pile in enumerate(self.piles):
            line, column = divmod(index, 2)
            top = HEADING * (1 if line < 3 else 2) + line * _row_height(width)
            scale.place(pile, column * width / 2, top, width / 2, _row_height(width))

    def show_ticket_row(self, shown: bool) -> None:
        self._second.setVisible(shown)
        self.tickets.setVisible(shown)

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
                Action.TAKE_CARD.tip(tr("Take {card}").format(card=name), number - 1) + whole_turn,
            )
        self._heading.say(tr("Train cards"), tr("%n discarded", n=sum(view.discards)))
        self.deck.count, self.deck.discards = view.deck, sum(view.discards)
        sizes = tr("Deck: {deck} cards; discards: {discards}").format(
            deck=view.deck, discards=self.deck.discards
        )
        self.deck.explain(sizes, f"{Action.DRAW_CARD.tip(Action.DRAW_CARD.help)}\n{sizes}")
        self.tickets.count = view.ticket_pile
        self.tickets.explain(Action.DRAW_TICKETS.tip(tr("Draw tickets: %n left", n=view.ticket_pile)))
        self.stations.setVisible(color is not None and view.board.terms.stations > 0)
        if color is not None:
            self.stations.color = color
            self.stations.count = view.board.terms.stations - len(view.me.stations)
            self.stations.explain(Action.BUILD.tip(tr("Build a station: %n left", n=self.stations.count)))
        self._refresh()

    def show_offers(self, view: View, *, cards: bool, tickets: bool, stations: bool) -> None:
        """Rim what can be taken in this view, and shade what the first card has ruled out."""
        second = cards and view.my_move and view.phase is Phase.SECOND_CARD
        draws: list[Move] = [*map(DrawFaceUp, range(DISPLAY_SIZE)), DrawBlind()]
        offers = [*(cards and refusal(view, draw) is None for draw in draws), tickets, stations]
        for pile, offered in zip(self.piles, offers, strict=True):
            pile.offered, pile.barred = offered, second and not offered
        self._refresh()

    def mark_needed(self, cards: Collection[Card]) -> None:
        self._needed = cards
        self._refresh()

    def _refresh(self) -> None:
        for slot in self.slots:
            if slot.needed != (slot.card in self._needed):
                slot.needed = not slot.needed
                slot.setAccessibleDescription(tr("Your plan needs it") if slot.needed else "")
            slot.refresh(slot.card, slot.needed)
        self.deck.refresh(self.deck.discards > 0)
        self.tickets.refresh()
        self.stations.refresh(self.stations.color)


def _row_height(width: float) -> float:
    return (width / 2 - 2 * _RIM) / CARD_RATIO + 2 * _RIM
