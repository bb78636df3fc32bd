"""A player's plan, as the window shows it, and who else can learn of it."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from tests.ui import driving as d
from tests.ui.board.sight import difference
from tests.ui.game.clicker import Clicker, Key, click, hover, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import (
    button,
    flagged,
    glowing,
    handing_over,
    lit,
    marked,
    plan_line,
    planned,
    right_click,
    searching,
    struck,
    toast,
)
from ttr_qt.engine import ClaimRoute, DrawBlind, DrawTickets, KeepTickets, route_payments
from ttr_qt.engine.board import members
from ttr_qt.engine.journeys import open_path
from ttr_qt.net.channel import Channel
from ttr_qt.storage.extras import read_extras
from ttr_qt.storage.journals import journals
from ttr_qt.ui.art.flags import flag_color
from ttr_qt.ui.board.marks import Emphasis
from ttr_qt.ui.game.adviser import HintPopup
from ttr_qt.ui.game.flags import flags_for
from ttr_qt.ui.game.offer import OfferPopup


def bound_for(*tickets, **table):
    table = StagedTable(**table).run_to_turn()
    table.give_tickets([table.ticket(*ends) for ends in tickets])
    return table


def tracks(table, *cities):
    return {table.routes(a, b)[0] for a, b in pairwise(cities)}


def claim(table, seat, a, b, track=0):
    """On that seat's next turn, while the others draw."""
    game, route = table.game, table.routes(a, b)[track]
    while game.turn != seat:
        table.play(game.turn, DrawBlind())
    table.give_hand(seat, locomotive=9)
    table.play(seat, ClaimRoute(route, route_payments(game.view(seat), route)[0]))
    return route


def draw_until_our_turn(table):
    while table.game.turn != 0:
        table.play(table.game.turn, DrawBlind())
    table.show()


def test_a_glance_shows_the_cities_the_way_the_cards_to_take_and_the_route_to_claim(staged):
    table = bound_for(("berlin", "roma"))
    screen = staged(table, pink=2, black=1, yellow=7).screen
    way = "berlin", "frankfurt", "munchen", "venezia", "roma"
    assert flagged(screen) == {table.board.city("berlin"), table.board.city("roma")}
    assert {table.board.title(table.board.routes[each]) for each in planned(screen)} == {
        table.board.title(table.board.routes[each]) for each in tracks(table, *way)
    }
    assert glowing(screen) == tracks(table, "frankfurt", "munchen")
    assert plan_line(screen) == "Plan: 9 of your 45 cars. You need 2 blue, 1 black, 3 red"
    assert [slot.needed for slot in screen.market.slots] == [
        str(card) in ("blue", "black", "red") for card in table.game.cards.display
    ]


def test_a_built_station_counts_toward_the_cars_to_go(staged):
    table = bound_for(("essen", "marseille"))
    lent = claim(table, 1, "essen", "frankfurt")
    claim(table, 0, "frankfurt", "paris")
    game = table.game
    game.players[0] = replace(game.players[0], stations=(table.board.city("essen"),))
    screen = staged(table).screen
    assert screen.tickets.standings[0].words == "4 cars to go"
    assert planned(screen) == {lent, *tracks(table, "paris", "marseille")}


def test_routes_are_added_and_struck_out_by_right_click_by_click_and_by_key_on_anyones_turn(staged):
    table = staged(bound_for(("budapest", "sofia")))
    screen, ((wish,), (part,)) = (
        table.screen,
        (table.routes("lisboa", "cadiz"), table.routes("sarajevo", "sofia")),
    )
    first = planned(screen)
    table.play(0, DrawBlind())
    table.play(0, DrawBlind())
    table.show()
    right_click(screen, wish)
    assert planned(screen) == first | {wish}
    click(button(screen, "Change plan"))
    Clicker(screen).click_route(part)
    Clicker(screen).click_city(table.board.city("wien"))
    assert struck(screen) == {part} and planned(screen) == {
        wish,
        *tracks(table, "budapest", "bucuresti", "sofia"),
    }
    press(screen, "lisboa cadiz", Key.Key_Return)
    assert wish not in planned(screen)
    click(button(screen, "Undo all"))
    press(screen, Key.Key_Escape)
    assert (planned(screen), struck(screen), screen.popups, toast(screen)) == (first, set(), [], "")


