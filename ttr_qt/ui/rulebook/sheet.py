"""The rules, to be read at any moment without leaving the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ttr_qt.record.save import with_set_title
from ttr_qt.ui.kit import Button, Label, Scroller, Sheet, clear, column, row
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import played_words, tr
from ttr_qt.ui.rulebook.chapters import chapters
from ttr_qt.ui.rulebook.diagrams import DiagramView
from ttr_qt.ui.rulebook.edition import Edition


class Rulebook(Sheet):
    def __init__(self, parent: QWidget, screen: QWidget | None = None) -> None:
        """The rules are those of the game that `screen` shows, if it shows one."""
        edition = Edition.for_screen(screen)
        super().__init__(parent, _title(edition), width=1120)
        self.chapters = chapters(edition)
        self.tabs = [Button(chapter.title, "quiet") for chapter in self.chapters]
        for index, tab in enumerate(self.tabs):
            tab.setCheckable(True)
            tab.setFixedWidth(190)
            tab.clicked.connect(lambda _=False, index=index: self.turn_to(index))
        close = Button(tr("Close"))
        close.clicked.connect(self.dismiss)
        self._diagram = DiagramView(edition.map)
        self._points = QGridLayout()
        self._points.setHorizontalSpacing(16)
        self._points.setVerticalSpacing(13)
        self._points.setColumnMinimumWidth(0, 140)
        self._points.setColumnStretch(0, 1)
        self._points.setColumnStretch(1, 4)
        self._scroller = Scroller(column(self._diagram, self._points, None, spacing=16))
        self._scroller.setMinimumHeight(496)
        pages = row(column(*self.tabs, None, close, spacing=0), spacing=20)
        pages.addWidget(self._scroller, 1)
        self.body.addLayout(pages)
        bar = self._scroller.verticalScrollBar()
        steps = bar.SliderAction.SliderPageStepSub, bar.SliderAction.SliderPageStepAdd
        Keys(self, {Action.SCROLL: [partial(bar.triggerAction, step) for step in steps]})
        self.turn_to(0)

    def open(self, focus: QWidget | None = None) -> Sheet:
        return super().open(focus or self.tabs[0])

    def turn_to(self, index: int) -> None:
        chapter = self.chapters[index]
        for each, tab in enumerate(self.tabs):
            tab.setChecked(each == index)
        self._diagram.setVisible(chapter.diagram is not None)
        if chapter.diagram is not None:
            self._diagram.show_diagram(chapter.diagram)
        clear(self._points)
        for line, (lead, words) in enumerate(chapter.points):
            for place, label in enumerate(
                (Label(lead, "label", 16, tone="accent", wrap=True), Label(words, pixels=16, wrap=True))
            ):
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
                self._points.addWidget(label, line, place)
        self.tabs[index].setAccessibleDescription(
            " ".join(f"{lead}: {words}" for lead, words in chapter.points)
        )
        self._scroller.verticalScrollBar().setValue(0)


def _title(edition: Edition) -> str:
    if edition.general:
        return tr("How to play")
    chosen = edition.board.sets[edition.rules.ticket_set]
    return tr("How to play: {map}").format(map=played_words(with_set_title(edition.map.title, chosen.title)))
