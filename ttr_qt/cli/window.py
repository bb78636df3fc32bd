"""Opening the window."""

import gc
from pathlib import Path

from ttr_qt.errors import Failure
from ttr_qt.system.display import check_display
from ttr_qt.system.libraries import QT, advice, missing


def open_window(path: str | Path | None, *, new_window: bool = False) -> int:
    check_display()
    # Starting makes much and drops nothing. The window collects again once it is up.
    gc.disable()
    try:
        from ttr_qt.ui.imports import leave_sources_unread

        leave_sources_unread()
        from ttr_qt.ui.app import run
    except ImportError as error:
        lacking = missing(QT)
        raise Failure(advice(lacking) if lacking else f"Qt cannot be loaded: {error}") from error
    return run(None if path is None else Path(path), new_window=new_window)
