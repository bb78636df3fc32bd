import math
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from ttr_qt.atlas import parse_map
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import draw
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map
from ttr_qt.workshop import edits, land, names
from ttr_qt.workshop.fitting import fitted
from ttr_qt.workshop.placing import with_town
from ttr_qt.workshop.problems import obstacles, problems
from ttr_qt.workshop.towns import find_towns
from ttr_qt.workshop.upkeep import kept_up


def tickets_by_name(board):
    return {
        name: {(board.title(ticket), ticket.points) for ticket in each.tickets}
        for name, each in board.sets.items()
    }


def is_land(blueprint, x, y):
    """By counting the shores to its left."""
    crossings = sum(
        (y0 > y) != (y1 > y) and x0 + (x1 - x0) * (y - y0) / (y1 - y0) < x
        for shore in blueprint.sketch.shores
        for (x0, y0), (x1, y1) in zip(shore, (*shore[1:], shore[0]), strict=True)
    )
    return not blueprint.sketch.shores or crossings % 2 == 1


def loop(x, y, reach):
    return (x - reach, y - reach), (x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)


def test_deleting_a_city_takes_only_what_is_its_own_from_every_set():
    europe = load_map("europe").blueprint
    less = edits.remove_city(europe, europe.board.city("berlin"))
    saved = parse_map(less.toml()).board
    assert saved.cities == tuple(city for city in europe.board.cities if city.id != "berlin")
    assert len(saved.sets) == 4 and any(city.other_names for city in saved.cities)
    assert tickets_by_name(saved) == {
        name: {ticket for ticket in tickets if "Berlin" not in ticket[0]}
        for name, tickets in tickets_by_name(europe.board).items()
    }


def test_renaming_keeps_other_names_and_an_id_of_its_own():
    europe = load_map("europe").blueprint
    wien = europe.board.city("wien")
    renamed = edits.rename_city(europe, wien, "Home").board.cities[wien]
    assert (renamed.id, renamed.other_names) == ("home", europe.board.cities[wien].other_names)
    coded = parse_map(
        load_map("aegean")
        .blueprint.toml()
        .replace(b'"athens"', b'"ath"')
        .replace(b'name = "Athens"', b'id = "ath", name = "Athens"')
    ).blueprint
    assert edits.rename_city(coded, coded.board.city("ath"), "Athina").board.city("ath") == coded.board.city(
        "ath"
    )


@pytest.mark.parametrize("through", [(6, 2.5), (5, 5.5), (8, 3)])
def test_a_track_is_bent_through_the_point_and_is_saved_so(through):
    blueprint = edits.blank("Two")
    for name, at in ("Zed", (3, 4)), ("Abe", (10, 4)):
        blueprint = edits.add_city(blueprint, name, at)
    bent = edits.bend_route(edits.add_route(blueprint, 0, 1), 0, through)
    assert min(math.dist(point, through) for point in draw(bent.board, bent.sketch).tracks[0]) < 0.2
    assert f"bend = {-bent.sketch.bends[0][0]}" in bent.toml().decode()


def test_the_board_grows_round_a_city_and_the_land_still_runs_off_it():
    lake = land.add_water(edits.add_city(edits.blank("Lake"), "Old", (4, 4)), loop(9, 6, 2))
    grown = edits.add_city(lake, "New", (-8, 4))
    assert grown.sketch.size == (28, 12)
    assert [edits.place_of(grown, city) for city in (0, 1)] == [(14, 4), (2, 4)]
    assert [is_land(grown, x, 6) for x in (-4, 9, 19, 32)] == [True, True, False, True]


def test_land_and_water_are_painted_over_each_other_and_rubbed_out():
    island = land.add_land(edits.blank("Isle"), loop(8, 6, 5))
    lake = land.add_water(land.add_land(island, loop(13, 6, 2.5)), loop(8, 6, 3))
    islet = land.add_land(lake, loop(8, 6, 1))
    row = (1, 4, 6, 8, 13, 17)
    assert [is_land(islet, x, 6) for x in row] == [False, True, False, True, True, False]
    assert [is_land(land.erase_shore(islet, 6, 6), x, 6) for x in row] == [
        False,
        True,
        True,
        True,
        True,
        False,
    ]
    for refused in (lambda: land.erase_shore(islet, 17, 1)), (lambda: land.add_land(islet, ((1, 1), (2, 2)))):
        with pytest.raises(BadInput):
            refused()


def test_land_drawn_after_a_lake_is_an_island_and_a_loop_that_changes_nothing_is_refused():
    lake = land.add_water(edits.blank("Lake"), loop(5, 6, 1.5))
    row = (0.5, 2.5, 5, 10, 14)
    around, beside = (land.add_land(lake, outline) for outline in (loop(5, 6, 3.5), loop(14, 6, 2)))
    assert [is_land(around, x, 6) for x in row] == [False, True, False, False, False]
    assert [is_land(beside, x, 6) for x in row] == [False, False, False, False, True]
    for outline in loop(5, 6, 0.7), loop(6, 6, 1.5):
        assert all(is_land(land.add_land(lake, outline), x, 6) for x in row)
    with pytest.raises(BadInput, match="land already"):
        land.add_land(beside, loop(14, 6, 1))
    with pytest.raises(BadInput, match="water already"):
        land.add_water(beside, loop(5, 6, 1))


def test_the_board_is_fitted_again_after_a_far_town_has_gone():
    near = edits.blank("Rhine")
    for name in "Bonn", "Koeln", "Aachen":
        near = with_town(near, find_towns(name)[0])
    near = edits.add_route(near, 0, 1)
    grown = edits.remove_city(with_town(near, find_towns("Oslo")[0]), 3)
    cut = fitted(grown, print)
    assert cut.sketch.size[1] <= near.sketch.size[1] < grown.sketch.size[1] and not clashes(cut)
    gaps = [math.dist(*(edits.place_of(each, city) for city in (0, 2))) for each in (near, cut)]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.02)
    with pytest.raises(BadInput, match="no spare ground"):
        fitted(cut, print)


