"""The work of a decision is bounded, however large the map. `tests.benchmarks.decisions` times it."""

from random import Random

from tests.bots.giants import giant, takeovers
from tests.engine.networks import position
from ttr_qt.bots import chart, decide, make_bot
from ttr_qt.engine import network
from ttr_qt.engine.plan import make_plan


def test_a_champion_that_takes_over_on_the_largest_map_searches_only_so_many_cities(monkeypatch):
    reached, search = [], chart.Reach.__init__

    def counting(reach, *terms):
        search(reach, *terms)
        reached.append(reach.size)

    monkeypatch.setattr(chart.Reach, "__init__", counting)
    positions = [each for each in takeovers(giant("wide"), seed=0) if each[1].seat == 0]
    for where, view, history in positions[0], *positions[-2:]:
        reached.clear()
        assert decide("champion", make_bot("champion", Random(0)), view, history).fault is None
        assert sum(reached) < 300_000, where


def test_of_hundreds_of_tickets_on_the_densest_map_only_the_dearest_are_planned(monkeypatch):
    board, planned, find = giant("hubs"), set(), network._Search._path

    def noting(search, ticket, *terms):
        planned.add(ticket)
        return find(search, ticket, *terms)

    monkeypatch.setattr(network._Search, "_path", noting)
    plan = make_plan(position(board, range(900), cars=60))
    assert len(planned) <= 40 and planned < set(plan.paths)
    assert min(board.tickets[each].points for each in planned) >= 38
    assert sorted([*plan.paths, *plan.left_out]) == list(range(900))
