"""Prints the share of a board's pixels that differ from the same view painted without tiles.

A screen's density is fixed when Qt starts, so this is a program of its own.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QApplication

from tests.ui.board.positions import lattice
from tests.ui.board.sight import difference, picture
from ttr_qt.ui.board.picture import FINE, Picture
from ttr_qt.ui.board.viewer import Viewer
from ttr_qt.ui.preferences import Preferences

if __name__ == "__main__":
    app = QApplication([])
    still = Picture(lattice(4, 3))
    view = Viewer(still, Preferences(), None)
    view.resize(500, 400)
    view.show()
    shown = picture(view)
    ratio = view.devicePixelRatioF()
    place = view.placing * QTransform.fromScale(ratio, ratio)
    direct = QImage(shown.size(), QImage.Format.Format_RGB32)
    with QPainter(direct) as painter:
        painter.setRenderHints(FINE)
        painter.setTransform(place)
        area = place.inverted()[0].mapRect(QRectF(direct.rect()))
        still.paint_ground(painter, area)
        still.paint_railway(painter, area)
    print(difference(shown, direct) / (shown.width() * shown.height()))
