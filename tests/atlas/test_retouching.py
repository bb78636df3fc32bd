"""That laying out a drawing leaves it recognisable."""

import math

import pytest

from tests.atlas.drawings import change, invented_island, loop, two_islands
from tests.atlas.test_boards import on_land
from tests.atlas.test_layout import WORLD
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.layout import lay_out
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import BLEED, draw
from ttr_qt.storage.maps import load_map
from ttr_qt.workshop import edits, land, slow_edits


def picture(drawing):
    return draw(drawing.board, drawing.sketch)


def mended(drawing):
    assert any(overlaps(picture(drawing)))
    after = slow_edits.laid_out(drawing, lambda *_: None)
    assert list(overlaps(picture(after))) == []
    return after


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("shores", [True, False])
def test_a_name_in_the_way_is_all_that_moves(shores):
    before = two_islands() if shores else edits.with_sketch(two_islands(), shores=())
    after = mended(before)
    assert change(before.sketch, after.sketch) == (1, 0, 0)
    old, new = picture(before), picture(after)
    assert new.tracks == old.tracks
    assert sum(math.dist(one, other) > 0.02 for one, other in zip(old.labels, new.labels, strict=True)) == 1
    assert slow_edits.laid_out(after, lambda *_: None) == after


@pytest.mark.long
def test_a_track_with_a_car_too_many_bends_before_any_city_moves():
    before = edits.alter_route(mended(two_islands()), 3, length=4)
    after = mended(before)
    assert change(before.sketch, after.sketch) == (1, 0, 0)
    bent = {route for route, bend in enumerate(after.sketch.bends) if any(bend)}
    track = after.board.routes[3]
    assert {3} <= bent <= {*after.board.routes_at[track.a], *after.board.routes_at[track.b]}


@pytest.mark.long
@pytest.mark.parametrize(
    "drawing", [lambda: edits.alter_route(two_islands(), 11, length=5), lambda: invented_island(8, 1)]
)
def test_a_crowded_drawing_keeps_its_shores_and_its_cities_stay_near_and_dry(drawing):
    before = drawing()
    after = mended(before)
    zoom, cities, shores = change(before.sketch, after.sketch)
    assert 1 <= zoom < 1.5 and 0 < cities < 1.2 and shores < 0.02
    assert all(on_land(picture(after), *city.at) for city in after.sketch.cities)


def test_a_drawing_far_too_large_shrinks_evenly_and_its_mainland_still_fills_the_sheet():
    before = edits.with_sketch(edits.blank("Wide"), size=(60, 40))
    for name, at in ("Ash", (10, 10)), ("Elm", (50, 10)), ("Oak", (30, 35)):
        before = edits.add_city(before, name, at)
    before = land.add_water(edits.add_route(edits.add_route(before, 0, 1), 1, 2), loop(30, 20, 6, 4))
    after = slow_edits.laid_out(before, lambda *_: None)
    zoom, cities, shores = change(before.sketch, after.sketch)
    assert zoom < 0.3 and cities < 0.1 and shores < 0.1
    assert on_land(picture(after), 0.1 - BLEED[0], 0.1 - BLEED[1])


def test_shores_drawn_among_real_towns_are_kept():
    aegean = load_map("aegean").blueprint
    width, height = aegean.sketch.size
    with_lake = land.add_water(aegean, loop(0.9 * width, 0.4 * height, 0.8, 0.6))
    all_new = land.add_land(edits.with_sketch(aegean, shores=()), loop(width / 2, height / 2, 9, 7))
    for before in with_lake, all_new:
        assert before.sketch.shores != aegean.sketch.shores
        assert slow_edits.laid_out(before, lambda *_: None).sketch.shores == before.sketch.shores
    source = lay_out(parse_map(with_lake.toml()), WORLD, lambda *_: None)
    assert parse_map(source).sketch.shores == with_lake.sketch.shores


def test_only_drawn_shores_among_real_towns_need_saying_so():
    aegean = load_map("aegean").blueprint
    with_lake = land.add_water(
        aegean, loop(0.9 * aegean.sketch.size[0], 0.4 * aegean.sketch.size[1], 0.8, 0.6)
    )
    assert b"\ndrawn = true\n" in with_lake.toml() and with_lake.format == 2
    assert b"drawn" not in with_lake.in_first_format().toml() + aegean.toml() + two_islands().toml()
    assert not slow_edits.with_true_coast(with_lake, lambda *_: None).sketch.has_drawn_land


def test_a_real_town_and_a_name_that_were_dragged_stay_where_they_do_no_harm():
    aegean = load_map("aegean").blueprint
    corfu = aegean.board.city("corfu")
    (x, y), label = edits.place_of(aegean, corfu), picture(aegean).labels[corfu]
    before = edits.move_city(aegean, corfu, (x - 0.2, y - 0.2))
    before = edits.place_name(before, corfu, (label.x + label.w / 2 - 0.2, label.y + label.h / 2 - 0.3))
    after = slow_edits.laid_out(before, lambda *_: None).sketch
    assert (after.cities, after.labels) == (before.sketch.cities, before.sketch.labels)
    assert after.shores not in ((), before.sketch.shores)


def test_a_board_that_is_mostly_empty_is_cut_down_and_its_title_comes_along():
    aegean = edits.with_sketch(load_map("aegean").blueprint, seas=())
    before = slow_edits.with_true_coast(edits.grow(aegean, (20, 10), (0, 0)), lambda *_: None)
    after = slow_edits.laid_out(before, lambda *_: None)
    assert math.prod(after.sketch.size) < 1.3 * math.prod(aegean.sketch.size)
    assert after.sketch.cartouche and not any(overlaps(picture(after)))
    shifts = [
        complex(*old.at) - complex(*new.at)
        for old, new in zip(before.sketch.cities, after.sketch.cities, strict=True)
    ]
    assert max(abs(shift - shifts[0]) for shift in shifts) < 0.02
