"""One stay at a table, from the lobby through the game to the results, and round again for a rematch."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QFocusEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Rules
from ttr_qt.table.room import Place
from ttr_qt.table.state import AtTable, Closed, Contact, Finished, InGame, InLobby, Playing, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.ui.at_table.aftermath import Aftermath
from ttr_qt.ui.at_table.breaks import break_rows
from ttr_qt.ui.at_table.copying import Copying
from ttr_qt.ui.at_table.ending import Ending
from ttr_qt.ui.at_table.farewell import ask_to_hand_table, farewell, heirs
from ttr_qt.ui.at_table.game_menu import GameMenu, MenuEntry
from ttr_qt.ui.at_table.open_hands import hands_options, settle_hands
from ttr_qt.ui.at_table.summons import Summons
from ttr_qt.ui.at_table.television import Television
from ttr_qt.ui.at_table.troubles import Troubles
from ttr_qt.ui.at_table.waiting import WaitingPage
from ttr_qt.ui.at_table.who_is_here import WhoIsHere
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.game.take_back import TakingBack
from ttr_qt.ui.guide.send_off import welcome
from ttr_qt.ui.kit import Sheet, column
from ttr_qt.ui.kit.actions import Action, add_shortcuts
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.screen import LobbyScreen
from ttr_qt.ui.poster.page import Page
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import ReplayScreen
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.switching import bring_on, retire
from ttr_qt.ui.visit import Visit

_BOT_PAUSE_MS = 700
_ABOUT_MOVES = (Trouble.MOVE_REFUSED, Trouble.STALE_MOVE, Trouble.BOT_FAULT)


class AtTableScreen(QWidget):
    left = Signal()
    join_requested = Signal()
    rules_requested = Signal()
    real_game_requested = Signal()
    """After the guided one."""
    challenged = Signal(object, str)
    """With the `Place` of a winner, who wants to play the opponent of this level next."""
    play_on = Signal(object)
    """As from a `ReplayScreen`."""

    def __init__(self, visit: Visit, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self.visit = visit
        visit.setParent(self)
        self._preferences = preferences
        self._sounds = sounds
        self._game_id = b""
        self._question: Sheet | None = None
        self._taking_back: TakingBack | None = None
        self._once_handed_over: Callable[[], object] = self.left.emit
        self._television = Television(self, partial(self._show_on_tv, False))
        self._ending = Ending(visit)
        self._summons = Summons(self, sounds)
        self.troubles = Troubles(self, visit, self._ending)
        self.troubles.gave_up.connect(self.left)
        self.troubles.headlines.leave_requested.connect(self._leave)
        self.troubles.headlines.join_requested.connect(self.join_requested)
        self.troubles.headlines.table_requested.connect(self._show_table)
        self.troubles.headlines.move_on_requested.connect(self._move_on)
        self._copying = Copying(self, visit, self._ending)
        self._copying.saved.connect(self._tell_of_copy)
        self._aftermath = Aftermath(self, visit, self._ending, preferences, sounds)
        self._aftermath.real_game_requested.connect(self.real_game_requested)
        self._aftermath.challenged.connect(self._challenge)
        self._aftermath.replay_opened.connect(self._lay_replay)
        self._aftermath.failed.connect(self.troubles.tell)
        self.chat = self._aftermath.chat
        self._layout = column(self.troubles.banner, self.troubles.news, self.chat, spacing=0)
        self.setLayout(self._layout)
        self.current: QWidget = self._waiting_page()
        self._lay(self.current)
        self.save_action = add_shortcuts(self, {Action.SAVE_COPY: self._copying.ask})[Action.SAVE_COPY]
        visit.changed.connect(self._show_state)
        visit.noticed.connect(self._show_notice)
        visit.role_changed.connect(self._change_role)
        preferences.changed.connect(self._set_pace)
        self._set_pace()
        self._show_state(visit.state)

    def rules_in_force(self) -> tuple[Map, Rules] | None:
        state = self._ending.state or self.visit.state
        return (state.map, state.room.options.rules) if isinstance(state, AtTable) else None

    @property
    def can_be_continued(self) -> bool:
        return isinstance(state := self.visit.state, Playing) and state.save_trouble is None

    def leaving_matters(self) -> bool:
        return farewell(self.visit.state) is not None

    def ask_to_leave(self, then: Callable[[], object], *, stopping: bool = False) -> None:
        """Says what leaving means for the others, if anything. A host who is `stopping` means all to stop."""

        def hand(seat: int, minded: bool) -> None:
            self._once_handed_over = then
            self.visit.as_host(lambda host: host.hand_table(seat, leave=True, minded=minded))

        question = farewell(state := self.visit.state)
        if question is None:
            then()
            return
        if self._question is not None:
            self._question.dismiss()
        if isinstance(state, Playing) and heirs(state):
            self._question = ask_to_hand_table(self.window(), state, stopping=stopping, stop=then, hand=hand)
        else:
            self._question = Sheet.confirm(self.window(), *question, then)
        self._question.closed.connect(self._forget_question)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.current.setFocus()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._show_on_tv(False)

    def showEvent(self, event: QShowEvent) -> None:
        self._summons.follow(self.visit.state)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._question is not None:
            self._question.dismiss()
        self._summons.end()
        self._show_on_tv(False)
        self.current.close()
        if isinstance(state := self.visit.state, Playing) and state.evening.handing_to is None:
            self.visit.as_host(lambda host: host.stop_for_today())
        self.visit.close()

    def _forget_question(self) -> None:
        self._question = None

    def _leave(self) -> None:
        self.ask_to_leave(self.left.emit, stopping=True)

    def _change_role(self) -> None:
        self._set_pace()
        if isinstance(self.current, GameScreen):
            self.current.go_over_to(self.visit.session)
        # What these offer was chosen for the other role.
        for sheet in (self._question, *self.findChildren(GameMenu), *self.findChildren(WhoIsHere)):
            if sheet is not None:
                sheet.dismiss()

    def _set_pace(self) -> None:
        if self.visit.host is not None:
            self.visit.host.set_pace(self._preferences.duration(_BOT_PAUSE_MS) / 1000)

    def _show_state(self, state: TableState) -> None:
        if isinstance(state, Closed) and state.why.trouble is Trouble.HANDED_OVER:
            self._once_handed_over()
            return
        ending, was_left_behind = self._ending, self._ending.left_behind
        ending.follow(state)
        if isinstance(state, AtTable) and state.mine:
            self._show_on_tv(False)
        eager = isinstance(self.current, ResultsScreen) and self._aftermath.is_eager(self.current)
        if ending.left_behind and not was_left_behind and (eager or self._television.on):
            self._move_on()
            return
        self._show_screen(ending.state or state)
        self.save_action.setEnabled(self._copying.possible)
        self.troubles.show_state(state)
        self._summons.follow(state)

    def _show_screen(self, state: TableState) -> None:
        if isinstance(state, InLobby) and not self.visit.starting:
            if not isinstance(self.current, LobbyScreen):
                self._open_lobby(state)
        elif isinstance(state, InGame):
            self.visit.starting = False
            wound_back = isinstance(state, Playing) and isinstance(self.current, ResultsScreen)
            if state.game_id != self._game_id or wound_back:
                self._open_game(state)
        if isinstance(self.current, LobbyScreen):
            if isinstance(state, InLobby):
                self.current.show_state(state)
        elif isinstance(self.current, GameScreen):
            if isinstance(state, InGame):
                self.current.show_state(state)
            else:
                # The board stays beneath a sheet that asks or explains, and must invite no move.
                self.current.show_state(replace(self.current.interaction.game, contact=Contact.ENDED))
        if isinstance(self.current, ResultsScreen) and isinstance(state, Finished):
            self._show_results(self.current, state)

    def _show_results(self, results: ResultsScreen, state: Finished) -> None:
        self._aftermath.fill(results, state, on_tv=self._television.on)
        results.save_button.setEnabled(self._copying.possible)

    def _move_on(self) -> None:
        self._ending.let_go()
        self._show_state(self.visit.state)

    def _show_notice(self, notice: Notice) -> None:
        if notice.trouble not in _ABOUT_MOVES:
            self.troubles.show_notice(notice)
        elif isinstance(game := self.current, GameScreen):
            (game.announce if notice.trouble is Trouble.BOT_FAULT else game.refuse)(worded(notice))

    def _put(self, screen: QWidget) -> None:
        self._swap(self._make_current(screen), screen)

    def _put_in_a_moment(self, screen: QWidget) -> None:
        """For one that is as slow to show as to make, so that the window answers in between."""
        before = self._make_current(screen)
        QTimer.singleShot(1, self, lambda: self._swap(before, screen))

    def _make_current(self, screen: QWidget) -> QWidget:
        """Gives the one that was."""
        before, self.current = self.current, screen
        self.chat.hide()
        return before

    def _swap(self, before: QWidget, screen: QWidget) -> None:
        retire(before)
        if screen is self.current:
            self._lay(screen)
            bring_on(screen, poster=isinstance(screen, Page))

    def _lay(self, screen: QWidget) -> None:
        screen.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._layout.insertWidget(self._layout.indexOf(self.chat), screen, 1)

    def _waiting_page(self) -> Page:
        page = WaitingPage(self.visit)
        page.back.connect(self.left)
        return page

    def _open_lobby(self, state: InLobby) -> None:
        self._game_id = b""
        self.troubles.tell("")
        lobby = LobbyScreen(self.visit, state, self._preferences, self._sounds)
        lobby.back.connect(self._leave)
        lobby.table_requested.connect(self._show_table)
        self._put_in_a_moment(lobby)

    def _open_game(self, state: InGame) -> None:
        self._game_id = state.game_id
        game = GameScreen(state, self.visit.session, self._preferences, self._sounds)
        self._taking_back = TakingBack(game, self.visit)
        game.finished.connect(self._open_results)
        game.menu_requested.connect(self._show_menu)
        game.table_requested.connect(self._show_table)
        game.rules_requested.connect(self.rules_requested)
        game.tv_requested.connect(partial(self._show_on_tv, True))
        opened = isinstance(self.current, LobbyScreen) and self.current.hands_open
        self._put(game)
        settle_hands(game, opened_in_lobby=opened)
        if self.visit.after_lesson:
            self.visit.after_lesson = False
            welcome(game)
        if self._television.on:
            game.show_on_tv(True)

    def _show_on_tv(self, on: bool) -> None:
        """It lasts from game to game, for as long as this computer only watches."""
        if on != self._television.on:
            self._television.switch(on)
            if isinstance(self.current, GameScreen):
                self.current.show_on_tv(on)
            elif isinstance(self.current, ResultsScreen) and self._ending.state is not None:
                self._show_results(self.current, self._ending.state)

    def _open_results(self) -> None:
        if (state := self._ending.state) is None or isinstance(self.current, ResultsScreen):
            return
        if isinstance(self.current, GameScreen):
            self._aftermath.take_over_chat(self.current)
        # Hidden, the game's board frees the memory that the next one needs.
        self.current.hide()
        results = self._aftermath.make_results(state)
        results.move_on.connect(self._move_on)
        results.save_copy.connect(self._copying.ask)
        results.leave.connect(self._leave)
        self._put_in_a_moment(results)
        self._show_results(results, state)

    def _challenge(self, winner: Place, level: str) -> None:
        self.ask_to_leave(partial(self.challenged.emit, winner, level))

    def _lay_replay(self, replay: ReplayScreen) -> None:
        self._lay(replay)
        replay.play_on.connect(self.play_on)

    def _tell_of_copy(self, words: str) -> None:
        if isinstance(self.current, GameScreen):
            self.current.announce(words)
        else:
            self.troubles.tell(words)

    def _show_table(self) -> None:
        state = self.visit.state
        if isinstance(state, AtTable):
            WhoIsHere(self, self.visit, state).open()

    def _show_menu(self) -> None:
        if not isinstance(game := self.current, GameScreen):
            return
        go = partial(self.ask_to_leave, self.left.emit)
        breaks = break_rows(self.visit, game.interaction.speaker, go=go, mention=self.troubles.mention)
        pauses, *stand_ins = breaks or [[]]
        if self._taking_back is not None and self._taking_back.possible:
            pauses.insert(0, (Action.TAKE_BACK.tip(), self._taking_back.ask))
        usual: list[MenuEntry] = [
            (tr("Rules and tips"), self.rules_requested.emit),
            (tr("Who is here"), self._show_table),
            (tr("Save a copy…"), self._copying.ask if self._copying.possible else None),
        ]
        first = pauses + hands_options(game, self._preferences)
        GameMenu(self, self.visit.state, self._preferences, [first, *stand_ins, usual], self._leave).open()
