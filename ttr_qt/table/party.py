"""Several guests behind one window, shown as one table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from ttr_qt.engine import CARDS, View, seen_by
from ttr_qt.record.verdict import Audit
from ttr_qt.table.guest import Guest
from ttr_qt.table.state import (
    AtTable,
    Closed,
    Connecting,
    Contact,
    Finished,
    InGame,
    InLobby,
    Perspective,
    Playing,
    Rewind,
    TableState,
    Vacancy,
)


def vacancy_of(guests: Iterable[Guest]) -> Vacancy | None:
    """The host may have gone when one of them had seen the end, and another had not."""
    return next(filter(None, (guest.vacancy for guest in guests)), None)


class Party:
    def __init__(self) -> None:
        self._shown: TableState = Connecting()
        self._shared = False
        """Someone whose seat has left may still be looking, so the window needs the onlookers' view."""
        self._public: tuple[Perspective, Perspective] | None = None

    def state(self, states: Sequence[TableState]) -> TableState:
        self._shared = len(states) > 1 or (self._shared and not isinstance(states[0], InLobby))
        self._shown = self._merge([each for each in states if not isinstance(each, Closed)] or states[:1])
        return self._shown

    def _merge(self, states: Sequence[TableState]) -> TableState:
        first = states[0]
        if question := next((each for each in states if isinstance(each, Rewind)), None):
            return question
        if len(states) == 1 and not (self._shared and isinstance(first, InGame)):
            return first
        if not isinstance(first, AtTable):
            return next((each for each in states if isinstance(each, Connecting) and each.vacancy), first)
        seated = [each for each in states if isinstance(each, AtTable)]
        if not isinstance(first, InGame):
            return replace(first, mine=_seats([each for each in seated if each.online] or [first]))
        games = [each for each in seated if isinstance(each, InGame) and _moment(each) == _moment(first)]
        contact = next((each.contact for each in seated if not each.online), Contact.UP)
        if len(games) < len(states):
            # Each has a link of its own. Shown alone, the quickest one's hand would have no curtain.
            before = self._shown
            vacancy = next(
                (each.vacancy for each in states if isinstance(each, Playing) and each.vacancy), None
            )
            if isinstance(before, Playing):
                return replace(before, contact=contact, chat=first.chat, vacancy=vacancy)
            hosts = vacancy.hosts if vacancy else ()
            return before if isinstance(before, AtTable) else Connecting(contact, hosts, vacancy)
        perspectives = {seat: seen for each in games for seat, seen in each.perspectives.items()}
        public = {None: self._as_onlooker(next(iter(first.perspectives.values())))}
        lead = next((each for each in games if _has_failed(each)), first)
        lead = replace(lead, mine=_seats(games), perspectives=public | perspectives, contact=contact)
        if isinstance(lead, Finished):
            return replace(lead, settled=all(isinstance(each, Finished) and each.settled for each in games))
        return lead

    def _as_onlooker(self, seen: Perspective) -> Perspective:
        if not self._public or self._public[0] is not seen:
            view = seen.view
            sight = structs.replace(view.sight, seat=None, hand=(0,) * len(CARDS), tickets=(), offer=())
            history = tuple(seen_by(event, None) for event in seen.history)
            self._public = seen, Perspective(View.of(sight, view.board, view.rules), history)
        return self._public[1]


def _seats(states: Sequence[AtTable]) -> tuple[int, ...]:
    return tuple(sorted(seat for each in states for seat in each.mine))


def _moment(state: InGame) -> object:
    seen = next(iter(state.perspectives.values()))
    return type(state), state.game_id, seen.view.moves, len(seen.history)


def _has_failed(state: InGame) -> bool:
    return isinstance(state, Finished) and state.verdict.audit is Audit.FAILED
