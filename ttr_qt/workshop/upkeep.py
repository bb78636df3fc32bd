"""Keeping a map's terms in step with it, so that nobody has to think of them who would rather not."""

from dataclasses import replace

from ttr_qt.atlas.terms import SET_TERMS
from ttr_qt.engine import Board, Terms
from ttr_qt.workshop.tickets import suggested_terms, with_deal_for_five, with_tickets

_DEALS = ("opening_regular", "opening_keep", "opening_refused_return", "draw_tickets", "draw_keep")
_TOGETHER = ("cars",), ("stations",), ("express_points",), _DEALS


def usual_terms(board: Board) -> Terms:
    """Those that suit its size, with a smaller deal while tickets are few."""
    regular = sum(ticket.kind == "regular" for ticket in board.tickets)
    return with_deal_for_five(suggested_terms(board), regular)


def kept_up(before: Board, after: Board) -> Board:
    """Terms that were the usual ones stay the usual ones. Any other was somebody's choice, and is left."""
    if (before.routes, before.tickets, before.terms) == (after.routes, after.tickets, after.terms):
        return after
    was, now = usual_terms(before), usual_terms(after)
    terms = replace(with_tickets(after, after.tickets).terms, route_points=now.route_points)
    for keys in _TOGETHER:
        if all(getattr(was, key) == getattr(before.terms, key) == getattr(terms, key) for key in keys):
            terms = replace(terms, **{key: getattr(now, key) for key in keys})
    if before.tickets != after.tickets:
        # A fair set comes with terms of its own, which do not overrule a choice.
        chosen = (key for key in ("cars", "stations") if getattr(before.terms, key) != getattr(was, key))
        terms = replace(terms, **{key: getattr(before.terms, key) for key in chosen})
    sets = []
    for each in after.ticket_sets:
        own = with_tickets(replace(after, terms=each.terms), each.tickets).terms
        sets.append(replace(each, terms=replace(terms, **{key: getattr(own, key) for key in SET_TERMS})))
    return replace(after, terms=terms, ticket_sets=tuple(sets))
