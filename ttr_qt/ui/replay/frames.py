"""What one step of a replay shows from one point of view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ttr_qt.engine import Cards, Event, View, events, seen_by
from ttr_qt.record.replay import Replay
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.log_lines import describe
from ttr_qt.ui.words import tickets_words


@dataclass(frozen=True)
class Frame:
    """Holds nothing that its viewpoint could not see, so nothing painted from it can leak."""

    table: View
    mover: int | None
    events: tuple[Event, ...]
    hands: Mapping[int, Cards]
    close_up: View
    """The seat whose tickets are laid out."""
    caption: tuple[str, ...]


def frame_of(replay: Replay, index: int, viewpoint: int | None) -> Frame:
    """With no `viewpoint`, all hands are open."""
    step = replay.steps[index]
    table = step.views[None]
    seats: Sequence[int]
    if viewpoint is None:
        seen, seats = step.events, range(len(replay.seats))
        close_up = table.turn if step.seat is None else step.seat
    else:
        seen, seats = tuple(seen_by(event, viewpoint) for event in step.events), [viewpoint]
        close_up = viewpoint
    hands = {seat: step.views[seat].hand for seat in seats}
    caption = (
        _caption(replay, seen)
        if index
        else (tr("The deal"), tr("Everyone has cards, and tickets to choose from"))
    )
    if step.by in ("stand-in", "timer"):
        caption += (tr("A bot made this move"),)
    return Frame(table, step.seat, seen, hands, step.views[close_up], caption)


def _caption(replay: Replay, seen: Sequence[Event]) -> tuple[str, ...]:
    names, lines = [seat.name for seat in replay.seats], []
    for event in seen:
        if isinstance(event, events.OpeningChosen):
            lines.append(tr("{name} chose tickets").format(name=names[event.seat]))
        elif isinstance(event, events.TicketsDrawn):
            lines.append(
                tr("{name} drew {tickets}").format(name=names[event.seat], tickets=tickets_words(event.count))
            )
        elif line := describe(event, replay.map.board, names):
            lines.append(line.text)
    return tuple(lines) or ("",)