def test_a_hint_keeps_off_a_route_that_was_struck_out(staged):
    table = staged(bound_for(("budapest", "sofia")), pink=3)
    screen, (route,) = table.screen, table.routes("budapest", "sarajevo")
    press(screen, "h")
    assert "Sarajevo" in d.until(lambda: screen.popup(HintPopup)).accessibleDescription()
    right_click(screen, route)
    assert screen.popup(HintPopup) is None
    press(screen, "h")
    assert "Sarajevo" not in d.until(lambda: screen.popup(HintPopup)).accessibleDescription()


def test_hints_alone_get_a_player_through_the_choice_of_tickets(staged):
    table = staged(StagedTable())
    for _ in range(2):
        press(table.screen, "h")
        click(d.until(lambda: table.screen.popup(HintPopup)).yes)
    assert [type(move) for move in table.played] == [KeepTickets]


def test_a_plan_mends_itself_and_says_so_until_the_next_move(staged):
    table = staged(bound_for(("budapest", "sofia")))
    screen = table.screen
    claim(table, 1, "sarajevo", "sofia")
    claim(table, 2, "lisboa", "cadiz")
    draw_until_our_turn(table)
    news = "Blue has taken Sarajevo – Sofia from your plan. It now goes another way, which takes 1 more car."
    assert toast(screen) == news
    assert planned(screen) == tracks(table, "budapest", "bucuresti", "sofia")
    press(screen, "d")
    table.show()
    assert toast(screen) == ""


def test_with_animations_on_a_plan_loses_a_double_route_whose_other_track_is_closed(staged, preferences):
    table = staged(bound_for(("london", "berlin")))
    screen, (part, *_) = table.screen, table.routes("dieppe", "london")
    right_click(screen, table.routes("amsterdam", "london")[0])
    assert part in planned(screen)
    preferences.speed = 100
    claim(table, 1, "dieppe", "london", track=1)
    draw_until_our_turn(table)
    d.until(lambda: not screen.playback.busy)
    assert part not in planned(screen) and toast(screen).startswith("Blue has taken")


def test_cards_laid_at_a_tunnel_still_count_for_the_plan(staged):
    table = staged(bound_for(("angora", "athina")), orange=9, locomotive=1)
    screen, (tunnel,) = table.screen, table.routes("angora", "smyrna")
    before = plan_line(screen)
    table.stack_deck(orange=3)
    table.play(0, ClaimRoute(tunnel, route_payments(table.game.view(0), tunnel)[0]))
    table.give_hand(orange=1, locomotive=1)
    table.show()
    assert plan_line(screen) == before == "Plan: 5 of your 45 cars. You have the cards for it."


def test_open_questions_stop_planning_when_the_aids_go_off(staged, preferences):
    offered = staged(StagedTable()).screen
    table = bound_for(("essen", "marseille"))
    claim(table, 1, "essen", "frankfurt")
    table.run_to_turn()
    screen = staged(table, red=1).screen
    Clicker(screen).click_city(table.board.city("essen"))
    assert "fewer" in screen.popups[-1].accessibleDescription()
    preferences.change(aids=False)
    assert "finishes no ticket yet" in screen.popups[-1].accessibleDescription()
    assert {each.standing.words for each in offered.popup(OfferPopup).tickets} == {"Open"}


def test_a_route_lost_while_the_game_was_closed_is_told_of_and_so_is_a_ticket_cut_off(staged):
    table = staged(bound_for(("edinburgh", "paris")))
    table.screen.close()
    claim(table, 1, "edinburgh", "london")
    screen = staged(table).screen
    assert toast(screen).endswith("Edinburgh – Paris needs a station.")
    assert plan_line(screen) == "Your plan has no way to finish 1 ticket."


