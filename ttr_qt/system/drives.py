"""Getting bytes onto the drive, and past whatever else has the file open."""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ttr_qt.system import on_macos, on_windows

T = TypeVar("T")

_F_FULLFSYNC = 51
_PAUSES = (0.005, 0.02, 0.05, 0.1, 0.3, 0.5)
_CANNOT_FLUSH = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


def flush(handle: int) -> None:
    """As far as the file system allows: shares and cloud drives may offer no way at all."""
    if on_macos() and _flushed_by(lambda: _full_sync(handle), unless=(*_CANNOT_FLUSH, errno.ENOTTY)):
        return
    _flushed_by(lambda: os.fsync(handle), unless=_CANNOT_FLUSH)


def _full_sync(handle: int) -> None:
    """On macOS, `fsync` leaves the bytes in the drive's own cache."""
    if sys.platform != "win32":
        import fcntl

        fcntl.fcntl(handle, _F_FULLFSYNC)


def _flushed_by(call: Callable[[], None], unless: tuple[int, ...]) -> bool:
    try:
        call()
    except OSError as error:
        if error.errno not in unless:
            raise
        return False
    return True


def flush_folder(folder: Path) -> None:
    """Makes a rename last. Windows cannot open a folder, and need not."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush(handle)
        finally:
            os.close(handle)


def patiently(action: Callable[[], T]) -> T:
    """Windows cannot replace, remove or open a file while a virus scanner or a sync program holds it."""
    for pause in _PAUSES if on_windows() else ():
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
