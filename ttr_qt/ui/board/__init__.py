"""The board: a railway map that shows the pieces, moves them, and reports what is pointed at."""

from ttr_qt.ui.board.pointer import CARD_MIME
from ttr_qt.ui.board.view import BoardView

__all__ = ["CARD_MIME", "BoardView"]
