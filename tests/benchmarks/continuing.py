"""The player in `startup`, who clicks Continue and waits for the board."""

import time

from PySide6.QtCore import QEvent, QObject

from tests.benchmarks.launching import button, press, until


class Paintings(QObject):
    """Tells when a board has been painted as it is after unfolding."""

    def __init__(self, board):
        super().__init__()
        self.seen, self._board = False, board
        board.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.seen |= event.type() == QEvent.Type.Paint and self._board.unfolded
        return False


def script(window, pause, taken):
    if pause:
        yield pause
    found = yield from until(lambda: button(window, "Continue"), 0.001)
    clicks, began = [], (time.perf_counter(), time.process_time())
    found.clicked.connect(lambda: clicks.append(True))
    press(found)
    assert clicks
    taken()
    screen = yield from until(lambda: window.table and _game(window.table.current), 0.001)
    paintings = Paintings(screen.board)
    if screen.board.unfolded:
        screen.board.viewport().update()
    yield from until(lambda: paintings.seen and _takes_a_move(window, screen), 0.001)
    seconds = time.perf_counter() - began[0], time.process_time() - began[1]
    import json

    shows = (
        window.table.visit.state.game_id.hex(),
        screen.interaction.view.moves,
        len(screen.board.pieces.trains),
    )
    print(json.dumps({"seconds": seconds, "shows": shows}))
    # Someone who plays stays long enough for the board to be kept for next time.
    yield 0.5


def _game(screen):
    return screen if hasattr(screen, "interaction") else None


def _takes_a_move(window, screen):
    interaction, deck = screen.interaction, screen.market.deck
    uncovered = window.childAt(deck.mapTo(window, deck.rect().center())) is deck
    asked = type(interaction.state).__name__ == "Choosing" and not interaction.barred
    return asked and uncovered and not screen.playback.busy
