"""The reason that matters for a move, with figures that the player can check on the table."""

from collections.abc import Sequence

from msgspec.structs import replace

from ttr_qt.bots import plans
from ttr_qt.bots.chart import chart_of, trail_length
from ttr_qt.bots.hints import Explanation, Why
from ttr_qt.bots.prospects import unseen_tickets
from ttr_qt.bots.rivals import Outlook
from ttr_qt.engine import (
    CARDS,
    LOCOMOTIVE,
    BuildStation,
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Event,
    KeepTickets,
    Move,
    PayTunnel,
    Phase,
    View,
    affordable_routes,
    legal_moves,
)
from ttr_qt.engine.journeys import finished_tickets, points_of, supposing
from ttr_qt.engine.lending import lending_at
from ttr_qt.engine.needs import helpful_cards, needs_of
from ttr_qt.engine.odds import percent, tunnel_chance, unseen_cards
from ttr_qt.engine.paying import cards_missed
from ttr_qt.engine.plan import Jottings, Plan, make_plan
from ttr_qt.engine.rules import LAST_ROUND_CARS
from ttr_qt.phrases import Phrase

CONTESTED = 0.5
"""The chance that a rival takes a route, from which it is in danger."""


class Reasons:
    """`plan` is the player's. `aim` is the bot's, which holds it if the bot is `following`."""

    def __init__(
        self,
        view: View,
        history: Sequence[Event],
        jottings: Jottings,
        plan: Plan,
        aim: plans.GamePlan | None,
        *,
        following: bool,
    ) -> None:
        self._view, self._board, self._history = view, view.board, history
        self._jottings, self._plan, self._aim = replace(jottings, routes=plan.routes), plan, aim
        self._following, self._last = following, view.final_turns is not None
        self._needs = needs_of(view, plan.routes if following else ())
        self._unseen = unseen_cards(view, history)
        self._outlook = Outlook(chart_of(view.board), view, history, watchful=True)

    def of(self, move: Move) -> Explanation:
        match move:
            case KeepTickets(tickets):
                return self._keeping(tickets)
            case ClaimRoute(route):
                return self._claiming(route)
            case BuildStation(city):
                return self._building(city)
            case PayTunnel() | DeclineTunnel():
                return self._answering(pays=isinstance(move, PayTunnel))
            case _ if len(legal_moves(self._view)) == 1:
                pass
            case DrawTickets():
                return self._drawing_tickets()
            case _ if self._last:
                return Why.DRAW_LAST.given()
            case DrawFaceUp(slot) if (card := self._view.display[slot]) is not None:
                return self._taking(card)
            case DrawBlind():
                return self._drawing_blind()
        return Why.NO_CHOICE.given()

    def remarks(self, move: Move) -> list[Phrase]:
        """What else the player should know, or may be wondering."""
        if isinstance(move, DrawBlind | DrawFaceUp) and not self._last:
            return self._passed_over(move)
        if isinstance(move, KeepTickets | DrawTickets) and (bonus := self._board.terms.globetrotter_points):
            return [Phrase("Whoever completes the most tickets gets %n more [point|points]", n=bonus)]
        if not isinstance(move, ClaimRoute):
            return []
        view, track, said = self._view, self._board.routes[move.route], []
        if self._following and (lost := cards_missed(view, self._plan, move)):
            said.append(Phrase("This uses %n [card|cards] that the rest of your plan needs", n=lost))
        if track.tunnel:
            chance = percent(tunnel_chance(view, self._unseen, move.payment))
            said.append(Phrase("Your chance of getting through is {percent}%", percent=chance))
        if not self._last and view.me.cars - track.length <= LAST_ROUND_CARS:
            said.append(Phrase("This move starts the last round"))
        return said

    def _passed_over(self, draw: Move) -> list[Phrase]:
        view, said = self._view, []
        first = view.phase is Phase.TURN
        if isinstance(draw, DrawBlind) and LOCOMOTIVE in view.display:
            alone = Phrase("The face-up locomotive would be your only card this turn")
            said.append(alone if first else Phrase("The face-up locomotive cannot be your second card"))
        ready = [route for route in affordable_routes(view) if self._plan.includes(route)]
        if first and self._following and ready:
            route = max(ready, key=self._outlook.wanted.__getitem__)
            if self._outlook.wanted[route] < CONTESTED:
                said.append(
                    Phrase(
                        "You could claim {route} now, but it is probably safe for a while",
                        route=self._title(route),
                    )
                )
            else:
                later = Phrase("{route} may be taken, but to claim it now would cost you more than that risk")
                said.append(later.given(route=self._title(route)))
        return said

    def _keeping(self, kept: tuple[int, ...]) -> Explanation:
        view, points = self._view, points_of(self._board, kept)
        plan = make_plan(view, self._jottings, kept)
        if plan.cars <= view.me.cars and set(plan.left_out) <= set(self._plan.left_out):
            if plan.cars <= self._plan.cars:
                return Why.KEEP_FREE.given(n=points)
            if not self._last and self._aim and set(kept) <= set(self._aim.joined):
                return Why.KEEP_FITTING.given(n=points, need=plan.cars, cars=view.me.cars)
        elif self._aim and self._aim.sites and set(kept) <= set(self._aim.joined):
            return Why.KEEP_WITH_STATION.given(n=points)
        return Why.KEEP_LEAST_LOSS.given() if self._last else Why.KEEP_LEAST_RISK.given(n=points)

    def _claiming(self, route: int) -> Explanation:
        view, points = self._view, self._board.points(route)
        claimed, done = supposing(view, routes=(*view.me.routes, route)), finished_tickets(view)
        if finishes := tuple(each for each in finished_tickets(claimed) if each not in done):
            return Why.CLAIM_FINISHES.given(**self._naming(finishes))
        if self._last:
            return Why.CLAIM_LAST.given(n=points)
        chart = chart_of(self._board)
        outlook = self._outlook
        if self._following and self._plan.includes(route):
            return self._claiming_as_planned(route, contested=outlook.wanted[route] >= CONTESTED)
        if tickets := self._off_plan_tickets(route):
            return Why.CLAIM_OTHER_WAY.given(**self._naming(tickets))
        if outlook.harm.get(route, 0.0) > 2 + chart.prize[route] and not self._plan.includes(route):
            return Why.CLAIM_TO_BLOCK.given(n=points)
        if self._following and 0 < self._plan.cars <= view.me.cars - chart.length[route]:
            return Why.CLAIM_SPARE_CARS.given(n=points)
        before, after = (trail_length(chart, chart.links(each.me.routes)) for each in (view, claimed))
        if self._board.terms.express_points and after > max(before, chart.length[route]):
            return Why.CLAIM_FOR_PATH.given(n=points, length=after)
        return Why.CLAIM_FOR_POINTS.given(n=points)

    def _claiming_as_planned(self, route: int, *, contested: bool) -> Explanation:
        plan, jottings = self._plan, self._jottings
        if not (points := self._plan.points_on(route)):
            return Why.CLAIM_ADDED.given(n=self._board.points(route))
        # The way round is the best there is, whatever the player has added or struck out.
        without = make_plan(self._view, Jottings(struck=(route,), routes=plan.routes))
        if set(plan.tickets_on(route)) <= set(without.left_out):
            return Why.CLAIM_ONLY_WAY.given(n=points)
        if contested:
            return Why.CLAIM_CONTESTED.given(n=points)
        if without.cars > plan.cars and without.left_out == plan.left_out and not jottings.added:
            cars = Phrase("%n more [car|cars]", n=without.cars - plan.cars)
            return Why.CLAIM_SHORT_WAY.given(n=points, cars=cars)
        return Why.CLAIM_PLANNED.given(n=points)

    def _building(self, city: int) -> Explanation:
        if lending := lending_at(self._view, city, self._jottings):
            route = self._title(lending.route)
            if lending.finishes:
                return Why.STATION_FINISHES.given(route=route, **self._naming(lending.finishes))
            if lending.rescues:
                return Why.STATION_OPENS.given(route=route, **self._naming(lending.rescues))
            return Why.STATION_SAVES.given(route=route, n=lending.cars_saved)
        # It is one of several that a ticket needs.
        for loan in self._aim.loans if self._aim else ():
            if loan.city == city and (tickets := self._off_plan_tickets(loan.route)):
                return Why.STATION_OPENS.given(route=self._title(loan.route), **self._naming(tickets))
        return Why.NO_BETTER.given()

    def _answering(self, *, pays: bool) -> Explanation:
        view, tunnel = self._view, self._view.tunnel
        assert tunnel
        if pays:
            if self._following and (points := self._plan.points_on(tunnel.route)):
                return Why.PAY_PLANNED.given(n=points)
            return Why.PAY_FOR_POINTS.given(n=self._board.points(tunnel.route))
        short = tunnel.due - sum(view.hand[card] for card in CARDS if card in (LOCOMOTIVE, tunnel.laid.color))
        return Why.DECLINE_SHORT.given(n=short) if short > 0 else Why.DECLINE_DEAR.given(n=tunnel.due)

    def _drawing_tickets(self) -> Explanation:
        view, need = self._view, self._plan.cars
        unseen = unseen_tickets(view, self._history)
        if self._last or not self._following:
            joined = finished_tickets(supposing(replace(view, tickets=tuple(unseen)), stations=()))
            keep = min(self._board.terms.draw_keep, view.ticket_pile)
            return Why.TICKETS_JOINED.given(n=len(joined), unseen=len(unseen), keep=keep)
        if need:
            return Why.TICKETS_SPARE_CARS.given(need=need, n=view.me.cars)
        return Why.TICKETS_IDLE_CARS.given(n=view.me.cars)

    def _taking(self, card: Card) -> Explanation:
        view, needs, tracks = self._view, self._needs, self._board.routes
        if card is LOCOMOTIVE:
            if need := needs.short[card]:
                ferry = max(
                    (each for each in needs.tracks if tracks[each].locomotives), key=self._plan.points_on
                )
                return Why.TAKE_FOR_FERRY.given(route=self._title(ferry), n=need)
            if needs.cards:
                return Why.TAKE_WILD.given(n=needs.cards)
        else:
            with_it = tuple(held + (each is card) for each, held in zip(CARDS, view.hand, strict=True))
            after = needs_of(view, needs.tracks, with_it)
            if needs.short[card] or after.cards < needs.cards:
                return self._taking_as_planned(card, needs.short[card] or after.short[card] + 1)
        extras = sorted(self._aim.routes.difference(needs.tracks)) if self._aim else []
        if suited := [each for each in extras if card is LOCOMOTIVE or tracks[each].color in (card, None)]:
            route = max(suited, key=lambda each: (tracks[each].color is card, tracks[each].length))
            if tickets := self._off_plan_tickets(route):
                return Why.TAKE_OTHER_WAY.given(route=self._title(route), **self._naming(tickets))
            why = Why.TAKE_EXTRA if needs.tracks and card is not LOCOMOTIVE else Why.TAKE_TOWARD
            return why.given(route=self._title(route), n=self._board.points(route))
        return Why.TAKE_SPARE.given(n=view.hand[card] + 1)

    def _taking_as_planned(self, card: Card, need: int) -> Explanation:
        view, tracks, planned = self._view, self._board.routes, self._needs.tracks

        def bearing(route: int) -> tuple[bool, bool, bool, int]:
            color = tracks[route].color
            eased = needs_of(view, self._plan.without(route)).short[card] < need
            return color is card, color is None, eased, self._plan.points_on(route)

        route = max(planned, key=bearing)
        if points := self._plan.points_on(route):
            if tracks[route].color is None:
                return Why.TAKE_FOR_GRAY.given(n=points, route=self._title(route), color=card)
            alone = need == tracks[route].length - tracks[route].locomotives - view.hand[card]
            why = Why.TAKE_NEEDED if alone else Why.TAKE_NEEDED_IN_ALL
            cards = Phrase("%n more {color}", n=need, color=card)
            return why.given(n=points, route=self._title(route), cards=cards)
        return Why.TAKE_ADDED.given(route=self._title(route), n=need, color=card)

    def _drawing_blind(self) -> Explanation:
        view, needs = self._view, self._needs
        deck = self._unseen if view.deck else view.discards
        lacking = [card for card in CARDS if needs.short[card]] if needs.cards else []
        marked = helpful_cards(view, self._plan) - {LOCOMOTIVE}
        if not marked.isdisjoint(lacking):
            lacking = []  # It has left the plan, and hopes for a locomotive.
        chance = percent(sum(deck[card] for card in {*lacking, LOCOMOTIVE}) / max(1, sum(deck)))
        if not chance:
            return (Why.DRAW_IN_VAIN if lacking else Why.NO_BETTER).given()
        if marked and lacking:
            return Why.DRAW_OVER_GRAY.given(percent=chance)
        return (Why.DRAW_FOR_NEEDS if lacking else Why.DRAW_ANY).given(percent=chance)

    def _off_plan_tickets(self, route: int) -> tuple[int, ...]:
        """The one that the bot wants this route for, unless it is already seen to."""
        ticket = self._aim.serves.get(route) if self._aim else None
        seen_to = self._plan.paths if self._following else finished_tickets(self._view)
        return () if ticket is None or ticket in seen_to else (ticket,)

    def _title(self, route: int) -> str:
        return self._board.title(self._board.routes[route])

    def _naming(self, tickets: tuple[int, ...]) -> dict[str, object]:
        titles = [self._board.title(self._board.tickets[each]) for each in tickets]
        return {"tickets": titles, "n": points_of(self._board, tickets)}
