"""One person's figures, and their climb up the ladder."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from ttr_qt.bots.cast import LADDER, Opponent
from ttr_qt.stats.careers import Career
from ttr_qt.ui.art.portraits import paint_portrait
from ttr_qt.ui.cast.portrait import paint_beaten
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.stats.people import rating_words
from ttr_qt.ui.stats.rows import halves
from ttr_qt.ui.words import figure

_GAP = 7


class Figures(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._tiles: list[tuple[str, str]] = []
        self.setFixedHeight(72)

    def show_career(self, career: Career) -> None:
        wins = tr("[Win|Wins]", n=career.wins)
        if career.shared_wins:
            wins = tr("{wins}, %n shared", n=career.shared_wins).format(wins=wins)
        known = any(game.finisher.tickets is not None for game in career.appearances)
        self._tiles = [
            (tr("Rating"), rating_words(career)),
            (tr("[Game|Games]", n=career.games), str(career.games)),
            (wins, str(career.wins)),
            (tr("Best score"), figure(career.best_score)),
            (tr("Mean score"), figure(round(career.mean_score))),
            (tr("[Ticket|Tickets] done", n=career.tickets), str(career.tickets) if known else "–"),
        ]
        self.setAccessibleName("; ".join(f"{title}: {value}" for title, value in self._tiles))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for index, (title, value) in enumerate(self._tiles):
            pitch = (rect.width() + _GAP) / len(self._tiles)
            tile = grown(QRectF(index * pitch, 0, pitch - _GAP, rect.height()), -1)
            fill, edge, ink, soft = (
                (theme.PAPER_LIGHT, theme.PAPER_DARK, theme.INK, theme.INK_SOFT)
                if index
                else (theme.PANEL, theme.BRASS, theme.BRASS_LIGHT, theme.ON_PANEL)
            )
            plate(painter, tile, fill, edge, radius=7, line=1.3)
            above, below = halves(grown(tile, -5), 0.64)
            write(painter, above, value, "heading", 28, ink, CENTER)
            write(painter, below, title, "body", 14, soft, CENTER)


class LadderLine(Painted):
    """The opponents as stops on a line, the weakest first."""

    def __init__(self) -> None:
        super().__init__()
        self._beaten: list[Opponent] = []
        self.setFixedHeight(88)

    def show_career(self, career: Career) -> None:
        self._beaten = career.beaten
        names = [each.name for each in self._beaten]
        self.setAccessibleName(
            tr("Has beaten {names}").format(names=listed(names)) if names else tr("Has beaten no bot yet")
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        pitch, side = rect.width() / len(LADDER), rect.height() - 24
        stops = [QPointF(pitch * (index + 0.5), side / 2 + 1) for index in range(len(LADDER))]
        reached = LADDER.index(self._beaten[-1]) if self._beaten else 0
        for index, (stop, each) in enumerate(zip(stops, LADDER, strict=True)):
            if index:
                _paint_track(painter, stops[index - 1], stop, side / 2 + 3, laid=index <= reached)
            won = each in self._beaten
            painter.setOpacity(1 if won else 0.4)
            paint_portrait(painter, around(stop, side, side), each.level)
            painter.setOpacity(1)
            if won:
                paint_beaten(painter, around(stop + QPointF(side, side) * 0.36, 21, 21))
            name = QRectF(index * pitch, side + 3, pitch, 21)
            write(painter, name, each.name, "label", 13, theme.INK if won else theme.INK_SOFT, CENTER)


def _paint_track(painter: QPainter, start: QPointF, end: QPointF, clear: float, *, laid: bool) -> None:
    left, right, y = start.x() + clear, end.x() - clear, start.y()
    painter.setPen(QPen(theme.BRASS_DARK if laid else theme.PAPER_DARK, 1.6))
    for rail in (-3.5, 3.5):
        painter.drawLine(QPointF(left, y + rail), QPointF(right, y + rail))
    sleepers = round((right - left) / 8)
    for index in range(sleepers):
        x = left + (right - left) * (index + 0.5) / sleepers
        painter.drawLine(QPointF(x, y - 6.5), QPointF(x, y + 6.5))
