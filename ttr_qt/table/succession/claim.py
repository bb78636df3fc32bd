"""A new host's claim to a guest's game. Until its history holds, nothing that it says is kept."""

import copy

from ttr_qt.record.custody import Warrant
from ttr_qt.record.journal import GameNotes
from ttr_qt.record.packing import pack, unpack
from ttr_qt.record.verdict import Audit
from ttr_qt.table.follower import Follower


class Claim:
    def __init__(self, warrant: Warrant, notes: GameNotes, game: Follower | None) -> None:
        self.warrant = warrant
        self._notes, self._notes_before, self._game_before = notes, pack(notes), copy.copy(game)
        self._moves_before = notes.receipt.moves if notes.receipt else 0

    def holds(self, game: Follower) -> bool:
        """An audit may still fail for what the last host did."""
        verdict = game.verdict
        return not verdict or verdict.audit is not Audit.FAILED or (verdict.move or 0) <= self._moves_before

    def undo(self) -> Follower | None:
        """Puts the notes back, and gives the game as it was."""
        before = unpack(self._notes_before, GameNotes)
        for name in before.__struct_fields__:
            setattr(self._notes, name, getattr(before, name))
        if self._game_before:
            self._game_before.witness = None
        return self._game_before
