"""Keeping a map safe while it is made, and saving it among the user's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.errors import Failure
from ttr_qt.storage.unfinished import Handiwork, Origin, WorkFile
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.writer import Writer
from ttr_qt.workshop.saving import Clash, save_map


class Keeper(QObject):
    """Each change is written down at once, until the map is saved or is again as it was opened."""

    failed = Signal(str)

    def __init__(
        self, page: QWidget, workpiece: Workpiece, file: WorkFile, work: Handiwork, *, safe: bool
    ) -> None:
        """`safe` says that the map as it stands is to be had elsewhere, so that only changes need keeping."""
        super().__init__(page)
        self._page, self._workpiece, self._file = page, workpiece, file
        self._origin = work.origin
        self._safe = workpiece.blueprint if safe else None
        self._closed = self._saving = False
        self._writer = Writer(self)
        self._writer.failed.connect(self._warn)
        workpiece.changed.connect(self._keep)
        self._keep()

    @property
    def failing(self) -> bool:
        return self._writer.failing

    @property
    def unsaved(self) -> bool:
        return self._workpiece.blueprint is not self._safe

    @property
    def saved_before(self) -> bool:
        return self._origin is not None

    def close(self) -> None:
        self._closed = True
        errand(self._file.release)

    def save(self, then: Callable[[str], object], *, anew: bool = False, insist: bool = False) -> None:
        """`then` is given the map's name. As for `save_map`, which may first have the player asked."""
        blueprint, origin = self._workpiece.blueprint, self._origin
        if not self._saving:
            self._saving = True
            saving = errand(partial(save_map, blueprint, None if anew else origin, insist=insist))
            when_answered(saving, self, partial(self._saved, blueprint, then), partial(self._not_saved, then))

    def _saved(self, blueprint: Blueprint, then: Callable[[str], object], origin: Origin) -> None:
        self._saving, self._origin, self._safe = False, origin, blueprint
        self._keep()
        if not self._closed:
            then(origin.name)

    def _not_saved(self, then: Callable[[str], object], failure: Failure) -> None:
        self._saving = False
        if not isinstance(failure, Clash):
            Sheet.tell(self._page, tr("The map was not saved"), worded(failure))
            return
        sheet = Sheet(self._page, tr("Keep both?"), worded(failure), width=560)
        sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(tr("Replace it"), partial(self.save, then, insist=True), "danger")
        sheet.add_button(tr("Save as a new map"), partial(self.save, then, anew=True), "primary")
        sheet.open()

    def _keep(self) -> None:
        if not self._closed:
            work = Handiwork(self._workpiece.blueprint, self._origin) if self.unsaved else None
            self._writer.write(partial(self._file.write, work))

    def _warn(self, reason: str) -> None:
        self.failed.emit(tr("Your changes could not be kept. {reason}").format(reason=reason))
