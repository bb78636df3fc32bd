"""Finding words that are spoilt as they are painted, which no widget's size would show."""

import re
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QImage, QPainter, QRegion, QTextOption
from PySide6.QtWidgets import QAbstractItemView, QWidget

from tests.ui import driving as d
from ttr_qt.ui.kit.drawing import _fit, wrapped_height


class Line(NamedTuple):
    text: str
    size: int
    ink: QRectF


class Lettering:
    """Has a part paint itself, and notes its single `lines`, and its `faults`: a text and what befell it."""

    def __init__(self, part):
        self.lines, self.faults = [], []
        # It would remember an ellipsis, and not make it again.
        _fit.cache_clear()
        with (
            self._watching(QPainter, "drawText", self._drawn),
            self._watching(QFontMetrics, "elidedText", self._elided),
            self._watching(QFontMetricsF, "elidedText", self._elided),
        ):
            part.render(QImage(1, 1, QImage.Format.Format_RGB32), QPoint(), QRegion(), QWidget.RenderFlag(0))
        for one, other in combinations(self.lines, 2):
            if one.text != other.text and one.ink.adjusted(1, 1, -1, -1).intersects(other.ink):
                self.faults.append((one.text, f"runs into “{other.text}”"))

    @staticmethod
    def _watching(kind, method, note):
        real = getattr(kind, method)

        def watched(*arguments):
            note(result := real(*arguments), *arguments)
            return result

        return patch.object(kind, method, watched)

    def _elided(self, left, metrics, text, *how):
        if left != text:
            self.faults.append((text, f"is cut to “{left}”"))

    def _drawn(self, result, painter, *what):
        metrics = QFontMetricsF(font := painter.font())
        match what:
            case QRectF() as rect, str(text), QTextOption():
                if wrapped_height(text, font, rect.width()) > rect.height() + metrics.descent():
                    self.faults.append((text, "has too many lines"))
                for word in re.findall(r"[^\W\d]+", text):
                    if metrics.horizontalAdvance(word) > rect.width() + 1:
                        self.faults.append((word, "is broken"))
            case QRect() | QRectF() as rect, flags, str(text) if text.strip():
                box = metrics.boundingRect(QRectF(rect), int(flags), text)
                if box.width() > rect.width() + 3:
                    self.faults.append((text, "is wider than its place"))
                if "\n" not in text:
                    ink = metrics.tightBoundingRect(text).translated(box.left(), box.top() + metrics.ascent())
                    self.lines.append(Line(text, font.pixelSize(), painter.transform().mapRect(ink)))


def _faults(part):
    if isinstance(part, QAbstractItemView):
        return Lettering(part.viewport()).faults
    # Qt's own controls are seen to by `cut_off`, and a board's names by `map check`.
    if type(part).paintEvent is QWidget.paintEvent or part.inherits("QGraphicsView"):
        return []
    lettering, room = Lettering(part), QRectF(part.rect()).adjusted(-1, -1, 1, 1)
    return lettering.faults + [
        (text, "sticks out") for text, _, ink in lettering.lines if not room.contains(ink)
    ]


def spoilt(screen, *, names=(), outside=()):
    """In all that shows `outside` these kinds of part. A text of nothing but these `names` may give way."""

    def is_names(text):
        return not re.search(r"\w", re.sub("|".join(sorted(names, key=len, reverse=True)), "", text))

    parts = d.shown(screen)
    left_out = [each for each in parts if isinstance(each, outside)]
    return [
        f"“{text}” {fault}, in a {type(part).__name__}"
        for part in parts
        if not any(each.isAncestorOf(part) for each in left_out)
        for text, fault in _faults(part)
        if not is_names(text)
    ]
