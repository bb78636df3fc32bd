"""The first screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.storage.home import has_played
from ttr_qt.ui.home.language_button import LanguageButton
from ttr_qt.ui.kit import Button, Divider, Label, Panel, column, plain_tooltip, row, theme
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import Scale
from ttr_qt.ui.loading import FOR_THE_LIST, load
from ttr_qt.ui.poster.keeping import poster_behind

if TYPE_CHECKING:
    from ttr_qt.storage.recent_game import RecentGame
    from ttr_qt.ui.home.game_list import GameList
    from ttr_qt.ui.home.game_stub import GameStub

_STUBS = 3
_STUB_PITCH = 286
_MENU_LEFT = 44


class HomeScreen(QWidget):
    play = Signal()
    resume = Signal(object)
    """With a RecentGame, or with None if Continue is chosen before the list has been read."""
    pass_and_play = Signal()
    host = Signal()
    join = Signal()
    guide = Signal()
    open = Signal()
    score = Signal()
    make_map = Signal()
    stats = Signal()
    rules = Signal()
    settings = Signal()
    language = Signal()
    about = Signal()

    def __init__(self, *, at_launch: bool = False) -> None:
        super().__init__()
        self.setProperty("dark", True)
        self.setAccessibleName(tr("First screen"))
        self.to_continue: RecentGame | None = None
        self._listed = False
        self._stubs: list[GameStub] = []
        self._scale = Scale(self, own_size=True)
        self._menu = Panel(self)
        play = self._button(tr("Play against bots"), self.play, "primary", 22)
        self._continue = self._button(tr("Continue"), None, "normal", 18)
        # Reading the list takes a good part of the program, which a click need not wait for.
        self._continue.setEnabled(at_launch and has_played())
        self._continue.clicked.connect(lambda: self.resume.emit(self.to_continue))
        menu = column(
            play,
            self._continue,
            self._button(tr("Guided first game"), self.guide, "normal", 18),
            None,
            Label(tr("With family and friends"), "heading", tone="accent", centered=True),
            self._button(tr("Share this computer"), self.pass_and_play, "normal", 16),
            row(
                self._button(tr("Host a table"), self.host, "normal", 16),
                self._button(tr("Join a table"), self.join, "normal", 16),
                spacing=2,
            ),
            None,
            Divider(),
            None,
            row(
                self._button(tr("Open a saved game…"), self.open),
                self._button(tr("Statistics"), self.stats),
                spacing=2,
            ),
            self._button(tr("Score a cardboard game"), self.score),
            self._button(tr("Make a map"), self.make_map),
            row(
                self._button(tr("Rules"), self.rules),
                self._button(tr("Settings"), self.settings),
                self._button(tr("About"), self.about),
                spacing=2,
            ),
            spacing=5,
            margin=20,
        )
        self._menu.setLayout(menu)
        self._menu_width = max(320, menu.minimumSize().width() + 16)
        self._language = LanguageButton(self)
        self._language.clicked.connect(self.language)
        self._all = Button(tr("All games…"), pixels=13, parent=self)
        self._all.clicked.connect(self._show_all)
        self._all.hide()
        credit = tr(
            "An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder."
        )
        self._credit = Label(credit, pixels=13, centered=True, parent=self)
        self.setFocusProxy(play)

    def _button(
        self, text: str, signal: SignalInstance | None, kind: Kind = "quiet", pixels: int = 15
    ) -> Button:
        button = Button(text, kind, pixels=pixels, parent=self._menu)
        if signal is not None:
            button.clicked.connect(signal)
        return button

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
        self.to_continue = game = game_to_continue(games)
        self._continue.setEnabled(game is not None)
        self._continue.setToolTip(plain_tooltip(game.name or ", ".join(game.names)) if game else "")
        self._arrange()

    def _show_all(self) -> None:
        from ttr_qt.ui.home.all_games import AllGames

        AllGames(self, self._list)

    def _arrange(self) -> None:
        place, room = self._scale.place, self._scale.measure(self.rect())
        place(self._menu, _MENU_LEFT, (room.height() - 530) / 2 - 14, self._menu_width, 530)
        size = self._language.sizeHint() / self._scale.unit
        place(self._language, _MENU_LEFT, 12, size.width(), size.height())
        foot = room.height() - 30
        place(self._credit, 0, foot, room.width(), 30)
        left = self._middle() - (len(self._stubs) * _STUB_PITCH - 10) / 2
        for index, stub in enumerate(self._stubs):
            place(stub, left + index * _STUB_PITCH, foot - 100, _STUB_PITCH - 10, 88)
        size = self._all.sizeHint() / self._scale.unit
        place(
            self._all,
            2 * self._middle() - left - size.width(),
            foot - 102 - size.height(),
            size.width(),
            size.height(),
        )

    def _middle(self) -> float:
        """Of the picture beside the menu."""
        return (self._scale.measure(self.rect()).width() + _MENU_LEFT + self._menu_width) / 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, poster_behind(self))
            painter.fillRect(self._credit.geometry().adjusted(0, 0, 0, 2), theme.faded(theme.PANEL_DARK, 0.9))
            self._scale.prepare(painter)
            painter.translate(self._middle(), 0)
            if (
                event.rect().top() < self._scale.pixels(220)
                and event.rect().right() > self._menu.geometry().right()
            ):
                _paint_title(painter)
        if not self._listed:
            # Reading saves loads most of the program, so it waits until there is something to look at.
            self._listed = True
            QTimer.singleShot(10, self, lambda: load(FOR_THE_LIST, self, lambda: self._list.read()))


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
