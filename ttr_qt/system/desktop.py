"""Small things that the window asks of the system, and that Qt has no call for."""

import ctypes
import os
import sys
from pathlib import Path

_ANY_PROCESS = -1
_M_ARENA_MAX = -8


def give_foreground_away() -> None:
    """On Windows, only the program that the user has just started may bring another to the front."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def belongs_to_another_user(socket: Path) -> bool:
    """Windows' local sockets are not files."""
    try:
        return sys.platform != "win32" and socket.lstat().st_uid != os.getuid()
    except OSError:
        return False


def give_back_memory() -> None:
    """glibc keeps small blocks that were freed, such as a board's tiles. Other C libraries lack the call."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def stop_making_heaps() -> None:
    """glibc gives new threads heaps of their own, which grow from game to game and are not given back."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_ARENA_MAX, 1)
