"""The list of games in the window: reading it, and naming, removing and choosing its games."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.storage.games import GAME_NAME_LIMIT, late_files, name_game, recent_games, remove_game
from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.ui.home.game_stub import GameStub, title_words, when_words
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import listed, played_words, tr, worded


class GameList(QObject):
    changed = Signal()
    chosen = Signal(object)
    """With a RecentGame that can be read."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self.games: Sequence[RecentGame] = ()
        self._known = False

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
        if games != self.games or not self._known:
            self.games, self._known = games, True
            self.changed.emit()

    def _change(self, work: Callable[[], None], refusal: str) -> None:
        def refused(failure: Failure) -> None:
            Sheet.tell(self._screen, refusal, worded(failure))

        when_answered(errand(work), self, failed=refused)
        self.read()

    def _ask_for_name(self, game: RecentGame) -> None:
        sheet = Sheet(self._screen, tr("Name this game"), ", ".join(game.names))
        field = text_field(tr("The game’s name"), GAME_NAME_LIMIT, game.name, played_words(game.map_title))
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
        loss = self._loss(game)
        if self._counts_alone(game):
            loss += " " + tr("Once it is removed, it does not count in the statistics.")
        Sheet.confirm(
            self._screen,
            tr("Remove this game?"),
            f"{which} · {when_words(game)}\n\n{loss}",
            tr("Remove"),
            lambda: self._change(lambda: remove_game(game), tr("The game was not removed")),
            danger=True,
        )

    def _counts_alone(self, game: RecentGame) -> bool:
        """With another ending in the list, that one would count in its place."""
        saves = (each for each in self.games if each.host_key == game.host_key)
        return [each for each in saves if each.finished and not each.practice] == [game]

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
        if not game.guest and len(game.ours) > 1:
            files = tr("That goes for all %n [file|files] of it: {names}.", n=len(game.ours))
            loss += " " + files.format(names=listed([path.name for path in game.ours]))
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
