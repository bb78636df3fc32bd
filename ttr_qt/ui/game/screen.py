"""The playing screen as the window sees it, and what each click and key means."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ttr_qt.engine import DrawBlind, DrawFaceUp, Pass
from ttr_qt.play.session import Session
from ttr_qt.table.state import InGame
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.ui.game.coach import Coach
from ttr_qt.ui.game.leaflets import keys_leaflet, seal_leaflet
from ttr_qt.ui.game.presenter import Presenter
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import notice_words

_Key = Qt.Key
_PANS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_COMMANDING = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class GameScreen(QWidget):
    finished = Signal()
    """The game is over, and its last move has been shown."""
    menu_requested = Signal()
    table_requested = Signal()
    rules_requested = Signal()

    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        sounds: Sounds,
        parent: QWidget | None = None,
        *,
        guided: bool = False,
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.presenter: Presenter | None = None
        """None until the first state of a game arrives."""
        self.coach: Coach | None = None
        self._preferences = preferences
        self._sounds = sounds
        self._guided = guided
        self._commands: dict[int, Callable[[], object]] = {}
        self.setAccessibleName(tr("Game"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_state(self, state: InGame) -> None:
        presenter = self.presenter
        if presenter is None or (presenter.state.game_id, presenter.state.map) != (state.game_id, state.map):
            presenter = self._sit_down(state)
        presenter.show_state(state)

    def show_notice(self, notice: Notice) -> None:
        if self.presenter is None:
            return
        controls = self.presenter.controls
        if notice.trouble is Trouble.BOT_FAULT:
            self.presenter.desk.announce(notice_words(notice))
        else:
            controls.refuse(notice_words(notice))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.presenter:
            self.presenter.desk.setGeometry(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.presenter is None or event.modifiers() & _COMMANDING:
            event.ignore()
            return
        desk = self.presenter.desk
        # Whatever is open has the first claim to a key, wherever the keyboard's focus has wandered.
        curtain = [] if desk.curtain.seat is None else [desk.curtain]
        for page in (*reversed(desk.pages), *curtain, desk.board):
            event.accept()
            page.keyPressEvent(event)
            if event.isAccepted():
                return
        if pan := _PANS.get(_Key(event.key())):
            desk.board.pan_by(pan[0] * desk.board.width() // 8, pan[1] * desk.board.height() // 8)
            event.accept()
        elif command := self._commands.get(event.key()):
            event.accept()
            if not event.isAutoRepeat():
                command()

    def _sit_down(self, state: InGame) -> Presenter:
        if self.presenter:
            self.presenter.playback.stop()
            self.presenter.desk.hide()
            self.presenter.desk.deleteLater()
        desk = TableView(state.map, len(state.room.places), self._preferences, self)
        self.presenter = presenter = Presenter(desk, state, self.session, self._preferences, self._sounds)
        presenter.finished.connect(self.finished)
        self.coach = Coach(presenter) if self._guided else None
        self._wire(presenter)
        desk.setGeometry(self.rect())
        desk.show()
        self.setFocusProxy(desk.board)
        if self.window().focusWidget() in (None, self):
            desk.board.setFocus()
        return presenter

    def _wire(self, presenter: Presenter) -> None:
        desk, controls = presenter.desk, presenter.controls
        market, turn_bar = desk.market, desk.turn_bar
        buttons: list[tuple[QAbstractButton, Qt.Key | None, Callable[[], object]]] = [
            (market.deck, _Key.Key_D, partial(controls.draw, DrawBlind())),
            (market.tickets, _Key.Key_T, controls.propose_tickets),
            (market.stations, _Key.Key_S, controls.list_stations),
            (turn_bar.pass_turn, _Key.Key_P, partial(controls.play, Pass())),
            (turn_bar.nudge, _Key.Key_N, presenter.nudge),
            (turn_bar.hint, _Key.Key_H, self._hint),
            (turn_bar.find_city, _Key.Key_F, controls.find_city),
            (turn_bar.keys, _Key.Key_Question, lambda: controls.explain(keys_leaflet(desk))),
            (turn_bar.seal, None, lambda: controls.explain(seal_leaflet(desk, presenter.state))),
            (turn_bar.rules, None, self.rules_requested.emit),
            (turn_bar.table, _Key.Key_W, self.table_requested.emit),
            (turn_bar.menu, None, self.menu_requested.emit),
        ]
        for slot, card in enumerate(market.slots):
            buttons.append((card, _Key(_Key.Key_1 + slot), partial(controls.draw, DrawFaceUp(slot))))
        how = tr("Click a route to claim it, or drag these cards onto it")
        buttons += [(stack, None, partial(desk.announce, how)) for stack in desk.hand.stacks]
        self._commands = {
            _Key.Key_R: controls.list_routes,
            _Key.Key_Slash: controls.find_city,
            _Key.Key_Y: desk.tickets.list.setFocus,
            _Key.Key_L: desk.log.browse,
            _Key.Key_C: lambda: desk.chat.isVisible() and desk.chat.entry.setFocus(),
            _Key.Key_Space: presenter.playback.catch_up,
            _Key.Key_Escape: self._escape,
        }
        for button, key, command in buttons:
            button.clicked.connect(lambda _=False, command=command: command())
            if key is not None:
                self._commands[key] = command
        desk.board.route_clicked.connect(controls.propose_route)
        desk.board.card_dropped.connect(controls.propose_route)
        desk.board.city_clicked.connect(
            controls.propose_station if desk.map.board.terms.stations else self._put_away
        )
        desk.board.blank_clicked.connect(self._put_away)

    def _hint(self) -> None:
        if self.presenter and self.presenter.room.options.hints:
            self.presenter.adviser.advise(self.presenter.playback.target.view)

    def _put_away(self) -> bool:
        """False if nothing was open."""
        if self.presenter is None:
            return False
        self.presenter.desk.board.clear_highlight("found")
        return self.presenter.controls.cancel() or self.presenter.adviser.withdraw()

    def _escape(self) -> None:
        if self.presenter is None or self._put_away():
            return
        desk = self.presenter.desk
        if any(each.hasFocus() for each in (desk.chat.entry, desk.log.list, desk.tickets.list)):
            desk.board.setFocus()
        else:
            self.menu_requested.emit()
