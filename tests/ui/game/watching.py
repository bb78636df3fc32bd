"""What a person would see on the screen, gathered for comparison with the game."""

from ttr_qt.ui.board.marks import Emphasis


def marked(desk, emphasis, kind="route"):
    return {spot.which for spot in desk.board.marked(emphasis) if spot.kind == kind}


def lit(desk, kind="route"):
    return marked(desk, Emphasis.HIGHLIGHT, kind)


def glowing(desk):
    return marked(desk, Emphasis.OFFERED)


def assert_shows(desk, view):
    assert tuple(slot.card for slot in desk.market.slots) == view.display
    assert (desk.market.deck.count, desk.market.tickets.count) == (view.deck, view.ticket_pile)
    assert tuple(stack.count for stack in desk.hand.stacks) == view.hand
    assert {standing.ticket for standing in desk.tickets.standings} == set(view.tickets)
    assert set(desk.board.pieces.trains) == {route for player in view.players for route in player.routes}
    assert set(desk.board.pieces.stations) == {city for player in view.players for city in player.stations}
    for plate, player in zip(desk.players, view.players, strict=True):
        facts = plate.facts
        assert (facts.cars, facts.cards, facts.tickets, facts.points) == (
            player.cars,
            player.cards,
            player.tickets,
            player.points,
        )
