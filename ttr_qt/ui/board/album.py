"""Keeps a board's tiles on disk for next time: the ground and the railway, which anyone at the table sees.

Marks are never kept, as they tell of a hand and its tickets.
"""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QRect, QRectF, qVersion
from PySide6.QtGui import QImage

import ttr_qt
from ttr_qt.storage.cache import Cache, scratch
from ttr_qt.ui.board.inscriptions import inscriptions
from ttr_qt.ui.board.level import GROUND, RAILWAY, SIDE, Key, Level, Tile
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.kit.errands import errand, when_answered

FORMAT = 1
NEAR_ENOUGH = 2
"""The most that a kept picture is stretched or shrunk, to stand in for one of another size."""
_PAINTERS = ("atlas/*.py", "ui/board/*.py", "ui/art/*.py", "ui/kit/theme.py", "../resources/fonts/*.ttf")
_GROUND_BYTES, _TILE_BYTES = 3 * SIDE**2, 7 * SIDE**2


class _Caption(msgspec.Struct):
    """A file holds its length in four bytes, then it, then the ground and the railway of each tile."""

    name: str
    scale: float
    pieces: Pieces
    outdated: dict[Key, tuple[int, int, int, int]]
    """For every tile, in the order of their pixels."""


_Kept = tuple[_Caption, memoryview]


class Album(QObject):
    """It holds one picture of its `subject` for each size, with the pieces that stood on it last."""

    def __init__(self, picture: Picture, subject: str, parent: QObject) -> None:
        super().__init__(parent)
        self._picture = picture
        self._cache = Cache()
        source = hashlib.sha256(picture.map.source).digest()
        self._family = _digest(FORMAT, _program(), inscriptions(), picture.survey.names, source, subject)
        self._on_disk: tuple[str, Pieces] | None = None

    def find(self, scale: float, area: QRectF, found: Callable[[Level | None, bool], None]) -> None:
        """Answers later, with tiles that are outdated where the pieces have changed, and whether they fit."""
        cache, name = self._cache, self._name(scale, area)

        def unpack(kept: _Kept | None) -> None:
            self._on_disk = (kept[0].name, kept[0].pieces) if kept else None
            found(self._unpacked(*kept) if kept else None, kept is not None and kept[0].name == name)

        when_answered(errand(lambda: _nearest(cache, name, scale)), self, unpack)

    def keep(self, level: Level, area: QRectF) -> None:
        """Unless some of its ground is yet to be painted."""
        cache, name, pieces = self._cache, self._name(level.scale, area), self._picture.pieces
        whole = level.tiles and all(key in level.tiles for key in level.keys(area))
        if self._on_disk == (name, pieces) or not whole or not self._picture.lasting:
            return
        if not threading.main_thread().is_alive():
            return  # A window that was never closed is hidden as Python ends, when no errand can begin.
        self._on_disk = name, pieces
        content = _packed(name, level)
        errand(lambda: cache.put(name, content))

    def _name(self, scale: float, area: QRectF) -> str:
        """Between them, the scale and the area tell the window's size and the screen's density."""
        return f"{self._family}-{round(scale * 1000)}-{_digest(scale, area.getRect())}"

    def _unpacked(self, caption: _Caption, pixels: memoryview) -> Level:
        picture, level = self._picture, Level(self._picture, caption.scale)
        for key, outdated in caption.outdated.items():
            ground = QImage(pixels, SIDE, SIDE, GROUND)
            railway = QImage(pixels[_GROUND_BYTES:], SIDE, SIDE, RAILWAY)
            level.tiles[key] = Tile(ground.copy(), railway.copy(), QRect(*outdated))
            pixels = pixels[_TILE_BYTES:]
        for spot in caption.pieces.differences(picture.pieces, picture.survey.board):
            level.spoil(picture.survey.bounds(spot), railway=True)
        return level


def _packed(name: str, level: Level) -> memoryview:
    rects = {key: tile.outdated for key, tile in level.tiles.items()}
    outdated = {key: (rect.x(), rect.y(), rect.width(), rect.height()) for key, rect in rects.items()}
    caption = msgspec.msgpack.encode(_Caption(name, level.scale, level.picture.pieces, outdated))
    pixels = (image.constBits() for tile in level.tiles.values() for image in (tile.ground, tile.railway))
    content = rest = scratch(4 + len(caption) + len(level.tiles) * _TILE_BYTES)
    for part in (len(caption).to_bytes(4), caption, *pixels):
        rest[: len(part)], rest = part, rest[len(part) :]
    return content


def _nearest(cache: Cache, name: str, scale: float) -> _Kept | None:
    """The one asked for, or else the latest that is near enough."""

    def read(name: str) -> _Kept | None:
        content = cache.get(name) or memoryview(b"")
        start = 4 + int.from_bytes(content[:4])
        with suppress(msgspec.DecodeError):
            caption = msgspec.msgpack.decode(content[4:start], type=_Caption)
            if caption.name == name and len(content) - start == len(caption.outdated) * _TILE_BYTES:
                return caption, content[start:]
        return None

    def near(other: str) -> bool:
        family, _, rest = other.partition("-")
        size = rest.partition("-")[0]
        alike = name.startswith(f"{family}-") and size.isdecimal()
        return alike and 1 / NEAR_ENOUGH <= int(size) / 1000 / scale <= NEAR_ENOUGH

    return read(name) or next(filter(None, map(read, filter(near, cache.names()))), None)


@cache
def _program() -> str:
    """In a development tree, the painters change while the version does not."""
    package = Path(ttr_qt.__file__).parent
    files = [path.stat() for pattern in _PAINTERS for path in sorted(package.glob(pattern))]
    return _digest(ttr_qt.__version__, qVersion(), [(each.st_size, each.st_mtime_ns) for each in files])


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
