"""Keeps the still picture as tiles of screen pixels, so that a frame only copies them.

The first ones come from the album or are painted step by step, and show together. While the zoom changes, the
tiles at hand are stretched. Sharp ones follow, step by step between frames.
"""

import math
import time
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QRegion, QTransform

from ttr_qt.ui.board.album import Album
from ttr_qt.ui.board.level import SIDE, Key, Level
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.language import tr

FRAME_MS = 8
"""The frame in which a train sets off is busy enough, so its tiles wait this long."""
REST_MS = 110
"""How long the zoom must stay the same before it is worth drawing sharp."""
DISK_MS = 250
"""How long the album is waited for, before painting begins without it."""
BURST_SECONDS = 0.025
"""The longest that tiles are painted on end: while no board shows, or after a great change."""


class Tiles(QObject):
    """At most three levels live at once, each of about a screenful: whole, current and the one before."""

    changed = Signal(QRectF)

    def __init__(self, picture: Picture, subject: str, parent: QObject) -> None:
        """Tiles of one map and one `subject` can stand in for each other."""
        super().__init__(parent)
        self.patient = False
        """While trains move, a change may show a frame or two late, so as not to jolt them."""
        self.unfolded = False
        """Whether there is a board to show. Until then, `paint` only sets the work going."""
        self._wanted = False
        self._picture = picture
        self._album = Album(picture, subject, self)
        self._whole = self._current = Level(picture, 1)
        self._previous: Level | None = None
        self._sought = self._offered = False
        """Whether the album has been asked for the whole level, and whether it has been given it."""
        self._whole_area = self._visible = QRectF()
        self._behind: set[Key] = set()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    def reframe(self, scale: float, area: QRectF) -> None:
        """Begins again with the scale and the area at which the whole board shows."""
        self._whole, self._whole_area = Level(self._picture, scale), area
        self._sought = self._offered = False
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

    def drop_outdated(self) -> None:
        """What is in sight is painted again at once, and the rest is not shown until it has been."""
        for key in self._current.keys(self._visible):
            if self._current.face(key) is not None:
                self._current.finish(key)
                self._show_again(key)
        for level in (self._whole, self._current, self._previous or self._whole):
            for tile in level.tiles.values():
                tile.face = tile.face if tile.fresh else None

    def sharpen(self) -> None:
        """Paints at once all that is visible."""
        for key in self._current.keys(self._visible):
            self._current.finish(key)
        self._wanted = True
        self._unfold()
        self._wake()

    def release(self) -> None:
        """Gives the memory back while the board is hidden, and keeps it as it stands for next time."""
        self._timer.stop()
        self.unfolded = self._wanted = self._sought = self._offered = False
        self._previous = None
        whole, self._whole = self._whole, Level(self._picture, self._whole.scale)
        self._current = self._whole if self._current is whole else Level(self._picture, self._current.scale)
        self._album.keep(whole, self._whole_area)
        whole.tiles.clear()

    def paint(self, painter: QPainter, placing: QTransform, room: QRectF, exposed: QRegion) -> None:
        """`placing` leads from board units to the painter's, in which the board fills `room`."""
        painter.save()
        if self.unfolded:
            to_screen = painter.deviceTransform()
            painter.setWorldTransform(to_screen.inverted()[0], True)
            origin = to_screen.map(placing.map(QPointF())).toPoint()
            near = to_screen.map(exposed)
            for x, y in ((1, 0), (0, 1)):
                # At a density that is no whole number, edges are rounded either way.
                near = near | near.translated(x, y) | near.translated(-x, -y)
            self._copy(painter, origin, near & QRegion(to_screen.mapRect(room).toAlignedRect()))
        else:
            painter.fillRect(room, theme.PANEL_DARK)
            painter.setFont(theme.font("heading", max(16, room.height() // 30)))
            painter.setPen(theme.BRASS_LIGHT)
            if painter.fontMetrics().horizontalAdvance(words := tr("Unfolding the map…")) < room.width():
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, words)
            # The disk is read while the rest of the window is painted.
            self._wanted = True
            self._seek()
        painter.restore()

    def _copy(self, painter: QPainter, origin: QPoint, missing: QRegion) -> None:
        """`painter` counts screen pixels, and the board's origin is at `origin`."""
        scale = self._current.scale
        pixels = QRectF(missing.boundingRect().translated(-origin))
        area = QRectF(pixels.topLeft() / scale, pixels.size() / scale)
        if not self.patient:
            self._catch_up(area)
        self._behind.update(key for key in self._current.keys(area) if not self._current.fresh(key))
        layers = []
        for level in (self._current, *self._stand_ins()):
            if missing.isEmpty():
                break
            side = SIDE * scale / level.scale
            for key in level.keys(area):
                left, top, right, bottom = (round(edge * side) for edge in (*key, key[0] + 1, key[1] + 1))
                target = QRect(left, top, right - left, bottom - top).translated(origin)
                if missing.intersects(target) and (face := level.face(key)) is not None:
                    layers.append(((missing & QRegion(target)).boundingRect(), target, face))
                    missing -= QRegion(target)
        if not missing.isEmpty():
            painter.fillRect(missing.boundingRect(), theme.PANEL_DARK)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for needed, target, face in reversed(layers):
            painter.save()
            painter.setClipRect(needed, Qt.ClipOperation.IntersectClip)
            painter.drawImage(target, face)
            painter.restore()

    def _catch_up(self, area: QRectF) -> None:
        """A change shows in the very next frame. Of a great one, such as a leap in a replay, some follows."""
        end = time.thread_time() + BURST_SECONDS
        for key in self._current.keys(area):
            if self._current.face(key) is not None and not self._current.fresh(key):
                if time.thread_time() > end:
                    return
                self._current.finish(key)
                self._show_again(key)

    def _show_again(self, key: Key) -> None:
        """Other parts of a tile may have been shown out of date, and nothing else will ask for them."""
        if key in self._behind:
            self._behind.remove(key)
            self.changed.emit(self._current.area(key))

    def _unfold(self) -> None:
        if not self.unfolded:
            self.unfolded = True
            if self._previous:
                self._previous.keep_only_faces()
            self.changed.emit(self._whole_area)

    def _stand_ins(self) -> list[Level]:
        """The nearest in scale comes first: shrinking a much finer level is slow, and no sharper."""
        levels = filter(None, (self._previous, self._whole))
        return sorted(levels, key=lambda level: abs(math.log(level.scale / self._current.scale)))

    def _switch(self, level: Level) -> None:
        """A level that never filled the window is no better a stand-in than the one before it."""
        keys = self._current.keys(self._visible)
        if (
            self.unfolded
            and self._current.tiles
            and (self._previous is None or all(self._current.face(key) is not None for key in keys))
        ):
            self._previous = self._current
            if self._previous not in (self._whole, level):
                self._previous.keep_only_faces()
        self._current = level
        self._timer.start(REST_MS)

    def _wake(self, milliseconds: int = 0) -> None:
        if not self._timer.isActive():
            self._timer.start(milliseconds)

    def _seek(self) -> bool:
        """Asks the album for the whole board, unless that has been done."""
        if self._sought:
            return False
        self._sought = True
        self._album.find(self._whole.scale, self._whole_area, partial(self._take, self._whole))
        self._timer.start(DISK_MS)
        return True

    def _take(self, sought: Level, kept: Level | None, fits: bool) -> None:
        if sought is not self._whole:
            return
        if kept and fits:
            sought.tiles = kept.tiles | sought.tiles
        if not self.unfolded:
            self._previous = None if fits else kept
        self._timer.stop()
        self._work()

    def _work(self) -> None:
        """Takes one small step and returns, so that input and frames come between."""
        if not self._wanted or self._seek():
            return
        end = time.perf_counter() + BURST_SECONDS
        while self._step():
            if self.unfolded or time.perf_counter() > end:
                self._timer.start(0)
                return

    def _step(self) -> bool:
        """Whether there was anything to do."""
        if not self.unfolded:
            # A picture of another size has its pieces put right, and then stands in.
            first = self._previous or self._current
            keys = list(first.tiles) if self._previous else first.keys(self._visible)
            if not self._advance(first, keys):
                self._unfold()
            return True
        for level, area in (
            (self._current, self._visible),
            (self._whole, self._whole_area),
            (self._current, self._surroundings() & self._whole_area),
        ):
            if self._advance(level, level.keys(area)):
                return True
        self._previous = None
        if self.patient:
            return False
        if not self._offered:
            self._offered = True
            self._album.keep(self._whole, self._whole_area)
        # A board from the album needed no terrain, but the first zoom will.
        return self._picture.terrain.step()

    def _advance(self, level: Level, keys: list[Key]) -> bool:
        """Works on the tile nearest the middle that needs it, if any does."""
        waiting = [key for key in keys if not level.fresh(key)]
        if waiting:
            middle = self._visible.center() * level.scale / SIDE
            key = min(waiting, key=partial(math.dist, (middle.x() - 0.5, middle.y() - 0.5)))
            level.advance(key, SIDE // 3)
            if self.unfolded and level is self._current and level.fresh(key):
                self._behind.discard(key)
                self.changed.emit(level.area(key))
        return bool(waiting)

    def _surroundings(self) -> QRectF:
        """What is visible, and what the next pan will bring."""
        return grown(self._visible, SIDE / 2 / self._current.scale)
