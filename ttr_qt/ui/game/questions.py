"""The popup that each state of the interaction asks with."""

from collections.abc import Callable

from ttr_qt.engine import (
    DrawTickets,
    View,
)
from ttr_qt.ui.game.hand_over import hand_over_popup
from ttr_qt.ui.game.interaction import (
    HandOver,
    Happening,
    InTunnel,
    Offered,
    Play,
    Proposing,
    State,
)
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Station
from ttr_qt.ui.game.purchases import Purchases, confirm_or_cancel
from ttr_qt.ui.game.searches import Searches
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import (
    tickets_words,
)


class Questions:
    def __init__(self, table: TableView, planner: Planner, tell: Callable[[Happening], None]) -> None:
        self._table, self._planner, self._tell = table, planner, tell
        self.purchases, self.searches = Purchases(table, planner, tell), Searches(table, planner, tell)

    def ask(self, state: State, view: View) -> Popup | None:
        match state:
            case HandOver(seat):
                return hand_over_popup(self._table, seat, self._tell)
            case Offered():
                return self._offer(view)
            case InTunnel(tunnel):
                return self.purchases.surcharge(view, tunnel)
            case Proposing(Claim(None)):
                return self.searches.which_route(view)
            case Proposing(Claim(int(route), card)):
                return self.purchases.claim(view, route, card)
            case Proposing(Station(None)):
                return self.searches.which_city(view)
            case Proposing(Station(int(city))):
                return self.purchases.station(view, city)
            case Proposing(MoreTickets()):
                return self._more_tickets(view)
        return None

    def _offer(self, view: View) -> Popup:
        popup = OfferPopup(self._table, view, self._planner, lambda keep: self._tell(Play(keep)))
        return self._table.lay(popup, Where.OVER_LOG)

    def _more_tickets(self, view: View) -> Popup:
        terms = view.board.terms
        drawn = min(terms.draw_tickets, view.ticket_pile)
        if drawn > terms.draw_keep:
            text = tr(
                "You take {tickets} and must keep at least {least}. "
                "Any that you do not finish cost you their points."
            ).format(tickets=tickets_words(drawn), least=terms.draw_keep)
        else:
            text = tr(
                "You take %n [ticket|tickets] and must keep [it|them all]. "
                "An unfinished ticket costs you its points.",
                n=drawn,
            )
        popup = Popup(self._table, tr("Draw tickets?"), text)
        confirm_or_cancel(popup, tr("Draw tickets"), DrawTickets, self._tell)
        return self._table.lay(popup)
