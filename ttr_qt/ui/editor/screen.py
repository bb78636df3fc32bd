"""The editor: from the list of maps to the bench and back, and from there to a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QCloseEvent

from ttr_qt.atlas.faults import Fault
from ttr_qt.atlas.limits import MAX_NAME
from ttr_qt.atlas.map import map_notes
from ttr_qt.errors import Failure
from ttr_qt.phrases import Progress, capitalized
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.unfinished import Handiwork, Unfinished, WorkFile
from ttr_qt.ui.editor.bench import Bench
from ttr_qt.ui.editor.keeper import Keeper
from ttr_qt.ui.editor.my_maps import MyMaps
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import map_words, tr, worded
from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.kit.work_sheet import WorkSheet
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.switching import retire
from ttr_qt.workshop import edits
from ttr_qt.workshop.saving import open_own_map
from ttr_qt.workshop.shelf import changes_to
from ttr_qt.workshop.slow_edits import laid_out
from ttr_qt.workshop.spreadsheets import read_folder

_Read = tuple[Handiwork, list[Fault]]


class EditorScreen(Pages):
    bots_wanted = Signal()
    sharing_wanted = Signal()
    hosting_wanted = Signal()
    """Each asks for a game on `map_in_play`, which is by then the usual map of that kind of table."""

    def __init__(
        self, preferences: Preferences, own_map: str | None = None, *, game_waits: bool = False
    ) -> None:
        """`game_waits` says that a game on `own_map` has just been left before its end."""
        super().__init__()
        self._preferences, self._game_waits = preferences, game_waits
        self.bench: Bench | None = None
        self._keeper: Keeper | None = None
        self._closed = False
        self.map_in_play: str | None = None
        my_maps = self._my_maps = MyMaps()
        my_maps.leave.connect(self.leave)
        my_maps.blank_wanted.connect(
            lambda: self._begin(Handiwork(edits.blank(tr("My map"))), WorkFile(), safe=True)
        )
        my_maps.copy_wanted.connect(lambda name: self._open(partial(_copy, name, tr("My {title}"))))
        my_maps.own_wanted.connect(self._open_own)
        my_maps.unfinished_wanted.connect(self._take_up)
        my_maps.spreadsheets_wanted.connect(self._import)
        self.turn_to(my_maps)
        if own_map is not None:
            self._open_own(own_map)

    def leaving_matters(self) -> bool:
        """Whether the disk refuses the work, or a map that could be played is not yet saved."""
        if self.bench is None or self._keeper is None:
            return False
        self.bench.settle()
        return self._keeper.failing or (self._keeper.unsaved and not self.bench.first_task())

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        if (keeper := self._keeper) is None or not self.leaving_matters():
            then()
        elif keeper.failing:
            text = tr("They could not be written to the disk, which may be full.")
            Sheet.confirm(self, tr("Lose your latest changes?"), text, tr("Lose them"), then, danger=True)
        else:
            text = (
                tr("Until you do, games use the map as it was. Your changes wait under My maps.")
                if keeper.saved_before
                else tr(
                    "Once it is saved, you can choose it for any game. Until then it waits under My maps."
                )
            )
            sheet = Sheet(self, tr("Save your map?"), text, width=560)
            sheet.add_button(tr("Cancel"), kind="quiet")
            sheet.add_button(tr("Not now"), then)
            sheet.add_button(tr("Save and leave"), partial(self._save, lambda _: then()), "primary")
            sheet.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closed = True
        self._put_away()

    def _open_own(self, name: str) -> None:
        """With its changes, if it has any."""

        def go_on(changes: Unfinished | None) -> None:
            if changes:
                self._take_up(changes.path)
            else:
                self._open(partial(_own, name))

        when_answered(errand(partial(changes_to, name)), self, go_on)

    def _open(self, read: Callable[[], _Read]) -> None:
        def begin(found: _Read) -> None:
            self._begin(found[0], WorkFile(), safe=True, notes=found[1])

        when_answered(errand(read), self, begin, self._refuse)

    def _take_up(self, path: Path) -> None:
        file = WorkFile()
        taking = errand(partial(file.take_up, path))
        when_answered(taking, self, lambda work: self._begin(work, file, safe=False), self._refuse)

    def _import(self, folder: Path) -> None:
        def begin(read: _Read) -> None:
            self._begin(read[0], WorkFile(), safe=False, notes=read[1])

        title = tr("Reading the spreadsheets")
        WorkSheet(self._my_maps, title, partial(_from_spreadsheets, folder), begin, self._refuse).open()

    def _refuse(self, failure: Failure) -> None:
        if self.bench is None:
            Sheet.tell(self._my_maps, tr("This map cannot be opened"), worded(failure))

    def _begin(self, work: Handiwork, file: WorkFile, *, safe: bool, notes: Sequence[Fault] = ()) -> None:
        """Of the `notes` on its files, those on the map itself will be in the list."""
        if self.bench is not None or self._closed:
            errand(file.release)
            return
        bench = self.bench = Bench(work.blueprint, self._preferences)
        self._keeper = Keeper(bench, bench.workpiece, file, work, safe=safe)
        self._keeper.failed.connect(partial(bench.say, tone="alert"))
        bench.leave.connect(lambda: self.ask_to_leave(self._back_to_my_maps))
        bench.save_wanted.connect(self._save)
        bench.play_wanted.connect(self._ask_how_to_play)
        self.turn_to(bench)
        bench.go_to("cities")
        if told := [worded(capitalized(note.phrase)) for note in notes if not note.place.address]:
            Sheet.tell(bench, tr("Opened, with %n [note|notes]", n=len(told)), "\n\n".join(told))
        if self._game_waits:
            self._game_waits = False
            self._tell_of_the_game(bench)

    def _tell_of_the_game(self, bench: Bench) -> None:
        text = tr("You are back at your map. To go on with the game, choose Continue on the first screen.")
        sheet = Sheet(bench, tr("Your game is waiting"), text, width=560)
        sheet.add_button(tr("To the first screen"), partial(self.ask_to_leave, self.leave.emit))
        sheet.add_button(tr("Stay at the map"), kind="primary")
        sheet.open()

    def _put_away(self) -> None:
        if self.bench is not None and self._keeper is not None:
            self.bench.settle()
            self._keeper.close()

    def _back_to_my_maps(self) -> None:
        self._put_away()
        bench, self.bench, self._keeper, self.map_in_play = self.bench, None, None, None
        self.turn_to(self._my_maps)
        if bench is not None:
            self.removeWidget(bench)
            retire(bench)

    def _save(self, then: Callable[[str], object] | None = None) -> None:
        if (bench := self.bench) is None or self._keeper is None:
            return

        def saved(name: str) -> None:
            bench.say(tr("Saved. It is now on the list of maps, wherever you begin a game."), "good")
            if then is not None:
                then(name)

        if (task := bench.first_task()) and self._kept_unsaved:
            where = tr("You will find it under My maps, to go on with whenever you like.")
            step = tr("The next step: {task}").format(task=worded(task.words))
            Sheet.tell(bench, tr("Your work is kept"), f"{where}\n\n{step}")
        elif self._can_be_played():
            self._keeper.save(saved)

    @property
    def _kept_unsaved(self) -> bool:
        return self._keeper is not None and self._keeper.unsaved and not self._keeper.failing

    def _can_be_played(self) -> bool:
        comfort = tr("Your work is kept as you go. You will find it under My maps.")
        return self.bench is not None and self.bench.can_be_played(comfort if self._kept_unsaved else "")

    def _ask_how_to_play(self) -> None:
        """Nothing is saved until the player has chosen."""
        if (keeper := self._keeper) is None or not self._can_be_played():
            return
        preferences = self._preferences

        def play(wanted: SignalInstance, table: str, name: str) -> None:
            self.map_in_play = name
            if table:
                preferences.change(**{table: structs.replace(getattr(preferences.settings, table), map=name)})
            else:
                preferences.change(map=name)
            wanted.emit()

        text = (
            tr("Playing saves your changes over the saved map. You come back here after the game.")
            if keeper.saved_before and keeper.unsaved
            else tr("Playing saves your map. You come back here after the game.")
        )
        sheet = Sheet(self, tr("Who will play?"), text, width=720)
        sheet.add_button(tr("Cancel"), kind="quiet")
        for words, wanted, table in (
            (tr("Share this computer"), self.sharing_wanted, "shared"),
            (tr("Host a table"), self.hosting_wanted, "hosted"),
            (tr("Play against bots"), self.bots_wanted, ""),
        ):
            sheet.add_button(
                words, partial(self._save, partial(play, wanted, table)), "normal" if table else "primary"
            )
        sheet.open()


def _copy(name: str, wording: str) -> _Read:
    blueprint = edits.pinned(load_map(name).blueprint)
    blueprint = replace(blueprint, credits=map_words(blueprint.credits))
    title = wording.format(title=map_words(blueprint.board.name))
    return Handiwork(
        edits.with_board(blueprint, name=title if len(title) <= MAX_NAME else blueprint.board.name)
    ), []


def _own(name: str) -> _Read:
    work = open_own_map(name)
    return work, map_notes(work.origin.source, name) if work.origin else []


def _from_spreadsheets(folder: Path, progress: Progress) -> _Read:
    blueprint, notes = read_folder(folder)
    return Handiwork(laid_out(blueprint, progress)), notes
