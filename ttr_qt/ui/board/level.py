"""The still picture at one scale, as tiles of screen pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from ttr_qt.ui.board.grid import cells
from ttr_qt.ui.board.picture import FINE, Picture
from ttr_qt.ui.kit.drawing import grown

SIDE = 192
GROUND, RAILWAY = QImage.Format.Format_RGB888, QImage.Format.Format_ARGB32_Premultiplied

Key = tuple[int, int]


@dataclass
class Tile:
    ground: QImage
    railway: QImage
    outdated: QRect
    """The part of `railway` that must be painted again."""
    face: QImage | None = None
    """The ground, the marks and the railway together."""
    fresh: bool = False


class Level:
    """Pixels count from the board's origin."""

    def __init__(self, picture: Picture, scale: float) -> None:
        self.picture = picture
        self.scale = scale
        self.tiles: dict[Key, Tile] = {}

    def keys(self, area: QRectF) -> list[Key]:
        return list(cells(area, SIDE / self.scale))

    def area(self, key: Key) -> QRectF:
        side = SIDE / self.scale
        return QRectF(key[0] * side, key[1] * side, side, side)

    def fresh(self, key: Key) -> bool:
        return key in self.tiles and self.tiles[key].fresh

    def face(self, key: Key) -> QImage | None:
        """None if the tile never had one."""
        return self.tiles[key].face if key in self.tiles else None

    def finish(self, key: Key) -> None:
        while not self.fresh(key):
            self.advance(key, SIDE)

    def advance(self, key: Key, rows: int) -> None:
        """A step toward a fresh tile: terrain, its ground, this many rows of its railway, or its face."""
        tile = self.tiles.get(key)
        if tile is None:
            if self.picture.terrain.step():
                return
            ground = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
            with self._painting(ground, key) as painter:
                self.picture.paint_ground(painter, grown(self.area(key), 2 / self.scale))
            railway = QImage(SIDE, SIDE, RAILWAY)
            railway.fill(0)
            self.tiles[key] = Tile(ground.convertToFormat(GROUND), railway, ground.rect())
        elif not tile.outdated.isEmpty():
            strip = QRect(tile.outdated)
            strip.setHeight(min(rows, strip.height()))
            with self._painting(tile.railway, key, strip) as painter:
                self.picture.paint_railway(painter, grown(painter.clipBoundingRect(), 1 / self.scale))
            rest = tile.outdated.adjusted(0, strip.height(), 0, 0)
            tile.outdated = QRect() if rest.isEmpty() else rest
            if rest.isEmpty():
                # The copy leaves the painter's buffers behind.
                tile.railway = tile.railway.copy()
        else:
            tile.face, tile.fresh = self._face(key), True

    def _face(self, key: Key) -> QImage:
        look = self.picture.marks.look(self.area(key))
        face = self.tiles[key].ground.convertToFormat(QImage.Format.Format_RGB32)
        with self._painting(face, key) as painter:
            self.picture.marks.paint_under(painter, look)
            painter.setWorldMatrixEnabled(False)
            painter.drawImage(0, 0, self.tiles[key].railway)
            painter.setWorldMatrixEnabled(True)
            self.picture.marks.paint_over(painter, look)
        return face

    def keep_only_faces(self) -> None:
        """They are all that a stand-in needs, and a third of the memory."""
        for tile in self.tiles.values():
            tile.ground, tile.railway = QImage(), QImage()

    def spoil(self, area: QRectF, *, railway: bool) -> None:
        pixels = QRectF(area.topLeft() * self.scale, area.size() * self.scale).toAlignedRect()
        for key in self.keys(area):
            if tile := self.tiles.get(key):
                tile.fresh = False
                if railway:
                    tile.outdated |= pixels.translated(-key[0] * SIDE, -key[1] * SIDE) & tile.ground.rect()

    @contextmanager
    def _painting(self, image: QImage, key: Key, anew: QRect | None = None) -> Iterator[QPainter]:
        """A painter in board units. With `anew`, it is confined to those pixels, which are wiped first."""
        with QPainter(image) as painter:
            if anew is not None:
                painter.setClipRect(anew)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(anew, Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setRenderHints(FINE)
            painter.translate(-key[0] * SIDE, -key[1] * SIDE)
            painter.scale(self.scale, self.scale)
            yield painter
