"""Keeps the still picture as tiles of screen pixels, so that a frame only copies them.

The first ones are painted step by step, and show together. While the zoom changes, the tiles at hand are
stretched. Sharp ones follow, step by step between frames.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QRegion

from ttr_qt.ui.board.grid import cells, padded
from ttr_qt.ui.board.picture import FINE, Picture
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import when_answered

SIDE = 192
FRAME_MS = 8
"""The frame in which a train sets off is busy enough, so its tiles wait this long."""
REST_MS = 110
"""How long the zoom must stay the same before it is worth drawing sharp."""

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
    """The tiles of one scale. Pixels count from the board's origin."""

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

    def shown(self, key: Key, *, fresh: bool) -> QImage | None:
        """The tile's face, if it ever had one."""
        if key not in self.tiles or self.tiles[key].face is None:
            return None
        if fresh:
            self.finish(key)
        return self.tiles[key].face

    def finish(self, key: Key) -> None:
        while not self.fresh(key):
            self.advance(key, SIDE)

    def advance(self, key: Key, rows: int) -> None:
        """Takes one step toward a fresh tile: its ground, this many rows of its railway, or its face."""
        tile = self.tiles.get(key)
        if tile is None:
            ground = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
            with self._painting(ground, key) as painter:
                self.picture.paint_ground(painter, padded(self.area(key), 2 / self.scale))
            railway = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
            self.tiles[key] = Tile(
                ground.convertToFormat(QImage.Format.Format_RGB888), railway, ground.rect()
            )
        elif not tile.outdated.isEmpty():
            strip = QRect(tile.outdated)
            strip.setHeight(min(rows, strip.height()))
            with self._painting(tile.railway, key, strip) as painter:
                self.picture.paint_railway(painter, padded(painter.clipBoundingRect(), 1 / self.scale))
            rest = tile.outdated.adjusted(0, strip.height(), 0, 0)
            tile.outdated = QRect() if rest.isEmpty() else rest
            if rest.isEmpty():
                # The copy leaves the painter's buffers behind.
                tile.railway = tile.railway.copy()
        else:
            tile.face, tile.fresh = tile.ground.convertToFormat(QImage.Format.Format_RGB32), True
            with self._painting(tile.face, key) as painter:
                self.picture.marks.paint_under(painter, self.area(key))
                painter.setWorldMatrixEnabled(False)
                painter.drawImage(0, 0, tile.railway)
                painter.setWorldMatrixEnabled(True)
                self.picture.marks.paint_over(painter, self.area(key))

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


class Tiles(QObject):
    """At most three levels live at once, each of about a screenful: whole, current and the one before."""

    sharpened = Signal(QRectF)
    unfolded = Signal()

    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.patient = False
        """While trains move, a change may show a frame or two late, so as not to jolt them."""
        self.ready = False
        """Whether there is a board to show. Until then, `paint` only sets the work going."""
        self._begun = False
        self._picture = picture
        self._whole = self._current = Level(picture, 1)
        self._previous: Level | None = None
        self._whole_area = self._visible = QRectF()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    def reframe(self, scale: float, area: QRectF) -> None:
        """Begins again with the scale and the area at which the whole board shows."""
        self._whole, self._whole_area = Level(self._picture, scale), area
        self._switch(self._whole)

    def look(self, scale: float, visible: QRectF) -> None:
        if scale != self._current.scale:
            self._switch(self._whole if scale == self._whole.scale else Level(self._picture, scale))
        self._visible = visible
        if self._current is not self._whole:
            kept = set(self._current.keys(self._surroundings()))
            self._current.tiles = {key: tile for key, tile in self._current.tiles.items() if key in kept}
        self._wake()

    def spoil(self, areas: Iterable[QRectF], *, railway: bool) -> None:
        levels = {self._whole, self._current, self._previous or self._whole}
        for area in areas:
            for level in levels:
                level.spoil(area, railway=railway)
        self._wake(FRAME_MS if self.patient else 0)

    def sharpen(self) -> None:
        """Paints at once all that is visible."""
        for key in self._current.keys(self._visible):
            self._current.finish(key)
        self._begun = True
        self._unfold()

    def release(self) -> None:
        """Gives the memory back while the board is hidden."""
        self._timer.stop()
        self.ready = self._begun = False
        self._whole.tiles.clear()
        self._current.tiles.clear()
        self._previous = None

    def paint(self, painter: QPainter, origin: QPoint, exposed: QRect) -> None:
        """`painter` counts screen pixels, and the board's origin is at `origin`."""
        if not self.ready:
            painter.fillRect(exposed, theme.PANEL_DARK)
            # The rest of the window is painted first, and quicker with no other thread at work.
            self._begun = True
            self._wake()
            return
        scale = self._current.scale
        pixels = QRectF(exposed.translated(-origin))
        area = QRectF(pixels.topLeft() / scale, pixels.size() / scale)
        missing = QRegion(exposed)
        layers = []
        for level in (self._current, *self._stand_ins()):
            if missing.isEmpty():
                break
            side = SIDE * scale / level.scale
            for key in level.keys(area):
                left, top, right, bottom = (round(edge * side) for edge in (*key, key[0] + 1, key[1] + 1))
                target = QRect(left, top, right - left, bottom - top).translated(origin)
                fresh = level is self._current and not self.patient
                if missing.intersects(target) and (face := level.shown(key, fresh=fresh)) is not None:
                    layers.append(((missing & QRegion(target)).boundingRect(), target, face))
                    missing -= QRegion(target)
        if not missing.isEmpty():
            painter.fillRect(missing.boundingRect(), theme.PANEL_DARK)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for needed, target, face in reversed(layers):
            painter.setClipRect(needed)
            painter.drawImage(target, face)

    def _unfold(self) -> None:
        if not self.ready:
            self.ready = True
            self.unfolded.emit()
            self._wake()

    def _stand_ins(self) -> list[Level]:
        """The nearest in scale comes first: shrinking a much finer level is slow, and no sharper."""
        levels = filter(None, (self._previous, self._whole))
        return sorted(levels, key=lambda level: abs(math.log(level.scale / self._current.scale)))

    def _switch(self, level: Level) -> None:
        """A level that never filled the window is no better a stand-in than the one before it."""
        keys = self._current.keys(self._visible)
        if self._current.tiles and (
            self._previous is None or all(self._current.shown(key, fresh=False) is not None for key in keys)
        ):
            self._previous = self._current
        self._current = level
        self._timer.start(REST_MS)

    def _wake(self, milliseconds: int = 0) -> None:
        if not self._timer.isActive():
            self._timer.start(milliseconds)

    def _work(self) -> None:
        """Takes one small step and returns, so that input and frames come between."""
        if not self._begun:
            return
        if not self._picture.terrain.done():
            when_answered(self._picture.terrain, self, lambda _: self._wake())
            return
        middle = self._visible.center()
        ahead = self._surroundings() & self._whole_area
        for level, area in (
            (self._current, self._visible),
            (self._whole, self._whole_area),
            (self._current, ahead),
        ):
            if waiting := [key for key in level.keys(area) if not level.fresh(key)]:
                side = SIDE / level.scale
                centre = middle.x() / side - 0.5, middle.y() / side - 0.5
                key = min(waiting, key=partial(math.dist, centre))
                level.advance(key, SIDE // 3)
                if self.ready and level is self._current and level.fresh(key):
                    self.sharpened.emit(level.area(key))
                self._timer.start(0)
                return
            self._unfold()
        self._previous = None

    def _surroundings(self) -> QRectF:
        """What is visible, and what the next pan will bring."""
        return padded(self._visible, SIDE / 2 / self._current.scale)
