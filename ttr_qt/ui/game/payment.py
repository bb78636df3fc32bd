"""Choosing how to pay for a route, a station or a tunnel."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Board, Card, Payment, Tunnel
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import Label, column, read_out, row, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted, Pressable
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.words import payment_words, piles_of

_CHIP_WIDTH, _CHIP_HEIGHT = 72, 30


def _rainbow(face: QRectF) -> QLinearGradient:
    wash = QLinearGradient(face.topLeft(), face.topRight())
    for step, card in enumerate((Card.PINK, Card.ORANGE, Card.YELLOW, Card.GREEN, Card.BLUE)):
        wash.setColorAt(step / 4, card_color(card).lighter(140))
    return wash


class Chip(Pressable):
    """One way to pay, in little."""

    def __init__(self, payment: Payment) -> None:
        super().__init__()
        self.setFixedSize(_CHIP_WIDTH, _CHIP_HEIGHT)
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


class Ways(QWidget):
    """A choice of payments, of which the first is `chosen` to begin with. One alone is not shown."""

    changed = Signal(object)

    def __init__(self, popup: Popup, payments: Sequence[Payment]) -> None:
        super().__init__(popup)
        self.chosen = payments[0]
        self.chips = [Chip(payment) for payment in payments]
        across = 8 if len(payments) > 28 else 4
        popup.breadth += (across - 4) * _CHIP_WIDTH
        lines = (
            row(None, *self.chips[at : at + across], None, spacing=0)
            for at in range(0, len(payments), across)
        )
        self.setLayout(
            column(Label(tr("Ways to pay"), pixels=11, tone="soft", centered=True), *lines, spacing=0)
        )
        self.setHidden(len(payments) == 1)
        self.chips[0].setChecked(True)
        for chip in self.chips:
            chip.clicked.connect(lambda _=False, chip=chip: self._choose(chip.payment))
        Keys(popup, {Action.ARROWS: [partial(self._step, by) for by in (-1, 1, -1, 1)]})

    def _choose(self, payment: Payment) -> None:
        self.chosen = payment
        self.changed.emit(payment)

    def _step(self, by: int) -> None:
        at = [chip.payment for chip in self.chips].index(self.chosen)
        chip = self.chips[(at + by) % len(self.chips)]
        chip.click()
        if chip.isVisible():
            chip.setFocus()


class PaymentPopup(Popup):
    """`odds` gives, for a payment laid at a tunnel, the chances of 0, 1, 2 and 3 extra cards."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        payments: Sequence[Payment],
        odds: Callable[[Payment], tuple[float, ...]] | None = None,
    ) -> None:
        super().__init__(parent, title, text)
        self._odds_of = odds
        self._fan, self._words, self._odds = _Fan(), Label("", "label", 13, centered=True), _Odds()
        self._fan.setFixedHeight(56)
        self._odds.setFixedHeight(47)
        self.ways = Ways(self, payments)
        self.body.addLayout(column(self._fan, self._words, self._odds, self.ways, spacing=2))
        self._odds.setHidden(odds is None)
        self.setAccessibleDescription(f"{text} {payment_words(payments[0])}")
        self.ways.changed.connect(self._show)
        self._show(payments[0])

    def _show(self, payment: Payment) -> None:
        self._fan.cards = list(payment)
        self._words.setText(payment_words(payment))
        if self._odds_of is not None:
            self._odds.show_odds(self._odds_of(payment))
        self.update()


class SurchargePopup(TunnelPopup):
    """`answer` is called with a payment, or with None to turn back."""

    def __init__(
        self,
        parent: QWidget,
        board: Board,
        tunnel: Tunnel,
        name: str,
        payments: Sequence[Payment],
        answer: Callable[[Payment | None], None],
    ) -> None:
        super().__init__(parent, board, tunnel, name)
        self.show_all(tunnel)
        self._question = Label(
            tr("You cannot pay. Your cards come back to you."), pixels=13, centered=True, wrap=True
        )
        self.body.addWidget(self._question)
        turn_back = partial(answer, None)
        # Escape closes things everywhere else, so it must not cost a turn here.
        Keys(self, {Action.TURN_BACK: turn_back})
        if not payments:
            self.answer_with(Action.TURN_BACK.label, turn_back)
            return
        self.ways = Ways(self, payments)
        self.body.addWidget(self.ways)
        self.add_button(Action.TURN_BACK.label, turn_back, "quiet", closes=False)
        self.answer_with(tr("Pay and claim"), lambda: answer(self.ways.chosen))
        self.ways.changed.connect(self._show)
        self._show(payments[0])

    def read_question(self) -> None:
        read_out(self._question)

    def _show(self, payment: Payment) -> None:
        self._question.setText(tr("Pay {cards}?").format(cards=payment_words(payment)))


class _Fan(Painted):
    """Cards in a row, overlapping as much as they must."""

    cards: Sequence[Card] = ()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width, gaps = rect.height() * CARD_RATIO, len(self.cards) - 1
        step = min(width * 0.55, (rect.width() - 2 - width) / max(1, gaps))
        for index, card in enumerate(self.cards):
            face = QRectF((rect.width() - width - step * gaps) / 2 + index * step, 0, width, rect.height())
            plate(painter, face.translated(-1.2, 0.8), theme.faded(theme.INK, 0.35))
            paint_train_card(painter, face, card)


class _Odds(Painted):
    _odds: tuple[float, ...] = ()

    def show_odds(self, odds: tuple[float, ...]) -> None:
        self._odds = odds
        self._chance = tr("{percent}% chance of extra cards").format(percent=round(100 * (1 - odds[0])))
        names = [tr("none"), *(f"+{extra}" for extra in range(1, len(odds)))]
        self._parts = [f"{name}: {round(100 * part)}%" for name, part in zip(names, odds, strict=True)]
        self.setAccessibleName(", ".join([self._chance, *self._parts]))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        plate(painter, rect, theme.faded(theme.PAPER_DARK, 0.55))
        write(painter, QRectF(0, 2, rect.width(), 18), self._chance, "label", 13, theme.ALERT, CENTER)
        width = rect.width() / len(self._odds)
        for extra, part in enumerate(self._odds):
            cell = QRectF(extra * width + 5, 21, width - 10, 4)
            plate(painter, cell, theme.PAPER_LIGHT, radius=2)
            bar = QRectF(cell.left(), cell.top(), cell.width() * part, cell.height())
            plate(painter, bar, theme.ALERT if extra else theme.GOOD, radius=2)
            write(
                painter,
                QRectF(extra * width, 26, width, 18),
                self._parts[extra],
                "body",
                11,
                theme.INK,
                CENTER,
            )
