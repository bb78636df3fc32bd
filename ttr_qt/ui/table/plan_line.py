"""The line above the hand: how long the plan is, and the cards that it still needs."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ttr_qt.engine import CARDS, LOCOMOTIVE, Card, View
from ttr_qt.engine.needs import Needs, colors_lacking
from ttr_qt.engine.plan import Plan
from ttr_qt.ui.art.colors import card_color, color_name
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import plain_tooltip, theme
from ttr_qt.ui.kit.drawing import around, plate, text_width, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.words import cards_words

_TYPE, _SWATCH, _GAP = 14, 22, 12


class Want(NamedTuple):
    card: Card | None
    """None for a remark."""
    words: str
    briefly: str


class PlanSummary(NamedTuple):
    title: str = ""
    wants: tuple[Want, ...] = ()
    troubled: bool = False


def summary_of(view: View, plan: Plan, needs: Needs, *, glowing: bool) -> PlanSummary:
    if view.final_turns:
        return PlanSummary(
            tr("Of the routes that you can claim, what glows scores the most.") if glowing else ""
        )
    if not plan.routes:
        return PlanSummary(_without_routes(plan), troubled=bool(plan.left_out))
    too_long = plan.cars > view.me.cars
    if too_long:
        title = tr("Plan: %n cars, but you have {left}.", n=plan.cars)
    else:
        title = tr("Plan: {cars} of your %n [car|cars].", n=view.me.cars)
    title = title.format(cars=plan.cars, left=view.me.cars)
    if plan.left_out:
        title += " " + tr("It leaves out %n [ticket|tickets].", n=len(plan.left_out))
    then = tr("You need") if needs.cards else tr("You have the cards for it.")
    wants = (Want(None, then, then), *(_wants(view, plan, needs) if needs.cards else ()))
    return PlanSummary(title, wants, too_long or bool(plan.left_out))


def _without_routes(plan: Plan) -> str:
    if plan.left_out:
        return tr("Your plan has no way to finish %n [ticket|tickets].", n=len(plan.left_out))
    return tr("Your tickets are done. Long routes score the most.") if plan.paths else ""


def _wants(view: View, plan: Plan, needs: Needs) -> list[Want]:
    def words(card: Card, count: int) -> str:
        if card is LOCOMOTIVE:
            return cards_words(card, count)
        return tr("%n {color}", n=count).format(color=color_name(card))

    named = *colors_lacking(view, plan.routes)[:LOCOMOTIVE], needs.short[LOCOMOTIVE]
    wants = [
        Want(card, words(card, count), str(count)) for card, count in zip(CARDS, named, strict=True) if count
    ]
    # Spare locomotives go toward the gray routes first, which leaves the least to work out.
    gray, spare = max(0, needs.cards - sum(named)), max(0, sum(named) - needs.cards)
    if gray:
        wants.append(Want(None, tr("%n for gray routes", n=gray), tr("%n of any colour", n=gray)))
    if spare:
        less = tr("less %n spare [locomotive|locomotives]", n=spare)
        wants.append(Want(None, less, tr("less %n [locomotive|locomotives]", n=spare)))
    return wants


class PlanLine(Painted):
    summary = PlanSummary()

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_summary(self, summary: PlanSummary) -> None:
        if summary != self.summary:
            self.summary = summary
            lead, *wants = [want.words for want in summary.wants] or [""]
            words = f"{summary.title} {lead} {', '.join(wants)}".strip()
            self.setAccessibleName(words)
            self.setToolTip(plain_tooltip(words) if words else "")
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Where room is short, the colours lose their names, and then the title gives way."""

        def width_of(want: Want, text: str) -> float:
            return text_width(text, "label", _TYPE) + _GAP + (_SWATCH + 4) * (want.card is not None)

        title, wants, troubled = self.summary
        room, first = rect.width() - 8, text_width(title, "body", _TYPE) + _GAP / 2
        roomy = first + sum(width_of(want, want.words) for want in wants) <= room
        texts = [want.words if roomy else want.briefly for want in wants]
        first = min(first, max(0, room - sum(map(width_of, wants, texts))))
        ink = theme.ALERT_ON_PANEL if troubled else theme.ON_PANEL_SOFT if wants else theme.ON_PANEL
        write(painter, QRectF(4, 0, first, rect.height()), title, "body", _TYPE, ink)
        left = 4 + first
        for want, text in zip(wants, texts, strict=True):
            place = QRectF(left, 0, width_of(want, text), rect.height())
            if want.card is not None:
                middle, ground = QPointF(left + _SWATCH / 2, rect.center().y()), card_color(want.card)
                plate(painter, around(middle, _SWATCH, 16), ground, theme.PAPER_LIGHT, radius=3, line=0.8)
                paint_symbol(painter, around(middle, 12, 12), want.card, theme.ink_on(ground))
                place.setLeft(left + _SWATCH + 4)
            write(painter, place, text, "label", _TYPE, theme.ON_PANEL)
            left = place.right()
