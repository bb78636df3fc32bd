"""The poster at a widget's size. Reading it from the cache takes a quarter of the time that painting does."""

import math
import zlib
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ttr_qt import __version__
from ttr_qt.storage.cache import Cache, scratch
from ttr_qt.ui.kit.errands import errand

_FORMAT = 1


def poster_behind(widget: QWidget) -> QImage:
    return _poster(widget.width(), widget.height(), widget.devicePixelRatioF())


def keep_poster(widget: QWidget) -> None:
    """For the next launch."""
    name, kept = _name(widget.width(), widget.height(), widget.devicePixelRatioF()), Cache()
    if name not in kept.names():
        poster = poster_behind(widget)
        pixels = scratch(poster.sizeInBytes())
        pixels[:] = poster.constBits()
        errand(lambda: kept.put(name, pixels))


def forget_poster() -> None:
    _poster.cache_clear()


@lru_cache(maxsize=1)
def _poster(width: int, height: int, ratio: float) -> QImage:
    poster = QImage(math.ceil(width * ratio), math.ceil(height * ratio), QImage.Format.Format_RGB32)
    poster.setDevicePixelRatio(ratio)
    pixels = Cache().get(_name(width, height, ratio))
    if pixels is not None and len(pixels) == poster.sizeInBytes():
        memoryview(poster.bits())[:] = pixels
    else:
        from ttr_qt.ui.poster.scene import paint_poster

        paint_poster(poster, width, height)
    return poster


def _name(width: int, height: int, ratio: float) -> str:
    return f"poster-{_FORMAT}-{_painters():x}-{width}x{height}-{round(100 * ratio)}"


@cache
def _painters() -> int:
    """In a development tree, they change while the version does not."""
    changed = sorted(path.stat().st_mtime_ns for path in Path(__file__).parent.glob("*.py"))
    return zlib.crc32(repr((__version__, changed)).encode())
