"""Deals and routes that the base game of Europe does not have."""

from dataclasses import replace

from msgspec import structs

from tests.ui.fitting import cut_off, shrink
from tests.ui.game.clicker import Clicker, Key, click, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button
from ttr_qt.engine import Card, ClaimRoute, KeepTickets, Payment, Rules
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.game.arrow import _next_click
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.arrow import Target


def test_more_tickets_are_asked_for_only_once_one_is_picked(staged):
    screen = staged(StagedTable(3, map_name="usa")).screen
    popup = screen.popup(OfferPopup)
    assert popup.yes.text() == "Pick 2 tickets"
    press(screen, "1")
    assert popup.yes.text() == "Pick 1 more"


def test_of_seven_tickets_exactly_one_long_is_kept(staged):
    table = staged(StagedTable(5, rules=Rules(ticket_set="mega")))
    screen, offer = table.screen, table.game.view(0).offer
    popup = screen.popup(OfferPopup)
    press(screen, "347")
    assert popup.yes.text() == "Pick a long one"
    press(screen, Key.Key_Return, "12")
    assert (table.played, popup.yes.text()) == ([], "Keep 4 tickets")
    shrink(screen)
    assert not list(cut_off(popup))
    press(screen, Key.Key_Return)
    assert table.played == [KeepTickets(tuple(offer[place] for place in (1, 2, 3, 6)))]


def test_the_player_picks_among_three_tracks_of_two_lengths(staged, tmp_path):
    blueprint = load_map("aegean").blueprint
    board, sketch = blueprint.board, blueprint.sketch
    first = next(n for n, tracks in enumerate(board.parallels) if len(tracks) == 1)
    plain = structs.replace(board.routes[first], tunnel=False, locomotives=0)
    red, blue, long = (
        structs.replace(plain, color=color, length=length)
        for color, length in ((Card.RED, 2), (Card.BLUE, 2), (Card.GREEN, 3))
    )
    board = replace(board, routes=(*board.routes[:first], red, *board.routes[first + 1 :], blue, long))
    sketch = replace(sketch, bends=(*sketch.bends, None, None))
    (path := tmp_path / "triple.toml").write_bytes(replace(blueprint, board=board, sketch=sketch).toml())
    table = staged(StagedTable(4, map_name=path).run_to_turn(), red=2, blue=2, green=3)
    screen, (red, blue, long) = table.screen, board.parallels[first]
    wanted = ClaimRoute(long, Payment(Card.GREEN, 3))

    Clicker(screen).click_route(red)
    popup = screen.popup(PaymentPopup)
    click(screen.hand.stacks[Card.BLUE])
    assert popup.ways.chosen.route == blue
    assert _next_click(screen, wanted) == Target.of(button(popup, "Cancel"), screen)
    click(button(popup, "3 cars"))
    popup = screen.popup(PaymentPopup)
    assert _next_click(screen, wanted) == Target.of(popup.yes, screen)
    click(popup.yes)
    assert table.played == [wanted]
