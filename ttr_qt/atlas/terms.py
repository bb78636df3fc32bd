"""Reading the `[terms]` of a map: the numbers that differ between boards."""

from collections import Counter
from collections.abc import Mapping

from ttr_qt.atlas.entries import Entry
from ttr_qt.atlas.faults import Faults, Place
from ttr_qt.atlas.limits import MAX_LONG_DEAL, MAX_POINTS, MAX_ROUTE_LENGTH, MAX_STATIONS, MAX_TICKET_DEAL
from ttr_qt.engine import Terms
from ttr_qt.engine.rules import MAX_CARS, MAX_PLAYERS, MIN_CARS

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
            problem = f"{keep} is {getattr(terms, keep)}, but {deal} is only {getattr(terms, deal)}"
            entry.fault(problem, f"Lower {keep}.", keep)
    if tickets["long"] and not terms.opening_long:
        entry.fault("the long tickets are never dealt", "Raise opening_long.", "opening_long")
    for kind, deal in ("long", "opening_long"), ("regular", "opening_regular"):
        needed = getattr(terms, deal) * MAX_PLAYERS
        if tickets[kind] < needed:
            faults.add(
                Place("", ("tickets",)),
                f"too few {kind} tickets: {MAX_PLAYERS} players are dealt {needed}, "
                f"and there are {tickets[kind]}",
                f"Add {needed - tickets[kind]}, or lower {deal} under [terms].",
            )
    return terms


def _route_points(terms: Entry) -> Mapping[int, int]:
    place = Place("route_points", ("terms", "routepoints"))
    table = terms.get("route_points")
    if isinstance(table, dict):
        # Keys are folded, which would read a length of -1 as 1.
        for length in [key for key in table if "-" in key or "." in key]:
            terms.faults.add(place, "a length is not a whole number above 0", "Take it out.")
            del table[length]
    entry = Entry(table, place, terms.faults, optional=_LENGTHS)
    return {int(length): entry.whole(length, 0, MAX_POINTS, 0) for length in _LENGTHS if length in entry}
