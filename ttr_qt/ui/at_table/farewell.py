"""What leaving a table means for the game and for the others."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from ttr_qt.table.state import AtTable, InLobby, Playing, TableState
from ttr_qt.ui.at_table.headlines import guest_names, missed_the_end
from ttr_qt.ui.kit import Divider, Label, Sheet, row
from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.language import listed, tr


class Farewell(NamedTuple):
    title: str
    words: str
    action: str


def stops_for_today(state: TableState) -> bool:
    return isinstance(state, Playing) and state.hosting and bool(guest_names(state))


def heirs(state: TableState) -> dict[int, str]:
    """Those to whom this computer could hand its table now."""
    if not isinstance(state, Playing) or not state.invitation or state.save_trouble is not None:
        return {}
    seats = state.invitation.heirs if state.evening.handing_to is None else ()
    return {seat: state.room.places[seat].name for seat in seats}


def ask_to_hand_table(
    parent: QWidget,
    state: AtTable,
    *,
    stopping: bool,
    stop: Callable[[], object],
    hand: Callable[[int, bool], object],
) -> Sheet:
    """`hand` is told the new host's seat, and whether a bot is to play for those who go."""

    def name_heir() -> None:
        go.setText(tr("Hand the table to {name}").format(name=heir.currentText()))

    sheet = Sheet(parent, tr("Stop for today?") if stopping else tr("Do you have to go?"), width=640)
    heir = Choice(tr("New host"), ((name, seat) for seat, name in heirs(state).items()))
    heir.setMinimumWidth(200)
    minded = QCheckBox(tr("A bot minds my seat") if len(state.mine) == 1 else tr("Bots mind our seats"))
    minded.setChecked(True)
    choices = row(None, caption := Label(tr("New host"), "label"), heir, 12, minded, None)
    words = tr(
        "The others can play on if you hand the table over. The new host’s computer will hold everyone’s "
        "cards, and Continue on the first screen brings you back."
    )
    otherwise = tr("If you stop for today, play stops for {names} too. Every move is saved for next time.")
    sheet.body.addWidget(Label(words, pixels=16, wrap=True, centered=True))
    sheet.body.addLayout(choices)
    sheet.body.addWidget(Divider())
    sheet.body.addWidget(
        Label(otherwise.format(names=listed(guest_names(state))), pixels=16, wrap=True, centered=True)
    )
    sheet.setAccessibleDescription(words)
    for part in (caption, heir):
        part.setHidden(heir.count() == 1)
    minded.setHidden(not state.mine)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Stop for today"), stop, "primary" if stopping else "normal")
    go = sheet.add_button(
        "", lambda: hand(heir.currentData(), minded.isChecked()), "normal" if stopping else "primary"
    )
    heir.when_chosen(lambda _: name_heir())
    name_heir()
    return sheet.open()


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
