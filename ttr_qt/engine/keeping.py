"""Which of the tickets on offer a seat may keep."""

from itertools import combinations

from ttr_qt.engine.moves import (
    KeepTickets,
)
from ttr_qt.engine.refusals import Reason, Refusal
from ttr_qt.engine.view import Phase, View

CHOOSING = (Phase.OPENING, Phase.TICKETS)


def ticket_choices(view: View) -> list[KeepTickets]:
    """Every choice that can be made from the tickets on offer, smallest first."""
    if not view.my_move or view.phase not in CHOOSING:
        return []
    compulsory = compulsory_tickets(view)
    return [
        KeepTickets(kept)
        for count in range(len(compulsory) + _least_to_keep(view, compulsory), len(view.offer) + 1)
        for kept in combinations(view.offer, count)
        if (not compulsory or set(kept).issuperset(compulsory)) and not _against_long_kept(view, kept)
    ]


def against_keeping(view: View, move: KeepTickets) -> Refusal | None:
    kept, compulsory = set(move.tickets), compulsory_tickets(view)
    if len(kept) < len(move.tickets) or not kept.issubset(view.offer):
        return Refusal(Reason.NOT_OFFERED)
    if not kept.issuperset(compulsory):
        return Refusal(Reason.KEEP_LONG)
    if why := _against_long_kept(view, move.tickets):
        return why
    least = _least_to_keep(view, compulsory)
    if len(kept) - len(compulsory) < least:
        return Refusal(Reason.KEEP_MORE_REGULAR if compulsory else Reason.KEEP_MORE, least)
    return None


def chooses_a_long_ticket(view: View) -> bool:
    """Whether long tickets are on offer, of which only one may be kept."""
    board = view.board
    limited = board.terms.opening_one_long and view.phase is Phase.OPENING
    return limited and any(board.tickets[ticket].kind == "long" for ticket in view.offer)


def compulsory_tickets(view: View) -> tuple[int, ...]:
    """The tickets on offer that cannot be refused."""
    if (
        view.phase is not Phase.OPENING
        or not view.rules.keep_long_ticket
        or view.board.terms.opening_one_long
    ):
        return ()
    return tuple(ticket for ticket in view.offer if view.board.tickets[ticket].kind == "long")


def _against_long_kept(view: View, kept: tuple[int, ...]) -> Refusal | None:
    if not chooses_a_long_ticket(view):
        return None
    long = sum(view.board.tickets[ticket].kind == "long" for ticket in kept)
    if long > 1:
        return Refusal(Reason.ONE_LONG_AT_MOST)
    return Refusal(Reason.KEEP_ONE_LONG) if not long and view.rules.keep_long_ticket else None


def _least_to_keep(view: View, compulsory: tuple[int, ...]) -> int:
    """How many tickets must be kept besides the compulsory ones."""
    terms = view.board.terms
    least = terms.opening_keep if view.phase is Phase.OPENING else terms.draw_keep
    return min(least, len(view.offer) - len(compulsory))
