"""The luck report: what each player drew, beside what chance predicts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.record.luck import Luck
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, around, plate, text_width, write, write_wrapped
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.outcome import Outcome

_USUAL_DEVIATIONS = 2
_NAMES = 104


class _Tally(NamedTuple):
    tries: str
    got: int
    expected: float
    deviation: float

    @property
    def usual(self) -> tuple[float, float]:
        reach = _USUAL_DEVIATIONS * self.deviation
        return max(0.0, self.expected - reach), self.expected + reach

    @property
    def words(self) -> str:
        wording = tr("{got} in {tries}, {expected} expected") if self.expected else "{tries}"
        return wording.format(
            got=self.got, tries=self.tries, expected=QLocale().toString(self.expected, "f", 1)
        )


class Fortune(Painted):
    def __init__(self, page: Screen, outcome: Outcome) -> None:
        super().__init__(page)
        self._outcome = outcome
        self._charts: dict[str, list[_Tally]] = {}
        self._excuse = ""
        self.setAccessibleName(tr("Luck report"))

    def show_excuse(self, excuse: str) -> None:
        self._charts, self._excuse = {}, excuse
        self.setAccessibleDescription(excuse)
        self.update()

    def show_luck(self, lucks: Sequence[Luck]) -> None:
        self._charts = {tr("Locomotives drawn blind"): [_draws(luck) for luck in lucks]}
        if any(route.tunnel for route in self._outcome.map.board.routes):
            self._charts[tr("Extra cards in tunnels")] = [_tunnels(luck) for luck in lucks]
        self.setAccessibleDescription(
            " ".join(
                f"{title}, {name}: {tally.words}."
                for title, tallies in self._charts.items()
                for name, tally in zip(self._outcome.names, tallies, strict=True)
            )
        )
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._charts:
            write_wrapped(painter, rect.adjusted(40, 0, -40, 0), self._excuse, "body", 16, theme.INK_SOFT)
            return
        outcome = self._outcome
        height = min(84.0, (rect.height() - 66) / len(outcome.names))
        width = (rect.width() - _NAMES) / len(self._charts)
        for line, seat in enumerate(outcome.ranking):
            y = 36 + (line + 0.5) * height
            if line % 2 == 0:
                plate(painter, QRectF(0, y - height / 2, rect.width(), height), theme.PAPER_LIGHT)
            paint_badge(painter, around(QPointF(18, y), 24, 24), outcome.colors[seat])
            write(painter, QRectF(35, y - 12, _NAMES - 40, 24), outcome.names[seat], "label", 14, theme.INK)
        for column, (title, tallies) in enumerate(self._charts.items()):
            left = _NAMES + column * width
            write(painter, QRectF(left, 8, width - 8, 24), title, "label", 14, theme.PANEL_LIGHT)
            most = max(1, *(max(tally.got, tally.usual[1]) for tally in tallies))
            for line, seat in enumerate(outcome.ranking):
                bar = QRectF(left, 36 + (line + 0.5) * height - 19, width - 16, 20)
                self._paint_tally(painter, bar, tallies[seat], most, seat)
        _paint_key(painter, QRectF(0, rect.bottom() - 26, rect.width(), 24))

    def _paint_tally(self, painter: QPainter, bar: QRectF, tally: _Tally, most: float, seat: int) -> None:
        if not tally.expected:
            write(painter, bar.translated(0, 9), tally.words, "body", 12, theme.INK_SOFT)
            return
        each, (low, high) = bar.width() / most, tally.usual
        plate(
            painter,
            QRectF(bar.left() + low * each, bar.top(), (high - low) * each, 20),
            theme.PAPER_DARK,
            radius=3,
        )
        drawn = QRectF(bar.left(), bar.top() + 5, max(2, tally.got * each), 10)
        plate(painter, drawn, player_color(self._outcome.colors[seat]), theme.INK, radius=2, line=0.7)
        _paint_prediction(painter, QPointF(bar.left() + tally.expected * each, bar.center().y()))
        write(painter, bar.translated(0, 21).adjusted(0, 0, 10, 0), tally.words, "body", 12, theme.INK)


def _draws(luck: Luck) -> _Tally:
    tries = tr("%n [draw|draws]", n=luck.blind_draws)
    return _Tally(tries, luck.locomotives, luck.expected_locomotives, luck.locomotive_deviation)


def _tunnels(luck: Luck) -> _Tally:
    tries = tr("%n [tunnel|tunnels]", n=luck.tunnels)
    return _Tally(tries, luck.surcharge, luck.expected_surcharge, luck.surcharge_deviation)


def _paint_prediction(painter: QPainter, center: QPointF) -> None:
    plate(painter, around(center, 4, 24), theme.INK, theme.PAPER_LIGHT, radius=1.5, line=1)


def _paint_key(painter: QPainter, rect: QRectF) -> None:
    captions = (tr("what happened"), tr("what chance predicts"), tr("the usual range"))
    widths = [text_width(caption, "body", 12) + 48 for caption in captions]
    x, y = rect.center().x() - sum(widths) / 2 + 8, rect.center().y()
    plate(painter, around(QPointF(x + 12, y), 24, 10), theme.PANEL_LIGHT, theme.INK, radius=2, line=0.7)
    _paint_prediction(painter, QPointF(x + widths[0] + 20, y))
    plate(painter, around(QPointF(x + widths[0] + widths[1] + 12, y), 24, 18), theme.PAPER_DARK, radius=3)
    for caption, width in zip(captions, widths, strict=True):
        write(
            painter,
            QRectF(x + 27, rect.top(), width - 42, rect.height()),
            caption,
            "body",
            12,
            theme.INK_SOFT,
            CENTER,
        )
        x += width
