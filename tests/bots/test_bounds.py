"""The work of a decision is bounded, however large the map. `tests.benchmarks.decisions` times it."""

from random import Random

from tests.bots.giants import giant, takeovers
from ttr_qt.bots import chart, decide, make_bot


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
