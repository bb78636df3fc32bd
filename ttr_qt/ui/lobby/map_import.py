"""Importing a map: the wait for its layout, the offer to replace its namesake, and the notes on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.storage.maps import keep_map, known_as, namesake, removed_maps
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.long_work import LongWork, ProgressBar
from ttr_qt.workshop.importing import Arrival, Progress, arrive

_STEPS = 1000
_Outcome = tuple[Arrival, str | None] | Failure


def _prepare(path: Path, progress: Progress) -> _Outcome:
    """With the name of the map that it could replace."""
    try:
        arrival = arrive(path, progress)
    except Failure as failure:
        return failure
    return arrival, None if known_as(arrival.source) else namesake(arrival.name)


def import_map(owner: QWidget, path: Path, then: Callable[[str], object]) -> None:
    """`then` is given the name that the map got. Nothing follows once `owner` has gone."""
    window = owner.window()
    waiting, bar = Sheet(window, tr("Importing the map"), tr("Reading it"), width=420), ProgressBar()

    def show_progress(step: Phrase, done: float) -> None:
        waiting.text.setText(worded(step))
        bar.setRange(0, _STEPS)
        bar.setValue(round(done * _STEPS))

    def prepared(outcome: _Outcome) -> None:
        waiting.dismiss()
        if isinstance(outcome, Failure):
            refuse(outcome)
        elif old := outcome[1]:
            _offer_to_replace(window, old, partial(keep, outcome[0]))
        else:
            keep(outcome[0], False)

    def keep(arrival: Arrival, replace: bool) -> None:
        keeping = errand(lambda: keep_map(arrival.source, arrival.name, replace=replace))
        when_answered(keeping, owner, partial(kept, arrival), refuse)

    def kept(arrival: Arrival, name: str) -> None:
        then(name)
        if arrival.notes:
            notes = "\n\n".join(map(worded, arrival.notes))
            Sheet.tell(window, tr("Imported, with %n [note|notes]", n=len(arrival.notes)), notes)

    def refuse(failure: Failure) -> None:
        Sheet.tell(window, tr("This map cannot be used"), worded(failure))

    waiting.body.addWidget(bar)
    waiting.add_button(tr("Cancel"), kind="quiet")
    work = LongWork(waiting, partial(_prepare, path), show_progress)
    work.finished.connect(prepared)
    waiting.closed.connect(work.stop)
    owner.destroyed.connect(waiting.deleteLater)
    waiting.open()


def _offer_to_replace(window: QWidget, old: str, keep: Callable[[bool], object]) -> None:
    text = tr("You have a map of this name already. If you replace it, a copy of it is kept in {folder}")
    sheet = Sheet(window, tr("Replace {map}?").format(map=old), text.format(folder=removed_maps()))
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Keep both"), lambda: keep(False))
    sheet.add_button(tr("Replace"), lambda: keep(True), "primary")
    sheet.open()
