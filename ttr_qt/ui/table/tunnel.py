"""A tunnel's three cards, turned for all to see."""

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Board, Card, Tunnel
from ttr_qt.engine.rules import TUNNEL_FLIPS
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.kit import Label, read_out, theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.words import payment_words, surcharge_words


class TunnelPopup(Popup):
    def __init__(self, parent: QWidget, board: Board, tunnel: Tunnel, name: str) -> None:
        text = tr("{name} laid {cards} at this tunnel.").format(name=name, cards=payment_words(tunnel.laid))
        text = f"{text} {surcharge_words(tunnel.laid)}"
        super().__init__(parent, worded(board.title(board.routes[tunnel.route])), text)
        self.cards = _TurnedCards(tunnel)
        self._verdict = Label(" ", "heading", 16, centered=True)
        self.body.addWidget(self.cards)
        self.body.addWidget(self._verdict)

    def show_all(self, tunnel: Tunnel) -> None:
        due = tunnel.due
        verdict = tr("%n more [card|cards] to pay", n=due) if due else tr("The way is clear!")
        self.cards.show_all(tunnel)
        self._verdict.setText(verdict)
        self._verdict.set_tone("alert" if due else "good")
        outcome = f"{', '.join(map(color_name, tunnel.flipped))}. {verdict}"
        if outcome != self.accessibleDescription():
            self.setAccessibleDescription(outcome)
            if self.isVisible():
                read_out(self)


class _TurnedCards(Painted):
    def __init__(self, tunnel: Tunnel) -> None:
        super().__init__()
        self._laid, self._places = tunnel.laid, TUNNEL_FLIPS
        self._flipped: tuple[Card, ...] = ()
        self._turned = 0.0
        self._turning = QVariantAnimation(self)
        self._turning.valueChanged.connect(self._turn_to)
        self.setFixedHeight(68)

    def turn(self, card: Card, duration: int) -> None:
        self._turning.stop()
        self._turning.setStartValue(float(len(self._flipped)))
        self._turning.setEndValue(len(self._flipped) + 1.0)
        self._turning.setDuration(duration)
        self._show((*self._flipped, card))
        self._turning.start()

    def show_all(self, tunnel: Tunnel) -> None:
        """A deck that has run out turns fewer than three."""
        self._turning.stop()
        self._places = len(tunnel.flipped)
        self._show(tunnel.flipped)
        self._turn_to(self._places)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        pitch = rect.width() / TUNNEL_FLIPS
        for index in range(self._places):
            middle = QPointF(pitch * (index + 0.5), rect.center().y())
            self._paint_card(painter, around(middle, pitch - 10, (pitch - 10) / CARD_RATIO), index)

    def _paint_card(self, painter: QPainter, face: QRectF, index: int) -> None:
        part = min(1.0, max(0.0, min(self._turned, len(self._flipped)) - index))
        card = self._flipped[index] if part > 0.5 else None
        costs = card is not None and part == 1 and Tunnel(0, self._laid, (card,)).due
        if costs:
            plate(painter, grown(face, 3), theme.ALERT, radius=7)
        painter.save()
        painter.translate(face.center())
        painter.scale(max(0.02, abs(1 - 2 * part)), 1)
        paint_train_card(painter, around(QPointF(), face.width(), face.height()), card, moving=0 < part < 1)
        painter.restore()
        if costs:
            tag = around(face.bottomRight() - QPointF(12, 5), 28, 18)
            plate(painter, tag, theme.ALERT, theme.PAPER_LIGHT, radius=9)
            write(painter, tag, "+1", "heading", 12, theme.PAPER_LIGHT, CENTER)

    def _show(self, flipped: tuple[Card, ...]) -> None:
        self._flipped = flipped
        self.setAccessibleName(", ".join(map(color_name, flipped)))

    def _turn_to(self, turned: float) -> None:
        self._turned = turned
        self.update()
