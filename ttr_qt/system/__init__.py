"""What differs between Linux, Windows and macOS.

The bootstrap reads this and `libraries` before anything is installed, so both use the standard library alone.
"""

import sys

_PLATFORM = sys.platform


def on_linux() -> bool:
    return _PLATFORM == "linux"


def on_macos() -> bool:
    return _PLATFORM == "darwin"


def on_windows() -> bool:
    return _PLATFORM == "win32"
