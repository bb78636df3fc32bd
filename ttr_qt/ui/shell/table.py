"""One stay at a table, from the lobby through the game to the results, and round again for a rematch."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent, QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ttr_qt.table.state import AtTable, Finished, InGame, InLobby, Playing, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.ui.game import GameScreen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.shell.file_dialogs import choose_where_to_save
from ttr_qt.ui.shell.lobby import Lobby
from ttr_qt.ui.shell.menus import GameMenu
from ttr_qt.ui.shell.page import Page
from ttr_qt.ui.shell.retiring import bring_on, retire
from ttr_qt.ui.shell.sitting import Sitting
from ttr_qt.ui.shell.table_sheet import TableSheet
from ttr_qt.ui.shell.troubles import Troubles
from ttr_qt.ui.shell.waiting import WaitingPage
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.widgets import Sheet, column

_BOT_PAUSE_MS = 700
_ABOUT_MOVES = (Trouble.MOVE_REFUSED, Trouble.STALE_MOVE, Trouble.BOT_FAULT)


class TableScreen(QWidget):
    left = Signal()
    rules_requested = Signal()

    def __init__(self, sitting: Sitting, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self.sitting = sitting
        sitting.setParent(self)
        self._preferences = preferences
        self._sounds = sounds
        self._game_id = b""
        self._was_awaited = False
        self._question: Sheet | None = None
        self.troubles = Troubles(self, sitting)
        self.troubles.gave_up.connect(self.left)
        self.troubles.leave_requested.connect(self._leave)
        self.troubles.table_requested.connect(self._show_table)
        self._layout = column(self.troubles.banner, spacing=0)
        self.setLayout(self._layout)
        self.current: QWidget = self._waiting_page()
        self._layout.addWidget(self.current, 1)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self._save_as)
        sitting.changed.connect(self._show_state)
        sitting.noticed.connect(self._show_notice)
        preferences.changed.connect(self._set_pace)
        self._set_pace()
        self._show_state(sitting.state)

    def leaving_matters(self) -> bool:
        return self._farewell() is not None

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        """Says what leaving means for the others, if it means anything."""
        words = self._farewell()
        if words is None:
            then()
            return
        if self._question is not None:
            self._question.dismiss()
        self._question = Sheet.confirm(
            self.window(), self.tr("Leave the table?"), words, self.tr("Leave"), then
        )
        self._question.closed.connect(self._forget_question)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.current.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._question is not None:
            self._question.dismiss()
        self.current.close()
        self.sitting.close()

    def _forget_question(self) -> None:
        self._question = None

    def _farewell(self) -> str | None:
        state = self.sitting.state
        if not isinstance(state, AtTable):
            return None
        if state.save_trouble is not None:
            return self.tr(
                "The game could not be saved. If you leave now, it goes back to its last good save."
            )
        guests = ", ".join(place.name for place in state.room.places if place.remote and place.taken)
        if state.hosting and guests and isinstance(state, InLobby):
            return self.tr("The table will close, and {names} will be sent away.").format(names=guests)
        if state.hosting and guests and isinstance(state, Playing):
            return self.tr(
                "This computer runs the game, so play stops for {names} too. Every move is saved: choose "
                "Continue on the first screen, and they get their seats back by themselves."
            ).format(names=guests)
        away = ", ".join(place.name for place in state.room.places if place.remote and not place.connected)
        if state.hosting and away and isinstance(state, Finished) and not state.settled:
            return self.tr(
                "The end of the game has not reached {names}. To show it to them later, open this game from "
                "the first screen."
            ).format(names=away)
        if not state.hosting and state.mine and isinstance(state, Playing):
            return self.tr(
                "Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the "
                "first screen brings you back."
            )
        return None

    def _leave(self) -> None:
        self.ask_to_leave(self.left.emit)

    def _set_pace(self) -> None:
        if self.sitting.host is not None:
            self.sitting.host.set_pace(self._preferences.duration(_BOT_PAUSE_MS) / 1000)

    def _show_state(self, state: TableState) -> None:
        if isinstance(state, InLobby) and not self.sitting.starting:
            if not isinstance(self.current, Lobby):
                self._open_lobby(state)
        elif isinstance(state, InGame):
            self.sitting.starting = False
            wound_back = isinstance(state, Playing) and isinstance(self.current, ResultsScreen)
            if state.game_id != self._game_id or wound_back:
                self._open_game(state)
        if isinstance(self.current, Lobby):
            if isinstance(state, InLobby):
                self.current.show_state(state)
        elif isinstance(self.current, GameScreen) and isinstance(state, InGame):
            self.current.show_state(state)
        if isinstance(self.current, ResultsScreen) and isinstance(state, Finished):
            self.current.show_state(state)
        self.troubles.show_state(state)
        self._call_player(state)

    def _show_notice(self, notice: Notice) -> None:
        if notice.trouble in _ABOUT_MOVES:
            if isinstance(self.current, GameScreen):
                self.current.show_notice(notice)
            return
        if isinstance(self.current, Lobby):
            self.current.forget_changes()
        self.troubles.show_notice(notice)

    def _call_player(self, state: TableState) -> None:
        """Flashes in the task bar when a turn comes while the window is behind."""
        awaited = isinstance(state, Playing) and bool(state.to_move)
        if awaited and not self._was_awaited and not self.isActiveWindow():
            QApplication.alert(self.window())
        self._was_awaited = awaited

    def _put(self, screen: QWidget) -> None:
        retire(self.current)
        self.current = screen
        screen.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._layout.addWidget(screen, 1)
        bring_on(screen, poster=isinstance(screen, Page))

    def _waiting_page(self) -> Page:
        page = WaitingPage(self.sitting)
        page.back.connect(self.left)
        return page

    def _open_lobby(self, state: InLobby) -> None:
        self._game_id = b""
        self.sitting.guided = False
        self.troubles.tell("")
        lobby = Lobby(self.sitting, state, self._preferences)
        lobby.back.connect(self._leave)
        lobby.table_requested.connect(self._show_table)
        self._put(lobby)

    def _open_game(self, state: InGame) -> None:
        self._game_id = state.game_id
        game = GameScreen(self.sitting.session, self._preferences, self._sounds, guided=self.sitting.guided)
        game.finished.connect(self._open_results)
        game.menu_requested.connect(self._show_menu)
        game.table_requested.connect(self._show_table)
        game.rules_requested.connect(self.rules_requested)
        self._put(game)

    def _open_results(self) -> None:
        if not isinstance(self.sitting.state, Finished) or isinstance(self.current, ResultsScreen):
            return
        # Hidden, the game's board frees the memory that the next one needs.
        self.current.hide()
        results = ResultsScreen(self.sitting.state, self._preferences, self._sounds)
        if self.sitting.host is not None:
            results.play_again.connect(self.sitting.host.rematch)
        results.replay.connect(self._open_replay)
        results.save_as.connect(self._save_as)
        results.leave.connect(self._leave)
        self._put(results)

    def _open_replay(self) -> None:
        from ttr_qt.ui.replay import ReplayScreen

        if not isinstance(self.sitting.state, Finished) or self.sitting.state.record is None:
            return
        # It covers the results, which come back as they were left.
        results = self.current
        replay = ReplayScreen(self.sitting.state.record, self._preferences, self._sounds)
        replay.setSizePolicy(results.sizePolicy())
        self._layout.addWidget(replay, 1)
        results.hide()
        replay.show()
        results.destroyed.connect(replay.deleteLater)
        for step in (lambda: retire(replay), results.show, results.setFocus):
            replay.leave.connect(step)
        replay.setFocus()

    def _may_save(self) -> bool:
        state = self.sitting.state
        return (
            state.record is not None
            if isinstance(state, Finished)
            else isinstance(state, Playing) and state.hosting
        )

    def _save_as(self) -> None:
        if self._may_save():
            choose_where_to_save(self, lambda path: self.sitting.expect(self.sitting.session.save_copy(path)))

    def _show_table(self) -> None:
        state = self.sitting.state
        if isinstance(state, AtTable):
            TableSheet(self, self.sitting, state).open()

    def _show_menu(self) -> None:
        state = self.sitting.state
        if isinstance(state, InGame) and state.hosting and state.save_path is not None:
            note = self.tr("Saved after every move, as {name}").format(name=state.save_path.name)
        else:
            note = self.tr("The host saves every move. You get your own copy when the game ends.")
        actions = [
            (self.tr("Rules and tips"), self.rules_requested.emit),
            (self.tr("Who is here"), self._show_table),
            (self.tr("Save as…"), self._save_as if self._may_save() else None),
        ]
        GameMenu(self, self._preferences, note, actions, self._leave).open()
