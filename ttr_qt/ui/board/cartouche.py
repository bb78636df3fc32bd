"""The plaque that bears the map's title and the key to its signs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from ttr_qt.engine import Board
from ttr_qt.ui.art.figure import (
    Figure,
    Fill,
    box,
    disc,
    lettering,
    line,
    mixed,
    placed,
    polygon,
    shaded,
    stroke,
    together,
)
from ttr_qt.ui.board.inscriptions import inscriptions
from ttr_qt.ui.board.ornaments import RUST
from ttr_qt.ui.board.spaces import space
from ttr_qt.ui.kit import theme


def cartouche(title: str, board: Board, shape: float) -> Figure:
    """It is 400 wide. `shape` is the width that there is room for, over the height."""
    half = min(max(200 / shape, 80), 105)

    def plaque(inset: float) -> QPainterPath:
        whole = box(-194 + inset, -half + 6 + inset, 194 - inset, half - 6 - inset)
        return whole.subtracted(
            together(disc(x, y, 17 + inset) for x in (-194, 194) for y in (6 - half, half - 6))
        )

    heading = inscriptions().heading
    name = _words(title.upper(), "display", half * 0.62, 5).translated(0, -half * 0.07)
    rule = half * 0.27
    rules = together(line([(side * 16, rule), (side * 130, rule)]) for side in (-1, 1))
    fills: list[Fill] = [
        (plaque(0).translated(4, 5), theme.faded(theme.INK, 0.22)),
        (plaque(0), theme.PANEL),
        (plaque(3), theme.BRASS),
        (plaque(5), theme.PANEL),
        (plaque(10), shaded(-half, half, theme.PAPER_LIGHT, mixed(theme.PAPER, theme.PAPER_DARK, 0.5))),
        (stroke(plaque(15), 1.2), theme.BRASS_DARK),
        (_words(heading, "heading", half * 0.19, 16).translated(0, -half * 0.53), theme.PANEL_LIGHT),
        (name.translated(1.8, 1.8), theme.BRASS),
        (name, RUST.darker(125)),
        (stroke(rules, 1.4), theme.BRASS_DARK),
        (polygon((-10, rule), (0, rule - 4.5), (10, rule), (0, rule + 4.5)), theme.BRASS_DARK),
        *((path.translated(0, half * 0.54), brush) for path, brush in _key(board)),
    ]
    return Figure(QRectF(-200, -half, 400, 2 * half), tuple(fills))


def _key(board: Board) -> list[Fill]:
    signs = []
    if any(route.tunnel for route in board.routes):
        sign = space(None, tunnel=True, ferry=False, locomotive=False)
        signs.append((sign, inscriptions().tunnel))
    if any(route.locomotives for route in board.routes):
        sign = space(None, tunnel=False, ferry=True, locomotive=True)
        signs.append((sign, inscriptions().ferry))
    if not signs:
        return [(_words(inscriptions().footing, "body", 21, 3), theme.INK_SOFT)]
    fills: list[Fill] = []
    for index, (sign, meaning) in enumerate(signs):
        x = 160 * (index - (len(signs) - 1) / 2)
        word = _words(meaning, "label", 24, 0, widest=80)
        fills += [(placed(path, x - 40, 0, 0.66), brush) for path, brush in sign.fills]
        fills.append((word.translated(x - 2 + word.boundingRect().width() / 2, 0), theme.INK_SOFT))
    return fills


def _words(text: str, role: theme.Role, em: float, spacing: float, widest: float = 310) -> QPainterPath:
    path = lettering(text, theme.font(role), spacing)
    return placed(path, 0, 0, min(em / 100, widest / max(path.boundingRect().width(), 1)))
