"""A game that has gone on at two tables: the host's choice, and what all are told meanwhile."""

from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import OtherCourse, Playing, TableState
from ttr_qt.ui.at_table.headlines import Headline
from ttr_qt.ui.kit import Label, Sheet, column, row
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.visit import Visit


def must_choose(state: TableState) -> bool:
    """A table that has nothing which this one lacks is only mentioned: its own host is asked."""
    rival = state.rival if isinstance(state, Playing) else None
    if rival is None or not rival.joinable or rival.declined:
        return False
    return rival.moves > rival.shared or not rival.running


def other_table_news(parent: QWidget, visit: Visit, state: TableState) -> Headline | None:
    if not isinstance(state, Playing) or not state.online or state.evening.handing_to is not None:
        return None
    if rival := state.rival:
        if not rival.joinable:
            return tr("A copy of this save is being played at another computer. Close one of the two."), []
        words = tr("This game is also being played at another table, with {names}.")
        again = tr("Choose one…"), lambda: WhichGame(parent, visit).open()
        return None if must_choose(state) else (words.format(names=_players(rival)), [again])
    if state.hosting or (other := state.evening.other_host) is None:
        return None
    words = tr("{name} is hosting this game too, at another table. The hosts can put the two together.")
    return words.format(name=other or tr("Another computer")), []


def _players(rival: OtherCourse) -> str:
    return listed((*rival.hosts, *rival.guests) or [tr("another host")])


class WhichGame(Sheet):
    def __init__(self, parent: QWidget, visit: Visit) -> None:
        super().__init__(parent, "", width=680, insistent=True)
        self._visit = visit
        self._ours, self._theirs = Label(wrap=True, centered=True), Label(wrap=True, centered=True)
        sides = row(spacing=20)
        for title, label in ((tr("Ours"), self._ours), (tr("Theirs"), self._theirs)):
            title_label = Label(title, "heading", 18, tone="accent", centered=True)
            sides.addLayout(column(title_label, label, None, spacing=2), 1)
        self.body.addLayout(sides)
        self._choices = (
            self.add_button(tr("Keep ours"), lambda: self._choose(theirs=False), closes=False),
            self.add_button(tr("Go on with theirs"), lambda: self._choose(theirs=True), closes=False),
        )
        visit.changed.connect(self._show_state)
        self._show_state(visit.state)

    def open(self, focus: QWidget | None = None) -> Sheet:
        # It comes unasked, and a key that was meant for the game must not answer it.
        return super().open(self)

    def _choose(self, *, theirs: bool) -> None:
        """It stays until the table has the answer, or the next move would bring the question back."""
        self._visit.as_host(lambda host: host.choose_course(theirs=theirs), self.dismiss)

    def _show_state(self, state: TableState) -> None:
        if not isinstance(state, Playing) or not (rival := state.rival):
            self.dismiss()
            return
        same = tr("Both games are the same up to move {number}. Which shall go on?")
        calling = rival.running and state.evening.choosing
        words = tr("Calling the other table…") if calling else same.format(number=rival.shared)
        self.say(tr("This game went on at two tables"), words)
        for button in self._choices:
            button.setEnabled(not calling)
        moves = state.any_perspective.view.moves
        here = [place.name for place in state.room.places if place.connected and not place.bot]
        at_move = tr("{names}, at move {number}")
        ours = [at_move.format(names=listed(here or [tr("This computer")]), number=moves)]
        if rival.running:
            ours.append(tr("If you keep it, the other table’s host can bring everyone here."))
        else:
            ours.append(
                tr("If you keep it, %n [move|moves] of theirs [is|are] lost.", n=rival.moves - rival.shared)
            )
        reached = tr("{names}, played to the end") if rival.finished else at_move
        theirs = [reached.format(names=_players(rival), number=rival.moves)]
        if rival.covers_ours or moves <= rival.shared:
            theirs.append(tr("If you go on with it, no move is lost."))
        else:
            theirs.append(
                tr("If you go on with it, %n [move|moves] of ours [is|are] lost.", n=moves - rival.shared)
            )
        if rival.running:
            theirs[-1] += " " + tr("Everyone here moves to that table.")
        self._ours.setText("\n\n".join(ours))
        self._theirs.setText("\n\n".join(theirs))
