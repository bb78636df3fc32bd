"""The view that is on the screen, which trails the game while moves are being shown.

Each event changes it twice: things leave their place, and a little later they arrive.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from ttr_qt.engine import Card, Cards, Event, Phase, Tunnel, View
from ttr_qt.engine import events as ev
from ttr_qt.engine.cards import NO_CARDS
from ttr_qt.engine.view import closed_by


def departed(view: View, event: Event) -> View:
    """The picture while the event's cards are in the air."""
    view = replace(view, phase=Phase.CHANCE, waiting_for=())
    match event:
        case ev.CardDealt() | ev.CardDrawn() | ev.CardLaid():
            return replace(view, deck=view.deck - 1)
        case ev.CardTaken(slot=slot):
            return _with_slot(view, slot, None)
        case ev.DisplayCleared():
            return replace(view, display=(None,) * len(view.display))
        case ev.TunnelEntered(seat, route, laid):
            return replace(_with_cards(view, seat, laid, -1), tunnel=Tunnel(route, laid))
        case ev.TunnelFlipped(cards=cards):
            return replace(view, deck=view.deck - len(cards))
        case ev.RouteClaimed(seat, _, payment, _, surcharge):
            return _out_of_tunnel(_with_cards(view, seat, surcharge or () if view.tunnel else payment, -1))
        case ev.TunnelDeclined():
            return _out_of_tunnel(view)
        case ev.StationBuilt(seat, _, payment):
            return _with_cards(view, seat, payment, -1)
        case ev.TicketsDrawn(count=count):
            return replace(view, ticket_pile=max(0, view.ticket_pile - count))
    return view


def arrived(view: View, event: Event) -> View:
    """The picture once they have landed, given the one from `departed`."""
    match event:
        case ev.CardDealt(seat, card) | ev.CardDrawn(seat, card):
            return _with_cards(view, seat, [card], +1)
        case ev.CardTaken(seat, _, card):
            return _with_cards(view, seat, [card], +1)
        case ev.CardLaid(slot, card):
            return _with_slot(view, slot, card)
        case ev.DisplayCleared(cards):
            return _discarded(view, cards)
        case ev.Reshuffled(cards):
            return replace(view, deck=view.deck + sum(cards), discards=NO_CARDS)
        case ev.TunnelFlipped(cards=cards) if view.tunnel:
            return replace(view, tunnel=replace(view.tunnel, flipped=cards))
        case ev.TunnelDeclined(seat, _, laid):
            return _with_cards(view, seat, laid, +1)
        case ev.RouteClaimed(seat, route, payment, points, surcharge):
            owner = view.players[seat]
            view = _discarded(view, [*payment, *(surcharge or ())])
            closed = closed_by(view.board, route, len(view.players), for_owner=seat == view.seat)
            view = replace(view, open_routes=view.open_routes & ~closed)
            cars, routes = owner.cars - payment.size, (*owner.routes, route)
            return _with_player(view, seat, cars=cars, routes=routes, points=owner.points + points)
        case ev.StationBuilt(seat, city, payment):
            stations = (*view.players[seat].stations, city)
            return _with_player(_discarded(view, payment), seat, stations=stations)
        case ev.TicketsKept(seat, count, tickets):
            view = replace(view, tickets=tuple(dict.fromkeys((*view.tickets, *tickets))))
            return _with_player(view, seat, tickets=view.players[seat].tickets + count)
        case ev.TurnStarted(seat):
            return replace(view, turn=seat, final_turns=view.final_turns and max(1, view.final_turns - 1))
        case ev.LastRound():
            # The turn that starts next takes one off.
            return replace(view, final_turns=len(view.players) + 1)
    return view


def without_secrets(view: View) -> View:
    return replace(view, seat=None, hand=NO_CARDS, tickets=(), offer=(), open_routes=0)


def _with_player(view: View, seat: int, **changes: object) -> View:
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    return replace(view, players=tuple(players))


def _with_slot(view: View, slot: int, card: Card | None) -> View:
    return replace(view, display=(*view.display[:slot], card, *view.display[slot + 1 :]))


def _with_cards(view: View, seat: int, cards: Iterable[Card | None], sign: int) -> View:
    moved = list(cards)
    if seat == view.seat:
        view = replace(view, hand=_counted(view.hand, moved, sign))
    return _with_player(view, seat, cards=view.players[seat].cards + sign * len(moved))


def _discarded(view: View, cards: Iterable[Card]) -> View:
    return replace(view, discards=_counted(view.discards, list(cards), +1))


def _out_of_tunnel(view: View) -> View:
    return replace(_discarded(view, view.tunnel.flipped), tunnel=None) if view.tunnel else view


def _counted(pile: Cards, cards: list[Card | None], sign: int) -> Cards:
    return tuple(count + sign * cards.count(Card(card)) for card, count in enumerate(pile))
