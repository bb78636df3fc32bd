"""How many invented maps lay out with no fault and no crossing, and in how much CPU time."""

import argparse
from dataclasses import replace
from itertools import pairwise
from statistics import median
from time import process_time

from tests.atlas.drawings import change, invented_island
from tests.atlas.invented import crossed, invented
from ttr_qt.atlas.layout import solve_picture
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import Sketch, Spot, draw
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import load_map

WORLD = (bundled("resources") / "geo" / "land.npz.xz").read_bytes()


def measure(board, sketch):
    """The faults, the crossings, the seconds, and the longest wait for word of progress."""
    times = [process_time()]
    solved = solve_picture(board, sketch, WORLD, lambda *_: times.append(process_time()))
    times.append(process_time())
    geometry = draw(board, solved)
    silence = max(later - earlier for earlier, later in pairwise(times))
    return len(list(overlaps(geometry))), len(crossed(board, geometry)), times[-1] - times[0], silence


def from_latitudes(name):
    game_map = load_map(name)
    board, spots = game_map.board, tuple(Spot(None, spot.globe) for spot in game_map.sketch.cities)
    return board, Sketch(None, spots, (None,) * len(spots), (None,) * len(board.routes), (), None, ())


def drawn_islands(options):
    print("cities  no fault  median zoom  most zoom  city moved  shore moved  median s  most s")
    for cities in options.cities:
        results = []
        for seed in range(options.seed, options.seed + options.maps):
            drawing = invented_island(cities, seed, careless=options.careless, crossings=options.crossings)
            start = process_time()
            solved = solve_picture(drawing.board, drawing.sketch, WORLD, lambda *_: None)
            seconds, clean = process_time() - start, not any(overlaps(draw(drawing.board, solved)))
            results.append((clean, *change(drawing.sketch, solved), seconds))
        clean, zooms, moves, shores, seconds = zip(*results, strict=True)
        print(
            f"{cities:6}{sum(clean) / options.maps:10.0%}{median(zooms):13.2f}{max(zooms):11.2f}"
            f"{max(moves):12.2f}{max(shores):13.2f}{median(seconds):10.1f}{max(seconds):8.1f}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    parser.add_argument("--maps", type=int, default=10, help="of each size")
    parser.add_argument("--cities", type=int, nargs="+", default=[8, 12, 20, 32, 47, 60])
    parser.add_argument("--careless", action="store_true", help="lengths that ignore the distances")
    parser.add_argument("--crossings", type=int, default=0, help="that each map may start with")
    parser.add_argument("--unplaced", action="store_true", help="no city has a place")
    parser.add_argument("--drawn", action="store_true", help="on drawn islands: how far things move")
    options = parser.parse_args()
    if options.drawn:
        drawn_islands(options)
        return
    faults, crossings, seconds, silence = measure(*from_latitudes("europe"))
    print(f"Europe from latitudes: {faults} faults, {crossings} crossings, {seconds:.1f} s, ", end="")
    print(f"silent for {silence:.2f} s at most")
    print("cities  no fault  no crossing  median s  most s  silent s  unclean seeds")
    for cities in options.cities:
        results = {}
        for seed in range(options.seed, options.seed + options.maps):
            board, sketch = invented(cities, seed, careless=options.careless, crossings=options.crossings)
            if options.unplaced:
                sketch = replace(sketch, cities=(Spot(None, None),) * cities)
            results[seed] = measure(board, sketch)
        faults, crossings, seconds, silences = zip(*results.values(), strict=True)
        print(
            f"{cities:6}{faults.count(0) / options.maps:10.0%}{crossings.count(0) / options.maps:13.0%}"
            f"{median(seconds):10.1f}{max(seconds):8.1f}{max(silences):10.2f} ",
            *(seed for seed, result in results.items() if any(result[:2])),
            flush=True,
        )


if __name__ == "__main__":
    main()
