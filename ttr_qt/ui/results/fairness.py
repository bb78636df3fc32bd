"""The audit's verdict in a sentence, and in detail on request."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.record.verdict import Audit, Verdict
from ttr_qt.ui.gaps import causes, deserves_a_look, passed, verdict_details, verdict_words
from ttr_qt.ui.kit import Button, Label, Panel, Scroller, Sheet, column, row, theme
from ttr_qt.ui.kit.drawing import CENTER, grown, paint_tick, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.results.outcome import Outcome

_TALLEST_DETAILS = 400


def _paint_seal(painter: QPainter, rect: QRectF, verdict: Verdict | None) -> None:
    audit = None if verdict is None else verdict.audit
    gaps = theme.BRASS_DARK if verdict and deserves_a_look(verdict) else theme.GOOD
    wax = {Audit.VERIFIED: theme.GOOD, Audit.GAPS: gaps, Audit.FAILED: theme.ALERT}
    color, radius = wax.get(audit or Audit.UNVERIFIED, theme.INK_SOFT), rect.width() / 2 - 1
    rim = [
        rect.center() + QPointF(math.sin(turn), math.cos(turn)) * radius * (0.94 + 0.06 * math.cos(14 * turn))
        for turn in (math.tau * step / 112 for step in range(112))
    ]
    painter.setPen(QPen(theme.BRASS_LIGHT, 1.2))
    painter.setBrush(color)
    painter.drawPolygon(rim)
    plate(painter, grown(rect, -radius * 0.3), None, theme.faded(theme.PAPER_LIGHT, 0.6), radius=radius * 0.7)
    if passed(verdict):
        paint_tick(painter, grown(rect, -radius * 0.3), theme.PAPER_LIGHT)
    else:
        sign = "…" if audit is None else "!" if audit is Audit.FAILED else "?"
        write(painter, rect, sign, "heading", round(radius), theme.PAPER_LIGHT, CENTER)


class VerdictStrip(Panel):
    details_wanted = Signal()

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._verdict: Verdict | None = None
        seal = Illustration(52, 52, lambda painter, rect: _paint_seal(painter, rect, self._verdict))
        self._title = Label("", "heading", 17, tone="accent", elide=True)
        self._sentence = Label(wrap=True)
        self._caption = Label(tr("Fingerprint, to compare aloud"), pixels=12, tone="soft", centered=True)
        self._digits = Label("", "heading", 20, centered=True)
        self._digits.setMinimumWidth(240)
        self._details = Button(tr("Details…"), "quiet", pixels=16, then=self.details_wanted.emit)
        words = column(None, self._title, self._sentence, None, spacing=0)
        line = row(
            seal, words, column(None, self._caption, self._digits, None, spacing=0), self._details, spacing=10
        )
        line.setContentsMargins(16, 10, 14, 10)
        line.setStretchFactor(words, 1)
        self.setLayout(line)

    def show_verdict(self, verdict: Verdict | None, *, witnessed: bool) -> None:
        self._verdict = verdict
        title, sentence = verdict_words(verdict, self._names, witnessed=witnessed)
        digits = "" if verdict is None else verdict.fingerprint
        self._title.setText(title)
        self._sentence.setText(sentence)
        self._digits.setText(digits)
        for label in (self._caption, self._digits):
            label.setVisible(bool(digits))
        self._details.setEnabled(verdict is not None)
        self.setAccessibleName(f"{title} – {sentence}")
        self.setAccessibleDescription(digits and tr("Fingerprint: {digits}").format(digits=digits))
        self.update()


def open_details(parent: QWidget, outcome: Outcome, verdict: Verdict, *, witnessed: bool) -> Sheet:
    title, sentence = verdict_words(verdict, outcome.names, witnessed=witnessed)
    listed_below = passed(verdict) and causes(verdict, outcome.names)
    sheet = Sheet(parent, title, "" if listed_below else sentence, width=860)
    page = column(spacing=3)
    for heading, lines in verdict_details(verdict, outcome.names):
        page.addSpacing(6)
        page.addWidget(Label(heading, "heading", 16, tone="accent"))
        for line in lines:
            page.addWidget(Label(line, pixels=15, wrap=True))
    page.addStretch()
    scroller = Scroller(page)
    scroller.setAccessibleName(tr("Details of the check"))
    scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    # Not a least height, since banners and the chat take their share of the window.
    scroller.setMaximumHeight(min(page.totalHeightForWidth(790) + 8, _TALLEST_DETAILS))
    sheet.body.addWidget(scroller)
    sheet.add_button(tr("Close"), kind="primary")
    return sheet.open()
