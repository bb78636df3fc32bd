"""A replay, with its final scores, luck and verdict a click away."""

from functools import cached_property

from ttr_qt.record.audit import audit
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.record.verdict import Verdict
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay.table import ReplayTable
from ttr_qt.ui.results.fairness import open_details
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.scores import FinalScores
from ttr_qt.ui.sound import Sounds


class ReplayScreen(Pages):
    """Raises `Failure`, with the reason, for a game that is unfinished or does not add up."""

    def __init__(self, record: Record, preferences: Preferences, sounds: Sounds) -> None:
        replay = Replay(record)
        super().__init__()
        self._record, self._map, self._preferences, self._sounds = record, replay.map, preferences, sounds
        self._outcome = Outcome.of_game(
            replay.map,
            [seat.name for seat in replay.seats],
            [seat.color for seat in replay.seats],
            replay.steps[-1].views[None],
            [event for step in replay.steps for event in step.events],
        )
        self.table = ReplayTable(replay, preferences, sounds)
        self.table.leave.connect(self.leave)
        self.table.scores_wanted.connect(self._show_scores)
        self.table.luck_wanted.connect(self._show_luck)
        self.table.verdict_wanted.connect(self._show_verdict)
        self._show_board()

    @cached_property
    def scores(self) -> FinalScores:
        scores = FinalScores(self._outcome, self._preferences, self._sounds, tr("‹ Back to the replay"))
        scores.summary.show_audit(self._verdict, self._record, witnessed=False)
        scores.leave.connect(self._show_board)
        Keys(scores.summary, {Action.CANCEL: self._show_board})
        return scores

    @cached_property
    def _verdict(self) -> Verdict:
        return audit(self._record, self._map)

    def _show_board(self) -> None:
        self.turn_to(self.table)

    def _show_scores(self) -> None:
        self.turn_to(self.scores)
        self.scores.show_result()
        self.scores.summary.show_points()

    def _show_luck(self) -> None:
        self._show_scores()
        self.scores.summary.show_luck()

    def _show_verdict(self) -> None:
        open_details(self.table, self._outcome, self._verdict, witnessed=False)
