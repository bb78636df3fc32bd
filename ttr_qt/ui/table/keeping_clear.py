"""Finding a place on the board where something hides least."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPolygon

from ttr_qt.ui.kit.drawing import within


def beside(room: QRect, size: QSize, points: Sequence[QPoint], gap: int, others: Sequence[QRect]) -> QPoint:
    """Near these points, yet not on or between them. With none, in the middle."""
    spot = QRect(QPoint(), size)
    area = QPolygon(points).boundingRect().adjusted(-gap, -gap, gap, gap) if points else room
    spot.moveCenter(area.center())
    if not points:
        return spot.topLeft()
    corners = (
        QPoint(spot.left(), area.bottom()),
        QPoint(spot.left(), area.top() - size.height()),
        QPoint(area.right(), spot.top()),
        QPoint(area.left() - size.width(), spot.top()),
    )

    def badness(place: QRect) -> tuple[int, int, int]:
        distance = (place.center() - area.center()).manhattanLength()
        return _hidden(place, [area.adjusted(2, 2, -2, -2)]), _hidden(place, others), distance

    return min((within(room, QRect(corner, size)) for corner in corners), key=badness).topLeft()


def along_the_edge(room: QRect, size: QSize, others: Sequence[QRect]) -> QPoint:
    """At the bottom, or at the top if that hides less of the others."""
    left = room.center().x() - size.width() // 2
    places = (within(room, QRect(QPoint(left, y), size)) for y in (room.bottom(), room.top()))
    return min(places, key=lambda place: _hidden(place, others)).topLeft()


def _hidden(place: QRect, others: Sequence[QRect]) -> int:
    return sum(part.width() * part.height() for other in others if not (part := place & other).isEmpty())
