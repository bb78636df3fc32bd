"""An unseen window from the source, of the same size as the one on trial, that tells where to click."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from installer.trials.copies import wait_for
from ttr_qt.engine import ClaimRoute, DrawBlind, DrawFaceUp, KeepTickets, Move, Pass
from ttr_qt.ui.game.interaction import Propose
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.game.proposals import Claim
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.window import MainWindow

T = TypeVar("T")
Point = tuple[int, int]


class Twin:
    def __init__(self, window: MainWindow, original: Path, home: Path) -> None:
        self._window, self._original, self._home = window, original, home
        self._piles: dict[Move, Point] = {}

    def press(self, text: str) -> Point:
        """Where this button is. The twin presses it too, and so stays on the same screen."""
        buttons = self._window.findChildren
        button = _until(
            text, lambda: [b for b in buttons(QAbstractButton) if b.isVisible() and b.text() == text]
        )
        # A sheet grows as what it reads comes in, and one answer may begin the next errand.
        for _ in range(3):
            finish_errands()
            QTest.qWait(10)
        point = self._middle(button[0])
        button[0].click()
        return point

    def clicks(self, save: Path, move: Move) -> list[Point]:
        """Those that make this move in this game. A route is paid for in the way that is first offered."""
        if move in self._piles:
            return [self._piles[move]]
        self._window.show_home()
        finish_errands()
        shutil.copy(self._original / "computer-id", self._home)
        self._window.open_file(Path(shutil.copy(save, self._home / "twin.ttr")))
        screen = _until("the game", self._game)
        self._piles = {DrawFaceUp(slot): self._middle(card) for slot, card in enumerate(screen.market.slots)}
        self._piles[DrawBlind()] = self._middle(screen.market.deck)
        match move:
            case KeepTickets():
                offer = _until("the tickets", lambda: screen.popup(OfferPopup))
                return [
                    *(self._middle(each) for each in offer.tickets if not each.isChecked()),
                    self._middle(offer.yes),
                ]
            case ClaimRoute(route):
                track = self._place(screen.board.viewport(), screen.board.route_point(route))
                screen.tell(Propose(Claim(route)))
                return [track, self._middle(_until("the payment", lambda: screen.popup(PaymentPopup)).yes)]
            case Pass():
                return [self.press("Pass")]
        return [self._piles[move]]

    def _game(self) -> GameScreen | None:
        screen = self._window.table and self._window.table.current
        return screen if isinstance(screen, GameScreen) else None

    def _middle(self, widget: QWidget) -> Point:
        return self._place(widget, widget.rect().center())

    def _place(self, widget: QWidget, point: QPoint) -> Point:
        point = widget.mapTo(self._window, point)
        return point.x(), point.y()


@contextmanager
def twin_of(original: Path, home: Path, size: Point) -> Iterator[Twin]:
    """`original` is the data folder of the window on trial. The twin keeps its own in `home`."""
    os.environ["TTR_QT_HOME"] = str(home)
    shutil.copy(original / "settings.toml", home)
    theme.install(QApplication(["twin", "-platform", "offscreen"]))
    window = MainWindow(Preferences())
    window.resize(*size)
    window.setUpdatesEnabled(False)
    window.show()
    try:
        yield Twin(window, original, home)
    finally:
        window.close()
        finish_errands()
        del os.environ["TTR_QT_HOME"]


def _until(what: str, found: Callable[[], T | None]) -> T:
    def look() -> T | None:
        result = found()
        # Whatever was found is laid out only as events are handled.
        for _ in range(3):
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return result

    return wait_for(f"{what} in the twin", look, pause=0.02)
