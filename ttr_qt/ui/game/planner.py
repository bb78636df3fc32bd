"""The plan of whoever sits at the screen: keeping it, changing it, and showing it on the table."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ttr_qt.engine import Phase, View
from ttr_qt.engine import events as ev
from ttr_qt.engine.needs import helpful_cards, needs_of, worth_claiming
from ttr_qt.engine.plan import Jottings, Plan, Setback, make_plan, setback, still_open, toggled
from ttr_qt.play.session import Session
from ttr_qt.ui.game.flags import flags_in
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.game.plan_words import setback_words
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.table.plan_line import PlanSummary, summary_of
from ttr_qt.ui.table.view import TableView

_PLANS_KEPT = 16


class Planner(QObject):
    changed = Signal()
    """By the player's hand, or by a tick on an offered ticket."""

    def __init__(
        self, table: TableView, interaction: Interaction, session: Session, preferences: Preferences
    ) -> None:
        super().__init__(table)
        self._table, self._interaction, self.session = table, interaction, session
        self._preferences = preferences
        self.coached = False
        """A coach gives one thing to do, so the plan is shown without a word or a glow."""
        self._jottings = session.jottings(interaction.game.game_id)
        self._plans: dict[object, Plan] = {}
        self._ticked: tuple[int, ...] = ()
        self._setbacks: dict[int | None, Setback] = {}
        """Each seat's, since its last move."""
        self._told: tuple[Setback | None, bool] = None, False

    @property
    def on(self) -> bool:
        return self._interaction.game.room.options.aids and self._preferences.settings.aids

    def jottings_for(self, view: View) -> Jottings:
        kept = self._jottings.get(view.seat) if self.on and view.seat is not None else None
        return kept.on(view.board) if kept else Jottings()

    def plan_for(self, view: View, offered: Iterable[int] | None = None) -> Plan | None:
        """With these offered tickets, or else those ticked. None for a spectator, and with the aids off."""
        if not self.on or view.seat is None or not self._interaction.shows_plan(view):
            return None
        jottings = self.jottings_for(view)
        offered = [each for each in (self._ticked if offered is None else offered) if each in view.offer]
        built = tuple((player.routes, player.stations) for player in view.players)
        basis = view.seat, built, frozenset((*view.tickets, *offered)), jottings.added, jottings.struck
        if basis not in self._plans:
            self._plans = dict(list(self._plans.items())[-_PLANS_KEPT:])
            self._plans[basis] = make_plan(view, jottings, offered)
        return self._plans[basis]

    def flags_for(self, view: View) -> dict[int, int]:
        return flags_in(view, self._table.playback.target.history)

    def suppose(self, tickets: Iterable[int]) -> None:
        """Plans for these offered tickets too."""
        self._ticked = tuple(tickets)
        self.changed.emit()

    def toggle(self, route: int) -> None:
        """Strikes out a route of the plan or adds another. A second time undoes it."""
        view = self._table.playback.shown
        if (plan := self.plan_for(view)) and still_open(view, [route]):
            self._change(view, toggled(self.jottings_for(view), plan, route))

    def start_afresh(self) -> None:
        self._change(self._table.playback.shown, Jottings())

    def put_setbacks_away(self) -> bool:
        """The player has seen them. False if there were none."""
        self._table.toast.withdraw("plan")
        return self._setbacks.pop(self._interaction.seat, None) is not None

    def brief_tickets(self, view: View) -> None:
        """Before they are drawn."""
        self._table.tickets.go_by(self.plan_for(view), self.flags_for(view), aided=self.on)

    def draw(self, view: View, *, acting: bool) -> None:
        table, plan = self._table, None if view.phase is Phase.OVER else self.plan_for(view)
        board, done = table.board, {each.ticket for each in table.tickets.standings if each.done}
        board.plant_flags(
            {ticket: flag for ticket, flag in table.tickets.flags.items() if ticket not in done}
        )
        summary = PlanSummary() if self.on and self._interaction.game.mine and not self.coached else None
        needed, glowing = set(), []
        if plan is None:
            board.show_plan((), ())
        else:
            needs, struck = needs_of(view, plan.routes), still_open(view, self.jottings_for(view).struck)
            board.show_plan([*needs.tracks, *(loan.route for loan in plan.loans)], struck)
            if not view.offer:
                self._remember(view, plan)
            if not (view.offer or self.coached):
                needed = helpful_cards(view, plan)
                glowing = worth_claiming(view, plan) if acting else []
                summary = summary_of(view, plan, needs, glowing=bool(glowing))
        board.glow(glowing)
        # Cards in the air have left the hand, and their route is not yet built.
        in_the_air = table.playback.target.history[table.playback.heard : table.playback.told]
        if plan is None or not any(isinstance(each, ev.RouteClaimed) for each in in_the_air):
            table.market.mark_needed(needed)
            table.hand.show_plan(summary)
        self._tell_of_setback(view, self._setbacks.get(view.seat) if plan else None, acting=acting)

    def _remember(self, view: View, plan: Plan) -> None:
        last = self.jottings_for(view)
        if not view.rival_routes.issuperset(self._setbacks.get(view.seat, Setback()).routes):
            del self._setbacks[view.seat]  # The claim has been taken back.
        if plan.routes != last.routes:
            if not self.coached and (news := setback(view, last.routes, plan)):
                self._setbacks[view.seat] = self._setbacks.get(view.seat, Setback()).and_then(news)
            self._keep(view, replace(last, routes=plan.routes))

    def _tell_of_setback(self, view: View, news: Setback | None, *, acting: bool) -> None:
        """When it happens, and again at the player's turn, since other news will have come between."""
        if self._told == (news, acting):
            return
        self._told = news, acting
        if news is None:
            self._table.toast.withdraw("plan")
            return
        # It stays for a whole turn, so it lies out of the way and not beside the route.
        names = [place.name for place in self._table.scene.places]
        self._table.announce(*setback_words(view, news, names), "plan", stay=True)

    def _change(self, view: View, jottings: Jottings) -> None:
        self.put_setbacks_away()
        self._keep(view, jottings)
        self.changed.emit()

    def _keep(self, view: View, jottings: Jottings) -> None:
        if view.seat is not None:
            self._jottings[view.seat] = jottings
            self.session.jot(self._interaction.game.game_id, view.seat, jottings)
