"""The replay's buttons and its line of moves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from ttr_qt.engine import events
from ttr_qt.record.replay import Replay
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.easel import Easel
from ttr_qt.ui.kit import Button, plain_tooltip, theme
from ttr_qt.ui.kit.actions import Action, Deed
from ttr_qt.ui.kit.drawing import grown, plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import scale_of

_SIGNS = {
    Action.FIRST_MOVE: "M 7 -7 L -4 0 7 7 Z M -4 -7 L -7 -7 -7 7 -4 7 Z",
    Action.PREVIOUS_MOVE: "M 5 -8 L -5 0 5 8 5 4 0 0 5 -4 Z",
    Action.PLAY: "M -6 -9 L 9 0 -6 9 Z",
    Action.NEXT_MOVE: "M -5 -8 L 5 0 -5 8 -5 4 0 0 -5 -4 Z",
    Action.LAST_MOVE: "M -7 -7 L 4 0 -7 7 Z M 4 -7 L 7 -7 7 7 4 7 Z",
}
_PAUSE = "M -7 -8 L -2 -8 -2 8 -7 8 Z M 2 -8 L 7 -8 7 8 2 8 Z"
_INSET = 12


class SignButton(Button):
    """Bears a sign, since not every font has these."""

    def __init__(self, action: Action, deed: Deed) -> None:
        super().__init__("", "primary" if action is Action.PLAY else "normal", pixels=16, then=deed)
        self._action = action
        self.setFixedWidth(46)
        self.show_playing(False)

    def show_playing(self, playing: bool) -> None:
        self._sign = _PAUSE if playing else _SIGNS[self._action]
        self.setAccessibleName(tr("Pause") if playing else self._action.label)
        self.setToolTip(plain_tooltip(self._action.tip(self.accessibleName())))
        self.update()

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        painter.translate(face.center())
        painter.scale(face.height() / 38, face.height() / 38)
        Easel(painter).shape(self._sign, ink, ink)


class Timeline(QSlider):
    """A track with a post for each claimed route, taller for a longer one. A click goes straight there."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMinimumHeight(40)
        self._claims = [
            (index, replay.seats[event.seat].color, replay.map.board.routes[event.route].length)
            for index, step in enumerate(replay.steps)
            for event in step.events
            if isinstance(event, events.RouteClaimed)
        ]
        self.setRange(0, len(replay.steps) - 1)
        self.setAccessibleName(tr("Move"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            inset = scale_of(self).pixels(_INSET)
            self.setValue(round((event.position().x() - inset) / (self.width() - 2 * inset) * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            track = QRectF(_INSET, rect.bottom() - 15, rect.width() - 2 * _INSET, 6)
            pitch = track.width() / self.maximum()
            for index, color, length in self._claims:
                height = 5 + 2.4 * min(length, 8)
                post = QRectF(track.left() + index * pitch - 1.7, track.top() - height - 1, 3.4, height)
                plate(
                    painter,
                    post,
                    player_color(color),
                    theme.faded(theme.ON_PANEL, 0.55),
                    radius=1,
                    line=0.6,
                )
            reached = self.value() * pitch
            plate(painter, track, theme.PANEL_LIGHT, radius=3)
            plate(painter, QRectF(track.left(), track.top(), reached, 6), theme.BRASS, radius=3)
            knob = QRectF(track.left() + reached - 8, track.center().y() - 8, 16, 16)
            plate(painter, knob, theme.BRASS_LIGHT, theme.INK, radius=8)
            if self.hasFocus():
                plate(painter, grown(knob, 2.5), None, theme.PAPER_LIGHT, radius=10.5, line=2)
