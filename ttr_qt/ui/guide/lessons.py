"""What the coach says: one idea, in a line that a child can read, and one thing to do."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.engine import (
    LOCOMOTIVE,
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Event,
    KeepTickets,
    PayTunnel,
    Phase,
    Route,
    Ticket,
    View,
    route_refusal,
)
from ttr_qt.engine import events as ev
from ttr_qt.engine.journeys import finished_tickets
from ttr_qt.engine.rules import LAST_ROUND_CARS
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.guide.course import NextStep, reached
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.words import cards_words, cars_words, move_words, points_words, surcharge_words


class Lesson(NamedTuple):
    title: str
    idea: str
    order: str = ""


def lesson_for(view: View, history: Sequence[Event], step: NextStep) -> Lesson:
    return Lesson(*_idea(view, history, step), _order(view, step))


def meanwhile(view: View, history: Sequence[Event], rival: str) -> Lesson:
    """What the pupil's turn has come to, while the rival plays."""
    order = tr("Now it is {name}’s turn.").format(name=rival)
    deeds = (
        ev.RouteClaimed | ev.StationBuilt | ev.TunnelDeclined | ev.TicketsKept | ev.CardTaken | ev.CardDrawn
    )
    match next(
        (each for each in reversed(history) if isinstance(each, deeds) and each.seat == view.seat), None
    ):
        case ev.RouteClaimed(points=points):
            idea = tr("The route is yours, and it wins you {points}.").format(points=points_words(points))
            return Lesson(tr("Well done!"), idea, order)
        case ev.StationBuilt():
            return Lesson(tr("Well done!"), tr("Your station borrows one route from your rival."), order)
        case ev.TunnelDeclined():
            return Lesson(tr("Tunnels"), tr("You keep your cards, and can try again."), order)
        case ev.CardTaken(card=card) if card is LOCOMOTIVE:
            return Lesson(
                tr("Train cards"), tr("A locomotive is any colour, so it takes a whole turn."), order
            )
        case ev.TicketsKept():
            return Lesson(tr("Tickets"), tr("Your tickets lie on the right. Only you can see them."), order)
    return Lesson(tr("Train cards"), tr("Your cards wait in your hand, under the map."), order)


def _idea(view: View, history: Sequence[Event], step: NextStep) -> tuple[str, str]:
    match step.move:
        case KeepTickets(kept) if view.phase is Phase.OPENING:
            ticket, cities = view.board.tickets[kept[0]], view.board.cities
            return tr("Your ticket"), tr("Join {a} to {b} with your trains, and you win {points}.").format(
                a=city_words(cities[ticket.a].name),
                b=city_words(cities[ticket.b].name),
                points=points_words(ticket.points),
            )
        case KeepTickets():
            return tr("New tickets"), tr("Keep only what you can finish. An unfinished ticket costs points.")
        case DrawTickets() if finished_tickets(view):
            return tr("Ticket finished!"), tr("Its points come at the end. New tickets can win you more.")
        case DrawTickets():
            return tr("New tickets"), tr("New tickets can win you more points.")
        case DrawFaceUp(slot) if view.display[slot] is LOCOMOTIVE:
            return _locomotive(view, step)
        case PayTunnel() if view.tunnel:
            return tr("Tunnels"), surcharge_words(view.tunnel.laid)
        case DeclineTunnel():
            return tr("Tunnels"), tr("Bad luck! The tunnel asks for more cards than you have.")
    if step.station is not None:
        return _station(view, step)
    if view.final_turns is not None:
        if step.route is None:
            return tr("Last turn"), tr(
                "This is your last turn. There is nothing to build, so take any cards."
            )
        return tr("Last turn"), tr("This is your last turn. Win a few more points!")
    if step.route is None:
        return tr("Train cards"), tr("You may take two cards in a turn.")
    if isinstance(step.move, ClaimRoute):
        return _claiming(view, step, view.board.routes[step.route])
    return _saving_up(view, history, step, step.route)


def _locomotive(view: View, step: NextStep) -> tuple[str, str]:
    """Whatever it is wanted for, the pupil is told that the turn ends with it."""
    if step.route is not None and view.board.routes[step.route].locomotives > view.hand[LOCOMOTIVE]:
        return tr("Ferries"), tr("A ferry needs a locomotive. If you take one, you get no second card.")
    return tr("Train cards"), tr("A locomotive counts as any colour, but taking it is your whole turn.")


