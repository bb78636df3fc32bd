"""Which flag each of a player's tickets has."""

from collections.abc import Mapping, Sequence
from itertools import count

from ttr_qt.engine import Event, View
from ttr_qt.engine import events as ev
from ttr_qt.ui.art.flags import FLAG_SHAPES


def flags_in(view: View, history: Sequence[Event]) -> dict[int, int]:
    """A ticket gets its flag as it is offered. They follow from the history, and so outlast a restart."""
    flags: dict[int, int] = {}
    held: list[int] = []
    for event in history:
        if isinstance(event, ev.TicketsDrawn) and event.seat == view.seat:
            flags = flags_for((*held, *event.tickets), flags)
        elif isinstance(event, ev.TicketsKept) and event.seat == view.seat:
            held += event.tickets
    return flags_for((*view.tickets, *view.offer), flags)


def flags_for(tickets: Sequence[int], before: Mapping[int, int]) -> dict[int, int]:
    """A ticket keeps the flag that it had."""
    flags = {ticket: before[ticket] for ticket in tickets if ticket in before}
    for ticket in (each for each in tickets if each not in before):
        choices = (
            first + (ticket + step) % FLAG_SHAPES
            for first in count(0, FLAG_SHAPES)
            for step in range(FLAG_SHAPES)
        )
        flags[ticket] = next(flag for flag in choices if flag not in flags.values())
    return flags
