"""The scorer: its map and rules, its file, and the scoring itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent

from ttr_qt.atlas import Map
from ttr_qt.atlas.position import position_faults
from ttr_qt.engine import STANDARD, Rules
from ttr_qt.errors import Failure
from ttr_qt.stats.cardboard import Cardboard
from ttr_qt.storage.maps import DEFAULT_MAP, load_map
from ttr_qt.storage.positions import read_position, write_position
from ttr_qt.ui.file_dialogs import choose_position, choose_where_to_save_position
from ttr_qt.ui.kit import Sheet, read_out
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.scores import FinalScores
from ttr_qt.ui.scorer.autosave import Autosave
from ttr_qt.ui.scorer.draft import Draft, Entrant
from ttr_qt.ui.scorer.editor import PositionEditor
from ttr_qt.ui.scorer.setup import SetupSheet
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.stats.adding import add_result
from ttr_qt.ui.switching import retire


class ScorerScreen(Pages):
    def __init__(self, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self._preferences, self._sounds = preferences, sounds
        players = Entrant.new("red"), Entrant.new("blue")
        self._saved = Draft(load_map(DEFAULT_MAP), DEFAULT_MAP, STANDARD, players).under(STANDARD, mixed=True)
        self._path: Path | None = None
        self._given_up: Draft | None = None
        self._added: str | None = None
        """The label of the result that was added to the statistics since this position was begun."""
        self.scores: FinalScores | None = None
        commands = {
            tr("Map and rules…"): self._set_up,
            tr("Clear"): lambda: self.unless_unsaved(self._clear),
            tr("Open…"): lambda: self.unless_unsaved(self._ask_what_to_open),
            tr("Save as…"): self._ask_where_to_save,
        }
        editor = self.editor = PositionEditor(self._saved, preferences, sounds, commands)
        editor.leave.connect(lambda: self.unless_unsaved(self.leave.emit))
        editor.score_wanted.connect(self._score)
        self.turn_to(editor)
        self._autosave = Autosave(self)
        self._autosave.failed.connect(self._warn_unkept)
        self._autosave.find(self._restore, partial(self._tell, tr("An unsaved position cannot be restored")))
        editor.shown.connect(self._keep)

    @property
    def unsaved(self) -> bool:
        return not self.editor.draft.blank and self.editor.draft != self._saved

    def rules_in_force(self) -> tuple[Map, Rules]:
        return self.editor.draft.map, self.editor.draft.rules

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        """Asks first, if marks would be lost."""
        if not self.unsaved:
            then()
            return

        def discard() -> None:
            self._given_up = self.editor.draft
            then()

        text = tr("The routes, stations and tickets that you marked have not been saved.")
        if self._added:
            text += " " + tr("The result stays in the statistics.")
        sheet = Sheet(self, tr("Discard this position?"), text)
        keep = sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(tr("Discard"), discard, "danger")
        sheet.add_button(tr("Save…"), lambda: self._ask_where_to_save(then), "primary")
        sheet.open(keep)

    def open_file(self, path: Path) -> None:
        before = self.editor.draft

        def load(draft: Draft) -> None:
            self._saved, self._path, self._added = draft, path, None
            self.editor.load(draft)

        def arrive(draft: Draft) -> None:
            # On a slow disk, more may have been marked by now.
            if self.editor.draft is before:
                load(draft)
            else:
                self._say("")
                self.unless_unsaved(lambda: load(draft))

        self._say(tr("Opening {file}…").format(file=path.name))
        reading = errand(lambda: Draft.of(read_position(path)))
        when_answered(reading, self, arrive, partial(self._tell, tr("This position cannot be opened")))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.editor.draft is self._given_up:
            self._autosave.keep(None)
        self._autosave.close()

    def _keep(self) -> None:
        self._autosave.keep(self.editor.draft if self.unsaved else None)

    def _restore(self, draft: Draft) -> None:
        # On a slow disk, another position may have been begun by now.
        if self.editor.draft.blank:
            self._autosave.adopt(draft)
            self._show_editor()
            self.editor.load(draft)
            self.editor.say(tr("This is the unsaved position that you were marking. Clear starts a new one."))

    def _say(self, text: str) -> None:
        self.editor.say(text)
        if self.scores is not None:
            self.scores.summary.note.setText(text)

    def _tell(self, title: str, failure: Failure) -> None:
        self._say("")
        Sheet.tell(self, title, worded(failure))

    def _warn_unkept(self, reason: str) -> None:
        warning = tr("A crash would lose these marks, unless you save them. {reason}")
        self.editor.say(warning.format(reason=reason), "alert")

    def _possible(self) -> bool:
        if faults := position_faults(self.editor.draft.position):
            self._show_editor()
            self.editor.refuse(worded(faults[0]))
        return not faults

    def _ask_what_to_open(self) -> None:
        choose_position(self, self._path, self.open_file)

    def _ask_where_to_save(self, then: Callable[[], object] | None = None) -> None:
        if self._possible():
            choose_where_to_save_position(self, self._path, lambda path: self._save(path, then))

    def _save(self, path: Path, then: Callable[[], object] | None) -> None:
        draft = self.editor.draft

        def saved(_: None) -> None:
            self._saved, self._path = draft, path
            self._keep()
            self._say(tr("Saved as {file}").format(file=path.name))
            if then is not None:
                self.unless_unsaved(then)

        self._say(tr("Saving {file}…").format(file=path.name))
        writing = errand(lambda: write_position(path, draft.position))
        when_answered(writing, self, saved, partial(self._tell, tr("The position was not saved")))

    def _clear(self) -> None:
        self._path = self._added = None
        self.editor.load(self.editor.draft.cleared())

    def _set_up(self) -> None:
        sheet = SetupSheet(self, self.editor.draft)
        sheet.settled.connect(self._settle)
        sheet.open()

    def _settle(self, draft: Draft) -> None:
        before = self.editor.draft
        if draft.map_name != before.map_name:
            self.unless_unsaved(lambda: self.editor.load(draft))
            return
        self.editor.load(before.under(draft.rules, mixed=draft.mixed))
        if gone := before.tickets_missing_from(draft):
            words = tr("Taken away, as this set does not have [it|them]: {tickets}", n=len(gone))
            titles = [worded(before.map.board.title(before.map.board.tickets[each])) for each in gone]
            self.editor.say(words.format(tickets=listed(titles)), "alert")

    def _score(self) -> None:
        if not self._possible():
            return
        self.scores = FinalScores(
            self.editor.draft.outcome, self._preferences, self._sounds, tr("‹ Change the position")
        )
        self.scores.leave.connect(self._show_editor)
        self._add = self.scores.summary.add_action(tr("Add to statistics"), self._ask_to_add)
        self.scores.summary.add_action(tr("Save as…"), self._ask_where_to_save)
        self.scores.summary.add_action(tr("Done"), lambda: self.unless_unsaved(self.leave.emit), "primary")
        self.turn_to(self.scores)
        self.scores.begin()

    def _ask_to_add(self) -> None:
        if all(player.name != Entrant.new(player.color).name for player in self.editor.draft.players):
            self._add_result()
            return
        text = tr("The statistics go by name, and some of these players are called only by their colours.")
        sheet = Sheet(self, tr("Name the players first?"), text)
        sheet.add_button(tr("Add as it is"), self._add_result, "quiet")
        sheet.add_button(tr("Name them"), self._show_editor, "primary")
        sheet.open()

    def _add_result(self) -> None:
        outcome, scores = self.editor.draft.outcome, self.scores

        def added(label: str) -> None:
            self._added = label
            if scores is not None and scores is self.scores:
                scores.setFocus()
                self._add.setEnabled(False)
                self._say(tr("Added to the statistics"))
                read_out(scores.summary.note)

        try:
            result = Cardboard.scored(outcome.names, outcome.result)
        except Failure as failure:
            self._tell(tr("The result was not added"), failure)
        else:
            add_result(self, result, added, self._added)

    def _show_editor(self) -> None:
        self.turn_to(self.editor)
        if self.scores is not None:
            self.removeWidget(self.scores)
            retire(self.scores)
            self.scores = None
