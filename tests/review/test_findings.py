"""Endings arranged by hand, and then whole games checked by rescoring."""

from dataclasses import replace
from random import Random

import pytest

from tests.engine.positions import (
    BLUE,
    BLUE_TWIN,
    BOARD,
    GRAY_1,
    GRAY_2,
    GREEN,
    GREEN_TUNNEL,
    RED,
    RED_3,
    YELLOW,
    YELLOW_TWIN,
    arranged,
    change,
    give,
    pay,
)
from tests.record.games import offline_game
from tests.review.rescoring import check
from ttr_qt.engine import (
    RULEBOOK,
    STANDARD,
    BuildStation,
    ClaimRoute,
    DrawBlind,
    DrawTickets,
    KeepTickets,
    Phase,
    Rules,
    Terms,
)
from ttr_qt.record.replay import Replay, Step
from ttr_qt.review import findings as module
from ttr_qt.review.findings import findings

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
A_TO_C, A_TO_D = 0, 20
"""Tickets of 5 and 20 points."""
PRICES = {
    RED_3: [RED] * 3,
    GRAY_2: [RED] * 2,
    GRAY_1: [RED],
    BLUE_TWIN: [BLUE] * 2,
    YELLOW_TWIN: [YELLOW] * 2,
}


class Ending:
    """Ann plays first. Nobody has a ticket but those that she is given, and the Express is worth nothing."""

    def __init__(self, *tickets, stations=0, players=2, rules=STANDARD):
        board = replace(BOARD, terms=Terms(stations=stations, express_points=0))
        self.game = game = arranged(board=board, players=players, rules=rules, deck=[YELLOW] * 60)
        game.tickets = [tickets] + [()] * (players - 1)
        self.steps = []
        self.note(None, None, [])

    def note(self, seat, move, events):
        views = {each: self.game.view(each) for each in (None, *range(len(self.game.players)))}
        self.steps.append(Step(seat, move, tuple(events), views))

    def amend(self):
        seat, move, events = (getattr(self.steps[-1], name) for name in ("seat", "move", "events"))
        self.steps.pop()
        self.note(seat, move, events)

    def move(self, move):
        game, seat = self.game, self.game.turn
        events = game.play(seat, move)
        self.note(seat, move, events + (game.resolve(Random(0).randrange) if game.needs_chance else []))

    def turns(self, *routes):
        """Each is a route to claim, or None to draw."""
        for route in routes:
            if route is None:
                self.move(DrawBlind())
                self.move(DrawBlind())
            else:
                give(self.game, self.game.turn, PRICES[route])
                self.move(ClaimRoute(route, pay(*PRICES[route])))
        return self

    def last_round(self, *hand, cars=10):
        self.game.final_turns = len(self.game.players)
        give(self.game, 0, hand)
        change(self.game, 0, cars=cars)
        self.amend()
        return self

    def found(self):
        while self.game.phase is not Phase.OVER:
            self.turns(None)
        names = NAMES[: len(self.game.players)]
        found = findings(self.steps, names, lambda _: None)
        check(self.steps, names, found)
        return [each for each in found if each.seat == 0]


def gist(findings):
    return [(each.kind, each.points, each.routes) for each in findings]


def test_the_one_route_that_was_missing():
    (finding,) = Ending(A_TO_C).turns(RED_3, None).last_round().found()
    assert gist([finding]) == [("missing-route", 2 + 2 * 5, (GRAY_2,))]
    assert finding.text == (
        "Ann was one route short: B – C, which was still open at the end. Ann had the cars for it, and it "
        "would have finished the ticket A – C, for 12 points more. Ann would have won the game."
    )


def test_without_the_cars_a_route_is_given_up_for_it_or_nothing_is_said():
    (finding,) = Ending(A_TO_C).turns(RED_3, None, GRAY_1, None).last_round(cars=1).found()
    assert (finding.points, finding.instead_of) == (11, GRAY_1) and "In place of B – E" in finding.text
    assert not Ending(A_TO_C).turns(RED_3, None, GRAY_1, None).last_round(cars=0).found()


def test_a_loss_that_the_last_turn_could_have_mended_is_told_as_that_alone():
    ending = Ending(A_TO_C).turns(RED_3, None).last_round(BLUE, BLUE)
    last_turn = len(ending.steps)
    (finding,) = ending.found()
    assert gist([finding]) == [("last-turn", 12, (GRAY_2,))] and finding.move == last_turn


def test_a_tunnel_is_no_sure_last_turn():
    assert not Ending().last_round(*[GREEN] * 3, cars=3).turns(None, GRAY_2).found()
    assert BOARD.points(GREEN_TUNNEL) == BOARD.points(RED_3)
    assert gist(Ending().last_round(*[RED] * 3, cars=3).turns(None, GRAY_2).found()) == [
        ("last-turn", 4, (RED_3,))
    ]


def test_a_last_turn_leaves_alone_what_a_rival_went_on_to_claim():
    assert "last-turn" not in [
        each.kind for each in Ending().last_round(*[RED] * 3).turns(None, RED_3).found()
    ]


