"""Where on a chart each line's name hides least, and cannot be taken for another's."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ttr_qt.ui.kit.drawing import around, grown

_HEIGHT = 18
_PLACES_TRIED = 16
_RISES = (-18, 18, -38, -58)
_MISTAKABLE, _WELL_CLEAR = 5, 24
"""Distances from the nearest other line."""


class Tag(NamedTuple):
    point: QPointF
    """On the line."""
    box: QRectF


def place_tags(plot: QRectF, lines: Sequence[Sequence[QPointF]], widths: Sequence[float]) -> list[Tag]:
    """The lines' points are evenly spaced across `plot`."""
    levels = [[point.y() for point in line] for line in lines]
    stride, placed = max(1, len(lines[0]) // _PLACES_TRIED), list[Tag]()
    for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
        costs: list[tuple[float, Tag]] = []
        for index in range(stride, len(line), stride):
            point, others = line[index], (*levels[:number], *levels[number + 1 :])
            clear = min(abs(other[index] - point.y()) for other in others)
            doubt = 20 * max(0, _MISTAKABLE - clear) - min(clear, _WELL_CLEAR)
            for rise in _RISES:
                box = around(point + QPointF(0, rise), width, _HEIGHT)
                box.moveLeft(min(max(box.left(), plot.left() + 2), plot.right() - width - 8))
                tag = Tag(point, box)
                clashes = sum(_clash(tag, other) for other in placed) + (not plot.contains(box))
                hidden = _stretches_under(grown(box, 3), plot, levels) / stride
                costs.append((1000 * clashes + 20 * hidden + doubt + abs(rise) / 4, tag))
        placed.append(min(costs, key=lambda each: each[0])[1])
    return placed


def _clash(one: Tag, other: Tag) -> bool:
    reach, others = (tag.box.united(around(tag.point, 1, 1)) for tag in (one, other))
    return grown(reach, 3).intersects(others)


def _stretches_under(box: QRectF, plot: QRectF, levels: Sequence[Sequence[float]]) -> int:
    pitch, top, bottom = plot.width() / (len(levels[0]) - 1), box.top(), box.bottom()
    first, last = (max(0, int((x - plot.left()) / pitch)) for x in (box.left(), box.right()))
    stretches = (ends for line in levels for ends in pairwise(line[first : last + 2]))
    return sum((a > top or b > top) and (a < bottom or b < bottom) for a, b in stretches)
