"""What goes on around a game: pauses, who is still missing, nudges, rematches and the series."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ttr_qt.engine import Result
from ttr_qt.record.entries import SeatNumber, Seats
from ttr_qt.record.packing import Count

MOST_IN_SERIES = 20

_MOST_PRESENT = 25


class Standing(Struct, frozen=True):
    """One player's part in a series of rematches."""

    name: str
    games: Count
    wins: Count
    points: int


class Nudge(Struct, frozen=True):
    number: Count
    """Tells one nudge from the next."""
    by: str
    seat: SeatNumber


class Evening(Struct, frozen=True):
    paused_by: str | None = None
    missing: Seats = ()
    """The game stands until these seats are back, or the host goes on without them."""
    stopped: bool = False
    """The host has stopped for today."""
    cannot_save: bool = False
    """The host cannot save just now."""
    lingering: Seats = ()
    """Connected, but still looking at the last game's results, or deciding about a wind-back."""
    rematch: Seats = ()
    """Those who have asked for one."""
    series: Annotated[tuple[Standing, ...], Meta(max_length=MOST_IN_SERIES)] = ()
    """Over the finished games at this table, leader first."""
    nudge: Nudge | None = None
    """The latest, until that seat has moved."""
    older: Annotated[tuple[str, ...], Meta(max_length=_MOST_PRESENT)] = ()
    """In a lobby, those whose older copy would keep the game from outliving its host."""
    handing_to: SeatNumber | None = None
    """The host is giving the table to this seat."""
    choosing: bool = False
    """The host is choosing between two courses of the game."""
    other_host: str | None = None
    """Who else hosts this game now. Empty if nobody plays at that computer."""

    @property
    def halted(self) -> bool:
        """Nobody can move, and no clock runs."""
        changing = self.handing_to is not None or self.choosing
        return (
            self.paused_by is not None or bool(self.missing) or self.stopped or self.cannot_save or changing
        )


def with_result(series: Sequence[Standing], names: Sequence[str], result: Result) -> tuple[Standing, ...]:
    standings = {each.name: each for each in series}
    for seat, name in enumerate(names):
        old = standings.get(name, Standing(name, 0, 0, 0))
        won, points = seat in result.winners, result.scores[seat].total
        standings[name] = Standing(name, old.games + 1, old.wins + won, old.points + points)
    return tuple(sorted(standings.values(), key=lambda each: (-each.wins, -each.points)))[:MOST_IN_SERIES]
