from dataclasses import replace

import pytest
from msgspec import structs

from ttr_qt.atlas import parse_map
from ttr_qt.engine import City, Rules
from ttr_qt.storage.maps import load_map


def content(game_map):
    board = game_map.board
    parts = board.name, board.cities, board.routes, board.tickets, board.terms, board.ticket_sets
    return parts, game_map.sketch, game_map.credits


@pytest.mark.parametrize("name", ["europe", "usa", "aegean"])
def test_a_written_map_reads_back_the_same(name):
    game_map = load_map(name)
    assert content(parse_map(game_map.blueprint.toml())) == content(game_map)


def test_a_map_that_is_played_with_another_set_is_written_whole():
    europe = load_map("europe")
    assert europe.under(Rules(ticket_set="mega")).blueprint.toml() == europe.blueprint.toml()


def test_renaming_a_city_leaves_its_tracks_where_they_lay():
    europe = load_map("europe")
    board = replace(europe.board, cities=(City("zzz", 'Z"z\\'), *europe.board.cities[1:]))
    renamed = parse_map(replace(europe.blueprint, board=board).toml())
    assert renamed.board.cities[0].name == 'Z"z\\'
    for route in board.routes_at[0]:
        was, now = europe.geometry.tracks[route], renamed.geometry.tracks[route]
        if len(board.parallels[route]) == 1:
            assert [pytest.approx(point) for point in was] == list(reversed(now))


def test_the_first_format_keeps_the_base_game_alone():
    europe = load_map("europe")
    source = europe.blueprint.in_first_format().toml()
    board = parse_map(source).board
    assert source.startswith(b"format = 1\n") and b"ticket_sets" not in source and b"also" not in source
    assert (board.routes, board.tickets) == (europe.board.routes, europe.board.tickets)


def test_what_the_first_release_could_not_play_has_no_first_format():
    blueprint = load_map("usa").blueprint
    board = blueprint.board
    double = next(tracks[0] for tracks in board.parallels if len(tracks) == 2)
    longer = structs.replace(board.routes[double], length=6)
    for changes in (
        {"routes": (*board.routes, board.routes[double])},
        {"routes": (*board.routes[:double], longer, *board.routes[double + 1 :])},
        {"tickets": board.tickets[:14]},
        {"terms": replace(board.terms, globetrotter_points=15)},
    ):
        assert replace(blueprint, board=replace(board, **changes)).in_first_format() is None
