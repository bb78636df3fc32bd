"""The menu's ways for a player to step away for a while, and for a spectator to step in."""

from collections.abc import Callable
from functools import partial

from ttr_qt.table.state import Playing
from ttr_qt.ui.at_table.farewell import heirs
from ttr_qt.ui.at_table.knocks import bots_seats
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.strip import Option
from ttr_qt.ui.visit import Visit


def break_rows(
    visit: Visit, speaker: int | None, *, go: Callable[[], object], mention: Callable[[str], object]
) -> list[list[Option]]:
    state = visit.state
    if not isinstance(state, Playing) or not state.online:
        return []
    if not state.mine and not state.hosting:
        ask = tr("Ask for a bot’s seat"), partial(_ask_for_seat, visit, mention)
        return [[ask]] if bots_seats(state) else []
    pausing = state.evening.paused_by is None
    pause = tr("Pause the game") if pausing else tr("End the pause")
    pauses: list[Option] = [(pause, lambda: visit.expect(visit.session.pause(pausing, speaker)))]
    goes: list[Option] = [(tr("I have to go…"), go)] if heirs(state) else []
    stand_ins = _stand_ins(visit, state)
    if len(state.mine) > 1:
        return [pauses + goes, stand_ins[:3], stand_ins[3:]]
    return [pauses + stand_ins + goes]


def _stand_ins(visit: Visit, state: Playing) -> list[Option]:
    def mind(seat: int, on: bool) -> None:
        visit.expect(visit.session.mind_my_seat(on, seat))

    options: list[Option] = []
    for seat in state.mine if state.outlives_host or not state.hosting else ():
        name, minded = state.room.places[seat].name, state.room.places[seat].stand_in
        if len(state.mine) > 1:
            words = (tr("{name} is back") if minded else tr("Let a bot play for {name}")).format(name=name)
        else:
            words = tr("Take my seat back") if minded else tr("Let a bot mind my seat")
        options.append((words, partial(mind, seat, not minded)))
    return options


def _ask_for_seat(visit: Visit, mention: Callable[[str], object]) -> None:
    if (guest := visit.guest) is not None:
        asked = tr("The host has been asked. If the answer is yes, your cards will appear.")
        visit.expect(guest.sit_down(), lambda: mention(asked))
