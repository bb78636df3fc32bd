"""Choosing the move for a hint: a style that builds as it goes, held to the plan that the player sees."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ttr_qt.bots.bills import Bill
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.hints import Hint
from ttr_qt.bots.plans import Appraiser
from ttr_qt.bots.reasons import CONTESTED, Reasons
from ttr_qt.bots.rivals import Outlook, turns_left
from ttr_qt.bots.search import Search, SearchAround
from ttr_qt.bots.strategist import Strategist
from ttr_qt.bots.style import ADVISING, FOLLOWING
from ttr_qt.engine import (
    COLORS,
    LOCOMOTIVE,
    BuildStation,
    Card,
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    Event,
    Move,
    PayTunnel,
    Phase,
    View,
    affordable_routes,
    card_draws,
    refusal,
)
from ttr_qt.engine.board import route_set
from ttr_qt.engine.needs import needs_of
from ttr_qt.engine.odds import tunnel_chance, unseen_cards
from ttr_qt.engine.paying import Purchase, cost_to_plan, ways_through_tunnel, ways_to_build, ways_to_claim
from ttr_qt.engine.plan import BLANK, Jottings, Plan, make_plan, tracks_of
from ttr_qt.engine.rules import LAST_ROUND_CARS
from ttr_qt.phrases import Phrase, joined

_FAIR_CHANCE = 0.75
_FULL_HAND = 20
_LEEWAY = 1.15
"""A plan is given up only if it takes this many times the turns that are likely to be left."""


def hint(view: View, history: Sequence[Event], jottings: Jottings = BLANK) -> Hint:
    """A good move for this seat, and why. Asking twice gives the same answer."""
    plan, last = make_plan(view, jottings), view.final_turns is not None
    trouble = None if last or view.offer else _trouble(view, plan)
    followed = None if last or view.offer or trouble else plan
    bot = _Follower(followed)
    struck = 0 if last else route_set(tracks_of(view.board, jottings.struck))
    move = bot.choose(replace(view, open_routes=view.open_routes & ~struck), history)
    if refusal(view, move):
        # Only a route that was struck out is left, and nobody may pass while there is one.
        move = (bot := _Follower(None)).choose(view, history)
    if followed is not None:
        if _is_a_gamble(view, history, plan, move) and DrawBlind() in card_draws(view):
            move = DrawBlind()
        move = _planned_claim(view, history, plan, move) or _sparing(
            view, plan, _needed_card(view, plan, move)
        )
    reasons = Reasons(view, history, jottings, plan, bot.best_plan, following=followed is not None)
    why, phrase = reasons.of(move)
    # The reason calls the move “it”, so nothing may come between them.
    return Hint(move, why, joined(". ", [phrase, *reasons.remarks(move), None if view.tunnel else trouble]))


class _Follower(Strategist):
    """With no `plan` to follow, it makes its own."""

    def __init__(self, plan: Plan | None) -> None:
        super().__init__(Random(0), ADVISING if plan is None else FOLLOWING)
        self._followed = plan

    def _search(self, appraiser: Appraiser) -> Search:
        if self._followed is None:
            return super()._search(appraiser)
        tracks = needs_of(appraiser.view, self._followed.routes).tracks
        return SearchAround(appraiser, self.rng, tracks, self._followed.loans)


def _trouble(view: View, plan: Plan) -> Phrase | None:
    """Why the plan cannot be followed to its end."""
    if plan.cars > view.me.cars:
        return Phrase(
            "Your routes take %n [car|cars] and you have only {cars}, so some may have to go",
            n=plan.cars,
            cars=view.me.cars,
        )
    hand = list(view.hand)
    if view.tunnel:
        view.tunnel.laid.add_to(hand)
    bill = Bill(view, ADVISING, needs_of(view, plan.routes, tuple(hand)).tracks, 0, ADVISING.surcharge)
    turns, left = round(bill.actions + bill.draws(hand, [1.0] * len(COLORS))), round(turns_left(view))
    if turns > _LEEWAY * left:
        late = Phrase(
            "Your routes take about %n [turn|turns] and there may be only {left}, so some may have to go"
        )
        return late.given(n=turns, left=left)
    return None


def _is_a_gamble(view: View, history: Sequence[Event], plan: Plan, move: Move) -> bool:
    """A doubtful tunnel that no ticket needs, while the plan still has routes to build."""
    if not (isinstance(move, ClaimRoute) and view.board.routes[move.route].tunnel and plan.routes):
        return False
    chance = tunnel_chance(view, unseen_cards(view, history), move.payment)
    return not plan.includes(move.route) and chance < _FAIR_CHANCE and sum(view.hand) < ADVISING.full_hand


def _planned_claim(view: View, history: Sequence[Event], plan: Plan, move: Move) -> Move | None:
    """In place of a draw, a planned route whose own cards are in hand, if it or the hand cannot wait.

    That is, a rival may take it, or more cards are of little use. To claim each at once loses games.
    """
    if view.phase is not Phase.TURN or not isinstance(move, DrawBlind | DrawFaceUp):
        return None
    wanted = Outlook(chart_of(view.board), view, history, watchful=True).wanted
    full = sum(view.hand) >= _FULL_HAND or not needs_of(view, plan.routes).cards
    for route in sorted(filter(plan.includes, affordable_routes(view)), key=lambda each: -wanted[each]):
        track, claim = view.board.routes[route], ways_to_claim(view, plan, route)[0]
        chance = tunnel_chance(view, unseen_cards(view, history), claim.payment) if track.tunnel else 1
        thrifty = claim.payment.locomotives == track.locomotives and not cost_to_plan(view, plan, claim)
        ends_game = view.me.cars - track.length <= LAST_ROUND_CARS
        if (full or wanted[route] >= CONTESTED) and thrifty and chance >= _FAIR_CHANCE and not ends_game:
            return claim
    return None


def _needed_card(view: View, plan: Plan, move: Move) -> Move:
    """In place of another draw, a face-up card that the plan lacks."""
    needs = needs_of(view, plan.routes)
    if not isinstance(move, DrawBlind | DrawFaceUp) or not needs.cards:
        return move
    cards: dict[Move, Card] = {
        draw: card
        for draw in card_draws(view)
        if isinstance(draw, DrawFaceUp) and (card := view.display[draw.slot]) is not None
    }
    lacking = [draw for draw, card in cards.items() if needs.short[card]]
    if move in lacking or cards.get(move) is LOCOMOTIVE:
        return move
    return max(
        lacking, key=lambda draw: (cards[draw] is not LOCOMOTIVE, needs.short[cards[draw]]), default=move
    )


def _sparing(view: View, plan: Plan, move: Move) -> Move:
    """The same move, paid another way if that leaves the plan more of its cards."""
    match move:
        case ClaimRoute(route) if not view.board.routes[route].tunnel:
            best: Purchase = ways_to_claim(view, plan, route)[0]
        case BuildStation(city):
            best = ways_to_build(view, plan, city)[0]
        case PayTunnel():
            best = ways_through_tunnel(view, plan)[0]
        case _:
            return move
    no_dearer = best.payment.locomotives <= move.payment.locomotives
    return best if no_dearer and cost_to_plan(view, plan, best) < cost_to_plan(view, plan, move) else move
