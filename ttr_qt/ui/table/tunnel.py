"""A tunnel's three cards, turned for all to see, and its digger's answer."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Board, Card, Payment, Tunnel
from ttr_qt.engine.rules import TUNNEL_FLIPS
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.game.payment import PayingPopup
from ttr_qt.ui.kit import read_out, theme
from ttr_qt.ui.kit.drawing import CENTER, Ruler, around, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.words import payment_words

_CARDS, _VERDICT, _DETAIL = 68, 26, 20


class TunnelPopup(PayingPopup):
    def __init__(self, ruler: Ruler, parent: QWidget, board: Board, tunnel: Tunnel, name: str) -> None:
        track = board.routes[tunnel.route]
        text = tr("{name} laid {cards} at this tunnel. Each matching card or locomotive costs one more.")
        text = text.format(name=name, cards=payment_words(tunnel.laid))
        super().__init__(ruler, parent, board.title(track), text, "", "")
        self.beside = (track.a, track.b)
        self.tunnel = tunnel
        self.asking = False
        self._turned = float(len(tunnel.flipped))
        self._complete = bool(tunnel.flipped)
        self._turning = QVariantAnimation(self)
        self._turning.valueChanged.connect(self._turn_to)

    def turn_card(self, card: Card, duration: int) -> None:
        count = len(self.tunnel.flipped)
        self.tunnel = Tunnel(self.tunnel.route, self.tunnel.laid, (*self.tunnel.flipped, card))
        self._turning.stop()
        self._turning.setStartValue(float(count))
        self._turning.setEndValue(count + 1.0)
        self._turning.setDuration(duration)
        self._turning.start()

    def show_all(self, tunnel: Tunnel) -> None:
        self._turning.stop()
        self.tunnel, self._complete = tunnel, True
        self._turn_to(len(tunnel.flipped))
        outcome = f"{', '.join(map(color_name, tunnel.flipped))}. {self._verdict()}"
        if outcome != self.accessibleDescription():
            self.setAccessibleDescription(outcome)
            read_out(self)

    def ask(self, payments: Sequence[Payment]) -> None:
        self.asking = True
        self.offer(payments)
        self.no.setText(tr("Turn back") if payments else "")
        self.yes.setText(tr("Pay and claim") if payments else tr("Turn back"))
        self.reshaped.emit()
        read_out(self, self._question())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape closes things everywhere else, so it must not cost a turn here.
        if event.key() == Qt.Key.Key_Escape:
            event.ignore()
        elif event.key() == Qt.Key.Key_Backspace and self.asking:
            self.rejected.emit()
        else:
            super().keyPressEvent(event)

    def arrange_body(self, room: QRectF) -> float:
        used = _CARDS + _VERDICT + (_DETAIL if self.asking else 0)
        return used + self.arrange_chips(room.translated(0, used))

    def paint_body(self, painter: QPainter, room: QRectF) -> None:
        pitch = room.width() / TUNNEL_FLIPS
        for index in range(len(self.tunnel.flipped) if self._complete else TUNNEL_FLIPS):
            middle = QPointF(room.left() + pitch * (index + 0.5), room.top() + _CARDS / 2)
            self._paint_card(painter, around(middle, pitch - 10, (pitch - 10) / CARD_RATIO), index)
        line = QRectF(room.left(), room.top() + _CARDS, room.width(), _VERDICT)
        if self._complete:
            write(
                painter,
                line,
                self._verdict(),
                "heading",
                16,
                theme.ALERT if self.tunnel.due else theme.GOOD,
                CENTER,
            )
        if self.asking:
            write(painter, line.translated(0, _DETAIL), self._question(), "body", 13, theme.INK, CENTER)

    def _paint_card(self, painter: QPainter, face: QRectF, index: int) -> None:
        part = min(1.0, max(0.0, self._turned - index))
        card = self.tunnel.flipped[index] if part > 0.5 else None
        costs = card is not None and part == 1 and Tunnel(0, self.tunnel.laid, (card,)).due
        if costs:
            plate(painter, grown(face, 3), theme.ALERT, radius=7)
        painter.save()
        painter.translate(face.center())
        painter.scale(max(0.02, abs(1 - 2 * part)), 1)
        paint_train_card(painter, around(QPointF(), face.width(), face.height()), card, moving=0 < part < 1)
        painter.restore()
        if costs:
            tag = around(face.bottomRight() - QPointF(12, 4), 28, 18)
            plate(painter, tag, theme.ALERT, theme.PAPER_LIGHT, radius=9)
            write(painter, tag, "+1", "heading", 12, theme.PAPER_LIGHT, CENTER)

    def _question(self) -> str:
        if payment := self.payment:
            return tr("Pay {cards}?").format(cards=payment_words(payment))
        return tr("You cannot pay. Your cards come back to you.")

    def _verdict(self) -> str:
        due = self.tunnel.due
        return tr("%n more [card|cards] to pay", n=due) if due else tr("The way is clear!")

    def _turn_to(self, turned: float) -> None:
        self._turned = turned
        self.update()
