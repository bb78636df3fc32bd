"""A board, or a part of one, as a picture on a widget."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.tiles import Tiles


class Excerpt(Tiles):
    """It unfolds as a board does, and has its widget painted again as it goes."""

    def __init__(self, picture: Picture, shows: QRectF, widget: QWidget) -> None:
        super().__init__(picture, f"excerpt {shows.getRect()}", widget)
        self.shows = shows
        self._framed_for: tuple[float, QRectF] | None = None
        self.changed.connect(lambda _: widget.update())

    def paint_in(self, painter: QPainter, room: QRectF) -> None:
        """With as much of the surroundings as it takes to fill `room`."""
        if room.isEmpty():
            return
        scale = min(room.width() / self.shows.width(), room.height() / self.shows.height())
        area = QRectF(0, 0, room.width() / scale, room.height() / scale)
        area.moveCenter(self.shows.center())
        framing = scale * painter.deviceTransform().m11(), area
        if framing != self._framed_for:
            self._framed_for = framing
            self.reframe(*framing)
            self.look(*framing)
        corner = room.topLeft() - area.topLeft() * scale
        self.paint(
            painter,
            QTransform(scale, 0, 0, scale, corner.x(), corner.y()),
            room,
            QRegion(room.toAlignedRect()),
        )

    def discard(self) -> None:
        self.release()
        self.deleteLater()
