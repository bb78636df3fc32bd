"""The Hint button: a good move, pointed out, and the reason for it."""

from concurrent.futures import Future

from ttr_qt.bots import Hint
from ttr_qt.engine import View
from ttr_qt.play.session import Session
from ttr_qt.ui.game.arrow import point_at
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.tabletop import Tabletop
from ttr_qt.ui.words import move_words


class Adviser:
    def __init__(self, table: Tabletop, planner: Planner, session: Session) -> None:
        self._table, self._planner, self.session = table, planner, session
        self._asked: tuple[View, Future[Hint]] | None = None

    def advise(self, view: View) -> None:
        if view.seat is None or not view.my_move:
            self._table.announce(tr("Hints are for your own turn"))
        elif self._asked is None or self._asked[1].done():
            self._asked = asked = view, self.session.hint(view.seat)
            self._say(tr("Thinking…"), "")
            when_answered(
                asked[1],
                self._table,
                lambda hint: self._give(view, hint) if asked is self._asked else None,
                lambda why: self._say(tr("No hint this time"), worded(why)) if asked is self._asked else None,
            )

    def follow(self, view: View, *, barred: bool) -> None:
        if self._asked is not None:
            asked = self._asked[0]
            if barred or (asked != view and not (view.offer and view.offer == asked.offer)):
                self.withdraw()

    def withdraw(self) -> bool:
        """False if no hint was showing."""
        asked, self._asked = self._asked, None
        if asked is not None:
            point_at(self._table, "hint", None)
            self._table.toast.withdraw("hint")
        return asked is not None

    def _give(self, view: View, hint: Hint) -> None:
        reason = worded(hint)
        self._say(tr("Hint: {move}").format(move=move_words(view, hint.move)), reason)
        point_at(self._table, "hint", hint.move)

    def _say(self, title: str, text: str) -> None:
        self._table.announce(title, text, "hint", stay=True)
