"""Choosing how to pay for a route or a station."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Card, Payment
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, Ruler, around, grown, plate, write, write_wrapped
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.popups import Popup
from ttr_qt.ui.kit.pressable import ARROWS, Pressable
from ttr_qt.ui.words import payment_words, piles_of

_CHIP_WIDTH, _CHIP_HEIGHT = 72, 30
_FAN, _WORDS, _ODDS = 56, 22, 50


def paint_fan(painter: QPainter, room: QRectF, cards: Sequence[Card]) -> None:
    """Cards in a row, overlapping as much as they must."""
    width = room.height() * CARD_RATIO
    step = min(width * 0.55, (room.width() - width) / max(1, len(cards) - 1))
    left = room.center().x() - (width + step * (len(cards) - 1)) / 2
    for index, card in enumerate(cards):
        face = QRectF(left + index * step, room.top(), width, room.height())
        plate(painter, face.translated(-1.2, 0.8), theme.faded(theme.INK, 0.35))
        paint_train_card(painter, face, card)


def _rainbow(face: QRectF) -> QLinearGradient:
    wash = QLinearGradient(face.topLeft(), face.topRight())
    for step, card in enumerate((Card.PINK, Card.ORANGE, Card.YELLOW, Card.GREEN, Card.BLUE)):
        wash.setColorAt(step / 4, card_color(card).lighter(140))
    return wash


class Chip(Pressable):
    """One way to pay, in little."""

    def __init__(self, ruler: Ruler, payment: Payment, parent: QWidget) -> None:
        super().__init__(ruler, parent)
        self.payment = payment
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.explain(payment_words(payment))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        chosen = self.isChecked()
        fill = theme.PANEL_LIGHT if chosen else theme.PAPER_DARK if self.underMouse() else theme.PAPER
        plate(painter, grown(rect, -2), fill, theme.INK if self.hasFocus() else theme.BRASS_DARK)
        piles = piles_of(self.payment)
        for index, (card, count) in enumerate(piles):
            middle = rect.center() + QPointF((index - (len(piles) - 1) / 2) * 31, 0)
            ground = card_color(card)
            face = around(middle, 29, 19)
            plate(
                painter,
                face,
                ground,
                theme.PAPER_LIGHT if chosen else theme.faded(theme.INK, 0.6),
                radius=3,
                line=0.8,
            )
            if card is Card.LOCOMOTIVE:
                painter.setBrush(_rainbow(face))
                painter.drawRoundedRect(face, 3, 3)
            write(
                painter, face.adjusted(1, 0, -16, 0), str(count), "heading", 13, theme.ink_on(ground), CENTER
            )
            paint_symbol(painter, around(middle + QPointF(5.5, 0), 13, 13), card, theme.ink_on(ground))


class PayingPopup(Popup):
    """A page with a choice of payments, of which the first is chosen to begin with."""

    payment_changed = Signal()
    chips: Sequence[Chip] = ()

    @property
    def payment(self) -> Payment | None:
        return next((chip.payment for chip in self.chips if chip.isChecked()), None)

    def offer(self, payments: Sequence[Payment]) -> None:
        self.chips = [Chip(self.ruler, payment, self) for payment in payments]
        if len(payments) > 28:
            self.breadth += 3 * _CHIP_WIDTH
        for chip in self.chips:
            chip.setChecked(chip is self.chips[0])
            chip.setVisible(len(payments) > 1)
            chip.clicked.connect(self.update)
            chip.clicked.connect(self.payment_changed)

    def arrange_chips(self, room: QRectF) -> float:
        if len(self.chips) < 2:
            return 0
        columns = int(room.width() // _CHIP_WIDTH)
        for index, chip in enumerate(self.chips):
            line, column = divmod(index, columns)
            left = room.center().x() - min(columns, len(self.chips) - line * columns) * _CHIP_WIDTH / 2
            top = room.top() + line * _CHIP_HEIGHT
            self.ruler.place(chip, left + column * _CHIP_WIDTH, top, _CHIP_WIDTH, _CHIP_HEIGHT)
        return ceil(len(self.chips) / columns) * _CHIP_HEIGHT

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROWS.get(Qt.Key(event.key()))
        if step and self.chips:
            at = next(index for index, chip in enumerate(self.chips) if chip.isChecked())
            chip = self.chips[(at + step) % len(self.chips)]
            chip.click()
            if chip.isVisible():
                chip.setFocus()
        else:
            super().keyPressEvent(event)


class PaymentPopup(PayingPopup):
    """`odds` gives, for each payment laid at a tunnel, the chances of 0, 1, 2 and 3 extra cards."""

    def __init__(
        self,
        ruler: Ruler,
        parent: QWidget,
        title: str,
        text: str,
        action: str,
        payments: Sequence[Payment],
        odds: dict[Payment, tuple[float, ...]] | None = None,
    ) -> None:
        super().__init__(ruler, parent, title, text, action, tr("Cancel"))
        self.odds = odds
        self.offer(payments)
        self.setAccessibleDescription(f"{text} {payment_words(payments[0])}")

    def arrange_body(self, room: QRectF) -> float:
        used = _FAN + _WORDS + (_ODDS if self.odds else 0) + (18 if len(self.chips) > 1 else 0)
        return used + self.arrange_chips(room.translated(0, used))

    def paint_body(self, painter: QPainter, room: QRectF) -> None:
        if (payment := self.payment) is None:
            return
        paint_fan(painter, QRectF(room.left(), room.top(), room.width(), _FAN), list(payment))
        line = QRectF(room.left(), room.top() + _FAN, room.width(), _WORDS)
        write(painter, line, payment_words(payment), "label", 13, theme.INK, CENTER)
        line.translate(0, _WORDS)
        if self.odds:
            _paint_odds(painter, QRectF(line.left(), line.top(), line.width(), _ODDS), self.odds[payment])
            line.translate(0, _ODDS)
        if len(self.chips) > 1:
            write(painter, line.adjusted(0, 0, 0, -4), tr("Ways to pay"), "body", 11, theme.INK_SOFT, CENTER)


def _paint_odds(painter: QPainter, room: QRectF, odds: tuple[float, ...]) -> None:
    plate(painter, room.adjusted(0, 1, 0, -3), theme.faded(theme.PAPER_DARK, 0.55))
    chance = tr("{percent}% chance of extra cards").format(percent=round(100 * (1 - odds[0])))
    write(
        painter,
        QRectF(room.left(), room.top() + 3, room.width(), 18),
        chance,
        "label",
        13,
        theme.ALERT,
        CENTER,
    )
    width = room.width() / len(odds)
    for extra, part in enumerate(odds):
        cell = QRectF(room.left() + extra * width + 5, room.top() + 22, width - 10, 4)
        plate(painter, cell, theme.PAPER_LIGHT, radius=2)
        bar = QRectF(cell.left(), cell.top(), cell.width() * part, cell.height())
        plate(painter, bar, theme.ALERT if extra else theme.GOOD, radius=2)
        label = f"+{extra}" if extra else tr("none")
        words = QRectF(cell.left() - 5, cell.bottom(), width, 18)
        write_wrapped(painter, words, f"{label}: {round(100 * part)}%", "body", 11, theme.INK)
