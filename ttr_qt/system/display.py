"""Checks of Linux's display, which Qt would answer by aborting."""

import os

from ttr_qt.errors import Failure
from ttr_qt.system import on_linux
from ttr_qt.system.libraries import QT, WAYLAND, X11, advice, missing


def has_display() -> bool:
    return not on_linux() or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def check_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not on_linux() or platform not in ("", "xcb"):
        return
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        if not (lacking := missing(WAYLAND)):
            return
        if not os.environ.get("DISPLAY"):
            raise Failure(advice(lacking))
    if not os.environ.get("DISPLAY"):
        raise Failure(
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "`ttr-qt --help` lists the commands that need none."
        )
    if lacking := missing(X11):
        raise Failure(advice(missing(QT) + lacking))
    if not _x_server_answers():
        raise Failure(f"Cannot open the display {os.environ['DISPLAY']}. Is DISPLAY set rightly?")


def _x_server_answers() -> bool:
    import ctypes

    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # A good connection stays open: an X server with no other client resets when its last one leaves.
    return not xcb.xcb_connection_has_error(connection)
