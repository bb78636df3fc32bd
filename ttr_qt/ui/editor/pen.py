"""The shore that is being drawn, which is no part of the map until its loop is closed."""

from PySide6.QtCore import QObject, Signal

from ttr_qt.atlas.geometry import Point
from ttr_qt.ui.editor.canvas import Canvas


class Pen(QObject):
    changed = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.corners: tuple[Point, ...] = ()
        self.undone: tuple[Point, ...] = ()

    def add(self, corner: Point) -> None:
        self._become((*self.corners, corner), ())

    def undo(self) -> None:
        self._become(self.corners[:-1], self.corners[-1:] + self.undone)

    def redo(self) -> None:
        self._become(self.corners + self.undone[:1], self.undone[1:])

    def clear(self) -> None:
        self._become((), ())

    def _become(self, corners: tuple[Point, ...], undone: tuple[Point, ...]) -> None:
        self._canvas.show_pen_line(corners)
        if (corners, undone) != (self.corners, self.undone):
            self.corners, self.undone = corners, undone
            self.changed.emit()
