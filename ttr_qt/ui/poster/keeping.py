"""The poster at the window's size. It is slow to paint, so the one that a launch needs is in the cache."""

import math
import zlib
from concurrent.futures import Future
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ttr_qt import __version__
from ttr_qt.storage.cache import Cache, scratch
from ttr_qt.threads import apart
from ttr_qt.ui.kit.errands import errand

_FORMAT = 1
_KEPT_AS = QImage.Format.Format_RGB888
_ahead: dict[str, Future[memoryview | None]] = {}


def read_poster_ahead() -> None:
    """The last one used, on another thread, while the window is being made."""
    kept = Cache()
    if name := next((each for each in kept.names() if each.startswith(_family())), None):
        _ahead[name] = apart(lambda: kept.get(name))


def poster_behind(widget: QWidget) -> QImage:
    """At the size of its window, so that a banner's coming and going needs no other."""
    return _poster(*_room(widget))


def keep_poster(widget: QWidget) -> None:
    """For the next launch."""
    name, kept = _name(*_room(widget)), Cache()
    if name not in kept.names():
        poster = poster_behind(widget).convertToFormat(_KEPT_AS)
        pixels = scratch(poster.sizeInBytes())
        pixels[:] = poster.constBits()
        errand(lambda: kept.put(name, pixels))


def forget_poster() -> None:
    _poster.cache_clear()


def _room(widget: QWidget) -> tuple[int, int, float]:
    return widget.window().width(), widget.window().height(), widget.devicePixelRatioF()


@lru_cache(maxsize=1)
def _poster(width: int, height: int, ratio: float) -> QImage:
    name, size = _name(width, height, ratio), (math.ceil(width * ratio), math.ceil(height * ratio))
    pixels = _ahead[name].result() if name in _ahead else Cache().get(name)
    _ahead.clear()
    if pixels is not None and len(pixels) == 4 * math.ceil(3 * size[0] / 4) * size[1]:
        poster = QImage(pixels, *size, _KEPT_AS)
        poster.setDevicePixelRatio(ratio)
        return poster
    from ttr_qt.ui.poster.scene import paint_poster

    poster = QImage(*size, QImage.Format.Format_RGB32)
    poster.setDevicePixelRatio(ratio)
    paint_poster(poster, width, height)
    return poster


def _name(width: int, height: int, ratio: float) -> str:
    return f"{_family()}{width}x{height}-{round(100 * ratio)}"


@cache
def _family() -> str:
    """In a development tree, the painters change while the version does not."""
    changed = sorted(path.stat().st_mtime_ns for path in Path(__file__).parent.glob("*.py"))
    return f"poster-{_FORMAT}-{zlib.crc32(repr((__version__, changed)).encode()):x}-"
