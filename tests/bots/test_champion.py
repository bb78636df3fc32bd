"""What the champion foresees, and what it does about it."""

from dataclasses import replace
from random import Random

import pytest

from tests.bots.tables import decisions, europe, position, route, ticket
from tests.engine.positions import BLACK, BLUE, GREEN, LOCO, ORANGE, PINK, RED, WHITE, YELLOW
from ttr_qt.bots import make_bot, weights
from ttr_qt.bots.champion import CHAMPION, Champion, Foresight
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.forecast import Forecast
from ttr_qt.bots.rivals import Outlook
from ttr_qt.engine import ClaimRoute, DrawBlind, DrawFaceUp

FROM_LISBOA = ("lisboa-madrid", "madrid-pamplona", "pamplona-paris", "berlin-danzig")
HOARD = [PINK, WHITE, BLUE, YELLOW, ORANGE, BLACK, GREEN] * 5 + [LOCO] * 8


class HastyChampion(Champion):
    def __init__(self, rng):
        super().__init__(rng)
        self.style = replace(CHAMPION, effort=1)


def forecast(view):
    return Forecast(Outlook(chart_of(view.board), view, watchful=True).rivals[0])


def test_a_long_ticket_is_told_from_the_routes_built_for_it():
    tickets = forecast(position([], theirs=FROM_LISBOA, rival_cars=31)).tickets
    assert max(tickets, key=tickets.get) == ticket("danzig-lisboa")
    assert tickets[ticket("danzig-lisboa")] > 0.8


def test_a_rival_is_not_thought_to_hold_this_seats_ticket():
    view = position([], tickets=["danzig-lisboa"], theirs=FROM_LISBOA, rival_cars=31)
    assert ticket("danzig-lisboa") not in forecast(view).tickets


def test_the_rest_of_a_likely_ticket_is_wanted_and_harmful_to_lose():
    view = position([], theirs=FROM_LISBOA, rival_cars=31)
    foresight = Foresight(chart_of(view.board), view, [])
    on_the_way, elsewhere = route("frankfurt-paris"), route("angora-erzurum")
    assert foresight.wanted[on_the_way] > 0.5 > 0.1 > foresight.wanted[elsewhere]
    assert foresight.harm[on_the_way] > 10 * foresight.harm[elsewhere]


def test_every_clue_has_its_weight():
    read = forecast(position([], theirs=FROM_LISBOA))
    assert len(read.ticket_clues(0)) == len(weights.LONG_TICKET) == len(weights.REGULAR_TICKET)
    assert len(read.route_clues(route("berlin-wien"))) == len(weights.ROUTE)
    assert len(read.timing_clues(route("berlin-wien"), 0)) == len(weights.TIMING)


@pytest.mark.parametrize("seed", range(3))
def test_the_longest_route_is_left_until_a_hoarder_is_about_to_take_it(seed):
    def move(other):
        hand = [RED] * 10 + [LOCO] * 2 + [PINK, WHITE, BLUE, YELLOW, ORANGE, BLACK, GREEN] * 3
        view = position(hand, tickets=["kyiv-petrograd"], cars=45, rival_cars=45, other=other)
        return make_bot("champion", Random(seed)).choose(view, [])

    assert isinstance(move(HOARD[:4]), DrawBlind | DrawFaceUp)
    assert isinstance(claim := move(HOARD), ClaimRoute)
    assert claim.route == route("petrograd-stockholm")


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("players", [2, 4])
def test_it_plays_whole_games_and_a_seed_repeats(players):
    def holdings():
        names = [f"{__name__}:HastyChampion", *["easy"] * (players - 1)]
        *_, (game, _, _) = decisions(europe().board, names, seed=3)
        assert game.result.winners == (0,)
        return game.holdings()

    assert holdings() == holdings()
