"""What leaving a table means for the game and for the others."""

from typing import NamedTuple

from ttr_qt.table.state import AtTable, InLobby, Playing, TableState
from ttr_qt.ui.at_table.headlines import guest_names, missed_the_end
from ttr_qt.ui.kit.language import listed, tr


class Farewell(NamedTuple):
    title: str
    words: str
    action: str


def stops_for_today(state: TableState) -> bool:
    return isinstance(state, Playing) and state.hosting and bool(guest_names(state))


def farewell(state: TableState) -> Farewell | None:
    """None if leaving means nothing that needs saying."""
    if not isinstance(state, AtTable):
        return None
    if state.save_trouble is None and stops_for_today(state):
        words = tr(
            "This computer runs the game, so play stops for {names} too. Every move is saved. Next time, "
            "everyone chooses Continue on the first screen, and the game waits until all are back."
        )
        names = listed(guest_names(state))
        return Farewell(tr("Stop for today?"), words.format(names=names), tr("Stop for today"))
    words = _cost_of_leaving(state)
    return Farewell(tr("Leave the table?"), words, tr("Leave")) if words else None


def _cost_of_leaving(state: AtTable) -> str:
    if state.save_trouble is not None:
        return tr("The game could not be saved. If you leave now, it goes back to its last good save.")
    if state.hosting and isinstance(state, InLobby) and (guests := guest_names(state)):
        words = tr("The table will close, and {names} will be sent away.", n=len(guests))
        words = words.format(names=listed(guests))
        return words + " " + tr("The series ends with it.") if state.evening.series else words
    if away := missed_the_end(state):
        return tr(
            "The end of the game has not reached {names}. To show it to them later, open this game from "
            "the first screen.",
            n=len(away),
        ).format(names=listed(away))
    if not state.hosting and state.mine and isinstance(state, Playing) and not state.evening.stopped:
        return tr(
            "Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the "
            "first screen brings you back."
        )
    return ""
