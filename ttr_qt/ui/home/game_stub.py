"""The games in the list, each printed as a railway ticket."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QWidget

from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.kit import Button, plain_tooltip, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import RIGHT, width_at, write
from ttr_qt.ui.kit.language import date_words, listed, played_words, tr, worded

STUB_HEIGHT = 88


def title_words(game: RecentGame) -> str:
    if game.unreadable:
        return tr("A seat") if game.guest else game.path.name
    return game.name or played_words(game.map_title) or game.path.stem


def standing_words(game: RecentGame) -> str:
    words = _standing(game)
    return (
        tr("Move {number} · {standing}").format(number=game.moves, standing=words)
        if game.one_of_several
        else words
    )


def when_words(game: RecentGame) -> str:
    saved = game.saved.astimezone()
    if saved.date() == date.today():
        return tr("Today, {time}").format(time=saved.strftime("%H:%M"))
    return date_words(saved)


def _about(game: RecentGame) -> str:
    names = ", ".join(game.names)
    return worded(game.unreadable) or (
        tr("Practice · {names}").format(names=names) if game.practice else names
    )


def _standing(game: RecentGame) -> str:
    if game.unreadable:
        return tr("Unreadable · what to do")
    if game.finished:
        outcome = _outcome([game.names[seat] for seat in game.winners])
        words = tr("{outcome} · not all saw it") if game.hosting else tr("{outcome} · see the replay")
        return words.format(outcome=outcome)
    if game.seat_moved:
        return tr("Seat moved · try to return")
    if game.guest:
        return (
            tr("Return as {name}").format(name=listed(game.seated_as))
            if game.seated_as
            else tr("Return to your seat")
        )
    if game.turn is None:
        return tr("Choosing tickets")
    return tr("{name} to play").format(name=game.names[game.turn])


def _outcome(winners: Sequence[str]) -> str:
    if not winners:
        return tr("Finished")
    if len(winners) == 1:
        return tr("Won by {name}").format(name=winners[0])
    return tr("Won jointly by {names}").format(names=listed(winners))


class GameStub(Button):
    name_wanted = Signal()
    removal_wanted = Signal()

    def __init__(self, game: RecentGame, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.game = game
        title, about, standing = title_words(game), _about(game), standing_words(game)
        self.setAccessibleName(f"{title}, {when_words(game)}: {about}. {standing}")
        self.setToolTip(plain_tooltip(f"{title}\n{about}\n{standing}\n{game.path}"))
        naming = {} if game.unreadable else {Action.NAME_GAME: self.name_wanted.emit}
        self._deeds = naming | {Action.REMOVE_GAME: self.removal_wanted.emit}
        Keys(self, self._deeds)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Watch replay") if self.game.finished else tr("Open"), self.click)
        for action, deed in self._deeds.items():
            menu.addAction(f"{action.label}\t{action.key_name()}", deed)
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / STUB_HEIGHT
        face = QRectF(0, 0, self.width() / scale, STUB_HEIGHT).adjusted(2, 2, -2, -2)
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
        painter.drawLine(QPointF(32, 10), QPointF(32, STUB_HEIGHT - 10))
        painter.setPen(QPen(theme.INK, 0.8))
        for seat, color in enumerate(self.game.colors):
            painter.setBrush(player_color(color))
            painter.drawEllipse(
                QPointF(17, STUB_HEIGHT / 2 + 14 * (seat - (len(self.game.colors) - 1) / 2)), 5, 5
            )

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        game, when, title = self.game, when_words(self.game), title_words(self.game)
        lines = [QRectF(area.x(), area.y() + 22 * line, area.width(), 24) for line in range(3)]
        # The date does not grow with the text size, or it would crowd out the names.
        taken = width_at(when, "body", 12) + 8
        # A long title has its line to itself.
        dated = lines[width_at(title, "heading", 16) + taken >= area.width()]
        write(
            painter,
            dated.adjusted(area.width() - taken + 6, 0, 0, 0),
            when,
            "body",
            12,
            theme.INK_SOFT,
            RIGHT,
        )
        dated.setWidth(area.width() - taken)
        standing = theme.INK_SOFT if game.finished or game.seat_moved else theme.ALERT
        write(painter, lines[0], title, "heading", 16, theme.PANEL_LIGHT)
        write(painter, lines[1], _about(game), "body", 14, theme.INK)
        write(painter, lines[2], standing_words(game), "label", 14, standing)
