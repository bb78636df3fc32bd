"""Keeps the still picture as tiles of screen pixels, so that a frame only copies them.

While the zoom changes, the tiles at hand are stretched. Sharp ones follow, a little at a time between frames.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QRegion

from ttr_qt.ui import theme
from ttr_qt.ui.board.grid import cells, padded
from ttr_qt.ui.board.picture import FINE, Picture

SIDE = 192
REST_MS = 110
"""How long the zoom must stay the same before it is worth drawing sharp."""

Key = tuple[int, int]


@dataclass
class Tile:
    ground: QImage
    railway: QImage | None = None
    face: QImage | None = None
    """The ground, the marks and the railway together."""
    outdated: QRect = field(default_factory=QRect)
    """The part of `railway` that must be painted again."""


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

    def ready(self, key: Key) -> bool:
        return key in self.tiles and self.tiles[key].face is not None

    def lay_ground(self, key: Key) -> None:
        ground = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
        with self._painting(ground, key) as painter:
            self.picture.paint_ground(painter, padded(self.area(key), 2 / self.scale))
        self.tiles[key] = Tile(ground, outdated=ground.rect())

    def face(self, key: Key) -> QImage:
        if key not in self.tiles:
            self.lay_ground(key)
        tile = self.tiles[key]
        if tile.face is None:
            railway = self._railway(key, tile)
            tile.face = tile.ground.copy()
            with self._painting(tile.face, key) as painter:
                self.picture.marks.paint_under(painter, self.area(key))
                painter.setWorldMatrixEnabled(False)
                painter.drawImage(0, 0, railway)
                painter.setWorldMatrixEnabled(True)
                self.picture.marks.paint_over(painter, self.area(key))
        return tile.face

    def spoil(self, area: QRectF, *, railway: bool) -> None:
        pixels = QRectF(area.topLeft() * self.scale, area.size() * self.scale).toAlignedRect()
        for key in self.keys(area):
            if tile := self.tiles.get(key):
                tile.face = None
                if railway:
                    tile.outdated |= pixels.translated(-key[0] * SIDE, -key[1] * SIDE) & tile.ground.rect()

    def _railway(self, key: Key, tile: Tile) -> QImage:
        if tile.railway is None:
            tile.railway = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
        if not tile.outdated.isEmpty():
            with self._painting(tile.railway, key, tile.outdated) as painter:
                area = painter.clipBoundingRect()
                self.picture.paint_railway(painter, padded(area, 1 / self.scale))
            tile.outdated = QRect()
        return tile.railway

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

    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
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
            kept = set(self._current.keys(padded(visible, SIDE / scale)))
            self._current.tiles = {key: tile for key, tile in self._current.tiles.items() if key in kept}
        self._wake()

    def spoil(self, areas: Iterable[QRectF], *, railway: bool) -> None:
        levels = {self._whole, self._current, self._previous or self._whole}
        for area in areas:
            for level in levels:
                level.spoil(area, railway=railway)
        self._wake()

    def sharpen(self) -> None:
        """Paints at once all that is visible."""
        for key in self._current.keys(self._visible):
            self._current.face(key)

    def release(self) -> None:
        """Gives the memory back while the board is hidden for good or for long."""
        self._timer.stop()
        self._whole.tiles.clear()
        self._current.tiles.clear()
        self._previous = None

    def paint(self, painter: QPainter, origin: QPoint, exposed: QRect) -> None:
        """`painter` counts screen pixels, and the board's origin is at `origin`."""
        if not (self._current.tiles or self._whole.tiles or self._previous):
            self.sharpen()
            self._wake()
        scale = self._current.scale
        pixels = QRectF(exposed.translated(-origin))
        area = QRectF(pixels.topLeft() / scale, pixels.size() / scale)
        missing = QRegion(exposed)
        layers = []
        for level in (self._current, self._previous, self._whole):
            if level is None or missing.isEmpty():
                continue
            side = SIDE * scale / level.scale
            for key in level.keys(area):
                left, top, right, bottom = (round(edge * side) for edge in (*key, key[0] + 1, key[1] + 1))
                target = QRect(left, top, right - left, bottom - top).translated(origin)
                if key in level.tiles and missing.intersects(target):
                    layers.append((target, level.face(key)))
                    missing -= QRegion(target)
        if not missing.isEmpty():
            painter.fillRect(missing.boundingRect(), theme.PANEL_DARK)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for target, face in reversed(layers):
            painter.drawImage(target, face)

    def _switch(self, level: Level) -> None:
        keys = self._current.keys(self._visible)
        if self._current.tiles and (
            self._previous is None or all(key in self._current.tiles for key in keys)
        ):
            self._previous = self._current
        self._current = level
        self._timer.start(REST_MS)

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _work(self) -> None:
        """Does one small job and returns, so that input and frames come between."""
        if not (self._current.tiles or self._whole.tiles or self._previous):
            return
        job = next(self._jobs(), None)
        if job is None:
            self._previous = None
        else:
            job()
            self._timer.start(0)

    def _jobs(self) -> Iterator[Callable[[], object]]:
        middle = self._visible.center()
        for level, area in ((self._current, self._visible), (self._whole, self._whole_area)):
            waiting = [key for key in level.keys(area) if not level.ready(key)]
            for key in sorted(waiting, key=lambda key: (level.area(key).center() - middle).manhattanLength()):
                yield partial(self._finish, level, key)

    def _finish(self, level: Level, key: Key) -> None:
        level.face(key)
        if level is self._current:
            self.sharpened.emit(level.area(key))
