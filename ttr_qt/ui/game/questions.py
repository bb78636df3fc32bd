"""The popup that each state of the interaction asks with, and what it lights on the table meanwhile."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF
from PySide6.QtGui import QPainter

from ttr_qt.engine import (
    Card,
    ClaimRoute,
    DrawTickets,
    Move,
    Route,
    Tunnel,
    View,
    route_refusal,
    station_cities,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.lending import lending_at, station_sites
from ttr_qt.engine.odds import percent, tunnel_chance, unseen_cards
from ttr_qt.engine.paying import Purchase, cost_to_plan, ways_through_tunnel, ways_to_build, ways_to_claim
from ttr_qt.engine.plan import Plan
from ttr_qt.table.room import Color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.game.interaction import (
    Cancel,
    HandOver,
    Happening,
    InTunnel,
    Offered,
    Play,
    Propose,
    Proposing,
    State,
    TakeOver,
)
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup, PlanCosts, SurchargePopup
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Station, tracks_to_choose_from
from ttr_qt.ui.game.ways import Ways
from ttr_qt.ui.kit import Label, Segments, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import around
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.search import Entry, SearchList
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import (
    also_called,
    cars_words,
    lending_words,
    other_names,
    points_words,
    station_title,
    tickets_words,
    track_words,
)

HAND_OVER_MS = 800
"""Nobody passes a computer faster. An earlier press is the last player's, and begins the wait again."""


