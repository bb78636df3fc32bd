"""Reading the `[terms]` of a map: the numbers that differ between boards."""

from collections import Counter
from collections.abc import Mapping

from ttr_qt.atlas.entries import Entry
from ttr_qt.atlas.faults import Faults, Place
from ttr_qt.atlas.limits import MAX_LONG_DEAL, MAX_POINTS, MAX_ROUTE_LENGTH, MAX_STATIONS, MAX_TICKET_DEAL
from ttr_qt.engine import Terms
from ttr_qt.engine.rules import MAX_CARS, MAX_PLAYERS, MIN_CARS
from ttr_qt.phrases import Phrase

_RANGES = {
    "cars": (MIN_CARS, MAX_CARS),
    "stations": (0, MAX_STATIONS),
    "station_points": (0, MAX_POINTS),
    "express_points": (0, MAX_POINTS),
    "opening_long": (0, MAX_LONG_DEAL),
    "opening_regular": (1, MAX_TICKET_DEAL),
    "opening_keep": (1, MAX_TICKET_DEAL),
    "draw_tickets": (1, MAX_TICKET_DEAL),
    "draw_keep": (1, MAX_TICKET_DEAL),
}
_DEALS = (
    (
        "long",
        "opening_long",
        Phrase("too few long tickets: {players} players are dealt {needed}, and there [is|are] %n"),
    ),
    (
        "regular",
        "opening_regular",
        Phrase("too few regular tickets: {players} players are dealt {needed}, and there [is|are] %n"),
    ),
)
_LENGTHS = tuple(str(length) for length in range(1, MAX_ROUTE_LENGTH + 1))


def read_terms(table: object, tickets: Counter[str], faults: Faults) -> Terms:
    """`tickets` counts the map's tickets by kind."""
    keys = (*_RANGES, "route_points", "opening_refused_return")
    entry = Entry({} if table is None else table, Place("terms", ("terms",)), faults, optional=keys)
    usual = Terms() if tickets["long"] else Terms(opening_long=0)
    terms = Terms(
        **{key: entry.whole(key, *bounds, getattr(usual, key)) for key, bounds in _RANGES.items()},
        route_points=_route_points(entry) if "route_points" in entry else usual.route_points,
        opening_refused_return=entry.flag("opening_refused_return", usual.opening_refused_return),
    )
    for keep, deal in ("opening_keep", "opening_regular"), ("draw_keep", "draw_tickets"):
        if getattr(terms, keep) > getattr(terms, deal):
            problem = Phrase(
                "{keep} is {kept}, but {deal} is only {dealt}",
                keep=keep,
                kept=getattr(terms, keep),
                deal=deal,
                dealt=getattr(terms, deal),
            )
            entry.fault(problem, Phrase("Lower {keep}.", keep=keep), keep)
    if tickets["long"] and not terms.opening_long:
        entry.fault(Phrase("the long tickets are never dealt"), Phrase("Raise opening_long."), "opening_long")
    for kind, deal, too_few in _DEALS:
        needed = getattr(terms, deal) * MAX_PLAYERS
        if tickets[kind] < needed:
            problem = too_few.given(players=MAX_PLAYERS, needed=needed, n=tickets[kind])
            advice = Phrase("Add %n, or lower {key} under [terms].", n=needed - tickets[kind], key=deal)
            faults.add(Place("", ("tickets",)), problem, advice)
    return terms


def _route_points(terms: Entry) -> Mapping[int, int]:
    place = Place("route_points", ("terms", "routepoints"))
    table = terms.get("route_points")
    if isinstance(table, dict):
        # Keys are folded, which would read a length of -1 as 1.
        for length in [key for key in table if "-" in key or "." in key]:
            terms.faults.add(place, Phrase("a length is not a whole number above 0"), Phrase("Take it out."))
            del table[length]
    entry = Entry(table, place, terms.faults, optional=_LENGTHS)
    return {int(length): entry.whole(length, 0, MAX_POINTS, 0) for length in _LENGTHS if length in entry}
