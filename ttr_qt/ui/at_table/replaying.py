"""From the results to the replay or the review, and back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.table.state import Finished
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import Replayed, ReplayScreen
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.starting.busy import Busy
from ttr_qt.ui.switching import retire


def open_replay(
    results: QWidget,
    state: Finished,
    preferences: Preferences,
    sounds: Sounds,
    *,
    review: bool,
    lay: Callable[[ReplayScreen], None],
    failed: Callable[[Failure], None],
) -> None:
    """`lay` gives it the place of the results, which come back as they were left."""

    def show(game: Replayed) -> None:
        replay = ReplayScreen(game, preferences, sounds, state.mine, review=review)
        lay(replay)
        results.hide()
        replay.show()
        results.destroyed.connect(replay.deleteLater)
        for step in (lambda: retire(replay), results.show, results.setFocus):
            replay.leave.connect(step)
        replay.setFocus()

    if state.record is not None:
        Busy(results).read(partial(Replayed, state.record), show, failed)
