"""The save of a practice game that goes on from a turn of a finished one."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from ttr_qt.play.saving import SaveFile
from ttr_qt.record.entries import Seat
from ttr_qt.record.playing_on import played_on, turn_start
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.record.save import Hosting, Save, Summary
from ttr_qt.storage.saves import computer_id


def save_to_play_on(record: Record, replay: Replay, move: int, seats: Sequence[Seat], table: str) -> Path:
    """It begins with the turn that is under way after `move`, and is resumed like any other."""
    scribe = played_on(record, replay.map, turn_start(replay, move), seats, os.urandom)
    hosting = Hosting(
        scribe.secrets(), None, computer_id(), table, hints=True, turn_seconds=None, away="wait", stand_ins=()
    )
    with contextlib.ExitStack() as held:
        held.callback((file := SaveFile()).release)
        file.write(Save(scribe.record(), hosting, Summary.of(replay.map, scribe.game.view(None))))
        assert file.path
        return file.path
