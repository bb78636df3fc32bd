"""A city's name as it is lettered on the map."""

import math
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from ttr_qt.atlas.geometry import LABEL_EM, LINE_STEP
from ttr_qt.ui.art.figure import lettering, placed
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown

HALO = 0.08
HALO_DETAIL = 56
"""Pixels to a unit. The halo may be soft, so it is an image: the letters, stamped all round their place."""


class Name:
    """The `letters` never leave the label's box. A pale `halo` clears the ground behind them."""

    def __init__(self, text: str, label: QRectF, city: QPointF) -> None:
        letters = _lines(text)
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

        self.halo_rect = rect = grown(self.letters.boundingRect(), HALO)
        stamp = QImage((rect.size() * HALO_DETAIL).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        stamp.fill(0)
        halo = stamp.copy()
        with QPainter(stamp) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(stamp.width() / rect.width(), stamp.height() / rect.height())
            painter.translate(-rect.topLeft())
            painter.fillPath(self.letters, theme.PAPER_LIGHT)
        reach = round(13 * scale * HALO_DETAIL)
        with QPainter(halo) as painter:
            for across, down in product(range(-reach, reach + 1), repeat=2):
                if math.hypot(across, down) <= reach:
                    painter.drawImage(across, down, stamp)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(halo.rect(), theme.faded(theme.PAPER_LIGHT, 0.88))
        # An image that was painted on keeps the painter's buffers, here thirty times its own size.
        self.halo = halo.copy()


def _lines(text: str) -> QPainterPath:
    """One line or two, with an em of 100, centred on the origin."""
    lines = [lettering(line, theme.font("label")) for line in text.split("\n")]
    step = 100 * LINE_STEP / LABEL_EM
    letters = lines[0]
    for index, line in enumerate(lines[1:], 1):
        letters.addPath(line.translated(0, step * index))
    return letters.translated(0, -step * (len(lines) - 1) / 2)
