"""Making two names one person, and two again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.stats.careers import Career, who_is
from ttr_qt.stats.gathering import Stats
from ttr_qt.stats.names import merge, shown_name, unmerge
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, Sheet, column, row
from ttr_qt.ui.kit.fields import TypedChoice, form
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.text_size import growth

Writing = Callable[[Callable[[], object]], object]
"""Has some writing done, away from the window's thread, and then shows its effect."""
_IN_SIGHT = 2


class MergeSheet(Sheet):
    def __init__(self, parent: QWidget, career: Career, stats: Stats, own_name: str, change: Writing) -> None:
        text = tr("{name}’s games will count for the name that you choose or type, and that name stays.")
        super().__init__(parent, tr("Merge names"), text.format(name=career.name), width=600)
        self._career, self._stats, self._change = career, stats, change
        names = sorted((each.name for each in stats.people if each is not career), key=str.casefold)
        # Someone who has only played as "Player" can take the name that they have chosen since.
        if own_name and not stats.person(own_name):
            names.insert(0, own_name)
        self._into = TypedChoice(tr("Count these games for"), NAME_LIMIT, names)
        self._into.editTextChanged.connect(self._consider)
        self._warning = Label(pixels=14, tone="alert", wrap=True)
        self._warning.hide()
        self.body.addLayout(column(form((tr("Count these games for"), self._into)), self._warning))
        if career.merged:
            merged = Scroller(column(*map(self._line, career.merged), None, spacing=2))
            merged.setFixedHeight(round(42 * growth()) * min(len(career.merged), _IN_SIGHT))
            title = Label(tr("Already merged into this name"), "label")
            self.body.addLayout(column(Divider(), title, merged))
        self.add_button(tr("Cancel"), kind="quiet")
        self._merge = self.add_button(
            tr("Merge"),
            lambda: change(partial(merge, career.name, shown_name(self._into.currentText()))),
            "primary",
        )
        self._merge.setEnabled(False)
        self.open(self._into)

    def _line(self, name: str) -> QWidget:
        button = Button(tr("Unmerge"), "quiet", then=self.dismiss)
        button.setAccessibleName(tr("Unmerge {name}").format(name=name))
        button.clicked.connect(lambda: self._change(partial(unmerge, name)))
        line = QWidget()
        line.setLayout(row(Label(name, elide=True), None, button))
        return line

    def _consider(self, name: str) -> None:
        self._merge.setEnabled(bool(shown_name(name)))
        rivalry = self._career.rivals.get(who_is(name, self._stats.names))
        self._warning.setVisible(rivalry is not None)
        if rivalry is not None:
            warning = tr(
                "They played against each other in %n [game|games], where only {name}’s seat would count.",
                n=rivalry.games,
            )
            self._warning.setText(warning.format(name=name))
