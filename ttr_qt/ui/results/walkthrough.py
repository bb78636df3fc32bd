"""The final scoring, told step by step on the map."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.board.spotlight import SpotlitBoard
from ttr_qt.ui.kit import Button, Label, column, plain_tooltip, row, theme
from ttr_qt.ui.kit.actions import Action, Keys, add_shortcuts
from ttr_qt.ui.kit.buttons import action_button
from ttr_qt.ui.kit.drawing import width_at
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import Outcome, pieces_of
from ttr_qt.ui.results.standings import Standings
from ttr_qt.ui.results.step_card import StepCard
from ttr_qt.ui.results.steps import ScoringStep, Topic, points_after, scoring_steps
from ttr_qt.ui.sound import SoundName, Sounds

_SIDE = 356
_READING_MS = 2400
_AFTER_JOURNEY_MS = 400


class Walkthrough(Screen):
    finished = Signal()

    def __init__(self, outcome: Outcome, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(tr("Final scoring"))
        self._outcome, self._preferences, self._sounds = outcome, preferences, sounds
        self.steps = scoring_steps(outcome)
        self.index = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)
        self.standings = Standings(outcome)
        self.card = StepCard(outcome, self.steps[0])
        self.board = SpotlitBoard(outcome.map, preferences, self)
        self.above_board = column()
        self.setLayout(row(column(self.above_board, self.board, spacing=0), self._side(), spacing=0))
        # Space and Enter stay with a button that has the focus, but the arrows do not.
        add_shortcuts(self, {Action.PREVIOUS_STEP: self._back, Action.NEXT_STEP: self._next})
        Keys(
            self,
            {
                Action.PAUSE_SCORING: self._toggle,
                Action.CONFIRM: self._next,
                Action.SKIP_SCORING: self.finished.emit,
            },
        )
        self._set_playing(False)

    def begin(self, seat: int | None = None) -> None:
        """From the start, or from this seat's tickets. With animations off it waits at each step."""
        self._set_playing(bool(self._preferences.speed))
        self.show_step(next((index for index, step in enumerate(self.steps) if step.seat == seat), 0))

    def show_step(self, index: int) -> None:
        self.index, step, outcome = index, self.steps[index], self._outcome
        points, duration = points_after(self.steps[: index + 1], outcome), self._preferences.duration
        self.standings.show_points(points, step, duration(700))
        self.card.show_step(step, (index + 1) / len(self.steps), duration(450))
        self.board.finish_animations()
        self.board.set_pieces(outcome.colors, pieces_of(outcome.holdings), points)
        lost = any(gain < 0 for gain in step.gains.values())
        self.board.highlight(
            "step", routes=step.routes, cities=step.cities, color=theme.ALERT if lost else None
        )
        own = () if step.seat is None else outcome.holdings[step.seat].routes
        self.board.light(step.routes, step.cities, own)
        self.board.reveal(step.cities)
        journey = 0
        if step.seat is not None and step.topic in (Topic.TICKET, Topic.PATH):
            journey = self.board.run_journey(step.routes, outcome.colors[step.seat])
        self._sounds.play("refuse" if lost else _sound(step))
        if self._playing:
            self._timer.start(max(self._reading_time(), journey + duration(_AFTER_JOURNEY_MS)))

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
        self.board.finish_animations()

    def _side(self) -> QWidget:
        skip = action_button(Action.SKIP_SCORING, self.finished.emit, pixels=16)
        skip.setAccessibleName(tr("Skip to the result"))
        name, room = self.accessibleName(), _SIDE - 30 - skip.sizeHint().width()
        size = next((size for size in range(26, 18, -1) if width_at(name, "display", size) <= room), 18)
        title = Label(name, "display", size, tone="accent", elide=True)
        head = row(title, skip)
        head.setStretchFactor(title, 1)
        back = action_button(Action.PREVIOUS_STEP, self._back, "quiet", pixels=16)
        back.setAccessibleName(tr("Previous step"))
        self._pause = Button(kind="quiet", pixels=16, then=self._toggle)
        onward = action_button(Action.NEXT_STEP, self._next, "primary", pixels=16)
        onward.setAccessibleName(tr("Next step"))
        steps = row(spacing=0)
        for button in (back, self._pause, onward):
            steps.addWidget(button, 1)
        words = tr("Arrow keys step · {space} pauses · {escape} skips").format(
            space=Action.PAUSE_SCORING.key_name(), escape=Action.SKIP_SCORING.key_name()
        )
        keys = Label(words, pixels=13, tone="soft", centered=True, wrap=True)
        # No button lies where Play Again is about to be, so a click too many is harmless.
        keys.setFixedHeight(38)
        self.controls = skip, back, self._pause, onward, keys
        parts = column(head, self.standings, self.card, steps, keys, spacing=5)
        parts.setContentsMargins(10, 8, 10, 8)
        parts.setStretchFactor(self.card, 1)
        side = QWidget(self)
        side.setLayout(parts)
        side.setFixedWidth(_SIDE)
        QWidget.setTabOrder(onward, self.board)
        return side

    def _reading_time(self) -> int:
        return self._preferences.duration(_READING_MS) or _READING_MS

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._timer.stop()
        self._pause.setText(tr("Pause") if playing else tr("Play"))
        self._pause.setToolTip(plain_tooltip(Action.PAUSE_SCORING.tip(self._pause.text())))

    def _toggle(self) -> None:
        self._set_playing(not self._playing)
        if self._playing:
            self._next()

    def _back(self) -> None:
        self._set_playing(False)
        self.show_step(max(0, self.index - 1))

    def _next(self) -> None:
        if self.index + 1 < len(self.steps):
            self.show_step(self.index + 1)
        else:
            self.finished.emit()


def _sound(step: ScoringStep) -> SoundName:
    if step.topic in (Topic.LOAN, Topic.STATIONS):
        return "station"
    if step.topic in (Topic.EXPRESS, Topic.GLOBETROTTER):
        return "journey"
    return "ticket" if step.topic is Topic.TICKET else "claim"
