"""The list of games in the window: reading it, and naming, removing and choosing its games."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.errors import Failure
from ttr_qt.record.save import Save
from ttr_qt.storage.games import GAME_NAME_LIMIT, RecentGame, late_files, name_game, recent_games, remove_game
from ttr_qt.ui.home.game_stub import STUB_HEIGHT, GameStub, title_words, when_words
from ttr_qt.ui.kit import Button, Scroller, Sheet, clear, column, row
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import listed, tr, worded

_ROWS_IN_SIGHT = 5


class GameList(QObject):
    changed = Signal()
    chosen = Signal(object)
    """With a RecentGame that can be read."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self.games: Sequence[RecentGame] = ()

    def read(self) -> None:
        def take(games: Sequence[RecentGame]) -> None:
            self._take(games)
            for file in late_files():
                when_answered(file, self, lambda _: when_answered(errand(recent_games), self, self._take))

        when_answered(errand(recent_games), self, take)

    def stub(self, game: RecentGame, parent: QWidget | None = None) -> GameStub:
        stub = GameStub(game, parent)
        stub.clicked.connect(lambda: self._explain(game) if game.unreadable else self.chosen.emit(game))
        stub.name_wanted.connect(lambda: self._ask_for_name(game))
        stub.removal_wanted.connect(lambda: self._ask_to_remove(game))
        return stub

    def _take(self, games: Sequence[RecentGame]) -> None:
        if games != self.games:
            self.games = games
            self.changed.emit()

    def _change(self, work: Callable[[], None], refusal: str) -> None:
        def refused(failure: Failure) -> None:
            Sheet.tell(self._screen, refusal, worded(failure))

        when_answered(errand(work), self, failed=refused)
        self.read()

    def _ask_for_name(self, game: RecentGame) -> None:
        sheet = Sheet(self._screen, tr("Name this game"), ", ".join(game.names))
        field = text_field(tr("The game’s name"), GAME_NAME_LIMIT, game.name, game.map_title)
        field.selectAll()
        sheet.body.addWidget(field)

        def keep() -> None:
            name = field.text()
            self._change(lambda: name_game(game, name), tr("The name could not be kept"))

        sheet.add_button(tr("Cancel"), kind="quiet")
        field.returnPressed.connect(sheet.add_button(tr("Keep the name"), keep, "primary").click)
        sheet.open(field)

    def _ask_to_remove(self, game: RecentGame) -> None:
        which = game.path.name if game.unreadable else f"{title_words(game)} · {', '.join(game.names)}"
        if game.one_of_several:
            which += " · " + tr("Move {number}").format(number=game.moves)
        Sheet.confirm(
            self._screen,
            tr("Remove this game?"),
            f"{which} · {when_words(game)}\n\n{self._loss(game)}",
            tr("Remove"),
            lambda: self._change(lambda: remove_game(game), tr("The game was not removed")),
            danger=True,
        )

    def _loss(self, game: RecentGame) -> str:
        if not game.ours:
            return tr("It only leaves this list. Its file stays at {path}.").format(path=game.kept[0])
        if game.guest:
            loss = tr(
                "This computer gives up its key to the seat, for good. To play that seat here again, you "
                "will need a one-time code from the host."
            )
        elif game.unreadable:
            loss = tr("The file is deleted for good, with whatever it still holds.")
        elif game.kept:
            loss = tr("What ttr-qt keeps of it in its own folder is deleted. The file at {path} stays.")
            loss = loss.format(path=game.kept[0])
        elif not game.finished:
            loss = tr("This save is deleted for good. Nobody can go on with the game from it.")
        else:
            loss = tr("Its result and its replay are deleted from this computer for good.")
        if game.finished and game.hosting and game.path in game.ours:
            loss += " " + tr("Someone missed the end, and can then no longer get it from this save.")
        return loss

    def _explain(self, game: RecentGame) -> None:
        if game.guest:
            title = tr("This seat cannot be read")
            way_back = tr(
                "To get back into the game, ask the host to choose “New computer” for your seat, under “Who "
                "is here” in the game’s menu. Then choose “Join a table”, and type the one-time code."
            )
        else:
            title = tr("This save cannot be read")
            way_back = tr(
                "If you have another copy or a backup, choose “Open a saved game…”. If the game was "
                "finished, each guest who saw the end has a copy."
            )
        sheet = Sheet(
            self._screen, title, f"{game.path}\n{worded(game.unreadable)}.\n\n{way_back}", width=620
        )
        sheet.add_button(tr("Remove…"), lambda: self._ask_to_remove(game), "quiet")
        sheet.add_button(tr("OK"), kind="primary")
        sheet.open()


