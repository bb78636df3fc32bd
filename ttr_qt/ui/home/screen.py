"""The first screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, Divider, Label, Panel, column, plain_tooltip, row, theme
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.drawing import unit_for
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.loading import FOR_SAVES, load
from ttr_qt.ui.poster.scene import poster_behind

if TYPE_CHECKING:
    from ttr_qt.storage.games import RecentGame
    from ttr_qt.ui.home.game_list import GameList
    from ttr_qt.ui.home.game_stub import GameStub

_STUBS = 3


class HomeScreen(QWidget):
    """Laid out for 1280 x 720, and scaled whole for another size."""

    play = Signal()
    resume = Signal(object)
    """With a RecentGame."""
    pass_and_play = Signal()
    host = Signal()
    join = Signal()
    guide = Signal()
    open = Signal()
    score = Signal()
    rules = Signal()
    settings = Signal()
    about = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("dark", True)
        self.setAccessibleName(tr("First screen"))
        self._to_continue: RecentGame | None = None
        self._listed = False
        self._stubs: list[GameStub] = []
        self._pixels: dict[QWidget, int] = {}
        self._menu = Panel(self)
        play = self._button(tr("Play against bots"), self.play, "primary", 22)
        self._continue = self._button(tr("Continue"), None, "normal", 18)
        self._continue.setEnabled(False)
        self._continue.clicked.connect(lambda: self.resume.emit(self._to_continue))
        self._menu_layout = column(
            play,
            self._continue,
            self._button(tr("Guided first game"), self.guide, "normal", 18),
            None,
            self._caption(tr("With family and friends")),
            self._button(tr("Share this computer"), self.pass_and_play, "normal", 16),
            row(
                self._button(tr("Host a table"), self.host, "normal", 16),
                self._button(tr("Join a table"), self.join, "normal", 16),
                spacing=2,
            ),
            None,
            Divider(),
            None,
            self._button(tr("Open a saved game…"), self.open),
            self._button(tr("Score a cardboard game"), self.score),
            row(
                self._button(tr("Rules"), self.rules),
                self._button(tr("Settings"), self.settings),
                self._button(tr("About"), self.about),
                spacing=2,
            ),
        )
        self._menu.setLayout(self._menu_layout)
        self._all = Button(tr("All games…"), parent=self)
        self._all.clicked.connect(self._show_all)
        self._all.hide()
        credit = tr(
            "An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder."
        )
        self._credit = Label(credit, centered=True, parent=self)
        self._pixels |= {self._all: 13, self._credit: 13}
        self.setFocusProxy(play)

    def _button(
        self, text: str, signal: SignalInstance | None, kind: Kind = "quiet", pixels: int = 15
    ) -> Button:
        button = Button(text, kind, parent=self._menu)
        self._pixels[button] = pixels
        if signal is not None:
            button.clicked.connect(signal)
        return button

    def _caption(self, text: str) -> Label:
        label = Label(text, "heading", tone="accent", centered=True)
        self._pixels[label] = 15
        return label

    @cached_property
    def _list(self) -> "GameList":
        from ttr_qt.ui.home.game_list import GameList

        games = GameList(self)
        games.changed.connect(self._show_games)
        games.chosen.connect(self.resume)
        return games

    def _show_games(self) -> None:
        from ttr_qt.storage.games import game_to_continue

        games, old = self._list.games, self._stubs
        self._stubs = [self._list.stub(game, self) for game in games[:_STUBS]]
        before: QWidget = self._menu.findChildren(Button)[-1]
        for widget in (*self._stubs, self._all):
            # Beneath any sheet that is open.
            widget.stackUnder(self._credit)
            widget.setVisible(bool(games))
            self.setTabOrder(before, widget)
            before = widget
        for place, stub in enumerate(old):
            if stub.hasFocus():
                (self._stubs[place] if place < len(self._stubs) else self).setFocus()
            stub.hide()
            stub.deleteLater()
        self._to_continue = game = game_to_continue(games)
        self._continue.setEnabled(game is not None)
        self._continue.setToolTip(plain_tooltip(game.name or ", ".join(game.names)) if game else "")
        self._arrange()

    def _show_all(self) -> None:
        from ttr_qt.ui.home.game_list import AllGames

        AllGames(self, self._list)

    @property
    def _unit(self) -> float:
        return unit_for(self.size())

    def _arrange(self) -> None:
        unit = self._unit
        for widget, pixels in self._pixels.items():
            font = widget.font()
            font.setPixelSize(round(pixels * unit))
            widget.setFont(font)
        self._menu_layout.setContentsMargins(*[round(20 * unit)] * 4)
        self._menu_layout.setSpacing(round(5 * unit))
        menu = QRectF(44 * unit, (self.height() - 490 * unit) / 2 - 14 * unit, 320 * unit, 490 * unit)
        self._menu.setGeometry(menu.toRect())
        foot = self.height() - 30 * unit
        self._credit.setGeometry(QRectF(0, foot, self.width(), 30 * unit).toRect())
        left = self._middle() - (len(self._stubs) * 276 - 10) * unit / 2
        for index, stub in enumerate(self._stubs):
            stub.setGeometry(
                QRectF(left + index * 276 * unit, foot - 100 * unit, 266 * unit, 88 * unit).toRect()
            )
        self._all.adjustSize()
        self._all.move(
            round(2 * self._middle() - left) - self._all.width(),
            round(foot - 102 * unit) - self._all.height(),
        )

    def _middle(self) -> float:
        """Of the picture beside the menu."""
        return (self.width() + 364 * self._unit) / 2

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, poster_behind(self))
            painter.fillRect(self._credit.geometry().adjusted(0, 0, 0, 2), theme.faded(theme.PANEL_DARK, 0.9))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._middle(), 0)
            painter.scale(self._unit, self._unit)
            if event.rect().top() < 220 * self._unit and event.rect().right() > self._menu.geometry().right():
                _paint_title(painter)
        if not self._listed:
            # Reading saves loads most of the program, so it waits until there is something to look at.
            self._listed = True
            QTimer.singleShot(10, self, lambda: load(FOR_SAVES, self, lambda: self._list.read()))


def _paint_title(painter: QPainter) -> None:
    spaced = theme.font("heading", 34)
    spaced.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 15)
    for text, font, baseline, depth, color in (
        ("Ticket to Ride", theme.font("display", 98), 124, 5, theme.PAPER_LIGHT),
        ("EUROPE", spaced, 182, 2.5, theme.BRASS_LIGHT),
    ):
        letters = QPainterPath()
        letters.addText(0, baseline, font, text)
        letters.translate(-letters.boundingRect().center().x(), 0)
        painter.fillPath(letters.translated(depth, depth), theme.PANEL_DARK)
        painter.fillPath(
            letters.translated(depth / 2, depth / 2), theme.ALERT if depth > 3 else theme.PANEL_DARK
        )
        painter.fillPath(letters, color)
    painter.setPen(QPen(theme.BRASS_LIGHT, 1.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    for side in (-1, 1):
        for y in (165, 174):
            painter.drawLine(QPointF(side * 148, y), QPointF(side * 310, y))
        for x in range(155, 310, 12):
            painter.drawLine(QPointF(side * x, 161), QPointF(side * x, 178))
