"""Finding words that are spoilt as they are painted, which no widget's size would show."""

from collections import namedtuple
from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QImage, QPainter, QRegion, QTextOption
from PySide6.QtWidgets import QAbstractItemView, QWidget

from tests.ui import driving as d
from ttr_qt.ui.kit.drawing import _fit, wrapped_height

Line = namedtuple("Line", "text size ink")


class Lettering:
    """Has a part paint itself, and notes its words in place of painting them."""

    def __init__(self, part):
        self.lines, self.faults = [], []
        _fit.cache_clear()
        with (
            patch.object(QPainter, "drawText", lambda *what: self._note(*what)),
            patch.object(QFontMetrics, "elidedText", self._noting(QFontMetrics.elidedText)),
            patch.object(QFontMetricsF, "elidedText", self._noting(QFontMetricsF.elidedText)),
        ):
            nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
            part.render(nowhere, QPoint(), QRegion(), QWidget.RenderFlag(0))

    def _noting(self, elide):
        def noted(metrics, text, *how):
            if (left := elide(metrics, text, *how)) != text:
                self.faults.append(f"“{text}” is cut to “{left}”")
            return left

        return noted

    def _note(self, painter, *what):
        metrics = QFontMetricsF(font := painter.font())
        match what:
            case QRectF() as rect, str(text), QTextOption():
                if wrapped_height(text, font, rect.width()) > rect.height() + metrics.descent():
                    self.faults.append(f"“{text}” has too many lines")
                words = text.replace("-", "- ").split()
                self.faults += [
                    f"“{word}” is broken" for word in words if metrics.horizontalAdvance(word) > rect.width() + 1
                ]
            case QRect() | QRectF() as rect, flags, str(text) if text.strip():
                box = metrics.boundingRect(QRectF(rect), int(flags), text)
                if box.width() > rect.width() + 3:
                    self.faults.append(f"“{text}” is wider than its place")
                if "\n" not in text:
                    ink = metrics.tightBoundingRect(text).translated(box.left(), box.top() + metrics.ascent())
                    self.lines.append(Line(text, font.pixelSize(), painter.transform().mapRect(ink)))


def _lettered(screen):
    """Boards are left out: they are slow to paint, and `map check` sees to their names."""
    for part in d.shown(screen):
        if isinstance(part, QAbstractItemView):
            yield part.viewport(), True
        elif type(part).paintEvent is not QWidget.paintEvent and not part.inherits("QGraphicsView"):
            yield part, False


def spoilt(screen):
    faults = set()
    for part, scrolls in _lettered(screen):
        lettering = Lettering(part)
        found = lettering.faults
        room = QRectF(part.rect()).adjusted(-1, -1, 1, 1)
        found += [f"“{line.text}” sticks out" for line in lettering.lines if not (scrolls or room.contains(line.ink))]
        for one, other in combinations(lettering.lines, 2):
            if one.text != other.text and one.ink.adjusted(1, 1, -1, -1).intersects(other.ink):
                found.append(f"“{one.text}” runs into “{other.text}”")
        faults |= {f"{type(part.parent() if scrolls else part).__name__}: {each}" for each in found}
    return faults
