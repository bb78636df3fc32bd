"""The review: a chart and a list, and a map that shows whatever is chosen in either."""

import math
from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from ttr_qt.engine import Route, Ticket
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.review.report import Review
from ttr_qt.review.reviewing import review
from ttr_qt.ui.board.spotlight import SpotlitBoard
from ttr_qt.ui.kit import Button, Label, Panel, clear, column, plain_tooltip, read_out, row
from ttr_qt.ui.kit.actions import Action, Keys, add_shortcuts
from ttr_qt.ui.kit.drawing import wrapped_height
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.long_work import LongWork, ProgressBar
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.review.chance_chart import ChanceChart, percent_words
from ttr_qt.ui.review.finding_list import FindingList
from ttr_qt.ui.review.moments import Moment, Moments


class ReviewScreen(Screen):
    """The review is worked out while this is on show. `mine` are the reader's seats."""

    back = Signal()
    scores_wanted = Signal()
    replay_wanted = Signal(int)
    play_on_wanted = Signal(int, object)
    """From after a move, and for a seat or None."""

    def __init__(
        self,
        record: Record,
        replay: Replay,
        outcome: Outcome,
        mine: Collection[int],
        preferences: Preferences,
    ) -> None:
        super().__init__(outcome.review_title(mine))
        self._record, self._replay, self._outcome, self._mine = record, replay, outcome, mine
        self._moments = Moments(replay)
        self._working: LongWork | None = None
        self.chart: ChanceChart | None = None
        self.findings: FindingList | None = None
        self._progress = _WaitingPanel()
        self._left = column(self._progress, spacing=8)
        self.board = SpotlitBoard(outcome.map, preferences, self)
        right = column(self.board, self._caption(), spacing=4)
        right.setStretchFactor(self.board, 1)
        middle = row(spacing=10)
        middle.addLayout(self._left, 47)
        middle.addLayout(right, 53)
        page = column(self._top_bar(), middle, spacing=5)
        page.setContentsMargins(10, 6, 10, 8)
        page.setStretchFactor(middle, 1)
        self.setLayout(page)
        Keys(self, {Action.CONFIRM: self._watch, Action.CANCEL: self.back.emit}, lambda: [self.board])
        self._show(self._moments.after_turn(self._moments.last))

    def showEvent(self, event: QShowEvent) -> None:
        if self.chart is None and self._working is None:
            self._progress.show_share(0)
            work = partial(review, self._record, self._replay)
            self._working = LongWork(self, work, self._progress.show_share)
            self._working.finished.connect(self._show_review)

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is only minimized may as well go on.
        if not event.spontaneous():
            self._stop_working()

    def _stop_working(self) -> None:
        if self._working is not None:
            self._working.stop()
            self._working = None

    def _top_bar(self) -> QLayout:
        title = Label(self.accessibleName(), "display", 26, tone="accent")
        result = Label(f"{self._outcome.headline()} {self._outcome.margin()}", tone="soft", elide=True)
        self.scores_button = Button(tr("Final scores"), pixels=14, then=self.scores_wanted.emit)
        self.back_button = Button("", "quiet", pixels=14, then=self.back.emit)
        bar = row(title, result, row(self.scores_button, self.back_button, spacing=2), spacing=16)
        bar.setStretchFactor(result, 1)
        return bar

    def _caption(self) -> QLayout:
        self.heading = Label("", "heading", 17, tone="accent", elide=True)
        self.story = _Story(self._moments.longest_story())
        self._play_on = Button(tr("Play on from here"), pixels=15, then=self._ask_to_play_on)
        self._watch_button = Button(tr("Replay from here"), "primary", pixels=15, then=self._watch)
        self._watch_button.setToolTip(plain_tooltip(Action.CONFIRM.tip(self._watch_button.text())))
        buttons = row(self.heading, self._play_on, self._watch_button, spacing=2)
        buttons.setStretchFactor(self.heading, 1)
        return column(buttons, self.story, spacing=0)

    def _show_review(self, found: Review) -> None:
        self._stop_working()
        self.chart = chart = ChanceChart(self._outcome, found.chances, self._moments)
        self.findings = findings = FindingList(self._outcome, found, self._moments, self._mine)
        chart.picked.connect(self._show_turn)
        chart.opened.connect(self._watch)
        findings.chosen.connect(self._show)
        title = Label(chart.accessibleName(), "heading", 17, tone="accent")
        advice = Label(tr("Click a turn to see it, or twice to replay it"), pixels=13, tone="soft")
        above = column(row(6, title, None, advice, 4), spacing=2, margin=11)
        above.addWidget(chart, 1)
        clear(self._left)
        for part, share in ((above, 52), (column(findings, margin=11), 48)):
            self._left.addWidget(panel := Panel(paper=True), share)
            panel.setLayout(part)
        order = chart, findings, *findings.cards, self.board, self._play_on, self._watch_button
        for before, after in pairwise(order):
            QWidget.setTabOrder(before, after)
        # As shortcuts, since a button would take these to move the focus.
        add_shortcuts(
            self,
            {
                Action.FIRST_MOVE: partial(chart.pick, 0),
                Action.PREVIOUS_MOVE: lambda: chart.pick(chart.value() - 1),
                Action.NEXT_MOVE: lambda: chart.pick(chart.value() + 1),
                Action.LAST_MOVE: partial(chart.pick, chart.maximum()),
                Action.UP_OR_DOWN: [partial(findings.step, -1), partial(findings.step, 1)],
            },
        )
        first = findings.cards[0].moment if findings.cards else None
        if first is not None and (first.seat in self._mine or not self._mine):
            self._show(first)
        else:
            self._show(self.moment)

    def _show_turn(self, move: int) -> None:
        self._show(self._moments.after_turn(move))

    def _show(self, moment: Moment) -> None:
        self.moment = moment
        self.heading.setText(moment.heading)
        self.story.setText(moment.story)
        self._show_on_map(moment)
        if self.chart is not None and self.findings is not None:
            self.chart.show_move(moment.move)
            self.findings.mark(moment)
            read_out(self, "\n".join((moment.heading, moment.story, self.chart.accessibleDescription())))

    def _show_on_map(self, moment: Moment) -> None:
        board, finding = self.board, moment.finding
        players = self._replay.steps[moment.move].views[None].players
        board.set_pieces(self._outcome.colors, players)
        board.highlight("moment", routes=moment.routes, cities=moment.cities)
        tickets = () if finding is None else finding.tickets
        board.plant_flags({ticket: flag for flag, ticket in enumerate(tickets)})
        given_up = () if finding is None or finding.instead_of is None else (finding.instead_of,)
        board.show_plan((), given_up)
        if finding is None:
            board.light((), (), ())
            return
        railway = self._outcome.map.board
        pairs: list[Ticket | Route] = [railway.tickets[each] for each in tickets]
        pairs += (railway.routes[each] for each in moment.routes)
        cities = [*moment.cities, *(end for pair in pairs for end in (pair.a, pair.b))]
        board.light(moment.routes, cities, [*players[finding.seat].routes, *given_up])
        board.reveal(cities)

    def _watch(self) -> None:
        self.replay_wanted.emit(self.moment.move)

    def _ask_to_play_on(self) -> None:
        self.play_on_wanted.emit(self.moment.play_from, self.moment.seat)


class _Story(Label):
    """It keeps room for the longest, so that the map stays still from turn to turn."""

    def __init__(self, longest: str) -> None:
        super().__init__(pixels=14, wrap=True)
        self._longest = longest
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        let_type_grow(self, 0.4)

    def heightForWidth(self, width: int) -> int:
        room = math.ceil(wrapped_height(self._longest, self.font(), width))
        return max(room, super().heightForWidth(width))


class _WaitingPanel(Panel):
    def __init__(self) -> None:
        super().__init__(paper=True)
        title = Label(tr("Going over the game…"), "heading", 20, tone="accent", centered=True)
        self._figure = Label(tone="soft", centered=True)
        self._bar = ProgressBar()
        self._bar.setFixedWidth(320)
        self.setLayout(column(None, title, row(None, self._bar, None), self._figure, None, spacing=12))

    def show_share(self, share: float) -> None:
        self._bar.show_share(share)
        self._figure.setText(percent_words(share))