def hemmed_in(name, gap):
    """A city between two tracks that run down the board."""
    blueprint = edits.add_city(edits.blank("Hemmed"), name, (9, 6))
    for n, at in enumerate((9 + side * gap, y) for side in (-1, 1) for y in (2.5, 9.5)):
        blueprint = edits.add_city(blueprint, f"C{n}", at)
    return edits.add_route(edits.add_route(blueprint, 1, 2), 3, 4)


def clashes(blueprint):
    return list(overlaps(draw(blueprint.board, blueprint.sketch)))


def test_a_name_is_tidied_onto_two_lines_or_is_said_to_have_no_place():
    name = "Wibbly Wobbly Jelly Mountain"
    cramped = hemmed_in(name, 1.9)
    tidied = names.tidy_name(cramped, 0)
    assert clashes(cramped) and not clashes(tidied) and tidied.sketch.two_lines == {name}
    with pytest.raises(BadInput, match="no free place"):
        names.tidy_name(hemmed_in(name.replace(" ", ""), 1.9), 0)


def test_a_name_that_just_touches_a_track_is_nudged_clear():
    cramped = edits.blank("Tight")
    places = (1.8, 7.61), (2.4, 2.4), (7.4, 6.4), (5.4, 10)
    for name, at in zip(("Wibbly Wobbly Jelly Mountain", "A", "B", "C"), places, strict=True):
        cramped = edits.add_city(cramped, name, at)
    for other in 1, 2, 3:
        cramped = edits.add_route(cramped, 0, other)
    tidied = names.tidy_name(cramped, 0)
    assert clashes(cramped) and tidied.sketch.labels[0] and not clashes(tidied)


def test_only_the_names_on_a_new_town_or_route_make_way():
    europe = load_map("europe").blueprint
    after = with_town(europe, find_towns("Swindon", [])[0])
    pairs = zip(europe.board.cities, europe.sketch.labels, after.sketch.labels, strict=False)
    assert [city.name for city, old, new in pairs if old != new] == ["London"]
    assert ("city", len(europe.board.cities)) not in {second for _, second in clashes(after)}
    covered = edits.place_name(hemmed_in("Oz", 2), 0, (7, 6))
    assert names.make_way(covered, routes=[1]).sketch == covered.sketch
    assert clashes(covered) and not clashes(names.make_way(covered, routes=[0]))


def random_edit(blueprint, rng):
    board = blueprint.board
    a, b = rng.sample(range(len(board.cities)), 2)
    route, point = rng.randrange(len(board.routes)), (rng.uniform(-3, 22), rng.uniform(-3, 18))
    choices = [
        lambda: edits.add_city(blueprint, rng.choice(["Oz", "oz", "Ev", "?", 'Q"#\\', "Łódź"]), point),
        lambda: edits.rename_city(blueprint, a, rng.choice(["Oz", "Naxos", "x" * 60])),
        lambda: edits.make_room(edits.move_city(blueprint, a, point), a),
        lambda: edits.place_name(blueprint, a, point),
        lambda: edits.remove_city(blueprint, a),
        lambda: edits.add_route(blueprint, a, b),
        lambda: edits.add_route(blueprint, board.routes[route].b, board.routes[route].a),
        lambda: edits.alter_route(blueprint, route, length=rng.randint(1, 12), locomotives=rng.randint(0, 3)),
        lambda: edits.bend_route(blueprint, route, point),
        lambda: edits.remove_route(blueprint, route),
    ]
    with suppress(BadInput):
        after = rng.choice(choices)()
        return replace(after, board=kept_up(board, after.board))
    return blueprint


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_the_map_plays_just_when_no_obstacle_is_told_and_none_speaks_of_files(seed):
    rng, blueprint = Random(seed), edits.with_sketch(load_map("aegean").blueprint, shores=())
    for step in range(60):
        blueprint = random_edit(blueprint, rng)
        if step % 6:
            continue
        try:
            assert len(parse_map(blueprint.toml()).board.routes) == len(blueprint.board.routes)
            assert not obstacles(blueprint)
        except BadInput:
            assert obstacles(blueprint)
    words = " ".join(each.words for each in problems(blueprint, draw(blueprint.board, blueprint.sketch)))
    assert words and not any(sign in words for sign in ("`", "_", "[", "=", "line "))


@pytest.mark.parametrize("city", [0, 17])
def test_one_city_that_the_tickets_leave_out_is_noted_once(city):
    aegean = load_map("aegean").blueprint
    blueprint = edits.with_board(
        aegean, tickets=tuple(each for each in aegean.board.tickets if city not in (each.a, each.b))
    )
    found = problems(blueprint, draw(blueprint.board, blueprint.sketch))
    (note,) = [each for each in found if "No ticket leads" in each.words]
    assert aegean.board.cities[city].name in note.words and not note.stops_play


def test_what_deleting_does_to_tickets_is_told_with_a_remedy():
    blueprint = load_map("europe").blueprint
    while tracks := blueprint.board.routes_at[blueprint.board.city("edinburgh")]:
        blueprint = edits.remove_route(blueprint, tracks[0])
    (cut_off,) = obstacles(blueprint)
    assert cut_off.words.startswith("Edinburgh is cut off") and not obstacles(cut_off.remedy[1])
    small = edits.part(
        blueprint, {blueprint.board.city(each) for each in ("paris", "brest", "dieppe")}, range(90)
    )
    assert [each.remedy[0] for each in obstacles(small) if each.remedy] == ["Remove that set"] * 3
