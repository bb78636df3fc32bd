"""Planting tickets' flags beside their cities, where they hide least."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from ttr_qt.ui.art.flags import paint_flag
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.survey import Survey
from ttr_qt.ui.kit import theme

_POLE, _REACH = 0.74, 0.34
"""From the city to the middle of a flag, and from there to its edge."""
_BEARINGS = 16


def plant_flags(painter: QPainter, survey: Survey, city: int, flags: Sequence[int]) -> None:
    foot, places = survey.city(city), _places(survey, city, len(flags))
    for ink, width in ((theme.PAPER_LIGHT, 0.14), (theme.INK, 0.07)):
        painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(foot + (place - foot) * 0.2, place) for place in places])
    for flag, place in zip(flags, places, strict=True):
        paint_flag(painter, square_at(place.x(), place.y(), _REACH), flag)


@lru_cache(maxsize=256)
def _places(survey: Survey, city: int, count: int) -> list[QPointF]:
    turns = (2 * math.pi * step / _BEARINGS for step in range(_BEARINGS))
    ring = [survey.city(city) + QPointF(math.sin(turn), -math.cos(turn)) * _POLE for turn in turns]
    hidden = [_hidden(survey, city, place) for place in ring]
    places: list[QPointF] = []
    for _ in range(count):
        crowding = [
            sum(max(0, 2 * _REACH - QLineF(place, other).length()) for other in places) for place in ring
        ]
        places.append(ring[min(range(_BEARINGS), key=lambda at: hidden[at] + 30 * crowding[at])])
    return places


def _hidden(survey: Survey, city: int, place: QPointF) -> float:
    """Names matter most, and then tracks."""
    x, y = place.x(), place.y()
    head = square_at(x, y, _REACH)
    near = survey.cities.within(head)
    names = sum((part := head & survey.labels[each]).width() * part.height() for each in near)
    cities = sum(QLineF(place, survey.city(each)).length() < 1.3 * _POLE for each in near if each != city)
    tracks = sum(max(0, 0.5 - survey.tracks[route].nearest(x, y)[0]) for route in survey.routes_in(head))
    return 25 * names + 3 * cities + 2 * tracks + 10 * (not survey.rect.contains(head))
