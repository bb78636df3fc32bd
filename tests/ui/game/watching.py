"""What a person would see on the screen, gathered for comparison with the game."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from ttr_qt.ui.board.marks import Emphasis
from ttr_qt.ui.kit.search import SearchList


def marked(screen, emphasis, kind="route"):
    return {spot.which for spot in screen.board.marked(emphasis) if spot.kind == kind}


def lit(screen, kind="route"):
    return marked(screen, Emphasis.HIGHLIGHT, kind)


def glowing(screen):
    return marked(screen, Emphasis.OFFERED)


def planned(screen):
    return marked(screen, Emphasis.PLANNED)


def struck(screen):
    return marked(screen, Emphasis.STRUCK)


def flagged(screen):
    return marked(screen, Emphasis.FLAG, "city")


def plan_line(screen):
    return screen.hand.plan_line.accessibleName()


def right_click(screen, route):
    QTest.mouseClick(screen.board.viewport(), Qt.MouseButton.RightButton, pos=screen.board.route_point(route))


def toast(screen):
    return screen.toast.accessibleName()


def prompt(screen):
    return screen.turn_bar.accessibleName()


def tags(screen):
    """The last round's, and the clock."""
    return screen.turn_bar.accessibleDescription()


def log(screen):
    return [screen.log.list.item(row).text() for row in range(screen.log.list.count())]


def who(screen):
    return [panel.accessibleName().split(". ")[0] for panel in screen.players]


def button(within, name):
    """None unless it can be seen."""
    buttons = (each for each in within.findChildren(QAbstractButton) if each.isVisible())
    return next((each for each in buttons if name in (each.text(), each.accessibleName())), None)


def searching(screen):
    return next((found for popup in screen.popups if (found := popup.findChild(SearchList))), None)


def handing_over(screen):
    return button(screen, "I am here: show my cards")


def assert_shows(screen, view):
    assert tuple(slot.card for slot in screen.market.slots) == view.display
    assert (screen.market.deck.count, screen.market.tickets.count) == (view.deck, view.ticket_pile)
    assert tuple(stack.count for stack in screen.hand.stacks) == view.hand
    assert {standing.ticket for standing in screen.tickets.standings} == set(view.tickets)
    assert set(screen.board.pieces.trains) == {route for player in view.players for route in player.routes}
    assert set(screen.board.pieces.stations) == {city for player in view.players for city in player.stations}
    for panel, player in zip(screen.players, view.players, strict=True):
        counts = player.points, player.cars, player.cards, player.tickets
        told = "Points for routes: {}. Cars left: {}. Train cards: {}. Tickets: {}.".format(*counts)
        assert told in panel.accessibleName()