class Questions:
    def __init__(self, table: TableView, planner: Planner, tell: Callable[[Happening], None]) -> None:
        self._table, self._planner, self._tell = table, planner, tell
        self._cancel = partial(tell, Cancel())
        self._ways: Ways | None = None

    def ask(self, state: State, view: View) -> Popup | None:
        match state:
            case HandOver(seat):
                return self._hand_over(seat)
            case Offered():
                return self._offer(view)
            case InTunnel(tunnel):
                return self._surcharge(view, tunnel)
            case Proposing(Claim(None)):
                return self._which_route(view)
            case Proposing(Claim(int(route), card)):
                return self._claim(view, route, card)
            case Proposing(Station(None)):
                return self._which_city(view)
            case Proposing(Station(int(city))):
                return self._station(view, city)
            case Proposing(MoreTickets()):
                return self._more_tickets(view)
        return None

    def click_card(self, card: Card) -> None:
        """One in the hand."""
        if self._ways is None:
            self._table.announce(tr("Click a route to claim it, or drag these cards onto it"))
        elif self._ways.pick(card):
            self._table.toast.withdraw("advice")
        else:
            self._table.announce(tr("You cannot pay for this with those cards"), topic="advice")

    def find_city(self) -> Popup:
        def found(city: int) -> None:
            popup.dismiss()
            board.highlight("found", cities=[city])
            board.reveal([city])

        board, cities = self._table.board, self._table.map.board.cities
        entries = [
            Entry(index, city_words(city.name), other_names=also_called(city))
            for index, city in enumerate(cities)
        ]
        popup = self._search(tr("Find a city"), entries, found, lambda city: board.set_cursor(city=city))
        return popup

    def _hand_over(self, seat: int) -> Popup:
        def take_over() -> None:
            if passing.hasExpired():
                self._tell(TakeOver())
            else:
                passing.setRemainingTime(HAND_OVER_MS)

        passing = QDeadlineTimer(HAND_OVER_MS)
        place, popup = self._table.scene.places[seat], Popup(self._table, "")
        popup.title.hide()
        popup.breadth = 412
        popup.setAccessibleName(tr("Pass the computer to {name}").format(name=place.name))
        for part in (
            _Badge(place.color),
            Label(tr("Pass the computer to"), pixels=16, tone="soft", centered=True),
            Label(place.name, "display", 36, tone="accent", centered=True, wrap=True),
            Label(tr("Everyone else, look away!") + "\n", pixels=14, centered=True),
        ):
            popup.body.addWidget(part)
        popup.answer_with(tr("I am here: show my cards"), take_over)
        popup.yes.setFont(theme.font("label", 18))
        popup.yes.setAccessibleDescription(popup.accessibleName())
        popup.setFocusProxy(popup.yes)
        # Space skips to the hand-over, and may still be held down when it comes.
        Keys(popup.yes, {Action.SKIP: lambda: None})
        return self._table.lay(popup, Where.VEILED)

    def _offer(self, view: View) -> Popup:
        return self._table.lay(OfferPopup(self._table, view, self._planner, self._play), Where.OVER_LOG)

    def _surcharge(self, view: View, tunnel: Tunnel) -> Popup:
        table, plan = self._table, self._planner.plan_for(view)
        name, plan_costs = (
            table.scene.places[view.turn].name,
            self._plan_costs(view, plan, ways_through_tunnel(view, plan)),
        )
        popup = SurchargePopup(table, view.board, tunnel, name, plan_costs, self._play)
        table.effects.lay_tunnel(popup, tunnel, view.turn)
        if plan_costs:
            self._pay_from_hand(popup, popup.ways)
        popup.read_question()
        return popup

    def _claim(self, view: View, route: int, card: Card | None) -> Popup:
        def chance(way: Purchase) -> int:
            unseen = unseen_cards(view, self._table.playback.target.history)
            return percent(tunnel_chance(view, unseen, way.payment))

        board, track, plan = view.board, view.board.routes[route], self._planner.plan_for(view)
        text = f"{cars_words(track.length)} · {points_words(board.points(route))}"
        if track.tunnel:
            text = tr("Tunnel · {worth}\nThree cards turn; each match costs one more").format(worth=text)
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

    def _station(self, view: View, city: int) -> Popup:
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

    def _more_tickets(self, view: View) -> Popup:
        terms = view.board.terms
        drawn = min(terms.draw_tickets, view.ticket_pile)
        text = tr(
            "You take {tickets} and must keep at least {least}. "
            "Any that you do not finish cost you their points."
        ).format(tickets=tickets_words(drawn), least=min(drawn, terms.draw_keep))
        popup = Popup(self._table, tr("Draw tickets?"), text)
        self._confirm_or_cancel(popup, tr("Draw tickets"), DrawTickets)
        return self._table.lay(popup)

    def _which_route(self, view: View) -> Popup:
        board = view.board
        entries = [
            Entry(
                each,
                worded(board.title(board.routes[each])),
                track_words(board, each),
                not route_refusal(view, each),
                other_names=other_names(board, board.routes[each]),
            )
            for each in members(view.open_routes)
        ]
        return self._search(
            tr("Claim a route"),
            entries,
            lambda route: self._tell(Propose(Claim(route))),
            lambda route: self._table.board.set_cursor(route=route),
        )

    def _which_city(self, view: View) -> Popup:
        def entry(city: int) -> Entry:
            name, others = city_words(view.board.cities[city].name), also_called(view.board.cities[city])
            if city not in sites:
                return Entry(city, name, other_names=others)
            ticket = worded(view.board.title(view.board.tickets[sites[city]]))
            return Entry(city, name, tr("for {ticket}").format(ticket=ticket), first=True, other_names=others)

        board, free = self._table.board, station_cities(view)
        sites = station_sites(view) if self._planner.on else {}
        popup = self._search(
            tr("Build a station"),
            list(map(entry, free)),
            lambda city: self._tell(Propose(Station(city))),
            lambda city: board.set_cursor(city=city),
        )
        board.mark_cities(sites or free)
        why = tr("It would help most in a ringed city.") if sites else ""
        self._table.announce(tr("Click the city where you want your station"), why, "advice")
        popup.closed.connect(lambda: board.mark_cities(()))
        popup.closed.connect(lambda: self._table.toast.withdraw("advice"))
        return popup

    def _search(
        self,
        title: str,
        entries: Sequence[Entry],
        pick: Callable[[int], None],
        point: Callable[[int | None], None],
    ) -> Popup:
        def close() -> None:
            self._cancel()
            popup.dismiss()

        popup, search = Popup(self._table, title, dark=True), SearchList(title, tr("Type a city"))
        search.list.setFont(theme.font("body", 11 if any(each.detail for each in entries) else 13))
        search.picked.connect(lambda index: pick(index))
        search.pointed_at.connect(point)
        popup.body.addWidget(search)
        popup.add_button(tr("Close"), close, "quiet", closes=False)
        popup.setFocusProxy(search)
        popup.closed.connect(lambda: point(None))
        Keys(popup, {Action.CANCEL: close}, lambda: [search], typing_into=search.field)
        self._table.lay(popup, Where.LEFT_COLUMN)
        search.show_entries(entries)
        return popup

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
        self._confirm_or_cancel(popup, action, lambda: popup.ways.chosen)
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

    def _confirm_or_cancel(self, popup: Popup, action: str, move: Callable[[], Move]) -> None:
        popup.add_button(tr("Cancel"), self._cancel, "quiet", closes=False)
        popup.answer_with(action, lambda: self._play(move()), self._cancel)

    def _plan_costs(self, view: View, plan: Plan | None, ways: Sequence[Purchase]) -> PlanCosts:
        if plan is None or self._planner.coached:
            return dict.fromkeys(ways, 0)
        return {way: cost_to_plan(view, plan, way) for way in ways}

    def _play(self, move: Move) -> None:
        self._tell(Play(move))


def _kind_words(track: Route) -> str:
    cars = cars_words(track.length)
    return tr("{cars}, tunnel").format(cars=cars) if track.tunnel else cars


class _Badge(Painted):
    def __init__(self, color: Color) -> None:
        super().__init__()
        self._color = color
        self.setFixedHeight(76)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_badge(painter, around(QPointF(rect.center()), 68, 68), self._color)
