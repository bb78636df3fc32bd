"""The audit's verdict in a sentence, and in detail on request."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.record.verdict import Audit, GapKind, Verdict
from ttr_qt.ui.gaps import dated_gap_words
from ttr_qt.ui.kit import Label, Scroller, Sheet, column, paint_panel, theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, paint_tick, plate, write, write_wrapped
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.outcome import Outcome

DETAILS_ROOM = 130
"""The right end of the strip, kept free for a button."""
_FINGERPRINT_ROOM = 250
_TALLEST_DETAILS = 400
_EVERYDAY_GAPS = {GapKind.SHARE_MISSING, GapKind.AWAY, GapKind.STAND_IN, GapKind.TIMER, GapKind.UNSIGNED}


def passed(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.audit in (Audit.VERIFIED, Audit.GAPS)


def verdict_words(verdict: Verdict | None, *, witnessed: bool) -> tuple[str, str]:
    """A title and a sentence. Only a computer that `witnessed` the game can speak of more than its file."""
    if verdict is None:
        return tr("Checking the game…"), tr("This computer is going over every card and every move.")
    if verdict.audit is Audit.VERIFIED and witnessed:
        return tr("A fair game"), tr(
            "This computer checked every card and every move, and all were in order."
        )
    if verdict.audit is Audit.VERIFIED:
        return tr("All in order"), tr(
            "This computer checked every card and move in the file, and they agree."
        )
    if verdict.audit is Audit.GAPS and not {gap.kind for gap in verdict.gaps} <= _EVERYDAY_GAPS:
        return tr("Nothing wrong was found"), tr(
            "[One moment|%n moments] could not be vouched for. The details say what happened.",
            n=len(verdict.gaps),
        )
    if verdict.audit is Audit.GAPS:
        return tr("Nothing wrong was found"), tr(
            "[One moment|%n moments] could not be vouched for, "
            "as happens when someone is away or a bot steps in.",
            n=len(verdict.gaps),
        )
    if verdict.audit is Audit.FAILED:
        wording = tr(
            "This computer checked the game, and {where} does not follow from the cards and moves before."
        )
        where = tr("move {number}").format(number=verdict.move) if verdict.move else tr("its record")
        return tr("This game does not add up"), wording.format(where=where)
    return tr("Not checked yet"), tr("The host has not sent what this computer needs to check the cards.")


def paint_seal(painter: QPainter, rect: QRectF, verdict: Verdict | None) -> None:
    audit = None if verdict is None else verdict.audit
    wax = {
        Audit.VERIFIED: theme.GOOD,
        Audit.GAPS: theme.BRASS_DARK,
        Audit.FAILED: theme.ALERT,
        None: theme.INK_SOFT,
    }
    color, radius = wax.get(audit, theme.INK_SOFT), rect.width() / 2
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


class VerdictStrip(Painted):
    def __init__(self, page: Screen) -> None:
        super().__init__(page)
        self.show_verdict(None, witnessed=True)

    def show_verdict(self, verdict: Verdict | None, *, witnessed: bool) -> None:
        self._verdict = verdict
        self._title, self._sentence = verdict_words(verdict, witnessed=witnessed)
        self._fingerprint = "" if verdict is None else verdict.fingerprint
        self.setAccessibleName(f"{self._title} – {self._sentence}")
        described = tr("Fingerprint: {digits}").format(digits=self._fingerprint)
        self.setAccessibleDescription(described if self._fingerprint else "")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_panel(painter, rect, paper=False)
        y, end = rect.center().y(), rect.right() - DETAILS_ROOM
        paint_seal(painter, around(QPointF(42, y), 50, 50), self._verdict)
        width = end - 86 - (_FINGERPRINT_ROOM if self._fingerprint else 0)
        write(painter, QRectF(78, y - 24, width, 24), self._title, "heading", 17, theme.BRASS_LIGHT)
        write(painter, QRectF(78, y, width, 24), self._sentence, "body", 15, theme.ON_PANEL)
        if self._fingerprint:
            box = QRectF(end - _FINGERPRINT_ROOM, y - 25, _FINGERPRINT_ROOM, 20)
            write_wrapped(painter, box, tr("Fingerprint, to compare aloud"), "body", 12, theme.ON_PANEL_SOFT)
            write(
                painter, box.adjusted(6, 20, -6, 28), self._fingerprint, "heading", 20, theme.ON_PANEL, CENTER
            )


def open_details(parent: QWidget, outcome: Outcome, verdict: Verdict, *, witnessed: bool) -> Sheet:
    sheet = Sheet(parent, *verdict_words(verdict, witnessed=witnessed), width=860)
    page = column(spacing=3)
    for heading, lines in _details(outcome, verdict):
        page.addSpacing(6)
        page.addWidget(Label(heading, "heading", 16, tone="accent"))
        for line in lines:
            page.addWidget(Label(line, pixels=15, wrap=True))
    page.addStretch()
    scroller = Scroller(page)
    scroller.setAccessibleName(tr("Details of the check"))
    scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    scroller.setMinimumHeight(min(page.totalHeightForWidth(790) + 8, _TALLEST_DETAILS))
    sheet.body.addWidget(scroller)
    sheet.add_button(tr("Close"), kind="primary")
    return sheet.open()


def _details(outcome: Outcome, verdict: Verdict) -> list[tuple[str, list[str]]]:
    sections = []
    if verdict.reason:
        sections.append((tr("What this computer found"), [worded(verdict.reason)]))
    if verdict.gaps:
        sections.append(
            (
                tr("What could not be vouched for"),
                [dated_gap_words(gap, outcome.names) for gap in verdict.gaps],
            )
        )
    if passed(verdict):
        unsigned = [seat for seat in outcome.seats if seat not in verdict.signed]
        signatures = [
            wording.format(names=outcome.listed(seats))
            for wording, seats in (
                (tr("Signed by {names}."), verdict.signed),
                (tr("Not signed by {names}."), unsigned),
            )
            if seats
        ]
        hosts = tr("The host signs for bots, and for everyone who played at its computer.")
        sections.append((tr("Who signed the finished game"), [" ".join([*signatures, hosts])]))
    if verdict.fingerprint:
        aloud = tr("Read it aloud. If it is the same on every computer, you were all shown the same game.")
        sections.append((tr("Fingerprint: {digits}").format(digits=verdict.fingerprint), [aloud]))
    how = tr(
        "The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number "
        "that the host sealed before the deal and one more from each player at another computer. "
        "At the end the seal is opened, and every computer works out every card again for itself."
    )
    limits = [
        tr("The host’s computer holds everyone’s hands, so an altered program there could look at them."),
        tr("A host can leave before the end, and then nothing can be checked."),
        tr("To an outsider, a saved game shows only that it adds up, and which computers signed it."),
    ]
    return [*sections, (tr("How the cards are drawn"), [how]), (tr("What is not promised"), limits)]