def _station(view: View, step: NextStep) -> tuple[str, str]:
    if step.ticket is None:
        return tr("Last turn"), tr("This is your last turn. A station can still save a ticket!")
    if isinstance(step.move, BuildStation):
        idea = tr("Oh no, your way to {city} is taken! A station lets you borrow it.")
    else:
        idea = tr("Your way to {city} is taken. A station will help, but first take a card.")
    return tr("Stations"), idea.format(city=_far_end(view, view.board.tickets[step.ticket]))


def _claiming(view: View, step: NextStep, track: Route) -> tuple[str, str]:
    if step.ticket is None:
        idea = tr("When someone is down to {few}, everyone has one more turn.")
        return tr("The end is near"), idea.format(few=cars_words(LAST_ROUND_CARS))
    if track.locomotives:
        return tr("Ferries"), tr("You have a locomotive and enough cards. All aboard the ferry!")
    if track.tunnel:
        return tr("Tunnels"), tr("A tunnel may cost more than it shows. Let’s try it!")
    if track.color is None:
        return tr("Routes"), tr("A gray route takes cards of any one colour.")
    cost = cards_words(track.color, track.length)
    if view.hand[track.color] < track.length:
        return tr("Routes"), tr("This route costs {cards}. A locomotive counts as any colour.").format(
            cards=cost
        )
    if view.me.routes:
        return tr("Routes"), tr("You have {cards}, so you can go on to {city}.").format(
            cards=cost, city=_far_end(view, track)
        )
    return tr("Routes"), tr("A route costs one card for each space. You have the {cards}!").format(cards=cost)


def _saving_up(view: View, history: Sequence[Event], step: NextStep, route: int) -> tuple[str, str]:
    track, title = view.board.routes[route], tr("Train cards")
    city, affordable = _far_end(view, track), not route_refusal(view, route)
    drawn = sum(isinstance(each, ev.CardTaken | ev.CardDrawn) and each.seat == view.seat for each in history)
    colored = max(view.hand[:LOCOMOTIVE]) if track.color is None else view.hand[track.color]
    enough = affordable and colored + view.hand[LOCOMOTIVE] >= track.length + track.tunnel
    if view.phase is Phase.SECOND_CARD and (drawn == 1 or enough):
        return title, tr("You may take two cards in a turn.")
    if step.later is not None:
        return title, tr("You will need this colour later, for {route}.").format(
            route=worded(view.board.title(view.board.routes[step.later]))
        )
    if step.ticket is None and view.phase is Phase.TURN:
        return tr("Spare cars"), tr("You still have cars, and every route wins points. On to {city}!").format(
            city=city
        )
    if track.locomotives > view.hand[LOCOMOTIVE] and not isinstance(step.move, DrawFaceUp):
        return tr("Ferries"), tr("A ferry crosses the sea to {city}. It needs a locomotive card.").format(
            city=city
        )
    if track.tunnel and affordable:
        return tr("Tunnels"), tr("A tunnel may cost more than it shows, so a spare card helps.")
    if track.color is None:
        return title, tr("The way to {city} is gray: it takes cards of any one colour.").format(city=city)
    cost = cards_words(track.color, track.length)
    if track.tunnel:
        idea = tr("Mountains! The tunnel to {city} needs {cards}.")
        return tr("Tunnels"), idea.format(city=city, cards=cost)
    if held := view.hand[track.color]:
        idea = tr("The way to {city} needs {cards}. You have %n.", n=held)
    else:
        idea = tr("The way to {city} needs {cards}. Let’s collect them.")
    return title, idea.format(city=city, cards=cost)


def _far_end(view: View, link: Route | Ticket) -> str:
    return city_words(view.board.cities[link.a if link.b in reached(view) else link.b].name)


def _order(view: View, step: NextStep) -> str:
    board = view.board
    match step.move:
        case DrawBlind() if step.route is not None and route_refusal(view, step.route):
            return tr("Try your luck: click the deck.")
        case DrawBlind():
            return tr("Click the deck.")
        case DrawFaceUp(slot) if view.display[slot] is LOCOMOTIVE:
            return tr("Click the locomotive.")
        case DrawFaceUp(slot):
            return tr("Click the {color} card.").format(color=color_name(view.display[slot]))
        case ClaimRoute(route):
            return tr("Click the route {route}.").format(route=worded(board.title(board.routes[route])))
        case BuildStation(city):
            return tr("Click {city}.").format(city=city_words(board.cities[city].name))
        case DrawTickets():
            return tr("Click the pile of tickets.")
    return move_words(view, step.move)
