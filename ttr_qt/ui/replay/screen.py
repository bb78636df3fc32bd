"""A replay, with its final scores, luck and verdict a click away."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QTimer

from ttr_qt.record.audit import audit
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay.table import ReplayTable
from ttr_qt.ui.results.fairness import open_details
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.scores import FinalScores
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


class ReplayScreen(Pages):
    def __init__(self, game: Replayed, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self._game, self._preferences, self._sounds = game, preferences, sounds
        self.table = ReplayTable(game.replay, preferences, sounds)
        self.table.leave.connect(self.leave)
        self.table.scores_wanted.connect(lambda: self._show_scores(self.scores.summary.show_points))
        self.table.luck_wanted.connect(lambda: self._show_scores(self.scores.summary.show_luck))
        self.table.verdict_wanted.connect(self._show_verdict)
        self._show_board()

    @cached_property
    def scores(self) -> FinalScores:
        scores = FinalScores(self._game.outcome, self._preferences, self._sounds, tr("‹ Back to the replay"))
        scores.summary.show_audit(self._game.verdict, self._game.record, witnessed=False)
        scores.leave.connect(self._show_board)
        Keys(scores.summary, {Action.CANCEL: self._show_board})
        return scores

    def _show_board(self) -> None:
        self.turn_to(self.table)

    def _show_scores(self, show_chart: Callable[[], None]) -> None:
        def show() -> None:
            self.turn_to(self.scores)
            self.scores.show_result()
            show_chart()

        # They may only just have been made, and are as slow to show, so the window answers in between.
        QTimer.singleShot(1, self, show)

    def _show_verdict(self) -> None:
        open_details(self.table, self._game.outcome, self._game.verdict, witnessed=False)
