"""Choosing a way to pay: a colour, and a number of locomotives."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import LOCOMOTIVE, Card
from ttr_qt.engine.paying import Purchase
from ttr_qt.ui.art.colors import card_color, color_name
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import Button, Label, column, row, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import around, grown, plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.words import cards_words


class Swatch(Pressable):
    """One colour to pay in. The chosen one is larger, and ringed."""

    def __init__(self, color: Card) -> None:
        super().__init__()
        self.color = color
        self.setFixedSize(36, 36)
        self.setCheckable(True)
        self.explain(tr("Pay in {color}").format(color=color_name(color)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ground, face = card_color(self.color), grown(rect, -4.5 if self.isChecked() else -6)
        if self.isChecked():
            plate(painter, grown(rect, -1.5), theme.PAPER_LIGHT, theme.INK, radius=8, line=2.5)
        elif self.hasFocus() or self.underMouse():
            plate(painter, grown(rect, -2.5), theme.PAPER_DARK, theme.INK_SOFT, radius=8)
        plate(painter, face, ground, theme.faded(theme.INK, 0.6), radius=5, line=0.8)
        paint_symbol(painter, around(face.center(), 15, 15), self.color, theme.ink_on(ground))


class Ways(QWidget):
    """The first of the `ways` is `chosen` to begin with. Only what there is a choice of is shown."""

    changed = Signal()

    def __init__(self, popup: Popup, ways: Sequence[Purchase]) -> None:
        super().__init__(popup)
        self._popup, self._ways = popup, ways
        self.chosen = ways[0]
        self._colors = sorted({way.payment.color for way in ways if way.payment.color is not None})
        self._color = next((way.payment.color for way in ways if way.payment.color is not None), None)
        """It is kept while locomotives alone are chosen."""
        self.swatches = [Swatch(color) for color in self._colors if len(self._colors) > 1]
        for swatch in self.swatches:
            swatch.clicked.connect(lambda _=False, color=swatch.color: self.pick(color))
        self.fewer = self._stepper("−", tr("Fewer locomotives"), -1)
        self.more = self._stepper("+", tr("More locomotives"), 1)
        self._count = Label("", "label", 13, centered=True)
        self._count.setMinimumWidth(116)
        counter = QWidget()
        counter.setLayout(row(None, self.fewer, self._count, self.more, None, spacing=0))
        self.setLayout(column(row(None, *self.swatches, None, spacing=0), counter, spacing=0))
        counter.setHidden(len({way.payment.locomotives for way in ways}) == 1)
        self.setHidden(len(ways) == 1)
        across = self._step_color if self.swatches else self._step_locomotives
        steps = (across, -1), (across, 1), (self._step_locomotives, 1), (self._step_locomotives, -1)
        Keys(popup, {Action.ARROWS: [partial(step, by) for step, by in steps]})
        self._show()

    def pick(self, card: Card) -> bool:
        """A colour, or one more locomotive, and after the most the fewest. False if it cannot pay."""
        if card is LOCOMOTIVE:
            ladder = self._ladder()
            self._choose(ladder[(ladder.index(self.chosen) + 1) % len(ladder)])
            return any(way.payment.locomotives for way in ladder)
        if card in self._colors:
            self._color = card
            self._choose(next(way for way in self._ways if way.payment.color is card))
        return card in self._colors

    def _stepper(self, sign: str, name: str, by: int) -> Button:
        button = Button(sign, "quiet", pixels=14, then=partial(self._step_locomotives, by))
        button.setAccessibleName(name)
        # After a click on it, Enter still confirms.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _ladder(self) -> list[Purchase]:
        """The ways in the chosen colour, from the fewest locomotives."""
        ways = (way for way in self._ways if way.payment.color in (self._color, None))
        return sorted(ways, key=lambda way: way.payment.locomotives)

    def _step_color(self, by: int) -> None:
        assert self._color is not None
        self.pick(self._colors[(self._colors.index(self._color) + by) % len(self._colors)])

    def _step_locomotives(self, by: int) -> None:
        ladder = self._ladder()
        self._choose(ladder[max(0, min(ladder.index(self.chosen) + by, len(ladder) - 1))])

    def _choose(self, way: Purchase) -> None:
        self.chosen = way
        self._show()
        if not self.isAncestorOf(self.window().focusWidget() or self._popup):
            self._popup.setFocus()
        self.changed.emit()

    def _show(self) -> None:
        ladder, payment = self._ladder(), self.chosen.payment
        for swatch in self.swatches:
            swatch.setChecked(swatch.color is payment.color)
        self._count.setText(cards_words(LOCOMOTIVE, payment.locomotives))
        for button, end in ((self.fewer, ladder[0]), (self.more, ladder[-1])):
            if button.hasFocus() and self.chosen == end:
                # Qt would pass the keyboard on, perhaps to Cancel.
                self._popup.setFocus()
            button.setEnabled(self.chosen != end)
