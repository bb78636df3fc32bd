"""The one window, and the way from screen to screen.

Each screen is imported when it is first asked for, so that the first one appears quickly.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QCloseEvent, QFocusEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.system import on_macos
from ttr_qt.ui.double_clicks import DoubleClicks
from ttr_qt.ui.fingers import Fingers
from ttr_qt.ui.home.screen import HomeScreen
from ttr_qt.ui.keyboard import Keyboard
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.actions import Action, add_shortcuts
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.loading import FOR_A_TABLE, FOR_SAVES, load
from ttr_qt.ui.placement import place, remember_placement
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.switching import bring_on, retire

if TYPE_CHECKING:
    from ttr_qt.play.resuming import WhoAreYou
    from ttr_qt.record.record import Record
    from ttr_qt.record.save import Save
    from ttr_qt.storage.games import RecentGame
    from ttr_qt.ui.at_table.screen import AtTableScreen
    from ttr_qt.ui.lobby.memory import TableKind
    from ttr_qt.ui.menu_bar import MenuBar
    from ttr_qt.ui.scorer import ScorerScreen
    from ttr_qt.ui.sound import Sounds
    from ttr_qt.ui.visit import Visit

T = TypeVar("T")


class MainWindow(QWidget):
    _file_asked_for = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.current: QWidget | None = None
        self.table: AtTableScreen | None = None
        self._scorer: ScorerScreen | None = None
        self._opening: Sheet | None = None
        """Covers the screen while a file is read or a session begins. Closing it gives that up."""
        self.setWindowTitle("Ticket to Ride: Europe · ttr-qt")
        place(self)
        self._filters = Keyboard(self), Fingers(self), DoubleClicks(self)
        self._menu_bar: MenuBar | None = None
        self._add_commands()
        self._painted = False
        self.show_home()

    @cached_property
    def sounds(self) -> "Sounds":
        from ttr_qt.ui.sound import Sounds

        return Sounds(self.preferences)

    def show_home(self) -> None:
        home = HomeScreen()
        home.play.connect(self._play_against_bots)
        home.resume.connect(self._resume)
        home.pass_and_play.connect(lambda: self._set_table("shared"))
        home.host.connect(lambda: self._with_a_name(self._host))
        home.join.connect(lambda: self._with_a_name(self._join))
        home.guide.connect(self._guide)
        home.open.connect(self._choose_file)
        home.score.connect(self._score)
        home.rules.connect(self.show_rules)
        home.settings.connect(self._show_settings)
        home.about.connect(self._show_about)
        self._show(home)

    @Slot(Path)
    def open_file(self, path: Path) -> None:
        """A finished game is replayed, and any other goes on."""
        if self._asks_before(lambda: self.open_file(path)):
            return
        if self.table is not None:
            self.show_home()
        self._file_asked_for.emit()
        self._read_save(path)

    def show_rules(self) -> None:
        from ttr_qt.ui.rulebook.sheet import Rulebook

        if not self._is_open(Rulebook):
            Rulebook(self).open()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @Slot(str)
    def report_mishap(self, words: str) -> None:
        # The error may have come in the middle of painting, when no widget may be made.
        QTimer.singleShot(0, self, lambda: Sheet.tell(self, tr("Something went wrong"), words))

    def showEvent(self, event: QShowEvent) -> None:
        for each in self._filters:
            self.windowHandle().installEventFilter(each)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            # The first screen need not wait for its icon, or for the settings.
            self._painted = True
            QTimer.singleShot(100, self, lambda: load(FOR_SAVES, self, self._settle_in))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.current is not None:
            self.current.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.current is not None:
            self.current.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before(self.close):
            event.ignore()
            return
        remember_placement(self)
        self._drop_current()

    def _add_commands(self) -> None:
        preferences = self.preferences
        deeds: dict[Action, Callable[[], object]] = {
            Action.RULES: self.show_rules,
            Action.FULL_SCREEN: self.toggle_full_screen,
            Action.MUTE: lambda: preferences.change(muted=not preferences.muted),
            Action.QUIT: self.close,
            Action.SETTINGS: self._show_settings,
            Action.OPEN: self._choose_file,
            Action.CLOSE: self.close,
            Action.MINIMIZE: self.showMinimized,
            Action.ABOUT: self._show_about,
        }
        actions = add_shortcuts(self, deeds)
        if on_macos():
            from ttr_qt.ui.menu_bar import MenuBar

            self._menu_bar = MenuBar(self, actions, preferences)

    def _is_open(self, kind: type[Sheet]) -> bool:
        return any(sheet.isVisible() for sheet in self.findChildren(kind))

    def _asks_before(self, then: Callable[[], object]) -> bool:
        """Whether leaving this screen costs something. If so, the player is asked, and `then` may follow."""

        def leave() -> None:
            self.show_home()
            then()

        if self.table is not None and self.table.leaving_matters():
            self.table.ask_to_leave(leave)
        elif self._scorer is not None and self._scorer.unsaved:
            self._scorer.unless_unsaved(leave)
        else:
            return False
        return True

    def _show(self, screen: QWidget, *, poster: bool = True) -> None:
        self._drop_current()
        self.current = screen
        screen.setParent(self)
        screen.setGeometry(self.rect())
        bring_on(screen, poster=poster)

    def _drop_current(self) -> None:
        self._stop_opening()
        if self.current is not None:
            retire(self.current)
        self.current = self.table = self._scorer = None

    def _settle_in(self) -> None:
        from ttr_qt.ui.art.icon import app_icon

        self.setWindowIcon(app_icon())
        self._welcome()

    def _welcome(self) -> None:
        """Unless the player is already on the way somewhere."""
        idle = isinstance(self.current, HomeScreen) and not self.findChild(Sheet)
        if idle and not self.preferences.settings.name:
            from ttr_qt.ui.home.name_question import NameQuestion

            self._file_asked_for.connect(NameQuestion(self, self.preferences).dismiss)

    def _with_a_name(self, then: Callable[[], object]) -> None:
        from ttr_qt.ui.home.name_question import NameQuestion, has_a_name

        if has_a_name(self.preferences.settings):
            then()
        else:
            self._file_asked_for.connect(NameQuestion(self, self.preferences, then).dismiss)

    def _sit(self, visit: "Visit") -> None:
        from ttr_qt.ui.at_table.screen import AtTableScreen

        try:
            table = AtTableScreen(visit, self.preferences, self.sounds)
        except Exception:
            visit.close()
            self._stop_opening()
            raise
        table.left.connect(self.show_home)
        table.join_requested.connect(self._join)
        table.rules_requested.connect(self.show_rules)
        self._show(table)
        self.table = table
        if self._menu_bar is not None:
            self._menu_bar.offer(table.save_action)

    def _try_to_sit(
        self, begin: Callable[[], "Visit"], failed: Callable[[Failure], object] | None = None
    ) -> None:
        def start(cover: Sheet) -> None:
            def ready() -> None:
                cover.closed.disconnect(visit.close)
                self._sit(visit)

            visit = begin()
            visit.setParent(cover)
            cover.closed.connect(visit.close)
            visit.ready.connect(ready)
            visit.failed.connect(fail)

        def fail(failure: Failure) -> None:
            self._stop_opening()
            if failed is None:
                Sheet.tell(self, tr("The game cannot begin"), worded(failure))
            else:
                failed(failure)

        self._start_opening(FOR_A_TABLE, start)

    def _start_opening(self, modules: Sequence[str], then: Callable[[Sheet], object]) -> None:
        """Covers the screen, loads these modules, and hands the cover on unless it was closed meanwhile."""
        from ttr_qt.ui.starting.questions import Opening

        self._stop_opening()
        self._opening = cover = Opening(self)
        cover.closed.connect(self._stop_opening)
        load(modules, cover, lambda: self._opening is cover and then(cover))

    def _stop_opening(self) -> None:
        cover, self._opening = self._opening, None
        if cover is not None:
            cover.dismiss()

    def _read(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Unless the player has gone elsewhere meanwhile."""

        def start(cover: Sheet) -> None:
            def go_on(_: object) -> None:
                if self._opening is cover:
                    self._stop_opening()
                    self._try_to_open(lambda: then(answer.result()))

            when_answered(answer := errand(work), self, go_on, go_on)

        self._start_opening(FOR_SAVES, start)

    def _try_to_open(self, opening: Callable[[], object]) -> None:
        try:
            opening()
        except Failure as failure:
            self._cannot_open(failure)

    def _cannot_open(self, failure: Failure) -> None:
        Sheet.tell(self, tr("This file cannot be opened"), worded(failure))

    def _read_save(self, path: Path) -> None:
        def read() -> tuple["Save", "RecentGame | None"]:
            from ttr_qt.storage.games import further_save
            from ttr_qt.storage.saves import read_save

            save = read_save(path)
            return save, None if save.finished else further_save(path, save)

        self._read(read, lambda found: self._open_save(path, *found))

    def _open_save(self, path: Path, save: "Save", further: "RecentGame | None") -> None:
        if further is not None:
            from ttr_qt.ui.home.game_list import ask_which_save

            ask_which_save(
                self,
                save,
                further,
                this=lambda: self._host_again(path),
                that=lambda: self.open_file(further.path),
            )
        elif not save.finished:
            self._host_again(path)
        elif save.hosting is None:
            self._replay(save.record)
        else:
            words = tr(
                "Someone was away when this game ended. Open its table again, and when they choose Continue "
                "they get the result, their check of the game and their own copy."
            )
            sheet = Sheet(self, tr("Not everyone saw the end"), words, width=560)
            sheet.add_button(tr("Cancel"), kind="quiet")
            sheet.add_button(tr("Open the table"), lambda: self._host_again(path))
            sheet.add_button(
                tr("Watch replay"),
                lambda: self._try_to_open(lambda: self._replay(save.record)),
                "primary",
            )
            sheet.open()

    def _host_again(self, path: Path, player: int | None = None) -> None:
        def begin() -> "Visit":
            from ttr_qt.ui.starting.ways import resume_game

            return resume_game(self.preferences, path, player)

        def failed(failure: Failure) -> None:
            from ttr_qt.play.resuming import WhoAreYou

            if isinstance(failure, WhoAreYou):
                self._ask_who(path, failure)
            else:
                self._cannot_open(failure)

        self._try_to_sit(begin, failed)

    def _ask_who(self, path: Path, question: "WhoAreYou") -> None:
        from ttr_qt.storage.games import recent_games
        from ttr_qt.ui.starting.questions import PlayerQuestion

        def ask(games: list["RecentGame"]) -> None:
            seats = [game for game in games if game.guest and game.game_id == question.game_id]
            sheet = PlayerQuestion(
                self,
                question,
                [seat for seat in seats if not seat.seat_moved],
                host_as=lambda seat: self._host_again(path, seat),
                return_to=self._resume,
            )
            self._file_asked_for.connect(sheet.dismiss)

        self._read(recent_games, ask)

    def _replay(self, record: "Record") -> None:
        from ttr_qt.ui.replay import ReplayScreen

        replay = ReplayScreen(record, self.preferences, self.sounds)
        replay.leave.connect(self.show_home)
        self._show(replay, poster=False)

    def _play_against_bots(self) -> None:
        from ttr_qt.ui.home.quick_game import QuickGame

        QuickGame(self, self.preferences, self._try_to_sit).open()

    def _host(self) -> None:
        from ttr_qt.storage.games import recent_games, unfinished_table
        from ttr_qt.ui.home.game_list import ask_which_table

        def choose(game: "RecentGame | None") -> None:
            if game is None:
                self._set_table("hosted")
            else:
                ask_which_table(
                    self,
                    game,
                    go_on=lambda: self._host_again(game.path),
                    new=lambda: self._set_table("hosted"),
                )

        self._read(lambda: unfinished_table(recent_games()), choose)

    def _set_table(self, kind: "TableKind") -> None:
        def begin() -> "Visit":
            from ttr_qt.ui.starting.ways import usual_table

            return usual_table(self.preferences, kind)

        self._try_to_sit(begin)

    def _guide(self) -> None:
        def begin() -> "Visit":
            from ttr_qt.ui.starting.ways import guided_game

            return guided_game(self.preferences.settings)

        self._try_to_sit(begin)

    def _resume(self, game: "RecentGame") -> None:
        def begin() -> "Visit":
            from ttr_qt.ui.starting.ways import rejoin_game

            return rejoin_game(game.path)

        if game.guest:
            self._try_to_sit(begin)
        else:
            self.open_file(game.path)

    def _choose_file(self) -> None:
        from ttr_qt.ui.file_dialogs import choose_saved_game

        choose_saved_game(self, self.open_file)

    def _join(self) -> None:
        from ttr_qt.ui.join.screen import JoinScreen

        screen = JoinScreen(self.preferences)
        screen.back.connect(self.show_home)
        screen.admitted.connect(self._sit)
        self._show(screen)

    def _score(self) -> None:
        from ttr_qt.ui.scorer import ScorerScreen

        screen = ScorerScreen(self.preferences, self.sounds)
        screen.leave.connect(self.show_home)
        self._show(screen, poster=False)
        self._scorer = screen

    def _show_settings(self) -> None:
        from ttr_qt.ui.settings import SettingsSheet

        if not self._is_open(SettingsSheet):
            SettingsSheet(self, self.preferences, self.sounds).open()

    def _show_about(self) -> None:
        from ttr_qt.ui.home.about import AboutSheet

        if not self._is_open(AboutSheet):
            AboutSheet(self).open()
