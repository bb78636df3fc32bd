"""The table view, fed from a record, with a transport bar."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from ttr_qt.engine import events
from ttr_qt.record.replay import Replay
from ttr_qt.ui.kit import Button, Label, read_out, row, theme
from ttr_qt.ui.kit.actions import Action, Deed, Keys, add_shortcuts
from ttr_qt.ui.kit.drawing import plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.kit.two_lines import TwoLines
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay.frames import Frames
from ttr_qt.ui.replay.transport import SignButton, Timeline
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.tabletop import Layout
from ttr_qt.ui.table.view import TableView

_PAUSE_MS, _STILL_MS = 350, 800
"""Between moves: once one has been shown, and when animations are off."""


class ReplayTable(TableView):
    leave = Signal()
    review_wanted = Signal()
    scores_wanted = Signal()
    luck_wanted = Signal()
    verdict_wanted = Signal()
    play_on_wanted = Signal(int, object)
    """From after a move, and for a seat or None."""

    def __init__(self, replay: Replay, review_title: str, preferences: Preferences, sounds: Sounds) -> None:
        frames = Frames(replay, None)
        first = frames.perspective(0, frames.close_up(0))
        super().__init__(replay.map, frames.scene(0), first, preferences, sounds)
        self.setAccessibleName(tr("Replay"))
        self._replay, self._frames = replay, frames
        self.index, self.playing = 0, False
        self._last = len(replay.steps) - 1
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._show(self.index + 1))
        self.playback.settled.connect(self._wait_and_play_on)
        self._add_viewpoints()
        self._add_transport(review_title)
        self.lay_out(Layout.REPLAY)
        self.watch_as(None)

    def go_to(self, index: int) -> None:
        self._set_playing(False)
        index = min(max(index, 0), self._last)
        if index != self.index:
            self._show(index)

    def watch_as(self, viewpoint: int | None) -> None:
        self._frames = Frames(self._replay, viewpoint)
        self._everyone.setChecked(viewpoint is None)
        for seat, rim in enumerate(self._rims):
            rim.watched = seat == viewpoint
            rim.update()
        self._show(self.index)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
        self.playback.catch_up()

    def _add_viewpoints(self) -> None:
        advice = TwoLines(tr("Pick a player to see only what they saw"), "body", 12, tone="soft")
        self._everyone = Button(tr("All hands open"), "quiet", pixels=13)
        self._everyone.setCheckable(True)
        self._everyone.clicked.connect(lambda: self.watch_as(None))
        leave = Button(tr("‹ Back"), "quiet", pixels=13)
        leave.setAccessibleName(tr("Leave the replay"))
        leave.clicked.connect(self.leave)
        self._play_on = Button(tr("Play on from here"), pixels=13, then=self._ask_to_play_on)
        self.buttons.setLayout(row(4, advice, self._everyone, self._play_on, leave, spacing=0))
        self._rims = [_Rim() for _ in self.players]
        for seat, rim in enumerate(self._rims):
            rim.explain(tr("Watch as {name}").format(name=self._replay.seats[seat].name))
            rim.clicked.connect(lambda _=False, seat=seat: self.watch_as(seat))
            self.players[seat].setLayout(row(rim))

    def _add_transport(self, review_title: str) -> None:
        deeds: dict[Action, Deed] = {
            Action.FIRST_MOVE: partial(self.go_to, 0),
            Action.PREVIOUS_MOVE: lambda: self.go_to(self.index - 1),
            Action.PLAY: self._toggle,
            Action.NEXT_MOVE: lambda: self.go_to(self.index + 1),
            Action.LAST_MOVE: partial(self.go_to, self._last),
        }
        self._signs = {action: SignButton(action, deed) for action, deed in deeds.items()}
        # A button would take these to move the focus.
        add_shortcuts(self, {step: deeds.pop(step) for step in (Action.PREVIOUS_MOVE, Action.NEXT_MOVE)})
        Keys(self, deeds | {Action.CANCEL: self.leave.emit}, lambda: [self.board])
        self.timeline = Timeline(self._replay)
        self.timeline.valueChanged.connect(self.go_to)
        self._counter = Label("", "label", 14, centered=True)
        self._counter.setMinimumWidth(132)
        line = row(*self._signs.values(), self.timeline, self._counter, spacing=2, margin=4)
        line.setStretchFactor(self.timeline, 1)
        review = Button(review_title, "primary", pixels=14, then=self.review_wanted.emit)
        scores = Button(tr("Final scores"), pixels=14)
        luck, verdict = Button(tr("Luck"), pixels=14), Button(tr("Was it fair?"), pixels=14)
        scores.clicked.connect(self.scores_wanted)
        luck.clicked.connect(self.luck_wanted)
        verdict.clicked.connect(self.verdict_wanted)
        line.addLayout(row(review, scores, luck, verdict, spacing=2))
        self.foot.setLayout(line)

    def _ask_to_play_on(self) -> None:
        self._set_playing(False)
        self.play_on_wanted.emit(self.index, self._frames.viewpoint)

    def _toggle(self) -> None:
        if not self.playing and self.index == self._last:
            self._show(0)
        self._set_playing(not self.playing)
        if self.playing:
            self._show(self.index + 1)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._timer.stop()
        self._signs[Action.PLAY].show_playing(playing)

    def _wait_and_play_on(self) -> None:
        if self.index == self._last:
            self._set_playing(False)
        elif self.playing:
            self._timer.start(self.preferences.duration(_PAUSE_MS) or _STILL_MS)

    def _show(self, index: int) -> None:
        """Only a single step forward is acted out."""
        frames, step, seat = self._frames, self._replay.steps[index], self._frames.close_up(index)
        self._timer.stop()
        if onward := index == self.index + 1:
            self.playback.cut_to(frames.perspective(self.index, seat), quietly=True)
        self.index, self.scene = index, frames.scene(index)
        self.toast.withdraw()
        self._play_on.setEnabled(index < self._last)
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(index)
        self._counter.setText(tr("Move {number} of {count}").format(number=index, count=self._last))
        color = None if step.seat is None else self._replay.seats[step.seat].color
        self.turn_bar.show_prompt("", " · ".join(frames.caption(index)), color)
        read_out(self.turn_bar)
        routes = [event.route for event in step.events if hasattr(event, "route")]
        cities = [event.city for event in step.events if isinstance(event, events.StationBuilt)]
        self.board.highlight("move", routes=routes, cities=cities)
        (self.playback.follow if onward else self.playback.cut_to)(frames.perspective(index, seat))


class _Rim(Pressable):
    """Lies over a player's panel, and shows whether the game is seen as that player saw it."""

    watched = False

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.watched or self.hasFocus() or self.underMouse():
            rim = theme.PAPER_LIGHT if self.hasFocus() else theme.BRASS
            plate(
                painter,
                rect.adjusted(1.5, 2, -1.5, -2),
                None,
                rim,
                radius=6,
                line=3.5 if self.watched else 1.5,
            )
