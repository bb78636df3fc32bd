"""The final scores of the table that this computer sits at."""

from PySide6.QtCore import Signal

from ttr_qt.table.state import Finished
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.fairness import passed
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.scores import FinalScores
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.words import tr


class ResultsScreen(FinalScores):
    play_again = Signal()
    replay = Signal()
    save_as = Signal()

    def __init__(self, state: Finished, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(_outcome(state), preferences, sounds, tr("Leave the table"))
        self.save_button = self.summary.add_action(tr("Save as…"), self.save_as.emit)
        self.replay_button = self.summary.add_action(tr("Watch replay"), self.replay.emit)
        self.again_button = self.summary.add_action(tr("Play Again"), self.play_again.emit, "primary")
        self.again_button.setHidden(not state.hosting)
        self.show_state(state)
        self.begin()

    def show_state(self, state: Finished) -> None:
        """The verdict and the record may come a moment after the result."""
        self.summary.show_audit(state.verdict, state.record)
        self.save_button.setEnabled(state.record is not None)
        self.replay_button.setEnabled(state.record is not None and passed(state.verdict))
        self.again_button.setEnabled(state.ending is None)
        if state.ending is not None:
            self.summary.note.setText(tr("The table has closed"))
        elif not state.online:
            self.summary.note.setText(tr("The host has left"))
        elif not state.hosting:
            self.summary.note.setText(tr("The host decides whether you play again"))


def _outcome(state: Finished) -> Outcome:
    seen, places = next(iter(state.perspectives.values())), state.room.places
    names, colors = [place.name for place in places], [place.color for place in places]
    return Outcome.of_game(state.map, names, colors, seen.view, seen.history)
