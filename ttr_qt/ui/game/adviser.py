"""The Hint button: a good move, pointed out, the reason for it, and a way to take it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from ttr_qt.bots import Hint
from ttr_qt.engine import DrawFaceUp, KeepTickets, Move, View
from ttr_qt.engine.plan import Jottings
from ttr_qt.play.session import Session
from ttr_qt.ui.game.arrow import point_at
from ttr_qt.ui.game.interaction import Happening, Interaction, Play, Proposing, Sent
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.kit import read_out
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.buttons import ENTER
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import move_words


class HintPopup(Popup):
    """Enter takes it only while it has the keyboard, and only then does its button name that key."""

    def __init__(self, table: TableView, view: View, hint: Hint, take: Callable[[], None]) -> None:
        title = tr("Hint: {move}").format(move=move_words(view, hint.move))
        super().__init__(table, title, worded(hint), text_size=12, title_size=14)
        self._deed = tr("Tick") if _needs_ticking(table, hint.move) else tr("Do it")
        self.yes = self.add_button(self._deed, take, "primary", closes=False)
        self.yes.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # With `Keys` it would take Enter from an older popup that the player has gone back to.
        if event.key() not in ENTER:
            event.ignore()
        elif not event.isAutoRepeat():
            self.yes.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.yes.setText(Action.CONFIRM.tip(self._deed))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.yes.setText(self._deed)


def _needs_ticking(table: TableView, move: Move) -> OfferPopup | None:
    """The offer, unless just the tickets of this move are ticked in it."""
    offer = table.popup(OfferPopup)
    wanted = set(move.tickets) if isinstance(move, KeepTickets) else None
    return offer if offer and wanted != set(offer.choice.tickets) else None


class _Asked(NamedTuple):
    view: View
    jottings: Jottings
    answer: Future[Hint]


class Adviser:
    def __init__(
        self,
        table: TableView,
        interaction: Interaction,
        planner: Planner,
        session: Session,
        tell: Callable[[Happening], None],
    ) -> None:
        self._table, self._interaction, self._planner, self._tell = table, interaction, planner, tell
        self.session = session
        self._asked: _Asked | None = None

    def advise(self, view: View) -> None:
        if view.seat is None or not view.my_move:
            self._table.announce(tr("Hints are for your own turn"))
        elif self._asked is None or self._asked.answer.done():
            self.withdraw()
            # A hint is about the table as it is, so that is the table to show.
            self._table.playback.catch_up()
            jottings = self._planner.jottings_for(view)
            self._asked = asked = _Asked(view, jottings, self.session.hint(view.seat, jottings))
            self._say(tr("Thinking…", meaning="while a hint is found"), "")
            when_answered(
                asked.answer,
                self._table,
                lambda hint: self._give(view, hint) if asked is self._asked else None,
                lambda why: self._say(tr("No hint this time"), worded(why)) if asked is self._asked else None,
            )

    def follow(self, view: View, *, barred: bool) -> None:
        if barred or self._is_stale(view):
            self.withdraw()

    def withdraw(self) -> bool:
        """False if no hint was showing."""
        asked, self._asked = self._asked, None
        if asked is not None:
            point_at(self._table, "hint", None)
            self._table.toast.withdraw("hint")
            if popup := self._table.popup(HintPopup):
                popup.dismiss()
        return asked is not None

    def _is_stale(self, view: View) -> bool:
        if (asked := self._asked) is None:
            return False
        if asked.view != view and not (view.offer and view.offer == asked.view.offer):
            return True
        jottings = self._planner.jottings_for(view)
        return (jottings.added, jottings.struck) != (asked.jottings.added, asked.jottings.struck)

    def _give(self, view: View, hint: Hint) -> None:
        table = self._table
        table.toast.withdraw("hint")
        busy = self._is_busy_elsewhere()
        popup = table.lay(
            HintPopup(table, view, hint, lambda: self._take(view, hint.move)), Where.BELOW_PLAYERS
        )
        point_at(table, "hint", hint.move)
        if not busy:
            table.offer_focus(popup)
        read_out(popup)

    def _is_busy_elsewhere(self) -> bool:
        """With a popup that the hint is no answer to. That one keeps the keyboard."""
        focus = self._table.window().focusWidget()
        others = (each for each in self._table.popups if not isinstance(each, OfferPopup | TunnelPopup))
        proposing = isinstance(self._interaction.state, Proposing)
        return proposing or (focus is not None and any(each.isAncestorOf(focus) for each in others))

    def _take(self, view: View, move: Move) -> None:
        # The screen may trail the game, and so not yet have withdrawn the hint.
        stale = isinstance(self._interaction.state, Sent) or self._is_stale(self._interaction.view)
        self.withdraw()
        if stale:
            return
        if isinstance(move, KeepTickets) and (offer := _needs_ticking(self._table, move)):
            offer.choose(move)
            offer.setFocus()
        else:
            self._tell(Play(move, view.display[move.slot] if isinstance(move, DrawFaceUp) else None))

    def _say(self, title: str, text: str) -> None:
        self._table.announce(title, text, "hint", stay=True)
