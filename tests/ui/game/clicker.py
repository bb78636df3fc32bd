"""Players who make their moves at a `GameScreen` by real clicks, or by real keys.

Input goes in at the window, as the system would deliver it, so whatever lies on top receives it.
"""

import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ttr_qt.bots import make_bot
from ttr_qt.engine import (
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    Pass,
    PayTunnel,
)
from ttr_qt.ui.game.offer import Offer
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.popups import Popup
from ttr_qt.ui.kit.search import Finder
from ttr_qt.ui.table.tunnel import TunnelPopup

Key = Qt.Key


def click(widget, point=None):
    assert widget.isVisible(), f"{widget} cannot be seen"
    window = widget.window()
    at = widget.mapTo(window, widget.rect().center() if point is None else point)
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)


def hover(widget, point=None):
    window = widget.window()
    QTest.mouseMove(
        window.windowHandle(), widget.mapTo(window, widget.rect().center() if point is None else point)
    )


def press(widget, *keys):
    """A string is typed letter by letter."""
    for each in keys:
        for key in each if isinstance(each, str) else [each]:
            QTest.keyClick(widget.window().windowHandle(), key)


class Clicker:
    """Call `step` again and again, with the event loop running in between, until `over`."""

    def __init__(self, screen, bot="easy", seed=0):
        self.screen = screen
        self.bot = make_bot(bot, random.Random(seed))
        self.made = []

    @property
    def desk(self):
        return self.screen.presenter.desk

    @property
    def view(self):
        return self.screen.presenter.playback.target.view

    @property
    def over(self):
        presenter = self.screen.presenter
        return presenter is not None and presenter.playback.shown.result is not None

    @property
    def ready(self):
        """Whether the screen is at rest, and waiting for the person in front of it."""
        presenter = self.screen.presenter
        if presenter is None or presenter.playback.busy or presenter.controls.waiting:
            return False
        return not (self.over or presenter.controls.barred) and (
            self.view.my_move or self.desk.curtain.isVisible()
        )

    def step(self):
        """Take over the computer, or make one move. False if it is not the moment for either."""
        if not self.ready:
            return False
        if self.desk.curtain.isVisible():
            self.take_over()
        else:
            self.make(self.bot.choose(self.view, self.screen.presenter.playback.target.history))
        return True

    def make(self, move):
        before = self.view
        self.enter(move)
        sent = self.screen.presenter.controls.waiting or self.view != before
        assert sent, f"{move} was not sent: {self.desk.toast.accessibleName()}"
        self.made.append(move)

    def take_over(self):
        click(self.desk.curtain.ready)

    def click_route(self, route):
        click(self.desk.board.viewport(), self.desk.board.route_point(route))

    def click_city(self, city):
        click(self.desk.board.viewport(), self.desk.board.city_point(city))

    def enter(self, move):
        desk = self.desk
        match move:
            case DrawBlind() | DrawFaceUp():
                click(desk.market.pile_for(move))
            case ClaimRoute(route, payment):
                self.click_route(route)
                self.pay(desk.page(PaymentPopup), payment)
            case BuildStation(city, payment):
                self.click_city(city)
                self.pay(desk.page(PaymentPopup), payment)
            case PayTunnel(payment):
                self.pay(desk.page(TunnelPopup), payment)
            case DeclineTunnel():
                tunnel = desk.page(TunnelPopup)
                click(tunnel.no if tunnel.chips else tunnel.yes)
            case DrawTickets():
                click(desk.market.tickets)
                click(desk.page(Popup).yes)
            case KeepTickets(kept):
                for ticket in desk.page(Offer).tickets:
                    if ticket.isChecked() != (ticket.standing.ticket in kept):
                        click(ticket)
                click(desk.page(Offer).keep)
            case Pass():
                click(desk.turn_bar.pass_turn)

    def pay(self, popup, payment):
        if popup.payment != payment:
            click(next(chip for chip in popup.chips if chip.payment == payment))
        assert popup.payment == payment
        click(popup.yes)


class Typist(Clicker):
    """The same, with the keyboard alone."""

    def take_over(self):
        press(self.screen, Key.Key_Return)

    def enter(self, move):
        screen, desk = self.screen, self.desk
        match move:
            case DrawBlind():
                press(screen, "d")
            case DrawFaceUp(slot):
                press(screen, str(slot + 1))
            case ClaimRoute(route, payment):
                self.pick("r", route, desk.map.board.routes[route].a)
                self.pay(desk.page(PaymentPopup), payment)
            case BuildStation(city, payment):
                self.pick("s", city, city)
                self.pay(desk.page(PaymentPopup), payment)
            case PayTunnel(payment):
                self.pay(desk.page(TunnelPopup), payment)
            case DeclineTunnel():
                press(screen, Key.Key_Backspace)
            case DrawTickets():
                press(screen, "t", Key.Key_Return)
            case KeepTickets(kept):
                for number, ticket in enumerate(desk.page(Offer).tickets, 1):
                    if ticket.isChecked() != (ticket.standing.ticket in kept):
                        press(screen, str(number))
                press(screen, Key.Key_Return)
            case Pass():
                press(screen, "p")

    def pick(self, key, index, city):
        name = self.desk.map.board.cities[city].name
        press(self.screen, key, name[:3] if name[:3].isascii() else "")
        row = [entry.index for entry in self.desk.page(Finder).found].index(index)
        press(self.screen, *[Key.Key_Down] * row, Key.Key_Return)

    def pay(self, popup, payment):
        press(self.screen, *[Key.Key_Right] * [chip.payment for chip in popup.chips].index(payment))
        assert popup.payment == payment
        press(self.screen, Key.Key_Return)
