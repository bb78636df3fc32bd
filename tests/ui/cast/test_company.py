from itertools import combinations

import pytest
from PySide6.QtGui import QImage

from ttr_qt.bots.cast import LADDER
from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.ui.art.portraits import portrait_picture
from ttr_qt.ui.cast.company import company, next_to_beat
from ttr_qt.ui.lobby.places import bot_place
from ttr_qt.ui.words import level_name, manner_words

LEVELS = [each.level for each in LADDER]


@pytest.mark.parametrize("count", range(1, MAX_PLAYERS))
def test_a_company_is_led_by_the_chosen_one_and_is_never_much_stronger(count):
    for rung, level in enumerate(LEVELS):
        chosen = company(level, count)
        assert len(chosen) == count and chosen[0] == level
        allowed = LEVELS[: rung + 2] if rung else ["gentle"]
        assert set(chosen) <= set(allowed)
        assert len(set(chosen)) == min(count, len(allowed))


def test_the_next_to_beat_is_above_the_best_win_until_the_top_is_reached():
    assert next_to_beat(()) == LADDER[0]
    assert next_to_beat({LEVELS[3], "random"}) == LADDER[4]
    assert next_to_beat(LEVELS[-2:]) == LADDER[-3]
    assert next_to_beat(LEVELS) is None


def test_a_bot_takes_the_first_name_that_is_free():
    assert bot_place("easy", "red", ["Ada"]).name == "Barnaby"
    assert bot_place("easy", "red", ["BARNABY", "Barnaby II"]).name == "Barnaby III"
    assert bot_place("mine:Bot", "red", []).name == "Bot"


def test_each_opponent_has_a_title_and_a_line_of_its_own():
    assert all(level_name(level) != level for level in (*LEVELS, "random", CONDUCTOR))
    assert len({manner_words(level) for level in LEVELS} - {""}) == len(LEVELS)
    assert "Hoards" in manner_words("hard")


def test_the_portraits_differ_even_when_small_and_gray():
    def grays(level):
        image = portrait_picture(level, 28).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        return bytes(image.constBits())

    pictures = {level: grays(level) for level in (*LEVELS, "mine:Bot")}
    for one, other in combinations(pictures, 2):
        unlike = sum(abs(a - b) > 40 for a, b in zip(pictures[one], pictures[other], strict=True))
        assert unlike > 28 * 28 / 5, (one, other)
