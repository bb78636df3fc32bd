"""Which networks the stations should join, so that the tickets gain most.

Where the stations share one network, this is the search for a heaviest clique, so every choice must be tried.
But most lead nowhere and are left out, and all those of the last station are weighed in one step.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

Gains = Mapping[int, Mapping[int, int]]
"""What joining two networks gains, under each of them. Every gain is more than the number of stations."""

_Groups = dict[int, tuple[int, ...]]
"""For each network that has been joined to others, all of them."""
_Joins = tuple[int | None, ...]
_NOTHING: Mapping[int, int] = {}


def best_joins(homes: Sequence[int], targets: Sequence[Sequence[int]], gains: Gains) -> _Joins:
    """For each station, which of its `targets` to join to the network that is its home, if any.

    Of choices that gain as much, it is the first with the fewest joins.
    """
    ways_to = Counter(chain(homes, *targets))
    targets = [
        [x for x in each if ways_to[x] > 1 or not ways_to.keys().isdisjoint(gains.get(x, ()))]
        for each in targets
    ]
    last = targets[-1]
    places = {network: place for place, network in enumerate(last)}
    rows = {network: [gains.get(network, _NOTHING).get(each, 0) for each in last] for network in ways_to}

    def between(ours: tuple[int, ...], theirs: tuple[int, ...]) -> int:
        return sum([gains[a].get(b, 0) for a in ours if a in gains for b in theirs])

    def best_of_last(groups: _Groups, ours: tuple[int, ...]) -> tuple[int, _Joins]:
        worths = list(map(sum, zip(*map(rows.__getitem__, ours), strict=True)))
        for network in places.keys() & groups:
            worths[places[network]] = 0 if network in ours else between(ours, groups[network])
        most = max(worths, default=0)
        return (most - 1, (last[worths.index(most)],)) if most else (0, (None,))

    def best_from(station: int, groups: _Groups) -> tuple[int, _Joins]:
        """The gain, less one for each join."""
        ours = groups.get(homes[station], (homes[station],))
        if station == len(homes) - 1:
            return best_of_last(groups, ours)
        most, rest = best_from(station + 1, groups)
        best: _Joins = (None, *rest)
        for target in targets[station]:
            if target not in ours:
                theirs = groups.get(target, (target,))
                worth, rest = best_from(station + 1, groups | dict.fromkeys(ours + theirs, ours + theirs))
                worth += between(ours, theirs) - 1
                if worth > most:
                    most, best = worth, (target, *rest)
        return most, best

    return best_from(0, {})[1]
