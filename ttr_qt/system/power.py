"""Holding off idle sleep. A closed lid still means sleep."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from ttr_qt.system import on_macos
from ttr_qt.threads import apart

_DELAY = 1.0
"""Seconds. Loading the library would slow the screen that is being made just then."""


def keep_awake(*, screen: bool = False) -> Callable[[], None]:
    """Until the function returned is called. Neither waits for the system, and a refusal is no error.

    Unless it is for the `screen` too, that may still go dark.
    """

    def hold() -> None:
        if not released.wait(_DELAY):
            with _assertion(screen):
                released.wait()

    released = threading.Event()
    apart(hold)
    return released.set


def _assertion(screen: bool) -> AbstractContextManager[object]:
    held: AbstractContextManager[object]
    if on_macos() and not screen:
        import appnope

        # wakepy would leave this to another process, which would not stop App Nap in ours.
        held = appnope.nope_scope(appnope.NSActivityUserInitiated, "A game is being played on the network")
    else:
        from wakepy import keep

        held = (keep.presenting if screen else keep.running)(on_fail="pass")
    return held
