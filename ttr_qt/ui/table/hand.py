"""Your train cards: one stack for each colour, always in the same place."""

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ttr_qt.engine import CARDS, Card, Cards, Payment
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.board import CARD_MIME
from ttr_qt.ui.kit import Button, Label, column, plain_tooltip, row, theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.drawing import CENTER, around, fitted, grown, paint_count, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.table.flights import card_picture
from ttr_qt.ui.table.plan_line import PlanLine, PlanSummary
from ttr_qt.ui.words import cards_words

_HEIGHT, _PLAN_HEIGHT, _HEIGHT_WITH_PLAN = 72, 26, 90


class Stack(Pressable):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.setMaximumWidth(108)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.card = card
        self.count = 0
        self.spending = 0
        self._pressed_at = QPoint()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face = fitted(rect.adjusted(3, 9, -7, -3), CARD_RATIO)
        if not self.count:
            tint = card_color(self.card).lighter(200 if self.card is Card.BLACK else 100)
            rim = theme.PAPER_LIGHT if self.hasFocus() else theme.faded(theme.BRASS, 0.25)
            plate(painter, face, theme.faded(theme.PANEL_DARK, 0.7), rim)
            paint_symbol(painter, around(face.center(), 22, 22), self.card, theme.faded(tint, 0.35))
            return
        for depth in range(min(self.count - 1, 2), 0, -1):
            edge = card_color(self.card).darker(100 + 18 * depth)
            plate(painter, face.translated(2.2 * depth, -2.2 * depth), edge, theme.PAPER_DARK, line=0.7)
        if self.spending or self.underMouse():
            face.translate(0, -5 if self.spending else -2)
        if self.spending or self.hasFocus():
            plate(
                painter, grown(face, 2.5), theme.BRASS_LIGHT if self.spending else theme.PAPER_LIGHT, radius=7
            )
        paint_train_card(painter, face, self.card)
        paint_count(painter, QPointF(rect.right() - 16, rect.bottom() - 14), self.count, 16)
        if self.spending:
            tag = around(QPointF(face.left() + 17, face.bottom() - 8), 30, 17)
            plate(painter, tag, theme.ALERT, theme.PAPER_LIGHT, radius=8)
            write(painter, tag, f"−{self.spending}", "heading", 12, theme.PAPER_LIGHT, CENTER)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if not (self.isDown() and self.count and moved >= QApplication.startDragDistance()):
            super().mouseMoveEvent(event)
            return
        self.setDown(False)
        data = QMimeData()
        data.setData(CARD_MIME, QByteArray(str(self.card.value).encode()))
        drag = QDrag(self)
        drag.setMimeData(data)
        drag.setPixmap(card_picture(self.card, scale_of(self).pixels(56), self.devicePixelRatioF()))
        # Beside the pointer, so that the route beneath stays in sight.
        drag.setHotSpot(QPoint(-4, -4))
        drag.exec(Qt.DropAction.CopyAction | Qt.DropAction.MoveAction)


class Hand(QWidget):
    resized = Signal()
    """It wants another height."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Your train cards"))
        self.stacks = [Stack(card) for card in CARDS]
        self._note = Label(pixels=16, tone="soft", centered=True, wrap=True)
        self.plan_line = PlanLine()
        self.plan_button = Button(Action.PLAN.label, "quiet", pixels=11)
        self.plan_button.setToolTip(plain_tooltip(Action.PLAN.tip(Action.PLAN.help)))
        self.plan_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._plan_row = QWidget(self)
        self._plan_row.setLayout(row(self.plan_line, self.plan_button, spacing=0))
        self._plan_row.setFixedHeight(_PLAN_HEIGHT)
        self._plan_row.hide()
        self.plan_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._plan_row, row(*self.stacks, self._note, spacing=0), spacing=0))

    @property
    def height_wanted(self) -> float:
        return _HEIGHT if self._plan_row.isHidden() else _HEIGHT_WITH_PLAN

    def show_plan(self, summary: PlanSummary | None) -> None:
        """An empty one keeps its room, so that the board does not change size between players."""
        self.plan_line.show_summary(summary or PlanSummary())
        self.plan_button.setVisible(summary not in (None, PlanSummary()))
        if self._plan_row.isHidden() != (summary is None):
            self._plan_row.setHidden(summary is None)
            self.resized.emit()

    def show_cards(self, hand: Cards, note: str = "") -> None:
        """A `note` stands in place of the cards, for someone who has none to see."""
        self._note.setText(note)
        self._note.setVisible(bool(note))
        for stack, count in zip(self.stacks, hand, strict=True):
            stack.setVisible(not note)
            if count != stack.count or not stack.accessibleName():
                stack.count = count
                stack.explain(cards_words(stack.card, count))
                stack.update()

    def propose(self, payment: Payment | None) -> None:
        """Lift the cards that a payment would take."""
        cards = list(payment or ())
        for stack in self.stacks:
            stack.spending = cards.count(stack.card)
        self.update()
