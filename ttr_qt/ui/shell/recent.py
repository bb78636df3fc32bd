"""Recent games, each printed as a railway ticket."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.storage.games import RecentGame
from ttr_qt.ui import theme
from ttr_qt.ui.widgets import Button, Scroller, Sheet, column, plain_tooltip
from ttr_qt.ui.words import tr

_HEIGHT = 88


class GameStub(Button):
    def __init__(self, game: RecentGame, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.game = game
        self._names = ", ".join(game.names)
        self.setAccessibleName(f"{game.map_title}, {self._when()}: {self._names}. {self._standing()}")
        self.setToolTip(plain_tooltip(f"{self._names}\n{game.path}"))

    def _standing(self) -> str:
        game = self.game
        if game.finished:
            return self.tr("Finished · watch the replay")
        if game.guest:
            return self.tr("Return to your seat")
        if game.turn is None:
            return self.tr("Choosing tickets")
        return self.tr("{name} to play").format(name=game.names[game.turn])

    def _when(self) -> str:
        saved = self.game.saved.astimezone()
        moment = QDateTime.fromSecsSinceEpoch(int(saved.timestamp()))
        if saved.date() == date.today():
            return self.tr("Today, {time}").format(time=saved.strftime("%H:%M"))
        return QLocale().toString(moment.date(), "d MMM yyyy")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / _HEIGHT
        face = QRectF(0, 0, self.width() / scale, _HEIGHT).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._paint_card(painter, face)
            self._paint_words(painter, face.adjusted(40, 8, -14, -8))

    def _paint_card(self, painter: QPainter, face: QRectF) -> None:
        card, punches = QPainterPath(), QPainterPath()
        card.addRoundedRect(face, 5, 5)
        for y in (face.top(), face.bottom()):
            punches.addEllipse(QPointF(32, y), 5, 5)
        painter.setBrush(theme.PAPER_LIGHT if self.underMouse() or self.hasFocus() else theme.PAPER)
        painter.setPen(QPen(theme.INK, 3) if self.hasFocus() else QPen(theme.BRASS_DARK, 1.2))
        painter.drawPath(card.subtracted(punches))
        painter.setPen(QPen(theme.BRASS_DARK, 1, Qt.PenStyle.DotLine))
        painter.drawLine(QPointF(32, 10), QPointF(32, _HEIGHT - 10))
        painter.setPen(QPen(theme.INK, 0.8))
        for seat, color in enumerate(self.game.colors):
            painter.setBrush(theme.player_color(color))
            painter.drawEllipse(
                QPointF(17, _HEIGHT / 2 + 14 * (seat - (len(self.game.colors) - 1) / 2)), 5, 5
            )

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        painter.setFont(theme.font("body", 12))
        painter.setPen(theme.INK_SOFT)
        painter.drawText(QRectF(area.x(), area.y(), area.width(), 24), _RIGHT, self._when())
        taken = painter.fontMetrics().horizontalAdvance(self._when()) + 8
        standing = theme.INK_SOFT if self.game.finished else theme.ALERT
        for line, (text, font, color, width) in enumerate((
            (self.game.map_title, theme.font("heading", 16), theme.PANEL_LIGHT, area.width() - taken),
            (self._names, theme.font("body", 14), theme.INK, area.width()),
            (self._standing(), theme.font("label", 14), standing, area.width()),
        )):  # fmt: skip
            painter.setFont(font)
            painter.setPen(color)
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))
            painter.drawText(QRectF(area.x(), area.y() + 22 * line, width, 24), _LEFT, shown)


_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def all_games_sheet(
    parent: QWidget, games: Sequence[RecentGame], resume: Callable[[RecentGame], object]
) -> Sheet:
    sheet = Sheet(parent, tr("Recent games"), width=560)
    stubs = [GameStub(game) for game in games]
    for stub in stubs:
        stub.setFixedHeight(_HEIGHT)
        stub.clicked.connect(sheet.dismiss)
        stub.clicked.connect(lambda _=False, game=stub.game: resume(game))
    scroller = Scroller(column(*stubs, None, spacing=4))
    scroller.setFixedHeight(min(len(stubs), 5) * (_HEIGHT + 4))
    sheet.body.addWidget(scroller)
    sheet.add_button(tr("Close"), kind="quiet")
    return sheet.open(stubs[0])
