"""The still picture of a board, as three layers that change at different rates."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ttr_qt.atlas import Map
from ttr_qt.ui.board.cartouche import cartouche
from ttr_qt.ui.board.frame import Frame
from ttr_qt.ui.board.marks import Marks
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.board.plan import Plan
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.terrain import Land, Terrain, paint_grain

FINE = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

# Python waits for an executor's thread at the end, and so before Qt is taken from under it.
_terrain_maker = ThreadPoolExecutor(1, "terrain")


class Picture:
    """The ground never changes, the railway does with each claim, and the marks do as the pointer moves."""

    def __init__(self, game_map: Map) -> None:
        self.plan = Plan(game_map)
        self.railway = Railway(self.plan)
        self.marks = Marks(self.plan)
        self.pieces = Pieces()
        self._land = Land(self.plan)
        self.frame = Frame(self.plan.rect, self.plan.rect, self.plan.rect.size())
        place = self.plan.geometry.cartouche
        self._cartouche = place and (
            cartouche(game_map.title, game_map.board, place.w / place.h),
            QRectF(*place),
        )

    @cached_property
    def terrain(self) -> Future[Terrain]:
        """Begun when first asked for. Painting the ground waits for it."""
        return _terrain_maker.submit(Terrain, self.plan, self._land)

    def reframe(self, window: QSizeF) -> None:
        self.frame = Frame(self.plan.rect, self._land.extent, window)

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        if area.intersects(self.frame.opening):
            self.terrain.result().paint(painter, area, self.frame.opening)
        if self._cartouche and area.intersects(self._cartouche[1]):
            self._cartouche[0].paint_in(painter, self._cartouche[1])
        self.frame.paint(painter, area)
        paint_grain(painter, area)

    def paint_railway(self, painter: QPainter, area: QRectF) -> None:
        self.railway.paint(painter, area, self.pieces)
