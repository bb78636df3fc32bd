"""The levels from `casual` up: each plans every car in its `Style`, and moves as the plan calls for."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ttr_qt.bots.bot import Bot
from ttr_qt.bots.building import Builder, answer_tunnel
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.drawing import best_draw
from ttr_qt.bots.easy import tunnels_lost
from ttr_qt.bots.endgame import last_move
from ttr_qt.bots.plans import Appraiser, GamePlan
from ttr_qt.bots.prospects import ticket_prospects
from ttr_qt.bots.rivals import Outlook
from ttr_qt.bots.search import Search
from ttr_qt.bots.style import HARD, Style
from ttr_qt.engine import (
    Cards,
    DrawTickets,
    Event,
    KeepTickets,
    Move,
    Phase,
    View,
    card_draws,
)
from ttr_qt.engine.cards import FULL_DECK
from ttr_qt.engine.odds import unseen_cards

_FRESH_START = 12
_SETBACK = 4
"""How many turns' effort go into a first plan, and into mending one."""


class Strategist(Bot):
    """It keeps its best plans from turn to turn, only so as not to search from nothing each time."""

    def __init__(self, rng: Random, style: Style = HARD) -> None:
        super().__init__(rng)
        self.style = style
        self._plans: list[GamePlan] = []
        self._appraiser: Appraiser | None = None

    @property
    def best_plan(self) -> GamePlan | None:
        """As of its last move. A last turn takes none."""
        return self._plans[0] if self._plans else None

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        chart = chart_of(view.board)
        if view.phase is Phase.TURN and view.final_turns is not None:
            return last_move(chart, view, history, self._unseen(view, history))
        appraiser = self._think(view, history)
        plan = self._plans[0]
        if view.offer:
            return KeepTickets(plan.keep)
        if view.tunnel:
            return answer_tunnel(view, appraiser, plan)
        if view.phase is Phase.TURN:
            can_draw = bool(card_draws(view))
            if view.ticket_pile and ticket_prospects(appraiser, plan, history) > appraiser.style.ticket_draw:
                return DrawTickets()
            # Drawing a card between tries at a tunnel makes sure that the game goes on.
            tunnels = not can_draw or tunnels_lost(view, history) < 2
            if building := self._builder(appraiser, plan).best(tunnels=tunnels):
                return building
            if not can_draw:
                return last_move(chart, view, history, appraiser.unseen)
        return best_draw(view, appraiser, self._plans)

    def _unseen(self, view: View, history: Sequence[Event]) -> Cards:
        return unseen_cards(view, history) if self.style.watchful else FULL_DECK

    def _appraise(self, view: View, history: Sequence[Event], unseen: Cards) -> Appraiser:
        chart = chart_of(view.board)
        outlook = Outlook(chart, view, history, watchful=self.style.watchful)
        return Appraiser(chart, view, self.style, outlook, unseen)

    def _builder(self, appraiser: Appraiser, plan: GamePlan) -> Builder:
        return Builder(appraiser, plan)

    def _search(self, appraiser: Appraiser) -> Search:
        return Search(appraiser, self.rng)

    def _think(self, view: View, history: Sequence[Event]) -> Appraiser:
        """Bring the plans up to date."""
        last = self._appraiser
        if last and not _follows(last.view, view):
            last, self._plans = None, []
        if last and view.phase in (Phase.SECOND_CARD, Phase.TUNNEL) and view.moves == last.view.moves + 1:
            return last
        unseen = self._unseen(view, history)
        if view.tunnel:
            hand = list(view.hand)
            view.tunnel.laid.add_to(hand)
            view = replace(view, hand=tuple(hand))
        self._appraiser = appraiser = self._appraise(view, history, unseen)
        search = self._search(appraiser)
        search.adopt(self._plans)
        if view.offer or not self._plans:
            rounds = _FRESH_START
        else:
            lost = [
                r for r in self._plans[0].routes if not view.open_routes >> r & 1 and r not in view.me.routes
            ]
            rounds = _SETBACK if lost else 1
        self._plans = search.improve(self.style.effort * rounds)
        return appraiser


def _follows(earlier: View, view: View) -> bool:
    """Whether this could be the same seat, later in the same game."""
    return (
        earlier.board is view.board
        and (earlier.seat, earlier.rules, len(earlier.players)) == (view.seat, view.rules, len(view.players))
        and earlier.moves <= view.moves
        and view.tickets[: len(earlier.tickets)] == earlier.tickets
        and all(
            now.routes[: len(then.routes)] == then.routes
            for then, now in zip(earlier.players, view.players, strict=True)
        )
    )
