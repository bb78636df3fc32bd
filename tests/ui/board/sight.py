"""Compares pictures as an eye would."""

import numpy
from PySide6.QtGui import QImage


def picture(view):
    view.sharpen()
    return view.grab().toImage()


def levels(image, *, gray=False):
    """Rows of pixels, each a list of channels."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = numpy.array(image.constBits(), dtype=float).reshape(image.height(), image.width(), 4)[..., :3]
    return pixels @ [[0.299], [0.587], [0.114]] if gray else pixels


def difference(first, second, *, gray=False):
    """How many pixels differ by enough to see."""
    return int((abs(levels(first, gray=gray) - levels(second, gray=gray)).max(axis=2) > 32).sum())
