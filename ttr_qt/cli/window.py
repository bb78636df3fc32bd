"""Opening the window, with the checks that Qt would answer by aborting."""

import os
import sys
from pathlib import Path

from ttr_qt.errors import Failure


def open_window(path: str | Path | None) -> int:
    _check_display()
    try:
        from ttr_qt.ui.app import run
    except ImportError as error:
        from ttr_qt.system_libraries import QT, advice, missing

        lacking = missing(QT)
        raise Failure(advice(lacking) if lacking else f"Qt cannot be loaded: {error}") from error
    return run(None if path is None else Path(path))


def _check_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or platform not in ("", "xcb"):
        return
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        return
    if not os.environ.get("DISPLAY"):
        raise Failure(
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "`ttr-qt --help` lists the commands that need none."
        )
    from ttr_qt.system_libraries import X11, advice, missing

    if lacking := missing(X11):
        raise Failure(advice(lacking))
    if not _x_server_answers():
        raise Failure(f"Cannot open the display {os.environ['DISPLAY']}. Is DISPLAY set rightly?")


def _x_server_answers() -> bool:
    import ctypes

    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # A good connection stays open: an X server with no other client resets when its last one leaves.
    return not xcb.xcb_connection_has_error(connection)
