"""Every search of a game finds a city by its other names, and however it is spaced."""

import pytest

from tests.ui.game.clicker import press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import searching


@pytest.mark.parametrize("key", ["f", "r", "s", "e"], ids=["city", "route", "station", "plan"])
def test_vienna_finds_wien(staged, key):
    screen = staged(red=1).screen
    press(screen, key, "vienna")
    assert {"Wien" in entry.text for entry in searching(screen).found} == {True}


def test_elpaso_finds_el_paso(staged):
    screen = staged(StagedTable(map_name="usa").run_to_turn()).screen
    press(screen, "f", "elpaso")
    assert [entry.text for entry in searching(screen).found] == ["El Paso"]
