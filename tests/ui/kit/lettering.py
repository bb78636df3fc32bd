"""Finding painted words that a larger text size has spoilt, which no widget's size would show."""

from itertools import combinations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit.painted import Painted, Pressable
from ttr_qt.ui.kit.scale import scale_of


class _Notary(QPainter):
    """Notes each single line in place of painting it: its text, its size and where its ink would lie."""

    def __init__(self, device):
        super().__init__(device)
        self.lines = []

    def drawText(self, *what):
        if isinstance(what[0], QRectF) and isinstance(what[-1], str) and what[-1].strip():
            rect, flags, text = what
            metrics = QFontMetricsF(self.font())
            box = metrics.boundingRect(rect, int(flags), text)
            ink = metrics.tightBoundingRect(text).translated(box.left(), box.top() + metrics.ascent())
            self.lines.append((text, self.font().pixelSize(), self.transform().mapRect(ink)))


def lettering(part):
    nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
    with _Notary(nowhere) as painter:
        part.paint(painter, scale_of(part).measure(part.rect()))
    return painter.lines


def spoilt(screen):
    faults = set()
    for part in screen.findChildren(QWidget):
        if isinstance(part, Painted | Pressable) and part.isVisible():
            lines, room = lettering(part), scale_of(part).measure(part.rect()).adjusted(-1, -1, 1, 1)
            faults |= {f"{text} is cut short" for text, _, _ in lines if text.endswith("…")}
            faults |= {f"{text} sticks out" for text, _, ink in lines if not room.contains(ink)}
            for (text, _, ink), (other, _, other_ink) in combinations(lines, 2):
                if text != other and ink.adjusted(1, 1, -1, -1).intersects(other_ink):
                    faults.add(f"{text} runs into {other}")
    return faults