def test_tickets_on_offer_are_planned_together_with_a_warning_if_they_cannot_fit(staged):
    table = staged(StagedTable(5))
    screen, view = table.screen, table.game.view(0)
    offer = screen.popup(OfferPopup)
    long, first, second, _ = offer.tickets
    assert not offer.geometry().intersects(screen.board.geometry())
    ends = (view.board.tickets[each] for each in view.offer)
    assert flagged(screen) == {city for ticket in ends for city in (ticket.a, ticket.b)}
    d.settle()
    hover(screen.turn_bar)
    hover(second)
    assert lit(screen) == set(open_path(view, view.offer[2]))
    for each in (long, first, offer.yes):
        click(each)
    assert toast(screen) == "You must keep at least 2 tickets besides the long one"
    table.play(1, KeepTickets(table.game.view(1).offer))
    table.show()
    click(second)
    cars, way = sum(view.board.routes[each].length for each in planned(screen)), planned(screen)
    assert offer.text.text() == f"Together, {cars} of your 45 cars"
    click(offer.yes)
    table.show()
    assert table.played[-1] == KeepTickets(view.offer[:3])
    assert (screen.popups, lit(screen), planned(screen)) == ([], set(), way)

    table = StagedTable(5)
    table.game.players[0] = replace(table.game.players[0], cars=cars - 1)
    offer = staged(table).screen.popup(OfferPopup)
    for each in offer.tickets[1:3]:
        click(each)
    assert offer.text.text() == f"Too long: together {cars} cars, and you have only {cars - 1}"


def test_a_ticket_on_offer_says_what_it_adds_to_the_plan(staged):
    table = bound_for(("essen", "kyiv"))
    table.play(0, DrawTickets())
    table.game.offers[0] = table.ticket("frankfurt", "smolensk"), table.ticket("brest", "marseille")
    shared, apart = staged(table).screen.popup(OfferPopup).tickets
    assert apart.words == "adds 7 cars" and shared.standing.cars == 13
    assert shared.words == "adds 5 cars"


def test_only_the_cities_where_a_station_helps_are_ringed_and_they_head_the_list(staged):
    table = bound_for(("edinburgh", "paris"))
    claim(table, 1, "edinburgh", "london")
    screen = staged(table.run_to_turn(), red=1).screen
    press(screen, "s")
    Clicker(screen).click_route(table.routes("dieppe", "paris")[0])
    ends = {table.board.city("edinburgh"), table.board.city("london")}
    assert (
        marked(screen, Emphasis.OFFERED, "city")
        == ends
        == {each.index for each in searching(screen).found[:2]}
    )


def test_a_held_ticket_lights_its_part_of_the_plan_when_pointed_at(staged):
    table = staged(bound_for(("budapest", "sofia"), ("brest", "marseille")))
    screen = table.screen
    hover(screen.turn_bar)
    hover(screen.tickets.list.viewport(), QPoint(30, 20))
    assert lit(screen) == tracks(table, "budapest", "sarajevo", "sofia") < planned(screen)
    hover(screen.turn_bar)
    assert lit(screen) == set()


@pytest.mark.parametrize("who", ["host", "player"])
def test_without_the_aids_only_the_flags_stay(staged, preferences, who):
    def switch(on):
        if who == "host":
            table.change_room(options=replace(table.base.room.options, aids=on))
            table.show()
        else:
            preferences.change(aids=on)

    table = staged(bound_for(("budapest", "sofia")), locomotive=5)
    screen = table.screen
    aided = planned(screen), glowing(screen), plan_line(screen)
    switch(False)
    assert toast(screen) == ("The host has switched the planning aids off" if who == "host" else "")
    press(screen, "e")
    right_click(screen, 0)
    assert (planned(screen), glowing(screen), plan_line(screen), screen.popups) == (set(), set(), "", [])
    assert len(flagged(screen)) == 2 and screen.tickets.standings[0].words == "Open"
    switch(True)
    assert (planned(screen), glowing(screen), plan_line(screen)) == aided and all(aided)


