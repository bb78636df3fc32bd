"""Events in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from ttr_qt.engine import Board, Event
from ttr_qt.engine import events as ev
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.kit.language import both, tr
from ttr_qt.ui.words import cards_words, payment_words, tickets_words

Draw = ev.CardTaken | ev.CardDrawn


@dataclass(frozen=True)
class Line:
    """A sentence, whom it is about, and where on the board it happened."""

    seat: int | None
    text: str
    routes: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()


def describe(event: Event, board: Board, names: Sequence[str]) -> Line | None:
    """None for an event that is not worth a line. Pass only events that the reader may see."""

    def about(seat: int, wording: str, route: int | None = None, **values: object) -> Line:
        if route is None:
            return Line(seat, wording.format(name=names[seat], **values))
        track = board.routes[route]
        text = wording.format(name=names[seat], route=board.title(track), **values)
        return Line(seat, text, (route,), (track.a, track.b))

    match event:
        case ev.CardTaken() | ev.CardDrawn():
            return describe_draws([event], names)
        case ev.RouteClaimed(seat, route, _, points):
            return about(seat, tr("{name} claimed {route} (+{points})"), route, points=points)
        case ev.TunnelEntered(seat, route, laid):
            return about(
                seat, tr("{name} tried the tunnel {route} with {cards}"), route, cards=payment_words(laid)
            )
        case ev.TunnelFlipped(seat, route, cards, due):
            shown = ", ".join(map(color_name, cards)) or tr("no cards")
            price = tr("%n more [card|cards]", n=due) if due else tr("nothing more")
            return about(
                seat, tr("The tunnel showed {shown}: {price} to pay"), route, shown=shown, price=price
            )
        case ev.TunnelDeclined(seat, route):
            return about(seat, tr("{name} turned back from {route}"), route)
        case ev.StationBuilt(seat, city):
            text = tr("{name} built a station in {city}").format(
                name=names[seat], city=board.cities[city].name
            )
            return Line(seat, text, cities=(city,))
        case ev.TicketsKept(seat, count):
            return about(seat, tr("{name} kept {tickets}"), tickets=tickets_words(count))
        case ev.Passed(seat):
            return about(seat, tr("{name} passed"))
        case ev.LastRound(seat):
            return about(seat, tr("{name} is nearly out of cars: everyone has one more turn"))
        case ev.DisplayCleared():
            return Line(None, tr("Too many locomotives: five new cards were laid out"))
        case ev.Reshuffled():
            return Line(None, tr("The discards were shuffled into a new deck"))
        case ev.GameEnded():
            return Line(None, tr("The game is over"))
    return None


def describe_draws(draws: Sequence[Draw], names: Sequence[str]) -> Line:
    """One line for the one or two train cards of a turn."""
    seat = draws[0].seat
    if len(draws) == 2 and type(draws[0]) is type(draws[1]) and draws[0].card == draws[1].card:
        parts = [_drawn(draws[0], 2)]
    else:
        parts = [_drawn(draw, 1) for draw in draws]
    return Line(seat, tr("{name} took {cards}").format(name=names[seat], cards=both(parts)))


def _drawn(draw: Draw, count: int) -> str:
    if draw.card is None:
        return tr("%n from the deck", n=count)
    cards = cards_words(draw.card, count)
    return cards if isinstance(draw, ev.CardTaken) else tr("{cards} (deck)").format(cards=cards)
