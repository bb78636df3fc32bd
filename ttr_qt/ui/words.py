"""Cards, routes and moves, in the player's language."""

from collections.abc import Iterable, Sequence

from ttr_qt.engine import (
    LOCOMOTIVE,
    Board,
    BuildStation,
    Card,
    City,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    Move,
    Pass,
    Payment,
    PayTunnel,
    Route,
    Ticket,
    View,
)
from ttr_qt.engine.journeys import points_of
from ttr_qt.engine.lending import Lending
from ttr_qt.table.naming import namesake
from ttr_qt.table.room import Room
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.kit.language import city_words, listed, tr, worded

_MOST_NAMED = 3


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def figure(points: int) -> str:
    return str(points).replace("-", "−")


def points_words(points: int) -> str:
    return tr("%n [point|points]", n=points)


def cars_words(cars: int) -> str:
    return tr("%n [car|cars]", n=cars)


def tickets_words(tickets: int) -> str:
    return tr("%n [ticket|tickets]", n=tickets)


def tickets_named(board: Board, tickets: Sequence[int]) -> str:
    """Or only counted, if they are many."""
    if len(tickets) > _MOST_NAMED:
        return tickets_words(len(tickets))
    return listed([worded(board.title(board.tickets[each])) for each in tickets])


def cards_words(card: Card, count: int) -> str:
    if card is LOCOMOTIVE:
        return tr("%n [locomotive|locomotives]", n=count)
    return tr("%n {color} [card|cards]", n=count).format(color=color_name(card))


def piles_of(payment: Payment) -> list[tuple[Card, int]]:
    piles = ((payment.color, payment.cards), (LOCOMOTIVE, payment.locomotives))
    return [(card, count) for card, count in piles if card is not None and count]


def payment_words(payment: Payment) -> str:
    return listed([cards_words(card, count) for card, count in piles_of(payment)])


def route_words(board: Board, route: int) -> str:
    """What a route costs and earns."""
    track = board.routes[route]
    if track.color is not None:
        cost = cards_words(track.color, track.length)
    else:
        cost = tr("%n [card|cards] of [any|one] colour", n=track.length)
    if track.locomotives:
        ferry = tr("Ferry: {cost}, including {locomotives}")
        cost = ferry.format(cost=cost, locomotives=cards_words(LOCOMOTIVE, track.locomotives))
    if track.tunnel:
        cost = tr("Tunnel: {cost}, perhaps more").format(cost=cost)
    return f"{cost} · {points_words(board.points(route))}"


def track_words(board: Board, route: int) -> str:
    """Enough to tell a route from those beside it."""
    track = board.routes[route]
    if track.tunnel:
        wording = tr("%n {color} tunnel", n=track.length)
    elif track.locomotives:
        wording = tr("%n {color} ferry", n=track.length)
    else:
        wording = tr("%n {color}", n=track.length)
    return wording.format(color=color_name(track.color))


def also_called(city: City) -> tuple[str, ...]:
    """For a search. Its name on the board is one, if another is shown."""
    return city.other_names if city_words(city.name) == city.name else (city.name, *city.other_names)


def other_names(board: Board, link: Route | Ticket) -> tuple[str, ...]:
    """Those of its two cities, for a search."""
    return also_called(board.cities[link.a]) + also_called(board.cities[link.b])


def move_words(view: View, move: Move) -> str:
    board = view.board
    match move:
        case DrawBlind():
            return tr("Draw from the deck")
        case DrawFaceUp(slot):
            card = view.display[slot]
            if card is LOCOMOTIVE:
                return tr("Take the face-up locomotive")
            return tr("Take the face-up {color} card").format(color=color_name(card))
        case ClaimRoute(route, payment):
            wording = tr("Claim {route} with {cards}")
            return wording.format(
                route=worded(board.title(board.routes[route])), cards=payment_words(payment)
            )
        case PayTunnel(payment):
            return tr("Pay {cards}").format(cards=payment_words(payment))
        case DeclineTunnel():
            return tr("Turn back")
        case DrawTickets():
            return tr("Draw tickets")
        case KeepTickets(tickets):
            return tr("Keep {tickets}").format(
                tickets=", ".join(worded(board.title(board.tickets[t])) for t in tickets)
            )
        case BuildStation(city, payment):
            wording = tr("Build a station in {city} with {cards}")
            return wording.format(city=city_words(board.cities[city].name), cards=payment_words(payment))
        case Pass():
            return tr("Pass")


def surcharge_words(laid: Payment) -> str:
    """Which of a tunnel's three cards count against these."""
    if laid.color is None:
        return tr("Each locomotive turned up costs one more.")
    return tr("Each {color} card or locomotive turned up costs one more card.").format(
        color=color_name(laid.color)
    )


def level_name(bot: str) -> str:
    return {
        "random": tr("Random"),
        "gentle": tr("Gentle"),
        "easy": tr("Easy"),
        "conductor": tr("Easy"),
        "casual": tr("Casual"),
        "collector": tr("Collector"),
        "builder": tr("Builder"),
        "blocker": tr("Blocker"),
        "normal": tr("Normal"),
        "hard": tr("Hard"),
        "champion": tr("Champion"),
    }.get(bot, bot)


def bot_title(bot: str) -> str:
    return tr("{level} bot").format(level=level_name(bot))


def manner_words(bot: str) -> str:
    """How an opponent plays. Nothing is known of a bot that is not of the cast."""
    return {
        "gentle": tr("Is just learning: builds short routes, and keeps out of your way."),
        "easy": tr("Takes the shortest way for each ticket, and builds as soon as he can."),
        "casual": tr("Plays for the fun of it: finishes her tickets, and is in no hurry."),
        "collector": tr("Keeps drawing tickets, and tries to join them all up."),
        "builder": tr("Saves up for long routes, and joins them into one long line."),
        "blocker": tr("Watches where you are heading, and gets there first."),
        "normal": tr("A club player: plans every car, and builds as he goes."),
        "hard": tr("Hoards cards to hide her plan, counts yours, and builds late."),
        "champion": tr("Works out your tickets, and takes a route just before you would."),
    }.get(bot, "")


def station_title(view: View, city: int) -> str:
    return tr("A station in {city}").format(city=city_words(view.board.cities[city].name))


def lending_words(view: View, city: int, lending: Lending | None) -> str:
    """What a station here would do for the seat's tickets."""
    board = view.board
    if lending is None:
        if view.rival_routes.isdisjoint(board.routes_at[city]):
            return tr("It would help none of your tickets: no rival has a route here to lend.")
        return tr("It would help none of your tickets as things stand.")
    said = [tr("It would lend you {route}.").format(route=worded(board.title(board.routes[lending.route])))]
    if tickets := lending.finishes:
        finishes = tr("That finishes {tickets}, for %n [point|points].", n=points_of(board, tickets))
        said.append(finishes.format(tickets=tickets_named(board, tickets)))
    if tickets := lending.rescues:
        said.append(
            tr("That brings {tickets} back within reach.").format(tickets=tickets_named(board, tickets))
        )
    if tickets := lending.shortens:
        saves = tr("You would need %n [car|cars] fewer, and {tickets} would be nearer.", n=lending.cars_saved)
        said.append(saves.format(tickets=tickets_named(board, tickets)))
    return "\n".join(said)


def seats_named(room: Room, seats: Iterable[int]) -> str:
    return listed([room.places[seat].name for seat in seats])


def table_words(name: str) -> str:
    """A table's name. One that a person chose stays as it is."""
    return tr("{name}’s table").format(name=host) if (host := namesake(name)) else name
