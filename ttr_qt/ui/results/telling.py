"""The final scoring, told step by step on the map."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShortcut

from ttr_qt.ui.board.spotlight import SpotlitBoard
from ttr_qt.ui.kit import Label, theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import BUTTON_HEIGHT, GAP, Screen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.beats import Beat, Topic, beats_of, points_after
from ttr_qt.ui.results.outcome import Outcome, pieces_of
from ttr_qt.ui.results.stage import ROW, Stage, Standings
from ttr_qt.ui.sound import SoundName, Sounds

_SIDE = 336
_READING_MS = 2400
_AFTER_JOURNEY_MS = 400


class Telling(Screen):
    finished = Signal()

    def __init__(self, outcome: Outcome, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(tr("Final scoring"))
        self._outcome, self._preferences, self._sounds = outcome, preferences, sounds
        self.beats = beats_of(outcome)
        self.index = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)
        self._title = self.adopt(Label(tr("Final scoring"), tone="accent", elide=True), "display", 26)
        self.standings = Standings(self, outcome)
        self.stage = Stage(self, outcome, self.beats[0])
        self.back_button = self.button(tr("‹ Back"), self._back, "quiet")
        self.pause_button = self.button("", self._toggle, "quiet")
        self.next_button = self.button(tr("Next ›"), self._next, "primary")
        self.skip_button = self.button(tr("Skip"), self.finished.emit)
        self.skip_button.setAccessibleName(tr("Skip to the result"))
        keys = tr("Arrow keys step · {space} pauses · {escape} skips").format(
            space=Action.SKIP.key_name(), escape=Action.CANCEL.key_name()
        )
        self._keys = self.adopt(Label(keys, tone="soft", centered=True), size=13)
        self.back_button.setAccessibleName(tr("Previous step"))
        self.next_button.setAccessibleName(tr("Next step"))
        self.board = SpotlitBoard(outcome.map, preferences, self)
        QShortcut(Qt.Key.Key_Left, self, self._back, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        QShortcut(Qt.Key.Key_Right, self, self._next, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        QShortcut(
            Qt.Key.Key_Escape, self, self.finished.emit, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self._set_playing(False)

    def begin(self, seat: int | None = None) -> None:
        """From the start, or from this seat's tickets. With animations off it waits at each step."""
        self._set_playing(bool(self._preferences.speed))
        self.show_beat(next((index for index, beat in enumerate(self.beats) if beat.seat == seat), 0))

    def show_beat(self, index: int) -> None:
        self.index, beat, outcome = index, self.beats[index], self._outcome
        points, duration = points_after(self.beats[: index + 1], outcome), self._preferences.duration
        self.standings.show_points(points, beat, duration(700))
        self.stage.show_beat(beat, (index + 1) / len(self.beats), duration(450))
        self.board.finish_animations()
        self.board.set_pieces(outcome.colors, pieces_of(outcome.holdings), points)
        lost = any(gain < 0 for gain in beat.gains.values())
        self.board.highlight(
            "step", routes=beat.routes, cities=beat.cities, color=theme.ALERT if lost else None
        )
        own = () if beat.seat is None else outcome.holdings[beat.seat].routes
        self.board.light(beat.routes, beat.cities, own)
        self.board.reveal(beat.cities)
        journey = 0
        if beat.seat is not None and beat.topic in (Topic.TICKET, Topic.PATH):
            journey = self.board.run_journey(beat.routes, outcome.colors[beat.seat])
        self._sounds.play("refuse" if lost else _sound(beat))
        if self._playing:
            self._timer.start(max(self._reading_time(), journey + duration(_AFTER_JOURNEY_MS)))

    def arrange(self, width: float, height: float) -> None:
        place, left = self.scale.place, width - _SIDE - GAP
        place(self.board, 0, 0, left - GAP, height)
        skip = self.line_up([self.skip_button], width - GAP + 2, 7, leftward=True)
        place(self._title, left + 2, 6, skip - left, 44)
        rows = ROW * len(self._outcome.names)
        place(self.standings, left, 54, _SIDE, rows)
        # No button lies where Play Again is about to be, so a click too many is harmless.
        controls = height - GAP - 2 * BUTTON_HEIGHT
        place(self.stage, left, 58 + rows, _SIDE, controls - 64 - rows)
        for index, button in enumerate((self.back_button, self.pause_button, self.next_button)):
            place(button, left + index * _SIDE / 3, controls, _SIDE / 3, BUTTON_HEIGHT)
        place(self._keys, left, controls + BUTTON_HEIGHT, _SIDE, BUTTON_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._next()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
        self.board.finish_animations()

    def _reading_time(self) -> int:
        return self._preferences.duration(_READING_MS) or _READING_MS

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._timer.stop()
        self.pause_button.setText(tr("Pause") if playing else tr("Play"))

    def _toggle(self) -> None:
        self._set_playing(not self._playing)
        if self._playing:
            self._next()

    def _back(self) -> None:
        self._set_playing(False)
        self.show_beat(max(0, self.index - 1))

    def _next(self) -> None:
        if self.index + 1 < len(self.beats):
            self.show_beat(self.index + 1)
        else:
            self.finished.emit()


def _sound(beat: Beat) -> SoundName:
    if beat.topic in (Topic.LOAN, Topic.STATIONS):
        return "station"
    if beat.topic is Topic.EXPRESS:
        return "journey"
    return "ticket" if beat.topic is Topic.TICKET else "claim"
