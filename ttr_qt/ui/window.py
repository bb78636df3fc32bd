"""The one window, and the way from screen to screen.

The first screen appears before the others are loaded, so each is imported where it is asked for.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QFocusEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.commands import Commands
from ttr_qt.ui.double_clicks import DoubleClicks
from ttr_qt.ui.fingers import Fingers
from ttr_qt.ui.home.screen import HomeScreen
from ttr_qt.ui.keyboard import Keyboard
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.actions import Action, Deeds
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.long_work import LongWork
from ttr_qt.ui.kit.scale import set_text_size
from ttr_qt.ui.languages import name_cities, speak, stored_language
from ttr_qt.ui.loading import FOR_THE_LIST, FOR_THE_SCREENS, load, missing
from ttr_qt.ui.placement import place, remember_placement
from ttr_qt.ui.poster.keeping import keep_poster
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.starting.busy import Busy, BusySheet
from ttr_qt.ui.switching import bring_on, retire

if TYPE_CHECKING:
    from ttr_qt.ui.at_table.screen import AtTableScreen
    from ttr_qt.ui.editor.screen import EditorScreen
    from ttr_qt.ui.replay import Replayed
    from ttr_qt.ui.scorer import ScorerScreen
    from ttr_qt.ui.sound import Sounds
    from ttr_qt.ui.starting.starter import Starter
    from ttr_qt.ui.visit import Visit


class MainWindow(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.current: QWidget | None = None
        self.table: AtTableScreen | None = None
        self._scorer: ScorerScreen | None = None
        self._editor: EditorScreen | None = None
        self._busy = Busy(self)
        self.setWindowTitle("Ticket to Ride: Europe · ttr-qt")
        place(self)
        self._filters = Keyboard(self), Fingers(self), DoubleClicks(self)
        self._commands = Commands(self, self._deeds(), preferences)
        self._painted = False
        self._language = stored_language()
        preferences.changed.connect(self._set_text_size)
        # The sheet that made the change is about to be replaced, so it must be done with its click.
        preferences.changed.connect(self._reword_first_screen, Qt.ConnectionType.QueuedConnection)
        self.show_home()

    @cached_property
    def sounds(self) -> "Sounds":
        from ttr_qt.ui.sound import Sounds

        return Sounds(self.preferences)

    def show_home(self) -> None:
        if self.current is not None:
            self._take_up_language()
        home = HomeScreen(at_launch=self.current is None)
        home.play.connect(lambda: self._start(lambda starter: starter.play_against_bots()))
        home.resume.connect(lambda game: self._start(lambda starter: starter.resume(game)))
        home.pass_and_play.connect(lambda: self._start(lambda starter: starter.lay_table("shared")))
        home.host.connect(lambda: self._with_a_name(lambda: self._start(lambda starter: starter.host())))
        home.join.connect(lambda: self._with_a_name(self._join))
        home.guide.connect(lambda: self._start(lambda starter: starter.guide()))
        home.open.connect(self._choose_file)
        home.score.connect(lambda: self._once_loaded(self._score))
        home.make_map.connect(lambda: self._once_loaded(self._make_maps))
        home.stats.connect(lambda: self._once_loaded(self._show_stats))
        home.rules.connect(self.show_rules)
        home.settings.connect(self._show_settings)
        home.language.connect(lambda: self._show_settings(at_language=True))
        home.about.connect(self._show_about)
        self._show(home)

    @Slot(Path)
    def open_file(self, path: Path) -> None:
        self._leave_for(lambda starter: starter.open_file(path))

    def show_rules(self) -> None:
        def show() -> None:
            from ttr_qt.ui.rulebook.sheet import Rulebook

            if not self._is_open(Rulebook):
                Rulebook(self, self.current).open()

        self._once_loaded(show)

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
            QTimer.singleShot(20, self, lambda: load(FOR_THE_LIST, self, self._settle_in))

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
        # First, as a screen may have changed the window's state for its own time only.
        self._drop_current()
        remember_placement(self)
        # A layout that ran on in compiled code could crash the program as it ends.
        for work in self.findChildren(LongWork):
            work.stop()

    def _deeds(self) -> Deeds:
        preferences = self.preferences
        return {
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
        elif self._editor is not None and self._editor.leaving_matters():
            self._editor.ask_to_leave(leave)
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
        self._busy.stop()
        if self.current is not None:
            retire(self.current)
        self.current = self.table = self._scorer = self._editor = None

    def _settle_in(self) -> None:
        from ttr_qt.system.desktop import stop_making_heaps
        from ttr_qt.ui.art.icon import app_icon

        stop_making_heaps()
        self.setWindowIcon(app_icon())
        self._set_text_size()
        self._take_up_language()
        self._welcome()
        if isinstance(self.current, HomeScreen):
            keep_poster(self.current)
        # Once the list has been read, as the two would slow each other.
        when_answered(errand(lambda: None), self, lambda _: load(FOR_THE_SCREENS, self, self._warm_up))

    def _set_text_size(self) -> None:
        set_text_size(self, self.preferences.settings.text_size)

    def _take_up_language(self) -> bool:
        """Whether it has changed."""
        settings = self.preferences.settings
        if changed := self._language != settings.language:
            self._language = settings.language
            speak(settings.language)
            self._commands.reword()
        name_cities(in_language=settings.city_names == "language")
        return changed

    @Slot()
    def _reword_first_screen(self) -> None:
        """Any other screen keeps its words until it is left."""
        from ttr_qt.ui.home.name_question import NameQuestion

        if isinstance(self.current, HomeScreen) and self._take_up_language():
            sheets = [sheet for sheet in self.findChildren(Sheet) if sheet.isVisible()]
            for sheet in sheets:
                sheet.dismiss()
            self.show_home()
            if sheets and isinstance(welcome := sheets[-1], NameQuestion):
                NameQuestion(self, self.preferences, typed=welcome.field.text())
            elif sheets:
                self._show_settings(at_language=True)

    def _warm_up(self) -> None:
        from ttr_qt.ui.starting.warming_up import warm_up

        if isinstance(self.current, HomeScreen) and not self.findChild(BusySheet):
            warm_up(self.current, self.sounds)

    def _welcome(self) -> None:
        """Unless the player is already on the way somewhere."""
        idle = isinstance(self.current, HomeScreen) and not self.findChild(Sheet)
        if idle and not self.preferences.settings.name:
            from ttr_qt.ui.home.name_question import NameQuestion

            NameQuestion(self, self.preferences)

    def _with_a_name(self, then: Callable[[], object]) -> None:
        def ask() -> None:
            from ttr_qt.ui.home.name_question import NameQuestion, has_a_name

            if has_a_name(self.preferences.settings):
                then()
            else:
                NameQuestion(self, self.preferences, then)

        self._once_loaded(ask)

    def _once_loaded(self, then: Callable[[], object]) -> None:
        def go_on() -> None:
            self._busy.stop()
            then()

        if missing(FOR_THE_SCREENS):
            self._busy.load(tr("One moment…"), go_on)
        else:
            then()

    def _leave_for(self, way: Callable[["Starter"], object]) -> None:
        if self._asks_before(lambda: self._leave_for(way)):
            return
        if self.table is not None:
            self.show_home()
        self._start(way)

    def _start(self, way: Callable[["Starter"], object]) -> None:
        def start() -> None:
            from ttr_qt.ui.starting.starter import Starter

            way(Starter(self, self.preferences, self._busy, sit=self._sit, replay=self._replay))

        self._busy.load(tr("Opening the game…"), start)

    def _sit(self, visit: "Visit") -> None:
        from ttr_qt.ui.at_table.screen import AtTableScreen

        try:
            table = AtTableScreen(visit, self.preferences, self.sounds)
        except Exception:
            visit.close()
            self._busy.stop()
            raise
        tried = self._editor and self._editor.map_in_play
        table.left.connect(
            (lambda: self._make_maps(tried, game_waits=table.can_be_continued)) if tried else self.show_home
        )
        table.join_requested.connect(self._join)
        table.real_game_requested.connect(lambda: self._start(lambda starter: starter.play_first_real_game()))
        table.challenged.connect(lambda *who: self._start(lambda starter: starter.challenge(*who)))
        table.play_on.connect(self._play_on)
        table.rules_requested.connect(self.show_rules)
        self._show(table)
        self.table = table
        self._commands.offer(table.save_action)

    def _replay(self, game: "Replayed") -> None:
        from ttr_qt.ui.replay import ReplayScreen

        replay = ReplayScreen(game, self.preferences, self.sounds)
        replay.leave.connect(self.show_home)
        replay.play_on.connect(self._play_on)
        self._show(replay, poster=False)

    def _play_on(self, write_save: Callable[[], Path]) -> None:
        self._leave_for(lambda starter: starter.begin_from(write_save))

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

    def _make_maps(self, name: str | None = None, *, game_waits: bool = False) -> None:
        """With the user's own map of this name open."""
        from ttr_qt.ui.editor.screen import EditorScreen

        screen = EditorScreen(self.preferences, name, game_waits=game_waits)
        screen.leave.connect(self.show_home)
        screen.bots_wanted.connect(lambda: self._start(lambda starter: starter.play_against_bots()))
        screen.sharing_wanted.connect(lambda: self._start(lambda starter: starter.lay_table("shared")))
        screen.hosting_wanted.connect(
            lambda: self._with_a_name(lambda: self._start(lambda starter: starter.lay_table("hosted")))
        )
        self._show(screen, poster=False)
        self._editor = screen

    def _show_stats(self) -> None:
        from ttr_qt.ui.stats.screen import StatsScreen

        screen = StatsScreen(self.preferences)
        screen.leave.connect(self.show_home)
        self._show(screen)

    def _show_settings(self, *, at_language: bool = False) -> None:
        from ttr_qt.ui.settings import SettingsSheet

        if not self._is_open(SettingsSheet):
            at_home = isinstance(self.current, HomeScreen)
            sheet = SettingsSheet(self, self.preferences, self.sounds, at_home=at_home)
            sheet.open(sheet.language if at_language else None)

    def _show_about(self) -> None:
        from ttr_qt.ui.home.about import AboutSheet

        if not self._is_open(AboutSheet):
            AboutSheet(self).open()
