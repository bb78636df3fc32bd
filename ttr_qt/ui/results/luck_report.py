"""The luck report: what each player drew, beside what chance predicts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.record.luck import Luck, luck
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Verdict
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.gaps import passed
from ttr_qt.ui.kit import Label, column, theme
from ttr_qt.ui.kit.drawing import CENTER, around, plate, text_width, write
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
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


class LuckReport(Painted):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self._outcome = outcome
        self._charts: dict[str, list[_Tally]] = {}
        self._record: Record | None = None
        self._excuse = Label(pixels=16, tone="soft", wrap=True, centered=True)
        self.setLayout(column(self._excuse, margin=40))
        self.setAccessibleName(tr("Luck report"))

    def measure(self, verdict: Verdict | None, record: Record | None) -> None:
        if verdict is not None and not passed(verdict):
            self._wait_for(None, tr("Luck can be measured only in a game that has passed its check."))
        elif verdict is None or record is None:
            self._wait_for(None, tr("The luck report follows as soon as the game has been checked."))
        elif self._record is None:
            self._wait_for(record, tr("Going over every draw…"))
            when_answered(errand(lambda: luck(record)), self, self._show)

    def _wait_for(self, record: Record | None, excuse: str) -> None:
        self._charts, self._record = {}, record
        self._excuse.setText(excuse)
        self.setAccessibleDescription(excuse)
        self.update()

    def _show(self, lucks: Sequence[Luck]) -> None:
        if self._record is None:
            return
        self._excuse.clear()
        self._charts = {tr("Locomotives drawn blind"): list(map(_draws, lucks))}
        if any(route.tunnel for route in self._outcome.map.board.routes):
            self._charts[tr("Extra cards in tunnels")] = list(map(_tunnels, lucks))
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
        for index, (title, tallies) in enumerate(self._charts.items()):
            left = _NAMES + index * width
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
        usual = QRectF(bar.left() + low * each, bar.top(), (high - low) * each, 20)
        plate(painter, usual, theme.PAPER_DARK, radius=3)
        drawn = QRectF(bar.left(), bar.top() + 5, max(2, tally.got * each), 10)
        plate(painter, drawn, player_color(self._outcome.colors[seat]), theme.INK, radius=2, line=0.7)
        _paint_prediction(painter, QPointF(bar.left() + tally.expected * each, bar.center().y()))
        write(painter, bar.translated(0, 21).adjusted(0, 0, 10, 0), tally.words, "body", 12, theme.INK)


def _draws(own: Luck) -> _Tally:
    tries = tr("%n [draw|draws]", n=own.blind_draws)
    return _Tally(tries, own.locomotives, own.expected_locomotives, own.locomotive_deviation)


def _tunnels(own: Luck) -> _Tally:
    tries = tr("%n [tunnel|tunnels]", n=own.tunnels)
    return _Tally(tries, own.surcharge, own.expected_surcharge, own.surcharge_deviation)


def _paint_prediction(painter: QPainter, center: QPointF) -> None:
    plate(painter, around(center, 4, 24), theme.INK, theme.PAPER_LIGHT, radius=1.5, line=1)


def _paint_key(painter: QPainter, rect: QRectF) -> None:
    captions = (tr("what happened"), tr("what chance predicts"), tr("the usual range"))
    words = [text_width(caption, "body", 12) for caption in captions]
    share = min(1, (rect.width() - 48 * len(captions)) / sum(words))
    widths = [each * share + 48 for each in words]
    x, y = rect.center().x() - sum(widths) / 2 + 8, rect.center().y()
    plate(painter, around(QPointF(x + 12, y), 24, 10), theme.PANEL_LIGHT, theme.INK, radius=2, line=0.7)
    _paint_prediction(painter, QPointF(x + widths[0] + 20, y))
    plate(painter, around(QPointF(x + widths[0] + widths[1] + 12, y), 24, 18), theme.PAPER_DARK, radius=3)
    for caption, width in zip(captions, widths, strict=True):
        box = QRectF(x + 27, rect.top(), width - 42, rect.height())
        write(painter, box, caption, "body", 12, theme.INK_SOFT, CENTER)
        x += width
