"""The board of a replay, and its controls."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent

from ttr_qt.engine import events
from ttr_qt.engine.journeys import TicketStatus, path_along, ticket_status, usable_routes
from ttr_qt.record.replay import Replay
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import Label, read_out
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scaled import BUTTON_HEIGHT, GAP, Scaled
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import transport
from ttr_qt.ui.replay.frames import frame_of
from ttr_qt.ui.replay.panels import Headline, SeatCard
from ttr_qt.ui.results.rack import Rack
from ttr_qt.ui.sound import Sounds

_SIDE = 340
_HEAD = 62
_SEAT = 74
_STEP_MS = 800


class Projector(Scaled):
    leave = Signal()
    scores_wanted = Signal()
    luck_wanted = Signal()
    verdict_wanted = Signal()

    def __init__(self, replay: Replay, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(tr("Replay"))
        self._replay, self._preferences, self._sounds = replay, preferences, sounds
        self._colors = [seat.color for seat in replay.seats]
        self.index = 0
        self.viewpoint: int | None = None
        self.frame = frame_of(replay, 0, None)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.headline = Headline(self, replay.seats, self.frame)
        self.leave_button = self.button(tr("‹ Back"), self.leave.emit, "quiet")
        self.leave_button.setAccessibleName(tr("Leave the replay"))
        self._add_transport()
        self.scores_button = self.button(tr("Final scores"), self.scores_wanted.emit, "primary", 14)
        self.luck_button = self.button(tr("Luck"), self.luck_wanted.emit, size=14)
        self.verdict_button = self.button(tr("Was it fair?"), self.verdict_wanted.emit, size=14)
        self._advice = self.adopt(
            Label(tr("Pick a player to see only what they saw"), tone="soft", wrap=True), size=13
        )
        self.open_button = self.button(tr("All hands open"), lambda: self.watch_as(None), "quiet", 14)
        self.open_button.setCheckable(True)
        self.seats = [SeatCard(self, index, seat, self.frame) for index, seat in enumerate(replay.seats)]
        for index, card in enumerate(self.seats):
            card.clicked.connect(lambda _=False, index=index: self.watch_as(index))
        self._rack_title = self.adopt(Label(tone="accent", elide=True), "label", 14)
        self.board = BoardView(replay.map, preferences, self)
        self.rack = Rack(self)
        self.rack.pointed.connect(self._point_at)
        self.on_key(Qt.Key.Key_Escape, self.leave.emit)
        self._show(0)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def go_to(self, index: int) -> None:
        self._pause()
        index = min(max(index, 0), self.timeline.maximum())
        if index != self.index:
            self._show(index)

    def watch_as(self, seat: int | None) -> None:
        self.viewpoint = seat
        self._show(self.index)

    def arrange(self, width: float, height: float) -> None:
        place, left, foot = self.ruler.place, width - _SIDE - GAP, height - BUTTON_HEIGHT - 6
        start = self.line_up([self.leave_button], GAP - 2, (_HEAD - BUTTON_HEIGHT) / 2)
        place(self.headline, start + 6, 0, width - start - 6 - GAP, _HEAD)
        place(self.board, 0, _HEAD, left - GAP, foot - _HEAD - 6)
        place(self._advice, left + 2, _HEAD - 2, _SIDE - 160, 38)
        place(self.open_button, left + _SIDE - 148, _HEAD - 2, 150, 38)
        for index, card in enumerate(self.seats):
            place(card, left, _HEAD + 38 + index * _SEAT, _SIDE, _SEAT - 1)
        below = _HEAD + 40 + len(self.seats) * _SEAT
        place(self._rack_title, left + 2, below, _SIDE - 4, 22)
        place(self.rack, left + 1, below + 25, _SIDE - 2, foot - below - 30)
        for index, sign in enumerate(self._transport):
            place(sign, GAP - 2 + index * 48, foot, 48, BUTTON_HEIGHT)
        place(self.timeline, 256, foot, left - 256 - 140, BUTTON_HEIGHT)
        place(self._counter, left - 140, foot, 132, BUTTON_HEIGHT)
        for button, x, wide in (
            (self.scores_button, 0, 132),
            (self.luck_button, 132, 80),
            (self.verdict_button, 212, 132),
        ):
            place(button, left - 2 + x, foot, wide, BUTTON_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _add_transport(self) -> None:
        last = len(self._replay.steps) - 1
        self._transport = []
        for sign, name, key, then in (
            (transport.START, tr("To the deal"), Qt.Key.Key_Home, lambda: self.go_to(0)),
            (transport.BACK, tr("Previous move"), Qt.Key.Key_Left, lambda: self.go_to(self.index - 1)),
            (transport.PLAY, tr("Play"), Qt.Key.Key_P, self._toggle),
            (transport.FORWARD, tr("Next move"), Qt.Key.Key_Right, lambda: self.go_to(self.index + 1)),
            (transport.END, tr("To the end"), Qt.Key.Key_End, lambda: self.go_to(last)),
        ):
            button = self.adopt(transport.SignButton(sign, name))
            button.clicked.connect(then)
            self.on_key(key, then)
            self._transport.append(button)
        self._play_button = self._transport[2]
        self._play_button.set_kind("primary")
        self.timeline = transport.Timeline(self, self._replay)
        self.timeline.valueChanged.connect(self.go_to)
        self._counter = self.adopt(Label(centered=True), "label", 14)

    def _toggle(self) -> None:
        if self.playing:
            self._pause()
            return
        if self.index == self.timeline.maximum():
            self._show(0)
        self._play_button.set_sign(transport.PAUSE, tr("Pause"))
        self._play_on()

    def _pause(self) -> None:
        self._timer.stop()
        self._play_button.set_sign(transport.PLAY, tr("Play"))

    def _play_on(self) -> None:
        motion = self._show(self.index + 1)
        if self.index == self.timeline.maximum():
            self._pause()
        else:
            self._timer.start(max(motion, self._preferences.duration(_STEP_MS) or _STEP_MS))

    def _show(self, index: int) -> int:
        """Returns how long its motion lasts. Only a single step forward has any."""
        onward, self.index = index == self.index + 1, index
        frame = self.frame = frame_of(self._replay, index, self.viewpoint)
        self.timeline.blockSignals(True)
        self.timeline.setValue(index)
        self.timeline.blockSignals(False)
        self._counter.setText(
            tr("Move {number} of {count}").format(number=index, count=self.timeline.maximum())
        )
        self.headline.show_frame(frame)
        read_out(self.headline, self.headline.accessibleName())
        self.open_button.setChecked(self.viewpoint is None)
        for seat, card in enumerate(self.seats):
            card.show_frame(frame, watching=seat == self.viewpoint)
        self._lay_out_tickets()
        self.board.finish_animations()
        self.board.set_pieces(self._colors, frame.table.players)
        routes = [event.route for event in frame.events if hasattr(event, "route")]
        cities = [event.city for event in frame.events if isinstance(event, events.StationBuilt)]
        self.board.highlight("move", routes=routes, cities=cities)
        return self._act() if onward else 0

    def _act(self) -> int:
        motion = 0
        for event in self.frame.events:
            match event:
                case events.RouteClaimed(seat, route):
                    self._sounds.play("claim")
                    motion = self.board.roll_train(route, self._colors[seat])
                case events.StationBuilt(seat, city):
                    self._sounds.play("station")
                    motion = self.board.raise_station(city, self._colors[seat])
                case events.CardTaken() | events.CardDrawn():
                    self._sounds.play("card")
                case events.TunnelFlipped():
                    self._sounds.play("tunnel")
                case events.TicketsDrawn():
                    self._sounds.play("ticket")
        return motion

    def _lay_out_tickets(self) -> None:
        view = self.frame.close_up
        assert view.seat is not None
        title = tr("{name} is choosing from") if view.offer else tr("{name}’s tickets")
        self._rack_title.setText(title.format(name=self._replay.seats[view.seat].name))
        tickets = view.offer or view.tickets
        finished = (TicketStatus.DONE, TicketStatus.DONE_BY_STATION)
        done = [ticket for ticket in tickets if ticket_status(view, ticket) in finished]
        self.rack.show_tickets(self._replay.map, tickets, done, tr("Waiting for the others to choose"))

    def _point_at(self, index: int | None) -> None:
        if index is None:
            self.board.clear_highlight("ticket")
            return
        view = self.frame.close_up
        ticket, path = view.board.tickets[index], path_along(view.board, usable_routes(view), index)
        self.board.highlight("ticket", routes=path or (), cities=(ticket.a, ticket.b))
