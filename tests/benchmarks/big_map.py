"""What a map costs to load, check, draw and play, at Europe's size and at ten times that, in CPU time."""

import argparse
from statistics import median
from time import process_time

from PySide6.QtGui import QGuiApplication

from tests.atlas.samples import generated
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.layout import lay_out
from ttr_qt.atlas.limits import MAX_CITIES
from ttr_qt.atlas.map import _drawn, _parsed, check_map
from ttr_qt.engine import STANDARD
from ttr_qt.errors import BadInput
from ttr_qt.play.simulate import Contest, play_game
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.board.picture import _lasting_parts
from ttr_qt.ui.board.render import render_map


def parse_anew(source):
    _parsed.cache_clear()
    return parse_map(source)


def milliseconds(work, runs=5):
    times = []
    for run in range(runs):
        _drawn.cache_clear()
        _lasting_parts.cache_clear()
        start = process_time()
        work(run)
        times.append(1000 * (process_time() - start))
    return median(times)


def costs(source, with_layout):
    game_map = parse_map(source)
    fresh = [parse_anew(source) for _ in range(5)]
    contest = Contest(game_map, STANDARD, ("easy",) * 3, seed=1)
    world = (bundled("resources") / "geo" / "land.npz.xz").read_bytes()
    figures = {
        "parse": milliseconds(lambda _: parse_anew(source)),
        "geometry": milliseconds(lambda run: fresh[run].geometry),
        "check": milliseconds(lambda _: check_map(source)),
        "draw, 2000 px": milliseconds(lambda _: render_map(game_map, 2000), runs=3),
        "game of 3 easy": milliseconds(lambda run: play_game(contest, run)),
    }
    if with_layout:
        figures["layout"] = milliseconds(lambda _: lay_out(game_map, world, lambda *_: None), runs=1)
    return figures


def refuse(source):
    try:
        parse_map(source)
    except BadInput:
        return
    raise SystemExit("A map past the limits was accepted")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layout", action="store_true", help="time `map layout` too")
    with_layout = parser.parse_args().layout
    QGuiApplication(["big_map", "-platform", "offscreen"])
    sources = load_map("europe").source, generated(47), generated(470)
    europe, small, big = (costs(source, with_layout) for source in sources)
    print(f"{'median ms':16}{'Europe':>9}{'47 cities':>11}{'470 cities':>12}{'ratio':>7}")
    for work in big:
        print(
            f"{work:16}{europe[work]:9.0f}{small[work]:11.0f}{big[work]:12.0f}{big[work] / small[work]:7.1f}"
        )
    too_big = generated(MAX_CITIES + 1)
    print(f"Refusing {MAX_CITIES + 1} cities: {milliseconds(lambda _: refuse(too_big)):.0f} ms")


if __name__ == "__main__":
    main()
