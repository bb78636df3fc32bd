"""Nothing is cut off in the smallest window. The story's screens are seen to with their scenes."""

import pytest

from tests.ui.fitting import cut_off, shrink
from tests.ui.game.clicker import Clicker
from tests.ui.game.staged import StagedTable
from tests.ui.kit.lettering import spoilt
from tests.ui.scenes import editor, game, succession
from tests.ui.scenes import window as round_the_game
from ttr_qt.engine import COLORS
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.scale import set_text_size


@pytest.mark.parametrize("part", [round_the_game, succession, editor], ids=["window", "succession", "editor"])
def test_every_screen_round_the_game_is_whole(part):
    found = []
    for name, window in part.scenes():
        shrink(window)
        found += [f"{name}: {fault}" for fault in cut_off(window)]
    assert not found


def test_every_decision_of_a_game_is_whole_in_the_largest_text_too(qtbot):
    for name, screen in game.scenes():
        qtbot.addWidget(screen)
        shrink(screen)
        assert not list(cut_off(screen)), name
        before = spoilt(screen)
        set_text_size(screen, "larger")
        shrink(screen)
        assert not [*cut_off(screen), *(spoilt(screen) - before)], name
        set_text_size(screen, "normal")


def test_the_widest_choice_of_payments_fits(preferences, sounds, qtbot):
    table = StagedTable(5).run_to_turn()
    table.give_hand(locomotive=8, **{str(color): 8 for color in COLORS})
    qtbot.addWidget(screen := table.open(preferences, sounds))
    shrink(screen)
    Clicker(screen).click_route(table.routes("petrograd", "stockholm")[0])
    assert len(table.screen.popup(PaymentPopup).ways.swatches) == 8
    assert not list(cut_off(screen))
