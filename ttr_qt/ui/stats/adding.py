"""Adding a cardboard result, but not twice by accident."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.stats.cardboard import RESULTS, Cardboard
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import date_words, tr, worded
from ttr_qt.ui.words import figure


def scores_words(result: Cardboard) -> str:
    """The winners first."""
    lines = sorted(result.players, key=lambda line: (not line.won, -line.score))
    return " · ".join(f"{line.name} {figure(line.score)}" for line in lines)


def add_result(
    screen: QWidget, result: Cardboard, added: Callable[[str], object], earlier: str | None = None
) -> None:
    """`added` is given its label. `earlier` is the label of a result that this one may be a correction of."""

    def refused(failure: Failure) -> None:
        sheet = Sheet(screen, tr("The result was not added"), worded(failure))
        sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(tr("Try again"), lambda: add_result(screen, result, added, earlier), "primary")
        sheet.open()

    def put(label: str | None) -> None:
        when_answered(errand(lambda: RESULTS.put(result, label)), screen, added, refused)

    def ask(label: str, known: Cardboard) -> None:
        text = tr("The statistics already have this result, of {date}:").format(date=date_words(known.when))
        sheet = Sheet(screen, tr("Is this the same game?"), f"{text}\n{scores_words(known)}", width=620)
        cancel = sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(tr("No, add another"), lambda: put(None))
        sheet.add_button(tr("Yes, replace it"), lambda: put(label), "primary")
        sheet.open(cancel)

    def put_unless_known() -> tuple[str, Cardboard | None]:
        """As one errand, so that a second click finds what the first has added."""
        known, _ = RESULTS.read()
        twins = (label for label, each in known.items() if each.repeats(result))
        label = next(twins, earlier)
        return (label, known[label]) if label and label in known else (RESULTS.put(result), None)

    when_answered(
        errand(put_unless_known),
        screen,
        lambda found: ask(found[0], found[1]) if found[1] else added(found[0]),
        refused,
    )
