"""Nothing is cut off in the smallest window, in any language."""

import pytest

from tests.ui.editor.making import TOWNS
from tests.ui.fitting import cut_off, shrink
from tests.ui.game.clicker import Clicker
from tests.ui.game.staged import StagedTable
from tests.ui.kit.lettering import spoilt
from tests.ui.scenes import asides, editor, ending, game, guide, succession
from tests.ui.scenes import window as round_the_game
from ttr_qt.bots.cast import LADDER
from ttr_qt.engine import COLORS
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.scale import set_text_size
from ttr_qt.ui.languages import languages, speak
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.table.view import TableView

NAMES = (
    *("Host", "Guest", *(each.name for each in LADDER), *ending.LONG_NAMES),
    *(*TOWNS, editor.LONG_TOWN, editor.LONG_TITLE),
)
"""Whoever chooses a name that is too long for its place may see it cut."""


@pytest.fixture(params=languages())
def language(request, monkeypatch):
    speak(request.param)
    # Painting the boards would take a fifth of the time.
    monkeypatch.setattr("ttr_qt.ui.board.tiles.Tiles._step", lambda self: False)


def faults_in(scenes, outside=()):
    """Each with the first scene that has it."""
    found = {}
    for name, screen in scenes:
        shrink(screen)
        for fault in (*cut_off(screen), *spoilt(screen, names=NAMES, outside=outside)):
            found.setdefault(fault, name)
    return "\n".join(f"{name}: {fault}" for fault, name in found.items())


@pytest.mark.long
@pytest.mark.parametrize("part", [round_the_game, succession], ids=["window", "succession"])
def test_every_screen_round_the_game_is_whole(part, language):
    # These tables are dealt anew each time. What lies on a table is seen to below, with fixed deals.
    assert not (faults := faults_in(part.scenes(), outside=(TableView, ResultsScreen))), faults


@pytest.mark.long
@pytest.mark.parametrize("part", [guide, editor, asides], ids=["guide", "editor", "asides"])
def test_every_other_screen_is_whole(part, language):
    assert not (faults := faults_in(part.scenes())), faults


@pytest.mark.long
def test_all_that_follows_a_game_is_whole(language):
    def one_at_a_time():
        for name, screen in ending.scenes():
            yield name, screen
            screen.close()
            screen.deleteLater()

    assert not (faults := faults_in(one_at_a_time())), faults


@pytest.mark.long
def test_every_decision_of_a_game_is_whole_in_the_largest_text_too(language, qtbot):
    def in_both_sizes():
        for name, screen in game.scenes():
            qtbot.addWidget(screen)
            yield name, screen
            set_text_size(screen, "larger")
            yield f"{name}, larger", screen
            set_text_size(screen, "normal")

    assert not (faults := faults_in(in_both_sizes())), faults


def test_the_widest_choice_of_payments_fits(preferences, sounds, qtbot):
    table = StagedTable(5).run_to_turn()
    table.give_hand(locomotive=8, **{str(color): 8 for color in COLORS})
    qtbot.addWidget(screen := table.open(preferences, sounds))
    shrink(screen)
    Clicker(screen).click_route(table.routes("petrograd", "stockholm")[0])
    assert len(table.screen.popup(PaymentPopup).ways.swatches) == 8
    assert not list(cut_off(screen))
