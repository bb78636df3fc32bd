"""The program as it starts on desktops of other shapes. Qt reads the screens once, so each is a process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRect

from ttr_qt.ui.placement import SMALLEST

LAPTOP, FULL_HD, UNSCALED_4K = (1024, 560), (1920, 1080), (3840, 2160)


@pytest.fixture
def start(tmp_path):
    def on(*sizes, orders=(), arguments=(), **variables):
        screens, left = [], 0
        for number, (width, height) in enumerate(sizes):
            screens.append({"name": f"screen {number}", "x": left, "y": 0, "width": width, "height": height})
            left += width
        (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
        environment = {name: value for name, value in os.environ.items() if "SCALE_FACTOR" not in name}
        environment |= {
            # Named from its own folder, since a drive's colon would end the option.
            "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
            "PYTHONPATH": str(Path(__file__).parents[3]),
            "GLANCE": json.dumps(orders or {}),
        }
        command = [sys.executable, "-m", "tests.ui.at_table.glance", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment | variables, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return on


def fits(seen):
    return QRect(*seen["room"]).contains(QRect(*seen["frame"]))


def test_a_small_screen_is_filled_and_holds_the_window_when_it_is_let_loose(start):
    seen = start(LAPTOP, orders={"loosen": True})
    assert seen["began_maximized"] and fits(seen)
    assert seen["least"] == list(SMALLEST.toTuple())


def test_a_large_screen_is_not_filled_and_a_place_on_it_is_kept(start):
    first = start(FULL_HD, orders={"put": [300, 200, 1100, 600]})
    assert not first["began_maximized"]
    assert start(FULL_HD)["frame"] == first["frame"]


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(
    ("before", "place", "now"),
    [
        ([FULL_HD], [100, 100, 1700, 900], LAPTOP),
        ([(1280, 1024)], [10, 40, 1260, 960], (1093, 574)),
        ([LAPTOP, (1200, 800)], [1030, 60, 1180, 700], LAPTOP),
    ],
)
def test_a_place_from_a_larger_or_a_missing_screen_is_brought_into_this_one(start, before, place, now):
    start(*before, orders={"loosen": True, "put": place})
    assert fits(start(now, orders={"loosen": True}))


def test_a_window_that_was_maximised_is_so_again_and_fits_a_lower_screen_when_let_loose(start):
    start((1280, 1024), orders={"loosen": True, "put": [10, 40, 1260, 960], "maximize": True})
    seen = start((1093, 574), orders={"loosen": True})
    assert seen["began_maximized"] and fits(seen)


@pytest.mark.parametrize("screens", [(UNSCALED_4K, FULL_HD), (FULL_HD, UNSCALED_4K)])
def test_an_unscaled_4k_screen_is_doubled_and_its_neighbour_is_not(start, screens):
    assert start(*screens)["screens"] == [list(FULL_HD)] * 2


def test_a_scale_that_the_player_chose_is_left_alone(start):
    assert start(UNSCALED_4K, QT_SCALE_FACTOR="1")["screens"] == [list(UNSCALED_4K)]


def test_on_macos_a_file_on_the_command_line_opens_once_and_a_later_double_click_opens_too(start):
    seen = start(FULL_HD, orders={"cocoa": ["later.ttr"]}, arguments=["Zürich.ttr"])
    assert seen["opened"] == ["Zürich.ttr", "later.ttr"]
