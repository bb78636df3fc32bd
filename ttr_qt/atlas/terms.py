"""Reading the `[terms]` of a map or of a ticket set: the numbers that differ between boards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ttr_qt.atlas.entries import Stanza
from ttr_qt.atlas.faults import Location
from ttr_qt.atlas.limits import MAX_LONG_DEAL, MAX_POINTS, MAX_ROUTE_LENGTH, MAX_STATIONS
from ttr_qt.engine import Terms
from ttr_qt.engine.rules import HOUSE_TERMS, MAX_CARS, MIN_CARS, MIN_PLAYERS
from ttr_qt.phrases import Phrase

TERM_RANGES = {
    "cars": (MIN_CARS, MAX_CARS),
    "stations": (0, MAX_STATIONS),
    "station_points": (0, MAX_POINTS),
    "opening_long": (0, MAX_LONG_DEAL),
    **HOUSE_TERMS,
}
_FLAGS = ("opening_refused_return", "opening_one_long")
SET_TERMS = ("opening_long", *HOUSE_TERMS, *_FLAGS)
"""Those that a ticket set may have of its own."""
RARE_ROUTE_POINTS = {7: 18, 9: 27, 10: 30, 11: 33, 12: 36}
"""For the lengths that Europe lacks. A map that gives no `route_points` gets those that it uses."""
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


def read_terms(owner: Stanza, tickets: Counter[str], usual: Terms, *, of_a_set: bool = False) -> Terms:
    """`owner` is the map or a ticket set, and `tickets` counts its tickets by kind."""
    keys = SET_TERMS if of_a_set else (*TERM_RANGES, *_FLAGS, "route_points")
    place = Location(owner.place.title or "terms", (*owner.place.address, "terms"))
    entry = Stanza(owner.get("terms") if "terms" in owner else {}, place, owner.faults, optional=keys)
    usual = replace(usual, opening_long=max(usual.opening_long, 1) if tickets["long"] else 0)
    given: dict[str, Any] = {
        **{key: entry.whole(key, *bounds, getattr(usual, key)) for key, bounds in TERM_RANGES.items()},
        **{key: entry.flag(key, getattr(usual, key)) for key in _FLAGS},
        "route_points": _route_points(entry) if "route_points" in entry else usual.route_points,
    }
    terms = Terms(**given)
    for keep, deal in ("opening_keep", "opening_regular"), ("draw_keep", "draw_tickets"):
        if given[keep] > given[deal]:
            problem = Phrase(
                "{keep} is {kept}, but {deal} is only {dealt}",
                keep=keep,
                kept=given[keep],
                deal=deal,
                dealt=given[deal],
            )
            entry.fault(problem, Phrase("Lower {keep}.", keep=keep), keep)
    if tickets["long"] and not terms.opening_long:
        entry.fault(Phrase("the long tickets are never dealt"), Phrase("Raise opening_long."), "opening_long")
    for kind, deal, too_few in _DEALS:
        needed = given[deal] * MIN_PLAYERS
        if tickets[kind] < needed:
            problem = too_few.given(players=MIN_PLAYERS, needed=needed, n=tickets[kind])
            advice = Phrase("Add %n, or lower {key} in the terms.") if given[deal] > 1 else Phrase("Add %n.")
            owner.fault(problem, advice.given(n=needed - tickets[kind], key=deal), "tickets")
    return terms


def _route_points(terms: Stanza) -> Mapping[int, int]:
    place = Location("route_points", ("terms", "routepoints"))
    table = terms.get("route_points")
    if isinstance(table, dict):
        # Keys are folded, which would read a length of -1 as 1.
        for length in [key for key in table if "-" in key or "." in key]:
            terms.faults.add(place, Phrase("a length is not a whole number above 0"), Phrase("Take it out."))
            del table[length]
    entry = Stanza(table, place, terms.faults, optional=_LENGTHS)
    return {int(length): entry.whole(length, 0, MAX_POINTS, 0) for length in _LENGTHS if length in entry}
