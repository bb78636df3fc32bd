"""A replay, with its review, final scores, luck and verdict a click away."""

from collections.abc import Callable, Collection
from functools import cached_property

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Rules
from ttr_qt.record.audit import audit
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay.play_on import PlayOn
from ttr_qt.ui.replay.table import ReplayTable
from ttr_qt.ui.results.fairness import open_details
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.scores import FinalScores
from ttr_qt.ui.review.screen import ReviewScreen
from ttr_qt.ui.sound import Sounds


class Replayed:
    """All the slow sums, for an errand. Raises `Failure` for a game that is unfinished or does not add up."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.replay = replay = Replay(record)
        self.verdict = audit(record, replay.map)
        self.outcome = Outcome.of_game(
            replay.map,
            [seat.name for seat in replay.seats],
            [seat.color for seat in replay.seats],
            replay.steps[-1].views[None],
            [event for step in replay.steps for event in step.events],
        )

    def seats_of(self, name: str) -> list[int]:
        return [seat for seat, each in enumerate(self.replay.seats) if each.name == name and not each.bot]


class ReplayScreen(Pages):
    """Back retraces the way through its pages, and from the first one leaves.

    `mine` are the reader's seats: if not given, the one that bears their name. With `review`, it opens on
    the review, over a table's own scores.
    """

    play_on = Signal(object)
    """With the errand that writes the save of a new game, and gives its path."""

    def __init__(
        self,
        game: Replayed,
        preferences: Preferences,
        sounds: Sounds,
        mine: Collection[int] | None = None,
        *,
        review: bool = False,
    ) -> None:
        super().__init__()
        self._game, self._preferences, self._sounds = game, preferences, sounds
        self._mine = game.seats_of(preferences.settings.name) if mine is None else mine
        self._way: list[QWidget] = []
        self._go(self.review if review else self.table)

    def rules_in_force(self) -> tuple[Map, Rules]:
        return self._game.replay.map, self._game.replay.steps[0].views[None].rules

    @cached_property
    def table(self) -> ReplayTable:
        title = self._game.outcome.review_title(self._mine)
        table = ReplayTable(self._game.replay, title, self._preferences, self._sounds)
        table.leave.connect(self._go_back)
        table.review_wanted.connect(self._show_review)
        table.scores_wanted.connect(self._show_points)
        table.luck_wanted.connect(lambda: self._show_scores(self.scores.summary.show_luck))
        table.verdict_wanted.connect(self._show_verdict)
        table.play_on_wanted.connect(self._play_on)
        return table

    @cached_property
    def review(self) -> ReviewScreen:
        game = self._game
        review = ReviewScreen(game.record, game.replay, game.outcome, self._mine, self._preferences)
        review.back.connect(self._go_back)
        review.scores_wanted.connect(self._show_points)
        review.replay_wanted.connect(self._show_move)
        review.play_on_wanted.connect(self._play_on)
        return review

    @cached_property
    def scores(self) -> FinalScores:
        scores = FinalScores(self._game.outcome, self._preferences, self._sounds, "")
        scores.summary.show_audit(self._game.verdict, self._game.record, witnessed=False)
        scores.summary.offer_review(self._mine, self._show_review)
        scores.leave.connect(self._go_back)
        Keys(scores.summary, {Action.CANCEL: self._go_back})
        return scores

    def _go(self, page: QWidget) -> None:
        if page in self._way:
            del self._way[self._way.index(page) :]
        before = self._way[-1] if self._way else None
        self._way.append(page)
        if isinstance(before, ReplayTable):
            back = tr("‹ Back to the replay")
        else:
            back = (
                tr("‹ Back to the review") if isinstance(before, ReviewScreen) else tr("‹ Back to the scores")
            )
        if isinstance(page, ReviewScreen):
            page.back_button.setText(back)
            page.scores_button.setVisible(isinstance(before, ReplayTable))
        elif isinstance(page, FinalScores):
            page.summary.leave_button.setText(back)
        self.turn_to(page)

    def _go_back(self) -> None:
        if len(self._way) > 1:
            self._go(self._way[-2])
        else:
            self.leave.emit()

    def _go_in_a_moment(self, page: QWidget, then: Callable[[], object] = lambda: None) -> None:
        def show() -> None:
            self._go(page)
            then()

        # It may only just have been made, and is as slow to show, so the window answers in between.
        QTimer.singleShot(1, self, show)

    def _show_review(self) -> None:
        self._go_in_a_moment(self.review)

    def _show_move(self, move: int) -> None:
        self._go_in_a_moment(self.table, lambda: self.table.go_to(move))

    def _show_points(self) -> None:
        self._show_scores(self.scores.summary.show_points)

    def _show_scores(self, show_chart: Callable[[], None]) -> None:
        def show() -> None:
            self.scores.show_result()
            show_chart()

        self._go_in_a_moment(self.scores, show)

    def _show_verdict(self) -> None:
        open_details(self.table, self._game.outcome, self._game.verdict, witnessed=False)

    def _play_on(self, move: int, seat: int | None) -> None:
        seat = next(iter(self._mine), None) if seat is None else seat
        game, settings = self._game, self._preferences.settings
        PlayOn(self, settings, game.record, game.replay, move, seat, self.play_on.emit).open()
