"""Around the replay's board: what happened, the cards on the table, and the players."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.engine import CARDS, Card, Cards, events
from ttr_qt.record.entries import Seat
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import card_color, color_name
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, grown, paint_count, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import Pressable
from ttr_qt.ui.kit.scaled import Painted, Scaled
from ttr_qt.ui.replay.frames import Frame
from ttr_qt.ui.words import cards_words, cars_words, points_words, tickets_words

_CARD = 70


class Headline(Painted):
    """The move in words, a tunnel's cards if it turned any, the face-up cards and the deck."""

    def __init__(self, page: Scaled, seats: tuple[Seat, ...], frame: Frame) -> None:
        super().__init__(page)
        self._seats = seats
        self.show_frame(frame)

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        shown = ", ".join(color_name(card) for card in frame.table.display if card is not None)
        self.setAccessibleName(". ".join(frame.caption))
        self.setAccessibleDescription(tr("Face up: {cards}").format(cards=shown))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        frame, y = self._frame, rect.center().y()
        end = self._paint_cards(painter, (None,), rect.right(), y, backs=frame.table.deck > 0)
        paint_count(painter, QPointF(rect.right() - 14, y + 15), frame.table.deck, 12)
        end = self._paint_cards(painter, frame.table.display, end - 8, y)
        for event in frame.events:
            if isinstance(event, events.TunnelFlipped) and event.cards:
                start = self._paint_cards(painter, event.cards, end - 22, y, width=46)
                plate(painter, QRectF(start - 1, y - 19, end - start - 16, 38), None, theme.BRASS, radius=8)
                end = start
        left = 0
        if frame.mover is not None:
            paint_badge(painter, around(QPointF(20, y), 38, 38), self._seats[frame.mover].color)
            left = 48
        first, *others = frame.caption
        line = QRectF(left, y - (24 if others else 14), end - left - 12, 28)
        write(painter, line, first, "label", 18, theme.ON_PANEL)
        write(painter, line.translated(0, 22), " · ".join(others), "body", 14, theme.BRASS_LIGHT)

    def _paint_cards(
        self,
        painter: QPainter,
        cards: tuple[Card | None, ...],
        right: float,
        y: float,
        *,
        width: float = _CARD,
        backs: bool = False,
    ) -> float:
        for card in reversed(cards):
            place = around(QPointF(right - width / 2, y), width, width / CARD_RATIO)
            if card is not None or backs:
                paint_train_card(painter, place, card)
            else:
                plate(painter, place, None, theme.faded(theme.BRASS, 0.4))
            right -= width + 4
        return right


class SeatCard(Pressable):
    """A player's counts and hand. Pressed, it shows the game as that player saw it."""

    def __init__(self, page: Scaled, index: int, seat: Seat, frame: Frame) -> None:
        super().__init__(page.ruler, page)
        self._index, self._seat = index, seat
        self.show_frame(frame, watching=False)

    def show_frame(self, frame: Frame, *, watching: bool) -> None:
        self._player, self._moved = frame.table.players[self._index], frame.mover == self._index
        self._watching = watching
        self.hand = frame.hands.get(self._index)
        """None while it is hidden."""
        player = self._player
        counts = [cars_words(player.cars), tickets_words(player.tickets)]
        if stations := frame.table.board.terms.stations:
            counts.append(tr("%n [station|stations]", n=stations - len(player.stations)))
        self._counts = " · ".join(counts)
        if self.hand is None:
            held = tr("%n hidden [card|cards]", n=player.cards)
        else:
            held = ", ".join(cards_words(card, self.hand[card]) for card in CARDS if self.hand[card])
        self._held = held or tr("No cards")
        self.explain(tr("Watch as {name}").format(name=self._seat.name))
        self.setAccessibleDescription(f"{points_words(player.points)} · {self._counts} · {self._held}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face, lit = grown(rect, -1.5), self._watching or self.hasFocus()
        edge = theme.PAPER_LIGHT if self.hasFocus() else theme.BRASS_LIGHT
        faint = theme.faded(theme.BRASS, 0.9 if self.underMouse() else 0.35)
        fill = theme.PANEL_LIGHT if self._moved else theme.PANEL
        plate(painter, face, fill, edge if lit else faint, radius=7, line=2.2 if lit else 1)
        paint_badge(painter, QRectF(8, 7, 30, 30), self._seat.color)
        write(painter, QRectF(45, 4, rect.width() - 104, 20), self._seat.name, "label", 15, theme.ON_PANEL)
        write(painter, QRectF(45, 22, rect.width() - 104, 16), self._counts, "body", 12, theme.ON_PANEL_SOFT)
        points = QRectF(rect.right() - 62, 5, 52, 32)
        write(painter, points, str(self._player.points), "heading", 23, theme.BRASS_LIGHT, RIGHT)
        shelf = QRectF(9, 42, rect.width() - 18, 23)
        if self.hand is not None:
            _paint_hand(painter, shelf, self.hand)
            return
        write(painter, shelf, self._held, "body", 12, theme.ON_PANEL_SOFT, RIGHT)
        pitch = min(12.0, (shelf.width() - 150) / max(1, self._player.cards))
        for card in range(self._player.cards):
            paint_train_card(painter, QRectF(shelf.left() + card * pitch, shelf.top(), 36, 23), None)


def _paint_hand(painter: QPainter, shelf: QRectF, hand: Cards) -> None:
    pitch = shelf.width() / len(CARDS)
    for card in CARDS:
        chip = QRectF(shelf.left() + card * pitch, shelf.top(), pitch - 2, shelf.height())
        if not hand[card]:
            plate(painter, chip, theme.faded(theme.PANEL_DARK, 0.6), radius=4)
            continue
        color = card_color(card)
        plate(painter, chip, color, theme.faded(theme.PAPER_LIGHT, 0.7), radius=4, line=0.8)
        half = 6 if card is not Card.LOCOMOTIVE else 8
        paint_symbol(
            painter, around(chip.center() - QPointF(7, 0), 2 * half, 2 * half), card, theme.ink_on(color)
        )
        write(
            painter,
            chip.adjusted(chip.width() / 2, 0, 0, 0),
            str(hand[card]),
            "label",
            14,
            theme.ink_on(color),
            CENTER,
        )
