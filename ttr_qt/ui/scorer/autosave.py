"""Keeps the draft on disk as it changes, and finds one that was left there."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal

from ttr_qt.errors import Failure
from ttr_qt.storage.marks import Marks, MarksFile
from ttr_qt.table.room import PLAYER_COLORS, Color
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.writer import Writer
from ttr_qt.ui.scorer.draft import Draft, Entrant


class Autosave(QObject):
    failed = Signal(str)
    """Once, until keeping has worked again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._file = MarksFile(PLAYER_COLORS)
        self._latest: Draft | None = None
        self._closed = False
        self._writer = Writer(self)
        self._writer.failed.connect(self._warn)

    def find(self, found: Callable[[Draft], object], damaged: Callable[[Failure], object]) -> None:
        file = self._file

        def search() -> Draft | None:
            if (abandoned := file.find_abandoned()) is None:
                return None
            marks, game_map = abandoned
            players = tuple(Entrant(cast(Color, color), *rest) for color, rest in marks.players.items())
            return Draft(game_map, marks.map_name, marks.rules, players, marks.mixed)

        when_answered(
            errand(search), self, lambda draft: draft and not self._closed and found(draft), damaged
        )

    def adopt(self, found: Draft) -> None:
        """A draft that is not adopted stays for the next time."""
        self._latest = found
        errand(self._file.adopt_found)

    def keep(self, draft: Draft | None) -> None:
        if not self._closed and (draft != self._latest or self._writer.failing):
            self._latest = draft
            self._writer.write(partial(self._file.write, _marks(draft)))

    def close(self) -> None:
        self._closed = True
        errand(self._file.release)

    def _warn(self, reason: str, again: bool) -> None:
        if not again:
            self.failed.emit(reason)


def _marks(draft: Draft | None) -> Marks | None:
    if draft is None:
        return None
    players = {str(player.color): (player.name, player.holding) for player in draft.players}
    return Marks(draft.map_name, draft.map.source, draft.rules, players, draft.mixed)
