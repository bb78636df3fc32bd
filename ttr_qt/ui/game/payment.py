"""The popups that ask to pay for a route, a station or a tunnel."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import Board, Card, DeclineTunnel, Move, Tunnel
from ttr_qt.engine.paying import Purchase
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.game.ways import Ways
from ttr_qt.ui.kit import Label, column, read_out, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.words import payment_words

PlanCosts = Mapping[Purchase, int]
"""The ways to pay, the best first, each with how many of its cards the plan needs elsewhere."""

_EVEN_CHANCE = 50


class PaymentPopup(Popup):
    """At a tunnel, `chance` gives the percentage for getting through."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        plan_costs: PlanCosts,
        chance: Callable[[Purchase], int] | None = None,
    ) -> None:
        super().__init__(parent, title, text)
        self._chance_of = chance
        self._fan, self._words = _Fan(), Label("", "label", 13, centered=True)
        self._fan.setFixedHeight(48)
        self._chance, self._caution = Label("", "heading", 15, centered=True), _Caution(plan_costs)
        self.ways = Ways(self, list(plan_costs))
        self.body.addLayout(column(self._fan, self._words, self.ways, self._caution, self._chance, spacing=2))
        self._chance.setHidden(chance is None)
        self.ways.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        way = self.ways.chosen
        self._fan.cards = list(way.payment)
        self._words.setText(payment_words(way.payment))
        self._caution.show_for(way)
        if self._chance_of is not None:
            chance = self._chance_of(way)
            self._chance.setText(tr("{percent}% chance of getting through").format(percent=chance))
            self._chance.set_tone("alert" if chance < _EVEN_CHANCE else "good")
        said = ". ".join(filter(None, (each.text() for each in (self._words, self._caution, self._chance))))
        self.setAccessibleDescription(f"{self.text.text()} {said}")
        if self.isVisible():
            read_out(self, said)
        self.update()


class SurchargePopup(TunnelPopup):
    def __init__(
        self,
        parent: QWidget,
        board: Board,
        tunnel: Tunnel,
        name: str,
        plan_costs: PlanCosts,
        play: Callable[[Move], None],
    ) -> None:
        super().__init__(parent, board, tunnel, name)
        self.show_all(tunnel)
        self._question = Label(
            tr("You cannot pay. Your cards come back to you."), pixels=13, centered=True, wrap=True
        )
        self.body.addWidget(self._question)
        turn_back = partial(play, DeclineTunnel())
        # Escape closes things everywhere else, so it must not cost a turn here.
        Keys(self, {Action.TURN_BACK: turn_back})
        if not plan_costs:
            self.answer_with(Action.TURN_BACK.label, turn_back)
            return
        self.ways, self._caution = Ways(self, list(plan_costs)), _Caution(plan_costs)
        self.body.addWidget(self.ways)
        self.body.addWidget(self._caution)
        self.add_button(Action.TURN_BACK.label, turn_back, "quiet", closes=False)
        self.answer_with(tr("Pay and claim"), lambda: play(self.ways.chosen))
        self.ways.changed.connect(self._show)
        self.ways.changed.connect(self.read_question)
        self._show()

    def read_question(self) -> None:
        read_out(self._question)

    def _show(self) -> None:
        self._question.setText(tr("Pay {cards}?").format(cards=payment_words(self.ways.chosen.payment)))
        self._caution.show_for(self.ways.chosen)


class _Caution(Label):
    """It keeps its room while it has nothing to say, so that the buttons stay where they are."""

    def __init__(self, plan_costs: PlanCosts) -> None:
        super().__init__(pixels=12, tone="alert", centered=True)
        self._plan_costs = plan_costs
        if not any(plan_costs.values()):
            self.hide()

    def show_for(self, way: Purchase) -> None:
        cards = self._plan_costs[way]
        self.setText(tr("Your plan needs %n of these elsewhere", n=cards) if cards else "")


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
