"""The still picture of a board, as three layers that change at different rates."""

from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ttr_qt.atlas import Map
from ttr_qt.ui.art.figure import Figure
from ttr_qt.ui.board.cartouche import cartouche
from ttr_qt.ui.board.frame import Frame
from ttr_qt.ui.board.inscriptions import Inscriptions, Names, inscriptions, printed_names, shown_names
from ttr_qt.ui.board.marks import Marks
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.survey import Survey
from ttr_qt.ui.board.terrain import Terrain, paint_grain

FINE = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


@lru_cache(maxsize=2)
def _lasting_parts(game_map: Map, names: Names, _: Inscriptions) -> tuple[Survey, Railway, Terrain]:
    """The lobby, the game, its results and its replay all show one map. The rulebook may show another."""
    survey = Survey(game_map, names)
    return survey, Railway(survey), Terrain(survey)


class Picture:
    """The ground never changes, the railway does with each claim, and the marks do as the pointer moves."""

    lasting = True
    """Whether its map stays as it is, so that its tiles are worth keeping on disk."""

    def __init__(self, game_map: Map) -> None:
        self.map = game_map
        # A map that is being made shows what its maker typed.
        names = shown_names(game_map) if self.lasting else printed_names(game_map)
        self.survey, self.railway, self.terrain = _lasting_parts(game_map, names, inscriptions())
        self.marks = Marks(self.survey)
        self.pieces = Pieces()
        self.frame = Frame(self.survey.rect, self.survey.rect, self.survey.rect.size())
        self._cartouche_place = QRectF(*place) if (place := self.survey.geometry.cartouche) else QRectF()

    @cached_property
    def _cartouche(self) -> Figure:
        place = self._cartouche_place
        return cartouche(self.survey.names.title, self.map.board, place.width() / place.height())

    def reframe(self, window: QSizeF) -> None:
        self.frame = Frame(self.survey.rect, self.terrain.extent, window)

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        if area.intersects(self.frame.opening):
            self.terrain.paint(painter, area, self.frame.opening)
        if area.intersects(self._cartouche_place):
            self._cartouche.paint_in(painter, self._cartouche_place)
        self.frame.paint(painter, area)
        paint_grain(painter, area)

    def paint_railway(self, painter: QPainter, area: QRectF) -> None:
        self.railway.paint(painter, area, self.pieces)
