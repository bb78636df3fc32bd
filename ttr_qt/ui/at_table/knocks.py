"""What a host is told of those who want a seat in a game that has begun."""

from collections.abc import Callable, Sequence
from functools import partial

from ttr_qt.table.state import Finished, Playing, TableState
from ttr_qt.ui.at_table.headlines import Headline
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.visit import Visit


def bots_seats(state: TableState) -> list[int]:
    """Those that a person could take."""
    if not isinstance(state, Playing) or not state.outlives_host:
        return []
    return [seat for seat, place in enumerate(state.room.places) if place.bot]


def _seat_of_knocker(state: Playing, knocked: Sequence[str]) -> int | None:
    """The first absent player whose name was given at the door."""
    names = {name.casefold() for name in knocked}
    for seat, place in enumerate(state.room.places):
        if place.remote and not place.connected and place.name.casefold() in names:
            return seat
    return None


class Knocks:
    def __init__(self, visit: Visit, show_table: Callable[[], object], changed: Callable[[], object]) -> None:
        self._visit, self._show_table, self._changed = visit, show_table, changed
        self._put_off: set[str] = set()

    def news(self, state: TableState) -> Headline | None:
        if not isinstance(state, Playing | Finished) or not state.invitation:
            return None
        self._put_off &= set(state.invitation.asking)
        asking = [name for name in state.invitation.asking if name not in self._put_off]
        knocked, bots, places = state.invitation.knocked, bots_seats(state), state.room.places
        if asking and bots:
            name, bot = asking[0], places[bots[0]].name
            seat_them = partial(self._visit.as_host, lambda host: host.seat_spectator(name, bots[0]))
            options = [(tr("Give them {bot}’s seat").format(bot=bot), seat_them)]
            more = [(tr("More choices…"), self._show_table)] if len(bots) > 1 else []
            words = tr("{name} is watching, and would like to play in a bot’s place.").format(name=name)
            return words, [*options, *more, (tr("Not now"), partial(self._not_now, name))]
        if not knocked:
            return None
        seen = tr("OK"), partial(self._visit.as_host, lambda host: host.forget_knocks())
        if isinstance(state, Finished):
            words = tr(
                "{names} knocked. After Play Again, they can ask for a seat in the next game.", n=len(knocked)
            )
            return words.format(names=listed(knocked)), [seen]
        if (seat := _seat_of_knocker(state, knocked)) is not None:
            words = tr(
                "{name} knocked, from a computer that does not hold that seat. A one-time code lets them in."
            )
            give = tr("Make a code for {name}").format(name=(name := places[seat].name))
            return words.format(name=name), [(give, partial(self._make_code, seat)), seen]
        if bots:
            words = tr(
                "{names} knocked. With a one-time code, they can play in a bot’s place.", n=len(knocked)
            )
            give = tr("Make a code for {bot}’s seat").format(bot=places[bots[0]].name)
            return words.format(names=listed(knocked)), [(give, partial(self._make_code, bots[0])), seen]
        words = tr(
            "{names} knocked, but the game has begun. They can watch, and sit down for the next one.",
            n=len(knocked),
        )
        return words.format(names=listed(knocked)), [seen]

    def _not_now(self, name: str) -> None:
        self._put_off.add(name)
        self._changed()

    def _make_code(self, seat: int) -> None:
        self._visit.as_host(lambda host: host.hand_over(seat), self._show_table)
