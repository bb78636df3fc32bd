"""Players who make their moves at a `GameScreen` by real clicks, or by real keys.

Input goes in at the window, as the system would deliver it, so whatever lies on top receives it.
"""

import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.game.watching import button, handing_over, searching, toast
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
from ttr_qt.ui.game.interaction import HandOver, Sent, Watching
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.overlay import Popup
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
    def view(self):
        return self.screen.interaction.view

    @property
    def over(self):
        return self.screen.playback.shown.result is not None

    @property
    def ready(self):
        """Whether the screen is at rest, and waiting for the person in front of it."""
        interaction = self.screen.interaction
        asked = not isinstance(interaction.state, Watching | Sent)
        return asked and not (self.screen.playback.busy or interaction.barred)

    def step(self):
        """Take over the computer, or make one move. False if it is not the moment for either."""
        if not self.ready:
            return False
        if isinstance(self.screen.interaction.state, HandOver):
            self.take_over()
        else:
            self.make(self.bot.choose(self.view, self.screen.interaction.perspective.history))
        return True

    def make(self, move):
        before = self.view
        self.enter(move)
        sent = isinstance(self.screen.interaction.state, Sent) or self.view != before
        assert sent, f"{move} was not sent: {toast(self.screen)}"
        self.made.append(move)

    def take_over(self):
        click(handing_over(self.screen))

    def click_route(self, route):
        click(self.screen.board.viewport(), self.screen.board.route_point(route))

    def click_city(self, city):
        click(self.screen.board.viewport(), self.screen.board.city_point(city))

    def enter(self, move):
        screen = self.screen
        match move:
            case DrawBlind() | DrawFaceUp():
                click(screen.market.pile_for(move))
            case ClaimRoute(route, payment):
                self.click_route(route)
                self.pay(screen.popup(PaymentPopup), payment)
            case BuildStation(city, payment):
                self.click_city(city)
                self.pay(screen.popup(PaymentPopup), payment)
            case PayTunnel(payment):
                self.pay(screen.popup(TunnelPopup), payment)
            case DeclineTunnel():
                click(button(screen, "Turn back"))
            case DrawTickets():
                click(screen.market.tickets)
                click(screen.popup(Popup).yes)
            case KeepTickets(kept):
                for ticket in screen.popup(OfferPopup).tickets:
                    if ticket.isChecked() != (ticket.standing.ticket in kept):
                        click(ticket)
                click(screen.popup(OfferPopup).yes)
            case Pass():
                click(button(screen, "Pass"))

    def pay(self, popup, payment):
        self.choose_payment(popup.ways, payment)
        self.confirm(popup)

    def choose_payment(self, ways, payment):
        if payment.color not in (None, ways.chosen.payment.color):
            self.choose_color(ways, payment.color)
        more = payment.locomotives - ways.chosen.payment.locomotives
        for _ in range(abs(more)):
            self.step_locomotives(ways, up=more > 0)
        assert ways.chosen.payment == payment

    def choose_color(self, ways, color):
        click(self.screen.hand.stacks[color])

    def step_locomotives(self, ways, *, up):
        click(ways.more if up else ways.fewer)

    def confirm(self, popup):
        click(popup.yes)


class Typist(Clicker):
    """The same, with the keyboard alone."""

    def take_over(self):
        press(self.screen, Key.Key_Return)

    def enter(self, move):
        screen = self.screen
        match move:
            case DrawBlind():
                press(screen, "d")
            case DrawFaceUp(slot):
                press(screen, str(slot + 1))
            case ClaimRoute(route, payment):
                self.pick("r", route, screen.map.board.routes[route].a)
                self.pay(screen.popup(PaymentPopup), payment)
            case BuildStation(city, payment):
                self.pick("s", city, city)
                self.pay(screen.popup(PaymentPopup), payment)
            case PayTunnel(payment):
                self.pay(screen.popup(TunnelPopup), payment)
            case DeclineTunnel():
                press(screen, Key.Key_Backspace)
            case DrawTickets():
                press(screen, "t", Key.Key_Return)
            case KeepTickets(kept):
                for number, ticket in enumerate(screen.popup(OfferPopup).tickets, 1):
                    if ticket.isChecked() != (ticket.standing.ticket in kept):
                        press(screen, str(number))
                press(screen, Key.Key_Return)
            case Pass():
                press(screen, "p")

    def pick(self, key, index, city):
        name = self.screen.map.board.cities[city].name
        press(self.screen, key, name[:3] if name[:3].isascii() else "")
        row = [entry.index for entry in searching(self.screen).found].index(index)
        press(self.screen, *[Key.Key_Down] * row, Key.Key_Return)

    def choose_color(self, ways, color):
        for _ in ways.swatches:
            if ways.chosen.payment.color is not color:
                press(self.screen, Key.Key_Right)

    def step_locomotives(self, ways, *, up):
        press(self.screen, Key.Key_Up if up else Key.Key_Down)

    def confirm(self, popup):
        press(self.screen, Key.Key_Return)