def test_tickets_drawn_on_the_last_turn_had_better_been_left():
    ending = Ending().last_round()
    ending.move(DrawTickets())
    ending.move(KeepTickets(ending.game.offers[0][:2]))
    (finding,) = ending.found()
    assert gist([finding]) == [("last-turn", 10, ())] and "drawn cards" in finding.text


def test_the_station_is_counted_net_of_its_own_points():
    (finding,) = Ending(A_TO_C, stations=1).turns(RED_3, GRAY_2).last_round(cars=0).found()
    assert gist([finding]) == [("station", 2 * 5 - 4, (GRAY_2,))]
    assert finding.station in (1, 2) and finding.tickets == (A_TO_C,)


def test_a_station_that_no_ticket_needed_cost_its_points():
    def found(city):
        ending = Ending(A_TO_C, stations=1).turns(RED_3, GRAY_2)
        give(ending.game, 0, [RED])
        ending.move(BuildStation(city, pay(RED)))
        return [each for each in ending.turns(None).last_round(cars=0).found() if each.station == city]

    (finding,) = found(0)
    assert (finding.kind, finding.points, finding.move) == ("idle-station", 4, 3)
    assert "needed the station in A" in finding.text and not found(1)


def test_a_spare_station_is_told_before_a_claim_that_she_could_not_have_forestalled():
    def kinds(*hand):
        ending = Ending(A_TO_C, stations=1)
        give(ending.game, 0, hand)
        ending.amend()
        return [each.kind for each in ending.turns(RED_3, GRAY_2).last_round().found()]

    assert (kinds(), kinds(BLUE, BLUE)) == (["station"], ["cut-off"])


def test_the_claim_that_cut_her_off_may_be_of_the_other_track():
    (finding,) = Ending(A_TO_D).turns(RED_3, None, GRAY_2, YELLOW_TWIN).last_round().found()
    assert gist([finding]) == [("cut-off", 2 + 2 * 20, (YELLOW_TWIN,))]
    assert finding.move == 5 and finding.text.startswith("Bob cut Ann off by claiming C – D.")


def test_nobody_is_cut_off_while_the_other_track_is_open():
    ending = Ending(A_TO_D, players=4).turns(RED_3, YELLOW_TWIN, None, None, GRAY_2, None, None, None)
    assert gist(ending.last_round().found()) == [("missing-route", 42, (BLUE_TWIN,))]


def test_nobody_is_cut_off_from_a_ticket_drawn_later():
    ending = Ending().turns(RED_3, GRAY_2)
    ending.game.tickets[0] = (A_TO_C,)
    assert not ending.last_round().found()


def test_a_finding_counts_the_globetrotter_and_says_so():
    (finding,) = Ending(A_TO_C, rules=Rules(globetrotter_points=15)).turns(RED_3, None).last_round().found()
    assert finding.points == 2 + 2 * 5 + 15 and "That includes the Globetrotter bonus." in finding.text


def test_a_point_is_told_only_if_it_changes_who_wins():
    (finding,) = Ending().turns(None, BLUE_TWIN).last_round(RED, RED).turns(None, None).found()
    assert finding.points == 2 and finding.text.endswith("Ann and Bob would have shared the win.")
    assert not Ending().turns(None, RED_3).last_round(RED, RED).found()


GAMES = [
    ("europe", 5, "easy", 0, STANDARD),
    ("europe", 3, "random", 1, RULEBOOK),
    ("europe", 4, "random", 2, Rules(cars=15)),
    ("usa", 4, "random", 3, Rules(cars=25)),
    ("usa", 3, "easy", 4, Rules(cars=25, ticket_set="1910")),
    ("europe", 3, "easy", 5, Rules(cars=25, ticket_set="mega", globetrotter_points=15)),
    *(("aegean", 2 + seed % 4, ("easy", "random")[seed // 4 % 2], seed, STANDARD) for seed in range(12)),
]


def test_every_finding_in_whole_games_holds_when_rescored():
    kinds = set()
    for game in GAMES:
        steps, names = Replay(offline_game(*game)).steps, NAMES[: game[1]]
        found = findings(steps, names, lambda _: None)
        check(steps, names, found)
        kinds.update(each.kind for each in found)
    assert {"last-turn", "missing-route", "cut-off"} <= kinds


def test_a_wrong_finding_would_be_noticed():
    ending = Ending(A_TO_C).turns(RED_3, None).last_round()
    (finding,) = ending.found()
    for wrong in {"points": 13}, {"kind": "last-turn"}, {"routes": (GRAY_1,)}:
        with pytest.raises(AssertionError):
            check(ending.steps, NAMES[:2], [replace(finding, **wrong)])


def test_scoring_stops_when_its_time_is_spent(monkeypatch):
    clock = iter(range(0, 1000, 5))
    monkeypatch.setattr(module, "thread_time", lambda: next(clock))
    assert not Ending(A_TO_C).turns(RED_3, None).last_round().found()
