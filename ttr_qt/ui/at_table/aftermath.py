"""A table's results, the chat beneath them, and the ways on: a rematch, the replay and the review."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from ttr_qt.table.state import Finished
from ttr_qt.ui.at_table.ending import Ending
from ttr_qt.ui.cast.climb import Climb
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.guide.beginning import is_guided
from ttr_qt.ui.guide.send_off import send_off
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import worded
from ttr_qt.ui.lobby.chat import ChatStrip
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import Replayed, ReplayScreen
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.starting.busy import Busy
from ttr_qt.ui.switching import retire
from ttr_qt.ui.table.chat import said
from ttr_qt.ui.visit import Visit


class Aftermath(QObject):
    """It serves one game after another, so the chat keeps its lines."""

    real_game_requested = Signal()
    challenged = Signal(object, str)
    replay_opened = Signal(object)
    """With a `ReplayScreen`, to be laid in the place of the results."""
    failed = Signal(str)

    def __init__(
        self, screen: QWidget, visit: Visit, ending: Ending, preferences: Preferences, sounds: Sounds
    ) -> None:
        super().__init__(screen)
        self._screen, self._visit, self._ending = screen, visit, ending
        self._preferences, self._sounds = preferences, sounds
        self._speaker: int | None = None
        self.chat = ChatStrip()
        self.chat.entry.said.connect(self._say)

    def take_over_chat(self, game: GameScreen) -> None:
        self._speaker = game.interaction.speaker
        self.chat.entry.setText(game.chat.entry.text())

    def make_results(self, state: Finished) -> ResultsScreen:
        results = ResultsScreen(state, self._preferences, self._sounds)
        if is_guided(state):
            send_off(results, state, nods=bool(self._preferences.speed))
            results.play_again.connect(self.real_game_requested)
        else:
            results.play_again.connect(lambda: self._visit.as_host(lambda host: host.rematch()))
            results.summary.above_all.addWidget(Climb(self.challenged.emit))
        results.rematch_wanted.connect(self._ask_for_rematch)
        results.replay.connect(lambda: self._open_replay(results, review=False))
        results.review.connect(lambda: self._open_replay(results, review=True))
        return results

    def fill(self, results: ResultsScreen, state: Finished, *, on_tv: bool) -> None:
        results.show_state(state, table_moved_on=self._ending.left_behind)
        for climb in results.findChildren(Climb):
            climb.show_state(state)
        if self.chat.lines.show_lines(said(state)):
            self._sounds.play("chat")
        results.show_on_tv(on_tv)
        self.chat.setVisible(not on_tv and (not state.hosting or state.invitation is not None))

    def is_eager(self, results: ResultsScreen) -> bool:
        """Whether the player asked for a rematch, and is doing nothing but wait for it."""
        questions = (each for kind in (Sheet, QFileDialog) for each in self._screen.findChildren(kind))
        return (
            results.asked
            and results.summary.isVisible()
            and not self.chat.entry.text()
            and not any(each.isVisible() for each in questions)
        )

    def _say(self, text: str) -> None:
        answer = self._visit.session.say(text, self._speaker)
        self._visit.expect(answer)
        when_answered(answer, self, failed=lambda _: self.chat.entry.put_back(text))

    def _ask_for_rematch(self, on: bool) -> None:
        if (guest := self._visit.guest) is not None:
            self._visit.expect(guest.ask_for_rematch(on))

    def _open_replay(self, results: ResultsScreen, *, review: bool) -> None:
        """The results come back as they were left."""
        if (state := self._ending.state) is None or state.record is None:
            return

        def show(game: Replayed) -> None:
            replay = ReplayScreen(game, self._preferences, self._sounds, state.mine, review=review)
            self.replay_opened.emit(replay)
            results.hide()
            replay.show()
            results.destroyed.connect(replay.deleteLater)
            for step in (lambda: retire(replay), results.show, results.setFocus):
                replay.leave.connect(step)
            replay.setFocus()

        Busy(results).read(partial(Replayed, state.record), show, lambda why: self.failed.emit(worded(why)))
