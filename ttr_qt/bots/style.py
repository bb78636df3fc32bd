"""The judgement of a planning bot, as numbers. Values are in points unless they say otherwise."""

from dataclasses import dataclass, replace
from math import inf

from ttr_qt.engine import View


@dataclass(frozen=True)
class Style:
    effort: int = 40
    """Plans tried each turn. The opening, a ticket choice and a spoilt plan get a multiple of it."""
    watchful: bool = True
    """Whether it counts cards, and works out what its rivals are building."""

    turn: float = 4.6
    """What a turn is worth: finishing one sooner takes one from the rivals."""
    late_turn: float = 6.3
    """The loss for each turn that a plan needs after the game's end."""
    idle_turn: float = 1.2
    """What a turn earns that the plan has no use for."""
    dawdling: float = 1.03
    """How much longer than a brisk player the rivals are expected to take."""
    doubt: float = 0.03
    """How far off the guess at the game's end may be, as a share of the turns left."""
    deadline: float = 1.15
    """The share of its tickets' points that is at stake if the end comes before they are done."""
    path_car: float = 0.27
    """What each car of the longest path is worth, apart from the race for the Express, if there is one."""
    express: float = 0.8
    globetrotter: float = 0.7
    """The shares of those two bonuses that it plays for."""
    ticket_margin: float = 3.5
    """What a ticket must gain to be kept, since each narrows the choice of plans."""
    loyalty: float = 2.0
    """The worth of keeping a ticket within reach: it can still be given up later, but not taken back."""
    ticket_draw: float = 8.5
    """What a draw of tickets must be expected to gain."""
    wanderlust: float = 0.0
    """What it likes a draw of tickets for, beyond that gain: this much for each car that it could spare."""
    restless: bool = False
    """Whether it draws tickets once in mid-game, whatever the prospects."""
    backlog: float = inf
    """If set, it draws tickets only once it has built, and those it holds need at most this many cars."""
    caution: float = 0.0
    """The share by which rivals are expected to lengthen the way of tickets that it might keep."""
    grandeur: float = 0.0
    """What it likes a route for, beyond its points: this much for each car over three."""

    card: float = 0.35
    """Turns to draw each card that is lacking."""
    lopsided: float = 0.7
    """Further turns, the more those cards are of few colours."""
    gray: float = 0.07
    """Turns saved on each card for a gray route, whose colour is still open."""
    ferry: float = 1.25
    """Turns to come by each locomotive that a ferry lacks."""
    wild: float = 0.15
    """Turns saved by a spare locomotive, beyond the card that it stands for."""
    surcharge: float = 0.55
    """Cards set aside for each tunnel."""
    blind: float = 0.6
    """The worth of a card that nobody sees, and that may suit a plan not yet made."""

    patience: float = 1.3
    """The worth of leaving a route unclaimed for now: it hides the plan and leaves it open."""
    opening_hand: float = inf
    """With this many cards and no route yet, it stops waiting."""
    full_hand: float = inf
    """With this many cards, it stops waiting at any time."""
    tidiness: float = 0.0
    """How much it dislikes claiming a route that touches none of its own."""
    haste: float = 4.0
    """For how many turns ahead the risk of losing a route is counted."""
    alarm: float = 1.6
    """It starts building this many turns before the others' pace would force it to."""
    duty: float = 0.06
    """The share of its tickets' points that counts for claiming their routes first, once time is short."""
    danger: float = 5.0
    """The loss if a rival takes a route that the plan counts on."""
    exposure: float = 2.2
    """The further loss if a ticket depends on that route."""
    spite: float = 0.6
    """The share of a rival's loss that counts as a gain."""
    meddling: float = 0.0
    """The same, for a route off its plan that it could take from a rival at once."""

    def at_table(self, view: View) -> "Style":
        """Where no station can save a ticket at the last moment, it sees to its tickets sooner."""
        if view.board.terms.stations:
            return self
        return replace(
            self,
            dawdling=self.dawdling - 0.08,
            doubt=self.doubt + 0.04,
            deadline=self.deadline + 1.05,
            duty=self.duty + 0.19,
            loyalty=self.loyalty + 3,
            exposure=self.exposure + 1.5,
            ticket_draw=self.ticket_draw + 2,
        )


# The levels are spaced evenly on the ladder: after a change here, run tests/benchmarks/ladder.py.
HARD = Style()
NORMAL = Style(
    effort=10,
    turn=4.0,
    ticket_margin=2.5,
    ticket_draw=6.0,
    backlog=12,
    caution=0.1,
    blind=0.2,
    patience=0.0,
    opening_hand=12,
    full_hand=22,
    exposure=1.0,
    danger=4.0,
)
"""Like most people, it builds as it goes, and takes the cards that it needs face up."""
_AMATEUR = replace(
    NORMAL, effort=2, watchful=False, blind=0.0, patience=-1.0, full_hand=18, exposure=0.0, spite=0.0
)
"""Minds its own game, and claims a route as soon as it can."""
BLOCKER = replace(NORMAL, effort=7, spite=1.8, meddling=2.3, loyalty=4.0, deadline=1.5, ticket_draw=inf)
BUILDER = replace(
    _AMATEUR,
    effort=3,
    turn=3.0,
    ticket_draw=inf,
    ticket_margin=10.0,
    grandeur=4.0,
    path_car=2.0,
    tidiness=8.0,
    full_hand=22,
    loyalty=6.0,
)
COLLECTOR = replace(
    _AMATEUR,
    effort=6,
    turn=3.0,
    ticket_draw=6.0,
    wanderlust=0.5,
    caution=0.15,
    restless=True,
    ticket_margin=0.0,
    backlog=22,
    loyalty=5.0,
)
CASUAL = replace(
    _AMATEUR, effort=1, turn=0.5, idle_turn=0.4, ticket_draw=2.5, path_car=0.0, express=0.0, grandeur=-3.0
)
ADVISING = Style(backlog=12, caution=0.1, patience=0.5, opening_hand=12, full_hand=22)
"""For a hint: the judgement of `hard`, but it builds as it goes."""
FOLLOWING = replace(ADVISING, effort=12)
"""For a hint that keeps to the player's plan. With most of that given, there is less to search."""
