"""Keeps a board's tiles on disk for next time: the ground and the railway, which anyone at the table sees.

Marks are never kept, as they tell of a hand and its tickets.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from PySide6.QtCore import QObject, QRect, QRectF, qVersion
from PySide6.QtGui import QImage

import ttr_qt
from ttr_qt.storage.cache import Cache
from ttr_qt.ui.board.inscriptions import inscriptions
from ttr_qt.ui.board.level import GROUND, RAILWAY, SIDE, Key, Level, Tile
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.kit.errands import errand, when_answered

FORMAT = 1
NEAR_ENOUGH = 2
"""The most that a kept picture is stretched or shrunk, to stand in for one of another size."""
_PAINTERS = ("atlas/*.py", "ui/board/*.py", "ui/art/*.py", "ui/kit/theme.py", "../resources/fonts/*.ttf")


class _KeptTile(msgspec.Struct, array_like=True):
    key: Key
    ground: Annotated[memoryview, msgspec.Meta(min_length=3 * SIDE**2)]
    railway: Annotated[memoryview, msgspec.Meta(min_length=4 * SIDE**2)]
    outdated: tuple[int, int, int, int]


class _Kept(msgspec.Struct):
    name: str
    scale: float
    pieces: Pieces
    tiles: list[_KeptTile]


class Album(QObject):
    """It holds one picture of its `subject` for each size, with the pieces that stood on it last."""

    def __init__(self, picture: Picture, subject: str, parent: QObject) -> None:
        super().__init__(parent)
        self._picture = picture
        self._cache = Cache()
        self._family = _digest(
            FORMAT, _program(), inscriptions(), hashlib.sha256(picture.map.source).digest(), subject
        )
        self._on_disk: tuple[str, Pieces] | None = None

    def find(self, scale: float, area: QRectF, found: Callable[[Level | None, bool], None]) -> None:
        """Answers later, with tiles that are outdated where the pieces have changed, and whether they fit."""
        cache, name = self._cache, self._name(scale, area)

        def unpack(kept: _Kept | None) -> None:
            self._on_disk = (kept.name, kept.pieces) if kept else None
            found(self._unpacked(kept) if kept else None, kept is not None and kept.name == name)

        when_answered(errand(lambda: _nearest(cache, name, scale)), self, unpack)

    def keep(self, level: Level, area: QRectF) -> None:
        """Unless some of its ground is yet to be painted."""
        cache, name, pieces = self._cache, self._name(level.scale, area), self._picture.pieces
        whole = level.tiles and all(key in level.tiles for key in level.keys(area))
        if self._on_disk == (name, pieces) or not whole:
            return
        self._on_disk = name, pieces
        tiles = [_packed(key, tile) for key, tile in level.tiles.items()]
        content = msgspec.msgpack.encode(_Kept(name, level.scale, pieces, tiles))
        errand(lambda: cache.put(name, content))

    def _name(self, scale: float, area: QRectF) -> str:
        """Between them, the scale and the area tell the window's size and the screen's density."""
        return f"{self._family}-{round(scale * 1000)}-{_digest(scale, area.getRect())}"

    def _unpacked(self, kept: _Kept) -> Level:
        picture, level = self._picture, Level(self._picture, kept.scale)
        for tile in kept.tiles:
            ground, railway = (
                QImage(tile.ground, SIDE, SIDE, GROUND),
                QImage(tile.railway, SIDE, SIDE, RAILWAY),
            )
            level.tiles[tile.key] = Tile(ground.copy(), railway.copy(), QRect(*tile.outdated))
        for spot in kept.pieces.differences(picture.pieces, picture.plan.board):
            level.spoil(picture.plan.bounds(spot), railway=True)
        return level


def _packed(key: Key, tile: Tile) -> _KeptTile:
    left = tile.outdated
    pixels = memoryview(tile.ground.constBits()), memoryview(tile.railway.constBits())
    return _KeptTile(key, *pixels, (left.x(), left.y(), left.width(), left.height()))


def _nearest(cache: Cache, name: str, scale: float) -> _Kept | None:
    """The one asked for, or else the latest that is near enough."""

    def read(name: str) -> _Kept | None:
        with suppress(msgspec.DecodeError):
            kept = msgspec.msgpack.decode(cache.get(name) or b"", type=_Kept)
            return kept if kept.name == name else None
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
