"""Every decision of the playing screen, with five players late in a game, for screenshots."""

from msgspec.structs import replace

from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button
from ttr_qt.engine import STANDARD, ClaimRoute, DrawBlind, DrawTickets, affordable_routes, route_payments
from ttr_qt.table.room import ChatLine
from ttr_qt.table.state import Invitation
from ttr_qt.ui.game.interaction import Play, Propose
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Station
from ttr_qt.ui.game.top_buttons import Seal
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds


def late_game(mine=(0,), cars=14):
    table = StagedTable(5, mine, seed=4)
    table.run_until(lambda game: min(player.cars for player in game.players) <= cars).run_to_turn()
    table.give_hand(red=4, blue=2, green=3, black=1, yellow=2, orange=3, locomotive=2)
    return table


def on_a_lan(table):
    red, blue, green, yellow, black = table.base.room.places
    blue = replace(blue, bot=None, remote=True, contributing=True)
    green = replace(green, bot=None, remote=True, contributing=True)
    yellow = replace(yellow, bot=None, remote=True, connected=False, stand_in=True)
    table.change_room(places=(red, blue, green, yellow, black), seconds_left=84)
    chat = (ChatLine(1, "Blue", "Who took my way to Wien?"), ChatLine(2, "Green", "Sorry!"))
    table.show(chat=chat, invitation=Invitation(4000, None))


def dearest(table, suits):
    routes = [each for each in affordable_routes(table.game.view(0)) if suits(table.board.routes[each])]
    return max(routes, key=lambda route: len(route_payments(table.game.view(0), route)))


def scenes():
    preferences = Preferences()
    preferences.change(speed=0.0, muted=True)
    sounds = Sounds(preferences)

    table = StagedTable(5)
    screen = table.open(preferences, sounds)
    table.screen.popup(OfferPopup).tickets[1].click()
    yield "game-opening", screen
    yield (
        "game-seven-tickets",
        StagedTable(5, rules=replace(STANDARD, ticket_set="mega")).open(preferences, sounds),
    )

    table = late_game()
    screen = table.open(preferences, sounds)
    yield "game-turn", screen
    screen.hand.plan_button.click()
    screen.planner.toggle(route := screen.planner.plan_for(table.game.view(0)).routes[0])
    yield "game-plan", screen
    screen.planner.toggle(route)
    screen.tell(Propose(Claim(dearest(table, lambda route: not route.tunnel))))
    yield "game-claim", screen
    tunnel = dearest(table, lambda route: route.tunnel)
    screen.tell(Propose(Claim(tunnel)))
    yield "game-tunnel-odds", screen
    screen.tell(Propose(Station()))
    yield "game-station-where", screen
    screen.tell(Propose(Station(table.board.city("wien"))))
    yield "game-station", screen
    screen.tell(Propose(Claim()))
    yield "game-route-list", screen
    screen.tell(Propose(MoreTickets()))
    yield "game-draw-tickets", screen
    button(screen, tr("Keys")).click()
    yield "game-keys", screen
    screen.tell(Propose(Claim(table.routes("stockholm", "petrograd")[0])))
    yield "game-refusal", screen
    payment = route_payments(table.game.view(0), tunnel)[0]
    table.stack_deck(**{str(payment.color): 1, "white": 1, "pink": 1})
    screen.tell(Play(ClaimRoute(tunnel, payment)))
    table.show()
    yield "game-tunnel", screen

    table = late_game()
    table.play(0, DrawTickets())
    screen = table.open(preferences, sounds)
    table.screen.popup(OfferPopup).tickets[0].click()
    yield "game-tickets", screen

    table = late_game()
    table.give_tickets(
        [*table.game.tickets[0], *(each for each in range(13) if each not in table.game.tickets[0])]
    )
    table.play(0, DrawBlind())
    screen = table.open(preferences, sounds)
    on_a_lan(table)
    yield "game-lan", screen
    table.screen.findChild(Seal).click()
    yield "game-seal", screen

    table = late_game()
    screen = table.open(preferences, sounds)
    while table.game.final_turns is None:
        table.bot_move()
        table.show()
    yield "game-last-round", screen

    yield "game-hand-over", late_game(mine=(0, 1, 2)).open(preferences, sounds)
    table = late_game(mine=())
    screen = table.open(preferences, sounds)
    on_a_lan(table)
    yield "game-spectator", screen
    screen.show_on_tv(True)
    yield "game-tv", screen
    table.run_until(lambda game: game.final_turns is not None).show()
    yield "game-tv-last-round", screen
