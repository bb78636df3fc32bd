"""A city's name as it is lettered on the map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from ttr_qt.atlas.geometry import LABEL_EM
from ttr_qt.ui.art.figure import lettering, placed, stroke
from ttr_qt.ui.board.grid import padded
from ttr_qt.ui.kit import theme

HALO = 0.08
HALO_DETAIL = 56
"""Pixels to a unit. The halo may be soft, and as an image it costs a twentieth of its outline."""


class Name:
    """The `letters` never leave the label's box. A pale `halo` clears the ground behind them."""

    def __init__(self, text: str, label: QRectF, city: QPointF) -> None:
        letters = lettering(text, theme.font("label"))
        ink = letters.boundingRect()
        scale = min(
            LABEL_EM / 100, label.width() / max(ink.width(), 1), label.height() / max(ink.height(), 1)
        )
        # A name narrower than its box moves up to its city; accents and tails push it off the middle.
        spare = (label.width() - ink.width() * scale) / 2
        x = min(max(city.x(), label.center().x() - spare), label.center().x() + spare)
        y = min(
            max(label.center().y(), label.top() - ink.top() * scale), label.bottom() - ink.bottom() * scale
        )
        self.letters = placed(letters, x, y, scale)

        self.halo_rect = rect = padded(self.letters.boundingRect(), HALO)
        halo = QImage((rect.size() * HALO_DETAIL).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        halo.fill(0)
        with QPainter(halo) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(halo.width() / rect.width(), halo.height() / rect.height())
            painter.translate(-rect.topLeft())
            painter.fillPath(placed(stroke(letters, 28), x, y, scale), theme.faded(theme.PAPER_LIGHT, 0.88))
        # An image that was painted on keeps the painter's buffers, here thirty times its own size.
        self.halo = halo.copy()
