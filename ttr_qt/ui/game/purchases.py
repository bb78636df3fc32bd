"""Offering a route, a station or a tunnel's extra cards, and lighting what each would take and give."""

from collections.abc import Callable, Sequence
from functools import partial

from ttr_qt.engine import (
    Card,
    ClaimRoute,
    Move,
    Route,
    Tunnel,
    View,
)
from ttr_qt.engine.lending import lending_at
from ttr_qt.engine.odds import percent, tunnel_chance, unseen_cards
from ttr_qt.engine.paying import Purchase, cards_missed, ways_through_tunnel, ways_to_build, ways_to_claim
from ttr_qt.engine.plan import Plan
from ttr_qt.ui.game.interaction import (
    Cancel,
    Happening,
    Play,
    Propose,
)
from ttr_qt.ui.game.payment import PaymentPopup, PlanCosts, SurchargePopup
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.proposals import Claim, tracks_to_choose_from
from ttr_qt.ui.game.ways import Ways
from ttr_qt.ui.kit import Segments
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import (
    cars_words,
    lending_words,
    points_words,
    station_title,
)


class Purchases:
    def __init__(self, table: TableView, planner: Planner, tell: Callable[[Happening], None]) -> None:
        self._table, self._planner, self._tell = table, planner, tell
        self._ways: Ways | None = None

    def click_card(self, card: Card) -> None:
        """One in the hand."""
        if self._ways is None:
            self._table.announce(tr("Click a route to claim it, or drag these cards onto it"))
        elif self._ways.pick(card):
            self._table.toast.withdraw("advice")
        else:
            self._table.announce(tr("You cannot pay for this with those cards"), topic="advice")

    def surcharge(self, view: View, tunnel: Tunnel) -> Popup:
        table, plan = self._table, self._planner.plan_for(view)
        name = table.scene.places[view.turn].name
        plan_costs = self._plan_costs(view, plan, ways_through_tunnel(view, plan))
        popup = SurchargePopup(
            table, view.board, tunnel, name, plan_costs, lambda move: self._tell(Play(move))
        )
        table.effects.lay_tunnel(popup, tunnel, view.turn)
        if plan_costs:
            self._pay_from_hand(popup, popup.ways)
        popup.read_question()
        return popup

    def claim(self, view: View, route: int, card: Card | None) -> Popup:
        def chance(way: Purchase) -> int:
            unseen = unseen_cards(view, self._table.playback.target.history)
            return percent(tunnel_chance(view, unseen, way.payment))

        board, track, plan = view.board, view.board.routes[route], self._planner.plan_for(view)
        text = f"{cars_words(track.length)} · {points_words(board.points(route))}"
        if track.tunnel:
            text = tr(
                "Tunnel · {worth}\nThree cards turn: +1 for each locomotive or card of the colour paid"
            ).format(worth=text)
        elif track.locomotives:
            text = tr("Ferry · {worth}").format(worth=text)
        plan_costs = self._plan_costs(view, plan, ways_to_claim(view, plan, route, card))
        popup = PaymentPopup(
            self._table, worded(board.title(track)), text, plan_costs, chance if track.tunnel else None
        )
        if len(tracks := tracks_to_choose_from(view, route)) > 1:
            kinds = Segments(tr("Track"), [_kind_words(board.routes[each]) for each in tracks], pixels=12)
            kinds.select(tracks.index(route))
            kinds.chosen.connect(lambda index: self._tell(Propose(Claim(tracks[index]))))
            popup.body.insertWidget(0, kinds)
        ends = track.a, track.b
        return self._pay(popup, tr("Try the tunnel") if track.tunnel else tr("Claim it"), ends, ends)

    def station(self, view: View, city: int) -> Popup:
        board, plan = view.board, self._planner.plan_for(view)
        lending = lending_at(view, city, self._planner.jottings_for(view) if plan else None)
        worth = tr("Unbuilt, it is worth {points}.").format(points=points_words(board.terms.station_points))
        unplanned = plan is None and lending is None
        lends = tr("It lends you one rival’s route from here. That finishes no ticket yet.")
        text = f"{lends if unplanned else lending_words(view, city, lending)}\n{worth}"
        plan_costs = self._plan_costs(view, plan, ways_to_build(view, plan, city))
        popup = PaymentPopup(self._table, station_title(view, city), text, plan_costs)
        if lending is None:
            popup.text.set_tone("alert")
            return self._pay(popup, tr("Build anyway"), (city,), (city,))
        lent = board.routes[lending.route]
        return self._pay(popup, tr("Build it"), (city,), (lent.a, lent.b), [lending.route])

    def _pay(
        self,
        popup: PaymentPopup,
        action: str,
        cities: tuple[int, ...],
        clear_of: tuple[int, ...],
        lent: Sequence[int] = (),
    ) -> Popup:
        def light() -> None:
            way = popup.ways.chosen
            routes = [way.route] if isinstance(way, ClaimRoute) else lent
            table.board.highlight("proposal", routes=routes, cities=cities)

        def put_out() -> None:
            table.board.clear_highlight("proposal")
            table.pointing.tips = True

        table = self._table
        confirm_or_cancel(popup, action, lambda: popup.ways.chosen, self._tell)
        self._pay_from_hand(popup, popup.ways)
        popup.ways.changed.connect(light)
        popup.closed.connect(put_out)
        table.pointing.tips = False
        table.toast.withdraw()
        light()
        return table.lay(popup, clear_of)

    def _pay_from_hand(self, popup: Popup, ways: Ways) -> None:
        """While the popup is open the hand lifts the cards chosen, and a click there chooses others."""

        def lift() -> None:
            self._table.hand.propose(ways.chosen.payment)

        def put_back() -> None:
            self._ways = None
            self._table.hand.propose(None)

        self._ways = ways
        ways.changed.connect(lift)
        popup.closed.connect(put_back)
        lift()

    def _plan_costs(self, view: View, plan: Plan | None, ways: Sequence[Purchase]) -> PlanCosts:
        if plan is None or self._planner.coached:
            return dict.fromkeys(ways, 0)
        return {way: cards_missed(view, plan, way) for way in ways}


def confirm_or_cancel(
    popup: Popup, action: str, move: Callable[[], Move], tell: Callable[[Happening], None]
) -> None:
    cancel = partial(tell, Cancel())
    popup.add_button(tr("Cancel"), cancel, "quiet", closes=False)
    popup.answer_with(action, lambda: tell(Play(move())), cancel)


def _kind_words(track: Route) -> str:
    cars = cars_words(track.length)
    return tr("{cars}, tunnel").format(cars=cars) if track.tunnel else cars
