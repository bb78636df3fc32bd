"""The small tags on trains and stations that have just been placed."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from ttr_qt.ui.art.figure import Figure, box, lettering, placed
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.picture import FINE
from ttr_qt.ui.board.survey import FIGURE, Spot, Survey
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import tr

_ASIDE = (QPointF(0, -0.62), QPointF(0, 0.55), QPointF(0.85, 0), QPointF(-0.85, 0))
"""Where a station's tag may stand, from its city."""


class NewPieces:
    """A word and no light, so that it reads in gray and is never taken for a route to claim."""

    def __init__(self, survey: Survey, stage: QGraphicsItem) -> None:
        self._survey, self._stage = survey, stage
        self._tags: dict[Spot, _Tag] = {}

    @property
    def spots(self) -> set[Spot]:
        return set(self._tags)

    def tag(self, spots: Iterable[Spot]) -> None:
        """These, and no others."""
        wanted = set(spots)
        for spot in self.spots - wanted:
            self._stage.scene().removeItem(self._tags.pop(spot))
        for spot in wanted - self.spots:
            self._tags[spot] = tag = _Tag(self._stage)
            tag.setScale(FIGURE)
            tag.setPos(self._place(spot))

    def _place(self, spot: Spot) -> QPointF:
        if spot.kind == "route":
            track = self._survey.tracks[spot.which]
            # On a train of one car, the tag would hide whose it is.
            lift = 0.36 if len(track.stops) == 1 else 0
            x, y = track.at((track.start + track.end) / 2)
            return QPointF(x, y - lift)
        city, name = self._survey.city(spot.which), self._survey.labels[spot.which]
        places = [city + step for step in _ASIDE]
        return min(places, key=lambda place: square_at(place.x(), place.y(), 0.22).intersects(name))


class _Tag(QGraphicsItem):
    def __init__(self, stage: QGraphicsItem) -> None:
        super().__init__(stage)
        self._figure = _tag(tr("new"))

    def boundingRect(self) -> QRectF:
        return self._figure.box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(FINE)
        self._figure.paint(painter)


@cache
def _tag(word: str) -> Figure:
    letters = placed(lettering(word.upper(), theme.font("label")), 0, 0, 0.27)
    half = letters.boundingRect().width() / 2 + 12
    rim = box(-half, -20, half, 20, 12)
    return Figure(
        rim.boundingRect(),
        (
            (rim, theme.PAPER_LIGHT),
            (box(4 - half, -16, half - 4, 16, 9), theme.PANEL),
            (letters, theme.ON_PANEL),
        ),
    )
