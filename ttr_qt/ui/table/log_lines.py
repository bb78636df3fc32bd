"""Events in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ttr_qt.engine import Board, Event
from ttr_qt.engine import events as ev
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.kit.language import city_words, listed, tr, worded
from ttr_qt.ui.table.gist import Gist
from ttr_qt.ui.words import cards_words, payment_words, tickets_words

Draw = ev.CardTaken | ev.CardDrawn


@dataclass(frozen=True)
class Line:
    """A sentence, whom it is about, and where on the board it happened."""

    seat: int | None
    text: str
    routes: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()
    gist: Gist | None = None
    """What the log shows of a player's own doing, in place of the sentence."""
    heading: str = ""
    """Likewise, if a round begins here."""


def describe(event: Event, board: Board, names: Sequence[str]) -> Line | None:
    """None for an event that is not worth a line. Pass only events that the reader may see."""

    def about(seat: int, gist: Gist, wording: str, route: int | None = None, **values: object) -> Line:
        if route is None:
            return Line(seat, wording.format(name=names[seat], **values), gist=gist)
        track = board.routes[route]
        title = worded(board.title(track))
        text = wording.format(name=names[seat], route=title, **values)
        return Line(seat, text, (route,), (track.a, track.b), replace(gist, words=title))

    match event:
        case ev.CardTaken() | ev.CardDrawn():
            return _describe_draws([event], names)
        case ev.RouteClaimed(seat, route, _, points):
            wording = tr("{name} claimed {route} (+{points})")
            return about(seat, Gist("route", points=points), wording, route, points=points)
        case ev.TunnelEntered(seat, route, laid):
            wording = tr("{name} tried the tunnel {route} with {cards}")
            return about(seat, Gist("tunnel"), wording, route, cards=payment_words(laid))
        case ev.TunnelFlipped(seat, route, cards, due):
            shown = ", ".join(map(color_name, cards)) or tr("no cards")
            price = tr("%n more [card|cards]", n=due) if due else tr("nothing more")
            wording = tr("The tunnel showed {shown}: {price} to pay")
            return about(seat, Gist("tunnel"), wording, route, shown=shown, price=price)
        case ev.TunnelDeclined(seat, route):
            return about(seat, Gist("turned back"), tr("{name} turned back from {route}"), route)
        case ev.StationBuilt(seat, city):
            town = city_words(board.cities[city].name)
            line = about(seat, Gist("station", town), tr("{name} built a station in {city}"), city=town)
            return replace(line, cities=(city,))
        case ev.TicketsKept(seat, count):
            gist = Gist("tickets", tr("Kept %n [ticket|tickets]", n=count))
            return about(seat, gist, tr("{name} kept {tickets}"), tickets=tickets_words(count))
        case ev.Passed(seat):
            return about(seat, Gist("other", tr("Passed")), tr("{name} passed"))
        case ev.LastRound(seat):
            text = tr("{name} is nearly out of cars: everyone has one more turn, {name} too")
            return Line(seat, text.format(name=names[seat]), heading=tr("Last round"))
        case ev.DisplayCleared():
            return Line(None, tr("Too many locomotives: five new cards were laid out"))
        case ev.Reshuffled():
            return Line(None, tr("Discards reshuffled"))
        case ev.GameEnded():
            return Line(None, tr("The game is over"))
    return None


def describe_turn(events: Sequence[Event], board: Board, names: Sequence[str]) -> Line:
    """One line for what a player did in a turn. A tunnel's text has a sentence for each step."""
    if draws := [event for event in events if isinstance(event, Draw)]:
        return _describe_draws(draws, names)
    steps = [line for event in events if (line := describe(event, board, names))]
    return replace(steps[-1], text="\n".join(step.text for step in steps))


def _describe_draws(draws: Sequence[Draw], names: Sequence[str]) -> Line:
    seat = draws[0].seat
    if len(draws) == 2 and type(draws[0]) is type(draws[1]) and draws[0].card == draws[1].card:
        parts = [_drawn(draws[0], 2)]
    else:
        parts = [_drawn(draw, 1) for draw in draws]
    gist = Gist("cards", cards=tuple(draw.card if isinstance(draw, ev.CardTaken) else None for draw in draws))
    return Line(seat, tr("{name} took {cards}").format(name=names[seat], cards=listed(parts)), gist=gist)


def _drawn(draw: Draw, count: int) -> str:
    if draw.card is None:
        return tr("%n from the deck", n=count)
    cards = cards_words(draw.card, count)
    return cards if isinstance(draw, ev.CardTaken) else tr("{cards} (deck)").format(cards=cards)
