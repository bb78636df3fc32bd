"""How maps play once the editor has balanced their colours and made their tickets.

The maps are the bundled ones, and some of real towns, each joined to its neighbours as a beginner would.
The routes of "joined" are the editor's own.
"""

import argparse
import time
from dataclasses import replace
from itertools import combinations
from random import Random

from ttr_qt.engine import Route
from ttr_qt.storage.maps import load_map
from ttr_qt.workshop import edits
from ttr_qt.workshop.colors import balanced
from ttr_qt.workshop.connecting import connected
from ttr_qt.workshop.placing import with_town
from ttr_qt.workshop.tickets import fair_tickets
from ttr_qt.workshop.towns import find_towns
from ttr_qt.workshop.trial import try_out

TOWNS = {
    "sparse": "Truro england, Falmouth, Penzance, St Ives, Newquay, Bodmin, St Austell, Padstow, "
    "Launceston, Looe",
    "cornwall": "Penzance, Truro, Falmouth, Newquay, Bodmin, St Austell, Padstow, Bude, Launceston, Looe, "
    "Helston, Redruth",
    "joined": "Truro england, Falmouth, Penzance, St Ives, Newquay, Padstow, Fowey, Bodmin, Looe, "
    "Launceston, Mevagissey, Helston",
    "germany": "Berlin, Hamburg, München, Köln, Frankfurt, Stuttgart, Leipzig, Dresden, Hannover, Nürnberg, "
    "Bremen, Kiel, Rostock, Kassel, Erfurt, Magdeburg, Freiburg, Saarbrücken, Münster, Regensburg, Ulm, "
    "Würzburg, Dortmund, Passau",
}


def typed_in(title, towns):
    blueprint = edits.blank(title)
    for name in towns.split(", "):
        among = [city.globe for city in blueprint.sketch.cities]
        blueprint = with_town(blueprint, find_towns(name, among)[0])
    if title == "joined":
        return connected(blueprint)
    places = [complex(*city.at) for city in blueprint.sketch.cities]

    room = 1.2 if title == "sparse" else 0.8

    def neighbours(a, b):
        """No third town lies between them."""
        return all(
            abs(c - a) ** 2 + abs(c - b) ** 2 > room * abs(a - b) ** 2 for c in places if c not in (a, b)
        )

    routes = tuple(
        Route(i, j, edits.suggested_length((a.real, a.imag), (b.real, b.imag)))
        for (i, a), (j, b) in combinations(enumerate(places), 2)
        if neighbours(a, b)
    )
    sketch = replace(blueprint.sketch, bends=(None,) * len(routes))
    return replace(blueprint, board=replace(blueprint.board, routes=routes), sketch=sketch)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=[*TOWNS, "aegean", "europe", "usa"])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name in options.maps:
        blueprint = typed_in(name, TOWNS[name]) if name in TOWNS else load_map(name).blueprint
        rng, start = Random(options.seed), time.process_time()
        board = fair_tickets(balanced(blueprint.board, rng), rng)
        trial = try_out(replace(blueprint, board=board), seed=options.seed)
        print(
            f"{name}: {len(board.cities)} cities, {len(board.routes)} tracks, {board.terms.cars} cars, "
            f"{len(board.tickets)} tickets; {len(trial.games)} games in {time.process_time() - start:.1f} s "
            f"of CPU, {trial.turns:.0f} turns, {trial.failures:.0%} failed; roomy for {trial.roomy_for}"
        )
        for players, games in trial.tables.items():
            print(
                f"  {players} players: {games.turns:.0f} turns, {games.failures:.0%} of tickets failed, "
                f"{games.fullness:.0%} of the track taken, {games.jams:.0%} of games jammed",
                flush=True,
            )


if __name__ == "__main__":
    main()
