"""Waiting for a table, and telling a guest where else to look for it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.table.state import Connecting, Contact, TableState
from ttr_qt.ui.at_table.headlines import choosing_words
from ttr_qt.ui.at_table.vacancy import host_names, vacancy_options, vacancy_words
from ttr_qt.ui.kit import Button, Label, Sheet, clear, column, read_out, row
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.fields import address_field
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.poster.page import Page
from ttr_qt.ui.visit import Visit


def _why_an_address() -> str:
    return tr(
        "Some networks hide their tables. The host finds the address under “Who is here” in the menu. If "
        "that fails too, the host’s firewall may be in the way."
    )


class AddressBox(QWidget):
    taken = Signal()

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit
        self.field = address_field()
        self.field.returnPressed.connect(self._look)
        look = Button(tr("Look there"), "primary")
        look.clicked.connect(self._look)
        self._answer = Label(pixels=14, wrap=True)
        line = row(self.field, look, spacing=4)
        line.setStretchFactor(self.field, 1)
        self.setLayout(column(line, self._answer, spacing=4))
        self._answer.hide()

    def _look(self) -> None:
        def looking(_: None) -> None:
            self._say(tr("Now looking at {address} too.").format(address=address), refused=False)
            self.taken.emit()

        def refused(failure: Failure) -> None:
            self._say(worded(failure), refused=True)

        self.field.setFocus()
        if (address := self.field.text().strip()) and self._visit.guest is not None:
            when_answered(self._visit.guest.look_at(address), self, looking, refused)

    def _say(self, words: str, *, refused: bool) -> None:
        self._answer.setText(words)
        self._answer.set_tone("alert" if refused else "soft")
        self._answer.show()
        read_out(self._answer)


class AddressQuestion(Sheet):
    """For a guest who has lost its host. It closes once the address is taken."""

    def __init__(self, parent: QWidget, visit: Visit) -> None:
        super().__init__(parent, tr("Where is the table now?"), _why_an_address(), width=540)
        self._box = AddressBox(visit)
        self._box.taken.connect(self.dismiss)
        self.body.addWidget(self._box)
        self.add_button(tr("Cancel"), kind="quiet")

    def open(self, focus: QWidget | None = None) -> Sheet:
        return super().open(focus or self._box.field)


class WaitingPage(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__("", most=(720, 560))
        self._headline = Label(tr("Laying the table…"), "display", 40, tone="accent", centered=True)
        self._headline.setWordWrap(True)
        self._advice = Label(pixels=18, centered=True, wrap=True)
        self._news = news = Section(paper=False, spacing=10)
        self._ways_on = row()
        self._visit = visit
        news.add(self._headline, self._advice, row(None, self._ways_on, None))
        cards = [news]
        if visit.guest is not None:
            box, card = AddressBox(visit), Section()
            card.add(heading(tr("Not found?")), Label(_why_an_address(), pixels=14, wrap=True), box)
            cards.append(card)
            self.first = box.field
            visit.changed.connect(self._show_state)
            self._show_state(visit.state)
        self._advice.setHidden(visit.guest is None)
        self.body.addLayout(column(None, *cards, None, spacing=12))

    def _show_state(self, state: TableState) -> None:
        if not isinstance(state, Connecting):
            return
        hosts = host_names(state.hosts)
        if state.choosing:
            headline, advice = tr("One moment…"), choosing_words()
        elif state.contact is Contact.OTHER_GAME:
            headline = tr("Your game is not at that table")
            advice = tr(
                "The table that answered had another game, or did not know your seat.\n"
                "Ask {hosts} to open your game from the first screen, and you return to it by yourself.\n"
                "To play in the other game, go back and choose “Join a table”."
            )
        else:
            headline = tr("Waiting for {hosts}…")
            advice = tr(
                "You will have your seat back as soon as the game is continued on this network.\n"
                "If it ended without you, ask {hosts} to open its table again, and you get the result."
            )
        advice = advice.format(hosts=hosts)
        if any(button.hasFocus() for button in self._news.findChildren(Button)):
            self.setFocus()
        clear(self._ways_on)
        if vacancy := state.vacancy:
            if vacancy.standing:
                headline, advice = tr("Going on without {hosts}…"), ""
            advice = f"{advice}\n{vacancy_words(vacancy)}".strip()
            for text, then in vacancy_options(self, self._visit, vacancy):
                self._ways_on.addWidget(Button(text, "normal" if vacancy.standing else "primary", then=then))
        self._headline.setText(headline.format(hosts=hosts))
        self._advice.setText(advice)
        self.setAccessibleName(self._headline.text())
        read_out(self._headline)
