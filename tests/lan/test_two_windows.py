import contextlib

import pytest

from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command
from tests.ui.editor.making import TOWNS
from ttr_qt.atlas import parse_map


def play_to_the_end(tmp_path, host, *flags):
    require_lan()
    with Lan(2) as computers, contextlib.ExitStack() as cleanup:
        windows = []
        for computer, name in zip(computers, (host, "Guest"), strict=True):
            player = "tests.lan.window_player"
            windows.append(
                Command(computer.where, tmp_path / name, name, tmp_path, module=player, flags=flags)
            )
            cleanup.callback(windows[-1].kill)
        host, guest = (window.expect("finished") for window in windows)
        assert [(window.wait(), window.errors) for window in windows] == [(0, []), (0, [])]
    assert (guest["audit"], guest["screen"]) == ("verified", "ResultsScreen")
    assert guest["fingerprint"] == host["fingerprint"]
    return host, guest


@pytest.mark.long
def test_two_windows_on_two_computers_find_each_other_and_play_a_verified_game_by_clicks(tmp_path):
    host, guest = play_to_the_end(tmp_path, "Host")
    assert min(host["clicked"], guest["clicked"]) > 30


@pytest.mark.long
def test_a_map_of_twelve_towns_is_made_by_clicks_and_keys_and_played_with_a_guest_who_lacks_it(tmp_path):
    host, guest = play_to_the_end(tmp_path, "Maker", "--unpainted")
    assert (guest["map"], guest["cities"]) == ("Fairyland", list(TOWNS))
    assert min(host["clicked"], guest["clicked"]) > 5
    (saved,) = tmp_path.glob("*/maps/*.toml")
    assert saved.relative_to(tmp_path).parts == ("Maker", "maps", "fairyland.toml")
    board = parse_map(saved.read_bytes()).board
    assert len(board.routes) == 20 and len(set(board.parallels)) == 19
    assert [
        sum(route.tunnel for route in board.routes),
        sum(route.locomotives for route in board.routes),
    ] == [1, 1]
