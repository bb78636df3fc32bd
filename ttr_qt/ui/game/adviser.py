"""The Hint button: a good move, pointed out, and the reason for it."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer

from ttr_qt.bots import Hint
from ttr_qt.engine import BuildStation, ClaimRoute, KeepTickets, Move, View
from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import filled, move_words


def point_at(desk: TableView, key: str, move: Move | None) -> None:
    """Light up what has to be clicked to make this move."""
    board, routes, cities = desk.map.board, [], []
    match move:
        case ClaimRoute(route):
            routes, cities = [route], [board.routes[route].a, board.routes[route].b]
        case BuildStation(city):
            cities = [city]
        case KeepTickets(tickets):
            cities = [city for each in tickets for city in (board.tickets[each].a, board.tickets[each].b)]
    desk.board.highlight(key, routes=routes, cities=cities)
    desk.board.reveal(cities)
    desk.market.suggest(None if move is None else desk.market.pile_for(move))


class Adviser(QObject):
    def __init__(self, desk: TableView, session: Session) -> None:
        super().__init__(desk)
        self._desk = desk
        self._session = session
        self._asked_in: View | None = None
        self._answer: Future[Hint] | None = None
        self._said = ""
        # The answer comes on another thread, perhaps after this screen has gone, so it must not call us.
        self._looking = QTimer(self, interval=30)
        self._looking.timeout.connect(self._look)

    def advise(self, view: View) -> None:
        if view.seat is None or not view.my_move:
            self._desk.announce(tr("Hints are for your own turn"))
        elif self._answer is None:
            self._asked_in, self._answer = view, self._session.hint(view.seat)
            self._say(tr("Thinking…"), "")
            self._looking.start()

    def follow(self, view: View) -> None:
        asked = self._asked_in
        if asked is not None and asked != view and not (view.offer and view.offer == asked.offer):
            self.withdraw()

    def withdraw(self) -> bool:
        """False if no hint was showing."""
        if self._asked_in is None:
            return False
        self._looking.stop()
        self._asked_in = self._answer = None
        point_at(self._desk, "hint", None)
        if self._desk.toast.title == self._said:
            self._desk.toast.dismiss()
        return True

    def _look(self) -> None:
        answer, view = self._answer, self._asked_in
        if answer is None or view is None or not answer.done():
            return
        self._looking.stop()
        self._answer = None
        trouble = Failure(tr("The table has closed")) if answer.cancelled() else answer.exception()
        if trouble is not None:
            self._say(tr("No hint this time"), worded(trouble))
            return
        hint = answer.result()
        reason = filled(hint.why.value, {"link": hint.link})
        self._say(tr("Hint: {move}").format(move=move_words(view, hint.move)), reason)
        point_at(self._desk, "hint", hint.move)

    def _say(self, title: str, text: str) -> None:
        self._said = title
        self._desk.announce(title, text, "plain", stay=True)
