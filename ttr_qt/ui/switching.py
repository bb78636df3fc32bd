"""Going from one screen to the next, and giving back the memory of the last."""

import gc

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.poster.keeping import forget_poster


def bring_on(screen: QWidget, *, poster: bool) -> None:
    """Beneath any sheet that is open. `poster` says whether it stands before the first screen's picture."""
    if not poster:
        forget_poster()
    screen.lower()
    screen.show()
    if not screen.isAncestorOf(screen.window().focusWidget() or screen.window()):
        screen.setFocus()


def retire(screen: QWidget) -> None:
    """Closing it ends its session or its search."""
    from PySide6.QtWidgets import QGraphicsView  # The first screen need not wait for PySide to make it.

    screen.close()
    screen.deleteLater()
    if screen.findChild(QGraphicsView) is not None:
        # The next screen has other tickets, at other sizes.
        QPixmapCache.clear()
        screen.destroyed.connect(lambda: QTimer.singleShot(0, _sweep))


def _sweep() -> None:
    # A board's cached pictures hang on reference cycles, and Python cannot tell how heavy they are.
    gc.collect()
    # Only now, as the first screen need not load ctypes.
    from ttr_qt.system.desktop import give_back_memory

    give_back_memory()
