"""Lists of players: everyone by rating, and one person's rivals."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.bots.cast import opponent
from ttr_qt.stats.careers import Career, HeadToHead
from ttr_qt.stats.gathering import Stats
from ttr_qt.ui.art.portraits import paint_portrait
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, grown, plate, text_width, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.stats.rows import Rows, halves
from ttr_qt.ui.words import figure


def rating_words(career: Career) -> str:
    return figure(round(career.rating.value))


class Ranking(Rows):
    def __init__(self) -> None:
        super().__init__(tr("Players"), 56)
        self.people: Sequence[Career] = ()

    def show_people(self, people: Sequence[Career]) -> None:
        self.people = people
        line = tr("{name}, rated {rating}: {games}")
        self.fill([line.format(name=one.name, rating=rating_words(one), games=_games(one)) for one in people])

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        career = self.people[row]
        rank = QRectF(rect.left() - 3, rect.top(), 28, rect.height())
        write(painter, rank, str(row + 1), "display", 20, theme.INK_SOFT, CENTER)
        tag = around(QPointF(rect.right() - 31, rect.center().y()), 64, 32)
        plate(painter, tag, theme.PANEL, theme.BRASS, radius=6, line=1.3)
        write(painter, tag, rating_words(career), "heading", 17, theme.ON_PANEL, CENTER)
        name, games = halves(rect.adjusted(32, 0, -70, 0))
        write(painter, name, career.name, "heading", 17, theme.INK)
        write(painter, games, _games(career), "body", 13, theme.INK_SOFT)


def _games(career: Career) -> str:
    return f"{tr('%n [game|games]', n=career.games)} · {tr('%n [win|wins]', n=career.wins)}"


class Rivals(Rows):
    def __init__(self) -> None:
        super().__init__(tr("Head to head"), 47, choosing=False)
        self._rivals: list[tuple[Career, HeadToHead]] = []

    def show_rivals(self, career: Career, stats: Stats) -> None:
        self._rivals = [(stats.careers[who], rivalry) for who, rivalry in career.rivalries]
        line = tr("{name}: finished ahead of them in {ahead}, level in {tied} and behind in {behind}")
        self.fill([line.format(name=_title(rival), **vars(rivalry)) for rival, rivalry in self._rivals])

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        rival, rivalry = self._rivals[row]
        _paint_face(painter, QRectF(rect.left() - 3, rect.top(), rect.height(), rect.height()), rival)
        words, below = halves(rect.adjusted(rect.height() + 5, 0, 0, 0), 0.66)
        tally = f"{rivalry.ahead} – {rivalry.tied} – {rivalry.behind}"
        write(painter, words, tally, "heading", 15, theme.INK, RIGHT)
        words.setRight(words.right() - text_width(tally, "heading", 15) - 8)
        write(painter, words, _title(rival), "label", 15, theme.INK)
        left = below.left()
        for count, color in (
            (rivalry.ahead, theme.GOOD),
            (rivalry.tied, theme.BRASS),
            (rivalry.behind, theme.faded(theme.ALERT, 0.45)),
        ):
            if width := below.width() * count / rivalry.games:
                plate(painter, QRectF(left, below.top() + 2, max(1, width - 1.5), 6), color, radius=3)
            left += width


def _title(rival: Career) -> str:
    return tr("{name} (bot)").format(name=rival.name) if rival.who.bot else rival.name


def _paint_face(painter: QPainter, rect: QRectF, rival: Career) -> None:
    if rival.who.bot:
        # A bot of another name may play at a level of the cast, but has not that face.
        cast = opponent(rival.levels[0])
        paint_portrait(painter, rect, cast.level if cast and rival.name.startswith(cast.name) else "")
    else:
        plate(painter, grown(rect, -2), theme.PANEL_LIGHT, theme.BRASS, radius=rect.width() / 2, line=1.6)
        write(painter, rect, rival.name[:1].upper(), "heading", 16, theme.ON_PANEL, CENTER)