def test_no_two_tickets_of_a_large_hand_have_flags_alike():
    flags = flags_for(range(0, 120, 3), {}).values()
    assert len({(flag % 8, flag_color(flag).name()) for flag in flags}) == 40


def test_a_ticket_keeps_the_flag_that_it_had_on_offer_even_after_continue(staged):
    table = staged(StagedTable(seed=1))
    long, _, *others = table.game.view(0).offer
    kept = {ticket: table.screen.tickets.flags[ticket] for ticket in (long, *others)}
    assert kept != flags_for(list(kept), {}), "the ticket that is put back has pushed no flag aside"
    table.play(0, KeepTickets(tuple(kept)))
    table.run_to_turn().show()
    assert table.screen.tickets.flags == kept
    assert staged(table).screen.tickets.flags == kept


def test_the_hand_over_looks_the_same_whatever_the_plan_and_the_next_player_has_their_own(staged):
    def hand_over(ticket, wish):
        table = staged(bound_for(ticket, mine=(0, 1)))
        screen = table.screen
        screen.board.setUpdatesEnabled(True)
        # A screen's first painting leaves its parts to follow, a few at a time.
        screen.grab()
        d.until(lambda: all(part.updatesEnabled() for part in d.shown(screen)))
        click(handing_over(screen))
        right_click(screen, wish)
        press(screen, "e")
        for zoom in (1, 1 + wish / 20):
            screen.board.zoom_by(zoom)
            screen.board.sharpen()
        assert wish in planned(screen)
        table.play(0, DrawBlind())
        table.play(0, DrawBlind())
        table.show()
        # As while a train rolls, when the board is slowest to paint anew.
        screen.board._tiles.patient = True
        screen.playback.catch_up()
        seen = screen.grab().toImage(), [each.accessibleName() for each in d.shown(screen)]
        click(handing_over(screen))
        return *seen, planned(screen), flagged(screen), plan_line(screen)

    (one, *told), (other, *also_told) = (
        hand_over(("budapest", "sofia"), 0),
        hand_over(("brest", "marseille"), 40),
    )
    assert difference(one, other) < 10 and told == also_told


def test_nothing_of_a_plan_reaches_the_wire_the_other_window_or_the_games_files(game, monkeypatch):
    def files():
        return [path.read_bytes() for path in (d.state(host).save_path, *(path for path, _ in journals()))]

    def say(words):
        press(guest, "c", words, Key.Key_Return)
        d.until(lambda: all(words in [line.text for line in d.state(each).chat] for each in game))

    host, guest = game
    d.play_on(game, moves=2)
    screens = [window.table.current for window in game]
    d.until(lambda: all(plan_line(each) and not each.playback.busy for each in screens))
    say("Before")
    sent, send, before = [], Channel.send, files()
    monkeypatch.setattr(Channel, "send", lambda self, message: (sent.append(message), send(self, message)))
    for mine, other in screens, screens[::-1]:
        theirs, view = (planned(other), struck(other)), mine.playback.shown
        right_click(mine, part := min(planned(mine)))
        right_click(
            mine, max(set(members(view.open_routes)) - planned(mine) - set(view.board.parallels[part]))
        )
        assert struck(mine) and (planned(other), struck(other)) == theirs
    game_id = d.state(host).game_id
    d.until(lambda: [bool(each.struck) for each in read_extras(game_id).plans.values()] == [True, True])
    say("After")
    assert {type(message).__name__ for message in sent} - {"Heartbeat", "Greeting", "Done"} == {"Say", "Chat"}
    assert files() == before
    assert [set(window.table.visit.session.jottings(game_id)) for window in game] == [{0}, {1}]
