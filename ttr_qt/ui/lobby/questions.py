"""What is asked about the people at a table, before a game or during it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.table.state import AtTable
from ttr_qt.text import plain
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.visit import Visit


def ask_newcomer(parent: QWidget, words: str, then: Callable[[str], object]) -> None:
    sheet = Sheet(parent, tr("Who is sitting down?"), words)
    field = text_field(tr("Their name"), NAME_LIMIT, placeholder=tr("Their name"))
    sheet.body.addWidget(field)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sit = sheet.add_button(tr("Sit down"), lambda: then(plain(field.text(), NAME_LIMIT)), "primary")
    sit.setEnabled(False)
    field.textChanged.connect(lambda text: sit.setEnabled(bool(plain(text, NAME_LIMIT))))
    field.returnPressed.connect(sit.click)
    sheet.open(field)


def confirm_removal(parent: QWidget, visit: Visit, name: str) -> None:
    def remove() -> None:
        # Found again by name, since seats may have moved while the question was open.
        if visit.host is not None and isinstance(visit.state, AtTable):
            for seat, place in enumerate(visit.state.room.places):
                if place.name == name and place.remote:
                    visit.expect(visit.host.remove(seat))

    words = tr("{name} will lose the seat, and the code to join will change.").format(name=name)
    Sheet.confirm(parent, tr("Remove this player?"), words, tr("Remove"), remove, danger=True)


def spare_key_question(names: Sequence[str]) -> tuple[str, str]:
    words = tr(
        "With it, they can go on if this computer is gone. Their computer could then see everyone’s cards, "
        "as this one could. The game itself never shows them."
    )
    return tr("Give {names} a spare key?").format(names=listed(names)), words


def ask_about_spare_key(
    parent: QWidget, names: Sequence[str], preferences: Preferences, then: Callable[[], object]
) -> None:
    def answer(choice: str) -> None:
        preferences.change(spare_key=choice)
        then()

    title, why = spare_key_question(names)
    kept = tr("Your answer is kept for every game with one guest computer. Settings can change it.")
    sheet = Sheet(parent, title, f"{why}\n\n{kept}", width=560)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("No spare key"), partial(answer, "no"))
    sheet.add_button(tr("Give a spare key"), partial(answer, "yes"))
    sheet.open()
