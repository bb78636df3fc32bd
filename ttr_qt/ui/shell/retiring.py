"""Letting go of a screen."""

import gc

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGraphicsView, QWidget


def retire(screen: QWidget) -> None:
    """Closing it ends its session or its search."""
    screen.close()
    screen.deleteLater()
    if screen.findChild(QGraphicsView) is not None:
        # A board's cached pictures hang on reference cycles, and Python cannot tell how heavy they are.
        screen.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))
