"""A board with the lights down, since a highlight alone is lost among five players' trains."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.ui.board.view import BoardView
from ttr_qt.ui.kit import theme
from ttr_qt.ui.preferences import Preferences

_VEIL_WIDTH = 640
"""In pixels. It is stretched over the board, which softens its edges."""
_DARKNESS = 0.5


class SpotlitBoard(BoardView):
    def __init__(self, game_map: Map, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(game_map, preferences, parent)
        self._map = game_map
        self.lit_routes: Sequence[int] = ()
        self._lit_cities: set[int] = set()
        self._glimmering: Sequence[int] = ()
        self._veil: tuple[QRectF, QImage] | None = None

    def light(self, routes: Sequence[int], cities: Sequence[int], glimmering: Sequence[int]) -> None:
        """Dims all but these, and half dims the `glimmering` routes. With nothing to light, all is bright."""
        tracks = [self._map.board.routes[route] for route in routes]
        self._lit_cities = {*cities, *(end for track in tracks for end in (track.a, track.b))}
        self.lit_routes, self._glimmering, self._veil = routes, glimmering, None
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not (self._lit_cities and self.unfolded):
            return
        # The score track stays bright.
        opening = self._picture.frame.opening
        if self._veil is None or self._veil[0] != opening:
            self._veil = opening, self._weave(opening)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.placing.mapRect(opening), self._veil[1])

    def _weave(self, opening: QRectF) -> QImage:
        geometry, scale = self._picture.survey.geometry, _VEIL_WIDTH / opening.width()
        veil = QImage(_VEIL_WIDTH, round(opening.height() * scale), QImage.Format.Format_ARGB32_Premultiplied)
        veil.fill(theme.faded(theme.PANEL_DARK, _DARKNESS))
        with QPainter(veil) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.scale(scale, scale)
            painter.translate(-opening.topLeft())

            def trace(routes: Sequence[int], width: float, strength: float) -> None:
                ink = theme.faded(theme.INK, strength)
                painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
                for route in routes:
                    painter.drawPolyline([QPointF(*point) for point in geometry.tracks[route]])

            trace(self._glimmering, 0.5, 0.6)
            for spread, strength in ((0.45, 0.12), (0.3, 0.2), (0.15, 0.35), (0, 1)):
                trace(self.lit_routes, 0.7 + 2 * spread, strength)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.faded(theme.INK, strength))
                for city in self._lit_cities:
                    painter.drawEllipse(QPointF(*geometry.cities[city]), 0.6 + spread, 0.6 + spread)
                    name = QRectF(*geometry.labels[city]).adjusted(-spread, -spread, spread, spread)
                    painter.drawRoundedRect(name, 0.1 + spread, 0.1 + spread)
        return veil
