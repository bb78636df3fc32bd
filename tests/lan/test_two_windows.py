import contextlib

from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command


def test_two_windows_on_two_computers_find_each_other_and_play_a_verified_game_by_clicks(tmp_path):
    require_lan()
    with Lan(2) as computers, contextlib.ExitStack() as cleanup:
        windows = []
        for computer, name in zip(computers, ("Host", "Guest"), strict=True):
            player = "tests.lan.window_player"
            windows.append(Command(computer.where, tmp_path / name, name, tmp_path, module=player, flags=()))
            cleanup.callback(windows[-1].kill)
        host, guest = (window.expect("finished") for window in windows)
        assert [(window.wait(), window.errors) for window in windows] == [(0, []), (0, [])]
    assert (guest["audit"], guest["screen"]) == ("verified", "ResultsScreen")
    assert guest["fingerprint"] == host["fingerprint"]
    assert min(host["clicked"], guest["clicked"]) > 30
