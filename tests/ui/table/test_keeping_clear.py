"""No message lies on what it is about, or on the place to click."""

import pytest
from PySide6.QtCore import QPointF, QRectF

from tests.ui.game.clicker import Clicker, click
from tests.ui.game.watching import button, lit
from ttr_qt.engine import DrawTickets
from ttr_qt.table.state import Invitation
from ttr_qt.ui.game.interaction import Propose, Proposing
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.proposals import Station
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.note import Note

SIZES = pytest.mark.parametrize("size", [(1024, 560), (1366, 768)])
WORDS = "Hint: claim Sevastopol – Constantinople", "29 points hang on it, and you lack 3 green cards for it"


def hides(screen, widget, routes=(), cities=()):
    """Whether it lies on any space of these routes, or on these cities or their names."""
    geometry = screen.map.geometry
    on_board = QRectF(widget.geometry().translated(-screen.board.pos()))
    area = screen.board.placing.inverted()[0].mapRect(on_board)
    points = [(space.x, space.y) for route in routes for space in geometry.spaces[route]]
    points += [geometry.cities[city] for city in cities]
    return any(area.adjusted(-0.15, -0.15, 0.15, 0.15).contains(QPointF(*point)) for point in points) or any(
        area.intersects(QRectF(*geometry.labels[city])) for city in cities
    )


@pytest.mark.sweep(every=2)
@SIZES
def test_a_popup_a_toast_and_a_tip_keep_clear_of_every_route_and_city_and_of_each_other(staged, size):
    screen = staged().screen
    screen.resize(*size)
    board = screen.map.board
    pairs = sorted({(route.a, route.b) for route in board.routes})
    for count, cities in enumerate([*pairs, *((city,) for city in range(len(board.cities)))]):
        routes = board.between(*cities) if len(cities) == 2 else ()
        popup = screen.lay(Popup(screen, "A question", "\n".join("of many lines")), cities)
        # The two notes are placed alike, so they take it in turns, and now and then come together.
        if count % 2 or count % 10 == 0:
            screen.announce(*WORDS, beside=cities)
        if count % 2 == 0:
            screen.point_out(cities, *WORDS)
        pile = [popup, *(note for note in screen.findChildren(Note) if note.isVisible())]
        assert len(pile) == 2 + (count % 10 == 0)
        for number, each in enumerate(pile):
            assert screen.board.geometry().contains(each.geometry())
            assert not hides(screen, each, routes, cities), cities
            assert not any(each.geometry().intersects(other.geometry()) for other in pile[:number]), cities
        screen.toast.withdraw()
        popup.dismiss()


@SIZES
def test_a_toast_steps_aside_from_whatever_is_lit_or_glows_later(staged, size):
    screen = staged().screen
    screen.resize(*size)
    for city in range(0, len(screen.map.board.cities), 3):
        screen.announce(*WORDS, beside=[city])
        beneath = [
            each for each in range(len(screen.map.board.routes)) if hides(screen, screen.toast, [each])
        ]
        if city % 2:
            screen.board.highlight("test", routes=beneath)
        else:
            screen.board.glow(beneath := beneath[:3])
        assert not hides(screen, screen.toast, beneath), city


@SIZES
def test_notices_leave_every_city_and_the_keys_in_sight(staged, size):
    screen = staged(red=1).screen
    screen.resize(*size)
    everywhere = range(len(screen.map.board.cities))
    screen.tell(Propose(Station()))
    assert screen.toast.isVisible() and not hides(screen, screen.toast, cities=everywhere)
    screen.announce(*WORDS)
    assert not hides(screen, screen.toast, cities=everywhere)
    click(button(screen, "Keys"))
    screen.announce(*WORDS)
    assert not screen.toast.geometry().intersects(screen.popups[-1].geometry())


def test_a_toast_keeps_clear_of_its_route_as_the_map_is_zoomed(staged):
    table = staged()
    screen, (route,) = table.screen, table.routes("budapest", "kyiv")
    screen.announce(*WORDS, beside=[table.board.city("budapest"), table.board.city("kyiv")])
    for step in range(8):
        screen.board.zoom_by(1.1)
        screen.board.pan_by(40, -60 if step < 4 else 60)
        assert not hides(screen, screen.toast, [route])


def test_a_click_goes_through_a_toast(staged):
    table = staged(red=2)
    screen, (route,) = table.screen, table.routes("wien", "zagrab")
    screen.announce(*WORDS)
    screen.toast.move(screen.on_board(screen.board.route_point(route)) - screen.toast.rect().center())
    Clicker(screen).click_route(route)
    assert isinstance(screen.interaction.state, Proposing) and lit(screen) == {route}


@SIZES
def test_the_chat_stays_in_sight_while_tickets_are_chosen(staged, size):
    table = staged()
    screen = table.screen
    screen.resize(*size)
    table.show(invitation=Invitation(4000, None))
    usual = screen.chat.geometry()
    table.play(0, DrawTickets())
    table.show()
    chat = screen.chat.geometry()
    assert screen.chat.isVisible() and screen.rect().contains(chat)
    assert not any(chat.intersects(each.geometry()) for each in (screen.popup(OfferPopup), screen.tickets))
    table.bot_move()
    table.show()
    assert screen.chat.geometry() == usual
