"""One window of `lan_click`: plays by real clicks, and prints when it clicked, wrote and painted."""

import json
import os
import sys
import threading
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from tests.ui import driving as d
from tests.ui.game.clicker import Clicker
from ttr_qt.engine import Phase, events
from ttr_qt.play.disk import Disk
from ttr_qt.ui.app import Application
from ttr_qt.ui.kit import theme

OPENING_MOVES = 2
DRAWN = events.CardDrawn | events.CardLaid | events.TicketsDrawn | events.TunnelFlipped
PAUSE_MS = 150
"""Before each move, so that both windows and both disks are at rest, as they are between people's clicks."""


def note_writes(sync_seconds):
    """Slows every sync. The list fills with the writes that a session waits for."""
    writes, thread, sync, write = [], threading.local(), os.fsync, Disk.write

    def slow_sync(handle):
        sync(handle)
        thread.syncs = getattr(thread, "syncs", 0) + 1
        if sync_seconds:
            time.sleep(sync_seconds)

    def noted_write(disk, file, job, then):
        def noted():
            thread.syncs, began = 0, time.monotonic()
            job()
            writes.append({"began": began, "ended": time.monotonic(), "syncs": thread.syncs})

        write(disk, file, noted, then)

    os.fsync, Disk.write = slow_sync, noted_write
    return writes


class TimedPlayer(QObject):
    def __init__(self, window, bot, last_move):
        super().__init__()
        self.clicks, self.results = [], {}
        self._window, self._last_move = window, last_move
        self._mouse_at, self._events, self._done = 0.0, 0, False
        self._latest = None
        """The result to which frames are put down, until the pause is over."""
        screen, session = window.table.current, window.table.visit.session
        self._clicker = Clicker(screen, bot, seed=int.from_bytes(os.urandom(4)))
        self._show_state, screen.show_state = screen.show_state, self._show
        self._session_play, session.play = session.play, self._play
        self._loop, self._pause = QEventLoop(), QTimer(singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._step)
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)

    def run(self):
        self._pause.start()
        self._loop.exec()

    def eventFilter(self, watched, event):
        if watched is not self._window:
            if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
                self._mouse_at = time.monotonic()
        elif event.type() == QEvent.Type.UpdateRequest:
            # This one event paints all that is out of date, and flushes it.
            watched.event(event)
            for result in self.results.values():
                if result is self._latest or "painted" not in result:
                    result["painted"] = time.monotonic()
            return True
        return False

    def _play(self, seat, move, answers):
        if answers >= OPENING_MOVES:
            self.clicks.append({"move": answers + 1, "kind": type(move).__name__, "at": self._mouse_at})
        return self._session_play(seat, move, answers)

    def _show(self, state):
        (seen,) = (state.perspectives[seat] for seat in state.mine)
        view = seen.view
        if view.phase is Phase.CHANCE:
            self._latest = None
        elif view.moves not in self.results:
            drew = any(isinstance(event, DRAWN) for event in seen.history[self._events :])
            self._latest = self.results[view.moves] = {"shown": time.monotonic(), "drew": drew}
            self._events = len(seen.history)
            self._done = view.moves >= self._last_move or view.result is not None
        self._show_state(state)
        self._pause.start()

    def _step(self):
        self._latest = None
        if self._done:
            self._loop.quit()
        elif not self._clicker.step():
            self._pause.start()


def main(name, folder, bot, moves, sync_ms):
    writes = note_writes(float(sync_ms) / 1000)
    window, code = d.open_window(name), Path(folder) / "code"
    window.setGeometry(0, 0, 1920, 1080)
    if name == "Host":
        code.write_text(d.host_a_table(window).code)
        d.until(lambda: d.state(window).room.places[1].taken)
        d.start(window)
    else:
        d.click(window, "Join a table")
        d.click(window, "Join: Host’s table")
        d.enter(window, "Code", d.until(lambda: code.exists() and code.read_text()))
        d.until(lambda: d.state(window) and d.showing(window) == "GameScreen")
    assert window.size().toTuple() == (1920, 1080)
    player = TimedPlayer(window, bot, OPENING_MOVES + int(moves))
    player.run()
    notes = {"clicks": player.clicks, "results": player.results, "writes": writes}
    print(json.dumps({"event": "notes", **notes}), flush=True)
    # Leaving would be news to the other window, which may still be painting.
    threading.Event().wait(60)


if __name__ == "__main__":
    app = Application()
    theme.install(app)
    main(*sys.argv[1:])
