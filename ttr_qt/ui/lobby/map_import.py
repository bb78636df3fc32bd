"""Importing a map: the wait for its layout, the offer to replace its namesake, and the notes on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.phrases import Progress
from ttr_qt.storage.maps import keep_map, known_as, namesake, own_maps, removed_maps
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.work_sheet import WorkSheet
from ttr_qt.workshop.importing import BroughtMap, arrive


def import_map(owner: QWidget, path: Path, then: Callable[[str], object]) -> None:
    """`then` is given the name that the map got. Nothing follows once `owner` has gone."""
    window = owner.window()

    def prepared(outcome: tuple[BroughtMap, str | None]) -> None:
        arrival, old = outcome
        if old:
            _offer_to_replace(window, old, partial(keep, arrival))
        else:
            keep(arrival, False)

    def keep(arrival: BroughtMap, replace: bool) -> None:
        keeping = errand(lambda: keep_map(arrival.source, arrival.name, replace=replace))
        when_answered(keeping, owner, partial(kept, arrival), refuse)

    def kept(arrival: BroughtMap, name: str) -> None:
        then(name)
        if arrival.notes:
            notes = "\n\n".join(map(worded, arrival.notes))
            Sheet.tell(window, tr("Imported, with %n [note|notes]", n=len(arrival.notes)), notes)

    def refuse(failure: Failure) -> None:
        Sheet.tell(window, tr("This map cannot be used"), worded(failure))

    waiting = WorkSheet(window, tr("Importing the map"), partial(_prepare, path), prepared, refuse)
    owner.destroyed.connect(waiting.deleteLater)
    waiting.open()


def _prepare(path: Path, progress: Progress) -> tuple[BroughtMap, str | None]:
    """With the title of the map that it could replace."""
    arrival = arrive(path, progress)
    old = None if known_as(arrival.source) else namesake(arrival.name)
    return arrival, next((title for name, title, _ in own_maps() if name == old), None) if old else None


def _offer_to_replace(window: QWidget, old: str, keep: Callable[[bool], object]) -> None:
    text = tr("You have a map of this name already. If you replace it, a copy of it is kept in {folder}")
    sheet = Sheet(window, tr("Replace {map}?").format(map=old), text.format(folder=removed_maps()))
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Keep both"), lambda: keep(False))
    sheet.add_button(tr("Replace"), lambda: keep(True), "primary")
    sheet.open()
