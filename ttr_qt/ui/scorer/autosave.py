"""Keeps the draft on disk as it changes, and finds one that was left there."""

from collections import deque
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, Signal

from ttr_qt.errors import Failure
from ttr_qt.storage.marks import Marks, MarksFile
from ttr_qt.table.room import PLAYER_COLORS, Color
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import worded
from ttr_qt.ui.scorer.draft import Draft, Entrant


class Autosave(QObject):
    failed = Signal(str)
    """Once, until keeping has worked again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._file = MarksFile(PLAYER_COLORS)
        self._latest: Draft | None = None
        self._failing = self._closed = False
        # Holds one draft, so that a slow disk skips those that were overtaken.
        self._waiting: deque[Draft | None] = deque(maxlen=1)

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
        if self._closed or (draft == self._latest and not self._failing):
            return
        file, waiting = self._file, self._waiting
        self._latest = draft
        waiting.append(draft)

        def write() -> bool:
            if not waiting:
                return False
            file.write(_marks(waiting.pop()))
            return True

        when_answered(errand(write), self, self._note_success, self._note_failure)

    def close(self) -> None:
        self._closed = True
        errand(self._file.release)

    def _note_success(self, written: bool) -> None:
        self._failing = self._failing and not written

    def _note_failure(self, failure: Failure) -> None:
        if not self._failing:
            self._failing = True
            self.failed.emit(worded(failure))


def _marks(draft: Draft | None) -> Marks | None:
    if draft is None:
        return None
    players = {str(player.color): (player.name, player.holding) for player in draft.players}
    return Marks(draft.map_name, draft.map.source, draft.rules, players, draft.mixed)