class AllGames(Sheet):
    def __init__(self, parent: QWidget, games: GameList) -> None:
        """Opens at once, and follows the list."""
        super().__init__(parent, tr("All games"), width=680)
        self._list = games
        self._stubs: list[GameStub] = []
        self._rows = column(spacing=4)
        self._scroller = Scroller(column(self._rows, None, spacing=0))
        self.body.addWidget(self._scroller)
        self._close = self.add_button(tr("Close"), kind="quiet")
        games.changed.connect(self._fill)
        games.chosen.connect(self.dismiss)
        self._fill()
        self.open(self._stubs[0] if self._stubs else None)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        self._bring_into_sight(QApplication.focusWidget())
        return moved

    def _bring_into_sight(self, widget: QWidget | None) -> None:
        if widget is not None and self._scroller.isAncestorOf(widget):
            self._scroller.ensureWidgetVisible(widget)

    @Slot()
    def _fill(self) -> None:
        if not self._list.games:
            self.dismiss()
            return
        focus = self.window().focusWidget()
        line = focus.property("line") if focus is not None else None
        if line is not None:
            # Left to itself, the keyboard would walk down the rows as they go, and the list would scroll.
            self._close.setFocus()
        clear(self._rows)
        self._stubs = [self._add_row(number, game) for number, game in enumerate(self._list.games)]
        self._scroller.setFixedHeight(min(len(self._stubs), _ROWS_IN_SIGHT) * (STUB_HEIGHT + 4))
        if line is not None:
            self._stubs[min(line, len(self._stubs) - 1)].setFocus()

    def _add_row(self, line: int, game: RecentGame) -> GameStub:
        stub = self._list.stub(game)
        stub.setFixedHeight(STUB_HEIGHT)
        name, remove = Button(tr("Name…"), "quiet"), Button(tr("Remove…"), "quiet")
        name.clicked.connect(stub.name_wanted)
        remove.clicked.connect(stub.removal_wanted)
        name.setEnabled(not game.unreadable)
        for button in (name, remove):
            button.setAccessibleName(f"{button.text()} {stub.accessibleName()}")
        parts = row(stub, column(name, remove, spacing=0), spacing=4)
        parts.setStretch(0, 1)
        self._rows.addLayout(parts)
        for widget in (stub, name, remove):
            widget.setProperty("line", line)
            widget.show()
        return stub


def ask_which_save(
    parent: QWidget,
    save: Save,
    further: RecentGame,
    *,
    this: Callable[[], object],
    that: Callable[[], object],
) -> None:
    """`this` opens `save`, and `that` opens the one that is further on."""
    if further.finished:
        words = tr("This file stops at move {here}, but the game has since been played to its end.")
    else:
        words = tr("This file stops at move {here}, but another save of the same game is at move {there}.")
    here, there = save.summary.moves if save.summary else 0, further.moves
    words = words.format(here=here, there=there) + " " + tr("Going on from this file winds the game back.")
    sheet = Sheet(parent, tr("Which save do you mean?"), words, width=620)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Go back to move {number}").format(number=here), this)
    onward = tr("See the finished game") if further.finished else tr("Go on from move {number}")
    sheet.add_button(onward.format(number=there), that, "primary")
    sheet.open()


def ask_which_table(
    parent: QWidget, game: RecentGame, *, go_on: Callable[[], object], new: Callable[[], object]
) -> None:
    words = tr("Your game with {names} is not finished. It stays in your list if you lay a new table.")
    if game.finished:
        words = tr(
            "Your game with {names} is over, but not everyone saw its end. At its table they get the result, "
            "and Play Again starts a new game."
        )
    sheet = Sheet(parent, tr("Back to the last table?"), words.format(names=listed(game.guests)), width=620)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Lay a new table"), new)
    sheet.add_button(tr("Open that table") if game.finished else tr("Continue that game"), go_on, "primary")
    sheet.open()
