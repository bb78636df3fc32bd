"""The scorer: its map and rules, its file, and the scoring itself."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QCloseEvent

from ttr_qt.atlas.position import position_faults
from ttr_qt.engine import STANDARD
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import DEFAULT_MAP, load_map
from ttr_qt.storage.positions import read_position, write_position
from ttr_qt.ui.file_dialogs import choose_position, choose_where_to_save_position
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.scores import FinalScores, Pages
from ttr_qt.ui.scorer.desk import Desk
from ttr_qt.ui.scorer.draft import Draft, Entrant
from ttr_qt.ui.scorer.keeper import Keeper
from ttr_qt.ui.scorer.setup import SetupSheet
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.switching import retire


class ScorerScreen(Pages):
    def __init__(self, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self._preferences, self._sounds = preferences, sounds
        self._saved = Draft(
            load_map(DEFAULT_MAP), DEFAULT_MAP, STANDARD, (Entrant.new("red"), Entrant.new("blue"))
        )
        self._path: Path | None = None
        self._given_up: Draft | None = None
        self.scores: FinalScores | None = None
        desk = self.desk = Desk(self._saved, preferences, sounds)
        desk.leave.connect(lambda: self.unless_unsaved(self.leave.emit))
        desk.score_wanted.connect(self._score)
        desk.actions_row += [
            desk.button(tr("Map and rules…"), self._set_up),
            desk.button(tr("Clear"), lambda: self.unless_unsaved(self._clear)),
            desk.button(tr("Open…"), lambda: self.unless_unsaved(self._ask_what_to_open)),
            desk.button(tr("Save as…"), self._ask_where_to_save),
        ]
        self.turn_to(desk)
        self._keeper = Keeper(self)
        self._keeper.failed.connect(self._warn_unkept)
        self._keeper.find(self._restore, self._tell_unrestored)
        desk.shown.connect(self._keep)

    @property
    def unsaved(self) -> bool:
        return not self.desk.draft.blank and self.desk.draft != self._saved

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        """Asks first, if marks would be lost."""
        if not self.unsaved:
            then()
            return

        def discard() -> None:
            self._given_up = self.desk.draft
            then()

        text = tr("The routes, stations and tickets that you marked have not been saved.")
        sheet = Sheet(self, tr("Discard this position?"), text)
        keep = sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(tr("Discard"), discard, "danger")
        sheet.open(keep)

    def open_file(self, path: Path) -> None:
        try:
            self._saved = Draft.of(read_position(path))
        except Failure as failure:
            Sheet.tell(self, tr("This position cannot be opened"), worded(failure))
            return
        self._path = path
        self.desk.load(self._saved)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.desk.draft is self._given_up:
            self._keeper.keep(None)
        self._keeper.close()

    def _keep(self) -> None:
        self._keeper.keep(self.desk.draft if self.unsaved else None)

    def _restore(self, draft: Draft) -> None:
        # On a slow disk, another position may have been begun by now.
        if self.desk.draft.blank:
            self._keeper.adopt(draft)
            self._show_desk()
            self.desk.load(draft)
            self.desk.say(tr("This is the unsaved position that you were marking. Clear starts a new one."))

    def _tell_unrestored(self, failure: Failure) -> None:
        Sheet.tell(self, tr("An unsaved position cannot be restored"), worded(failure))

    def _warn_unkept(self, reason: str) -> None:
        warning = tr("A crash would lose these marks, unless you save them. {reason}")
        self.desk.say(warning.format(reason=reason), "alert")

    def _possible(self) -> bool:
        if faults := position_faults(self.desk.draft.position):
            self._show_desk()
            self.desk.refuse(worded(faults[0]))
        return not faults

    def _ask_what_to_open(self) -> None:
        choose_position(self, self._path, self.open_file)

    def _ask_where_to_save(self) -> None:
        if self._possible():
            choose_where_to_save_position(self, self._path, self._save)

    def _save(self, path: Path) -> None:
        try:
            write_position(path, self.desk.draft.position)
        except Failure as failure:
            Sheet.tell(self, tr("The position was not saved"), worded(failure))
            return
        self._saved, self._path = self.desk.draft, path
        self._keep()
        done = tr("Saved as {file}").format(file=path.name)
        self.desk.say(done)
        if self.scores is not None:
            self.scores.summary.note.setText(done)

    def _clear(self) -> None:
        self._path = None
        self.desk.load(self.desk.draft.cleared())

    def _set_up(self) -> None:
        sheet = SetupSheet(self, self.desk.draft)
        sheet.settled.connect(self._settle)
        sheet.open()

    def _settle(self, draft: Draft) -> None:
        if draft.map is self.desk.draft.map:
            self.desk.load(replace(self.desk.draft, rules=draft.rules))
        else:
            self.unless_unsaved(lambda: self.desk.load(draft))

    def _score(self) -> None:
        if not self._possible():
            return
        self.scores = FinalScores(
            self.desk.draft.outcome, self._preferences, self._sounds, tr("‹ Change the position")
        )
        self.scores.leave.connect(self._show_desk)
        self.scores.summary.add_action(tr("Save as…"), self._ask_where_to_save)
        self.scores.summary.add_action(tr("Done"), lambda: self.unless_unsaved(self.leave.emit), "primary")
        self.turn_to(self.scores)
        self.scores.begin()

    def _show_desk(self) -> None:
        self.turn_to(self.desk)
        if self.scores is not None:
            self.removeWidget(self.scores)
            retire(self.scores)
            self.scores = None
