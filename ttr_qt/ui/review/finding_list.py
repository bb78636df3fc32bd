"""Each player's findings and luck, with the reader's own first."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from ttr_qt.review.report import Finding, Kind, Review
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import Label, Scroller, column, row, theme
from ttr_qt.ui.kit.drawing import grown, plate
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.kit.painted import Illustration, Pressable
from ttr_qt.ui.kit.scale import let_type_grow, scale_of
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.review.chance_chart import percent_words
from ttr_qt.ui.review.moments import Moment, Moments
from ttr_qt.ui.words import points_words, signed

_MOST_NAMED = 3


class FindingList(Scroller):
    chosen = Signal(Moment)

    def __init__(self, outcome: Outcome, review: Review, moments: Moments, mine: Collection[int]) -> None:
        page = column(spacing=4)
        page.setContentsMargins(0, 0, 4, 0)
        super().__init__(page)
        self.setAccessibleName(tr("What the review found"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        let_type_grow(self, 0.6)
        self.cards: list[_Card] = []
        winners = outcome.result.winners
        for seat in sorted(outcome.ranking, key=lambda seat: (seat not in mine, seat in winners)):
            page.addLayout(_heading(outcome, seat))
            cards = [_finding_card(each, moments) for each in review.findings if each.seat == seat]
            if not cards and seat not in winners and (seat in mine or not mine):
                cards = [_fall_card(review, moments, seat, outcome.names[seat])]
            for card in cards:
                card.clicked.connect(lambda _=False, moment=card.moment: self.chosen.emit(moment))
                page.addWidget(card)
            self.cards += cards
            words = [_margin(outcome, seat), _failures(outcome, seat), worded(review.luck[seat])]
            page.addLayout(
                row(Label(" ".join(filter(None, words)), pixels=14, tone="soft", wrap=True), margin=3)
            )
        page.addStretch(1)

    def mark(self, moment: Moment) -> None:
        for card in self.cards:
            card.marked = card.moment is moment
            card.update()

    def step(self, by: int) -> None:
        """To the next finding up or down. Beyond the last, the list scrolls on."""
        index = next((index + by for index, card in enumerate(self.cards) if card.marked), 0)
        if 0 <= index < len(self.cards):
            card = self.cards[index]
            card.setFocus()
            self.ensureWidgetVisible(card, 0, scale_of(self).pixels(36))
            card.click()
        else:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + by * bar.pageStep() // 2)


class _Card(Pressable):
    marked = False

    def __init__(self, moment: Moment, title: str, tag: str, tone: Tone, text: str) -> None:
        super().__init__()
        self.moment = moment
        self.explain(f"{title}, {tag}. {text}", tr("See it on the map"))
        head = row(Label(title, "heading", 15, tone="accent"), None, Label(tag, "heading", 15, tone=tone))
        whole = column(head, Label(text, pixels=14, wrap=True), spacing=1)
        whole.setContentsMargins(11, 6, 11, 8)
        self.setLayout(whole)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.BRASS_LIGHT if self.marked else theme.PAPER_LIGHT
        edge = theme.BRASS_DARK if self.marked or self.underMouse() else theme.PAPER_DARK
        focused = self.hasFocus()
        plate(painter, grown(rect, -1), fill, theme.INK if focused else edge, radius=7, line=1 + focused)


def _finding_card(finding: Finding, moments: Moments) -> _Card:
    cost = points_words(finding.points)
    return _Card(moments.of_finding(finding), _title(finding.kind), cost, "alert", worded(finding.text))


def _fall_card(review: Review, moments: Moments, seat: int, name: str) -> _Card:
    """For someone who lost, though no finding says why."""
    before, after = review.steepest_fall(seat)
    moment = moments.of_fall(seat, after.move)
    words = tr(
        "The review found no clear mistake. {name}’s chance of winning fell most here, from {before} to "
        "{after}, which may have been bad luck or a rival’s good move."
    ).format(name=name, before=percent_words(before.seats[seat]), after=percent_words(after.seats[seat]))
    number = moments.round_of(after.move)
    when = tr("Round {number}").format(number=number) if number else moment.heading
    return _Card(moment, tr("The biggest drop"), when, "soft", f"{words}\n{moment.story}".strip())


def _title(kind: Kind) -> str:
    return {
        Kind.MISSING_ROUTE: tr("One route short"),
        Kind.STATION: tr("A station unbuilt"),
        Kind.LAST_TURN: tr("A better last turn"),
        Kind.CUT_OFF: tr("Cut off"),
        Kind.IDLE_STATION: tr("A station not needed"),
    }[kind]


def _margin(outcome: Outcome, seat: int) -> str:
    """Beside the winner, or a winner beside the next best. So a game with no finding has its answer too."""
    rival = next(other for other in outcome.ranking if other != seat)
    own, theirs = outcome.result.scores[seat], outcome.result.scores[rival]
    gaps = [
        (own.routes - theirs.routes, tr("{points} in routes")),
        (own.tickets - theirs.tickets, tr("{points} in tickets")),
        (own.stations - theirs.stations, tr("{points} in stations")),
        (own.express - theirs.express, tr("{points} for the longest path")),
        (own.globetrotter - theirs.globetrotter, tr("{points} for the Globetrotter")),
    ]
    gaps.sort(key=lambda each: each[0], reverse=seat in outcome.result.winners)
    parts = [wording.format(points=signed(gap)) for gap, wording in gaps if gap]
    words = tr("Beside {rival}: {parts}.")
    return words.format(rival=outcome.names[rival], parts=listed(parts)) if parts else ""


def _failures(outcome: Outcome, seat: int) -> str:
    board = outcome.map.board
    titles = [worded(board.title(board.tickets[each])) for each in outcome.result.scores[seat].failed]
    if len(titles) > _MOST_NAMED:
        return tr("%n [ticket|tickets] failed.", n=len(titles))
    words = tr("The [ticket|tickets] {titles} failed.", n=len(titles))
    return words.format(titles=listed(titles)) if titles else ""


def _heading(outcome: Outcome, seat: int) -> QLayout:
    scores, winners = outcome.result.scores, outcome.result.winners
    behind = scores[winners[0]].total - scores[seat].total
    if seat in winners:
        standing = tr("Won with {points}").format(points=points_words(scores[seat].total))
    else:
        standing = tr("Lost by {points}").format(points=points_words(behind)) if behind else tr("Lost a tie")
    badge = Illustration(24, 24, partial(paint_badge, color=outcome.colors[seat]))
    name = Label(outcome.names[seat], "heading", 17, elide=True)
    line = row(badge, name, Label(standing, "label", 14, tone="soft"), margin=3)
    line.setStretchFactor(name, 1)
    return line
