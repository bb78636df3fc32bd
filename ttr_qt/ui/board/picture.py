"""The still picture of a board, as three layers that change at different rates."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ttr_qt.atlas import Map
from ttr_qt.ui.board.cartouche import cartouche
from ttr_qt.ui.board.frame import Frame
from ttr_qt.ui.board.marks import Marks
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.plan import Plan
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.terrain import Terrain, paint_grain

FINE = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Picture:
    """The ground never changes, the railway does with each claim, and the marks do as the pointer moves."""

    def __init__(self, game_map: Map) -> None:
        self.plan = Plan(game_map)
        self.railway = Railway(self.plan)
        self.marks = Marks(self.plan)
        self.pieces = Pieces()
        self._terrain = Terrain(self.plan)
        self.frame = Frame(self.plan.rect, self.plan.rect, self.plan.rect.size())
        place = self.plan.geometry.cartouche
        self._cartouche = place and (
            cartouche(game_map.title, game_map.board, place.w / place.h),
            QRectF(*place),
        )

    def reframe(self, window: QSizeF) -> None:
        self.frame = Frame(self.plan.rect, self._terrain.extent, window)

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        if area.intersects(self.frame.opening):
            self._terrain.paint(painter, area, self.frame.opening)
        if self._cartouche and area.intersects(self._cartouche[1]):
            self._cartouche[0].paint_in(painter, self._cartouche[1])
        self.frame.paint(painter, area)
        paint_grain(painter, area)

    def paint_railway(self, painter: QPainter, area: QRectF) -> None:
        self.railway.paint(painter, area, self.pieces)
