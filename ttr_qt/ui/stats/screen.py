"""Everyone who has finished a game here, and one of them at length."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QLayout, QWidget

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.stats.cardboard import Cardboard
from ttr_qt.stats.gathering import Stats, gather
from ttr_qt.stats.names import shown_name
from ttr_qt.stats.spreadsheet import spreadsheet
from ttr_qt.storage.files import write_file
from ttr_qt.ui.file_dialogs import choose_where_to_save_statistics
from ttr_qt.ui.kit import Button, Divider, Label, Sheet, column, read_out, row
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.long_work import LongWork, ProgressBar
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.poster.page import Page
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.stats.adding import add_result
from ttr_qt.ui.stats.merging import MergeSheet
from ttr_qt.ui.stats.people import Ranking
from ttr_qt.ui.stats.person import PersonPage
from ttr_qt.ui.stats.result_form import ResultForm
from ttr_qt.ui.stats.result_list import ResultList


class StatsScreen(Page):
    leave = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(tr("Statistics"))
        self.back.connect(self.leave)
        self.stats: Stats | None = None
        self._own_name = shown_name(preferences.settings.name)
        self._looked_at = self._own_name
        self._export = Button(tr("Save for a spreadsheet…"), then=self._ask_where_to_export)
        self._results = Button(tr("Cardboard results…"), then=self._list_results)
        self._add = Button(tr("Add a cardboard result…"), "primary", then=self._ask_for_result)
        for button in (self._export, self._results, self._add):
            button.setEnabled(False)
            self.bar.addWidget(button)
        self._message, self._content, self._faults = (
            self._lay_message(),
            self._lay_content(),
            self._lay_faults(),
        )
        self.body.setSpacing(4)
        for part, share in ((self._message, 1), (self._content, 1), (self._faults, 0)):
            self.body.addWidget(part, share)
            part.hide()
        self.body.addStretch()
        self._reading: LongWork | None = None
        self._read()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop_reading()

    def _read(self) -> None:
        self._stop_reading()
        self._reading = LongWork(self, gather, self._show_progress)
        self._reading.finished.connect(self._show_stats)

    def _stop_reading(self) -> None:
        if self._reading is not None:
            self._reading.stop()
            self._reading = None

    def _lay_message(self) -> QWidget:
        self._headline = Label("", "display", 28, tone="accent", centered=True)
        self._words = Label(pixels=17, wrap=True, centered=True)
        self._bar = ProgressBar()
        card = Section(spacing=14)
        card.add(6, self._headline, Divider(), self._words, self._bar, 10)
        card.setFixedWidth(620)
        let_type_grow(card)
        return _holding(column(None, row(None, card, None), None, 60))

    def _lay_content(self) -> QWidget:
        self._ranking, self._person = Ranking(), PersonPage()
        self._ranking.currentRowChanged.connect(self._show_person)
        self._person.merging_wanted.connect(self._ask_to_merge)
        people = Section(spacing=4)
        people.add(heading(tr("Players")), self._ranking)
        people.setFixedWidth(330)
        return _holding(row(people, self._person))

    def _lay_faults(self) -> QWidget:
        self._fault = Label(pixels=14, tone="alert", elide=True)
        let_type_grow(self._fault)
        line = row(self._fault, Button(tr("Details…"), pixels=13, then=self._explain_faults))
        line.setStretch(0, 1)
        return _holding(line)

    def _say(self, headline: str, words: str) -> None:
        self._headline.setText(headline)
        self._words.setText(words)
        self._message.show()

    def _show_progress(self, done: int, total: int) -> None:
        if self.stats is None:
            words = tr(
                "{done} of {total} checked. Each is checked only once. If you leave, it goes on from here "
                "next time."
            )
            self._say(tr("Checking your games"), words.format(done=done, total=total))
            self._bar.setRange(0, total)
            self._bar.setValue(done)

    def _show_stats(self, stats: Stats) -> None:
        first, self.stats, people = self.stats is None, stats, stats.people
        self._add.setEnabled(True)
        self._results.setEnabled(bool(stats.cardboard))
        self._export.setEnabled(bool(stats.games))
        self._bar.hide()
        self._message.hide()
        self._content.setVisible(bool(people))
        wanted = stats.person(self._looked_at)
        self._ranking.show_people(people)
        self._ranking.setCurrentRow(people.index(wanted) if wanted else 0)
        if not people:
            words = tr(
                "Play a game to its end, or add the result of a cardboard one. Practice games and the guided "
                "game do not count."
            )
            self._say(tr("No games that count yet"), words)
        self.first = self._ranking if people else self._add
        if first and self.back_button.hasFocus():
            self.first.setFocus()
        self._faults.setVisible(bool(faults := stats.passed_over))
        if faults:
            line = tr("%n [file was|files were] passed over. {first}", n=len(faults))
            self._fault.setText(line.format(first=worded(_briefly(faults[0]))))
            read_out(self._fault)
        for sheet in self.findChildren(ResultList):
            sheet.show_results(stats.cardboard)

    def _show_person(self, place: int) -> None:
        if self.stats and 0 <= place < len(self._ranking.people):
            career = self._ranking.people[place]
            self._looked_at = career.name
            self._person.show_career(career, self.stats)

    def _explain_faults(self) -> None:
        if self.stats:
            Sheet.tell(self, tr("These files do not count"), "\n\n".join(map(worded, self.stats.passed_over)))

    def _change(self, work: Callable[[], object]) -> None:
        def refused(failure: Failure) -> None:
            Sheet.tell(self, tr("Nothing was changed"), worded(failure))

        when_answered(errand(work), self, lambda _: self._read(), refused)

    def _ask_to_merge(self) -> None:
        if self.stats and (career := self.stats.person(self._looked_at)):
            MergeSheet(self, career, self.stats, self._own_name, self._change)

    def _ask_for_result(self) -> None:
        def add(result: Cardboard) -> None:
            add_result(self, result, lambda _: self._read())

        ResultForm(self, self._known_names(), add)

    def _known_names(self) -> list[str]:
        return [each.name for each in self._ranking.people]

    def _list_results(self) -> None:
        if self.stats:
            ResultList(self, self.stats.cardboard, self._known_names(), self._change)

    def _ask_where_to_export(self) -> None:
        def refused(failure: Failure) -> None:
            Sheet.tell(self, tr("The statistics were not saved"), worded(failure))

        def export(path: Path) -> None:
            def saved(_: object) -> None:
                Sheet.tell(self, tr("Saved"), tr("The statistics are in {path}.").format(path=path))

            if stats := self.stats:
                when_answered(errand(lambda: write_file(path, spreadsheet(stats))), self, saved, refused)

        choose_where_to_save_statistics(self, export)


def _holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _briefly(fault: Phrase) -> Phrase:
    """With the file's name for its path, which might fill the line."""
    return fault.given(path=Path(str(fault.values["path"])).name)
