"""The final scores of the table that this computer sits at."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal

from ttr_qt.table.evening import Standing
from ttr_qt.table.state import Finished
from ttr_qt.ui.gaps import passed
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.scores import FinalScores
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.words import figure


class ResultsScreen(FinalScores):
    play_again = Signal()
    rematch_wanted = Signal(bool)
    move_on = Signal()
    replay = Signal()
    review = Signal()
    save_copy = Signal()

    def __init__(self, state: Finished, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(_outcome(state), preferences, sounds, tr("Leave the table"))
        add = self.summary.add_action
        self.asked = False
        """Whether this computer's player has asked for a rematch."""
        self.review_button = self.summary.offer_review(state.mine, self.review.emit)
        self.save_button = add(tr("Save a copy…"), self.save_copy.emit)
        self.replay_button = add(tr("Watch replay"), self.replay.emit)
        self.again_button = add(tr("Play Again"), self.play_again.emit, "primary")
        self.ask_button = add("", lambda: self.rematch_wanted.emit(not self.asked), "primary")
        self.onward_button = add(tr("On to the next game"), self.move_on.emit, "primary")
        self.show_state(state)
        self.begin()

    def show_state(self, state: Finished, *, table_moved_on: bool = False) -> None:
        """The verdict and the record may come a moment after the result."""
        summary = self.summary
        summary.show_audit(state.verdict, state.record)
        self.asked = any(seat in state.evening.rematch for seat in state.mine)
        self.save_button.setEnabled(state.record is not None)
        for button in (self.replay_button, self.review_button):
            button.setEnabled(state.record is not None and passed(state.verdict))
        self.again_button.setVisible(state.hosting)
        self.ask_button.setVisible(
            not state.hosting and bool(state.mine) and state.online and not table_moved_on
        )
        self.ask_button.setText(tr("No rematch after all") if self.asked else tr("Ask for a rematch"))
        self.ask_button.set_kind("normal" if self.asked else "primary")
        self.onward_button.setVisible(table_moved_on)
        summary.note.setText("" if table_moved_on else _note(state))
        summary.series.setText(_series_line(state.evening.series))
        summary.series.setVisible(bool(summary.series.text()))

    def show_on_tv(self, on: bool) -> None:
        """With nothing to click."""
        if on != self.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, on)
            for control in (*self.summary.controls, *self.walkthrough.controls):
                control.setHidden(on)


def _series_line(series: Sequence[Standing]) -> str:
    """Nothing after the first game, whose result says it all."""
    games = max((each.games for each in series), default=0)
    if games < 2:
        return ""
    standings = (
        tr("{name} {wins} ({points})").format(
            name=each.name,
            wins=tr("%n [win|wins]", n=each.wins),
            points=tr("{count} pts").format(count=figure(each.points)),
        )
        for each in series
    )
    return tr("The series: {standings}").format(standings=" · ".join(standings))


def _note(state: Finished) -> str:
    if state.ending is not None:
        return tr("The table has closed")
    if not state.online:
        return tr("The host has left")
    if asking := [state.room.places[seat].name for seat in state.evening.rematch]:
        return tr("{names} [wants|want] a rematch", n=len(asking)).format(names=listed(asking))
    return "" if state.hosting else tr("The host decides on a rematch")


def _outcome(state: Finished) -> Outcome:
    seen, places = state.any_perspective, state.room.places
    names, colors = [place.name for place in places], [place.color for place in places]
    return Outcome.of_game(state.map, names, colors, seen.view, seen.history)
