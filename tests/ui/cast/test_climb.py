from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtWidgets import QLabel

from tests.stats.games import keep, won_by
from tests.ui.driving import settle, until
from tests.ui.games import final_state
from ttr_qt.bots.cast import LADDER
from ttr_qt.record.verdict import Practice
from ttr_qt.ui.cast.climb import Climb
from ttr_qt.ui.cast.victories import Victories
from ttr_qt.ui.kit import Button
from ttr_qt.ui.kit.scale import Scale


def won_against(*bots):
    """Five played, and the winner sits at this computer. The seats that `bots` leaves are people's."""
    state, levels = final_state(), iter(bots)
    (winner,) = state.perspectives[0].view.result.winners
    places = tuple(
        structs.replace(place, name="Ada")
        if seat == winner
        else structs.replace(place, bot=(level := next(levels, None)), name=level or place.name)
        for seat, place in enumerate(state.room.places)
    )
    return replace(state, room=structs.replace(state.room, places=places), mine=(winner,))


@pytest.fixture
def told(qtbot):
    def tell(state):
        qtbot.addWidget(climb := Climb(lambda *_: None))
        Scale(climb)
        climb.show_state(state)
        climb.show_state(state)
        until(lambda: not any(each.reading for each in climb.findChildren(Victories)))
        settle()
        parts = (*climb.findChildren(QLabel), *climb.findChildren(Button))
        return [part.text() for part in parts if part.text() and part.isVisible()]

    return tell


def test_a_win_names_each_rung_once_and_offers_the_one_above(told):
    said = told(won_against("easy", "gentle", "easy", "random"))
    assert said == ["Ada has beaten gentle and easy on the ladder.", f"Next: play {LADDER[2].name}"]


def test_the_offer_is_the_ladders_own_over_all_the_games_won(told):
    keep(won_by(0, "Ada", f"Bot:{LADDER[3].level}"), "earlier")
    assert told(won_against(*["gentle"] * 4))[-1] == f"Next: play {LADDER[4].name}"


def test_from_the_top_the_strongest_who_was_passed_over_is_offered(told):
    top = LADDER[-1].level
    said = told(won_against(*[top] * 4))
    assert said == [
        f"Ada has beaten {top}, and stands at the top of the ladder!",
        f"Next: play {LADDER[-2].name}",
    ]


def test_nothing_is_offered_with_other_people_at_the_table(told):
    assert told(won_against("easy")) == ["Ada has beaten easy on the ladder."]


def test_nothing_is_said_of_a_game_that_does_not_count(told):
    won = won_against("easy")
    lost = replace(won, mine=((won.mine[0] + 1) % 5,))
    practice, unchecked = replace(won, practice=Practice(take_backs=1)), replace(won, verdict=None)
    for state in (lost, practice, unchecked, won_against("random"), won_against()):
        assert not told(state)
