"""Calling a player who is looking elsewhere: the window's title, the task bar and a nudge's chime."""

from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.engine import Phase
from ttr_qt.table.evening import Nudge
from ttr_qt.table.state import Playing, TableState
from ttr_qt.ui.game.table_talk import nudge_for_us
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.sound import Sounds


class Summons:
    def __init__(self, screen: QWidget, sounds: Sounds) -> None:
        self._screen = screen
        self._sounds = sounds
        self._awaited: int | None = None
        self._nudge: Nudge | None = None
        self._usual_title: str | None = None
        """Kept while the window has another."""

    def follow(self, state: TableState) -> None:
        window = self._screen.window()
        if not self._screen.isVisible():
            return
        awaited = self._whose_move(state)
        nudge = nudge_for_us(state) if isinstance(state, Playing) else None
        if nudge is not None and nudge != self._nudge:
            self._nudge = nudge
            self._sounds.play("turn")
            QApplication.alert(window)
        elif awaited is not None and self._awaited is None and not window.isActiveWindow():
            QApplication.alert(window)
        self._awaited = awaited
        if awaited is None or not isinstance(state, Playing):
            self.end()
            return
        if self._usual_title is None:
            self._usual_title = window.windowTitle()
        whose = tr("{name}’s turn") if len(state.mine) > 1 else tr("Your turn")
        # Qt takes a lone [*] for the place of its unsaved mark.
        name = state.room.places[awaited].name.replace("[*]", "[*][*]")
        window.setWindowTitle(f"{whose.format(name=name)} · {self._usual_title}")

    def end(self) -> None:
        if self._usual_title is not None:
            self._screen.window().setWindowTitle(self._usual_title)
        self._usual_title = None

    def _whose_move(self, state: TableState) -> int | None:
        if not isinstance(state, Playing) or state.halted:
            return None
        if state.to_move:
            return state.to_move[0]
        # A turn goes on while its cards are drawn.
        view = state.any_perspective.view
        drawing = view.phase is Phase.CHANCE and view.turn == self._awaited and not state.room.held_up_by
        return self._awaited if drawing else None
