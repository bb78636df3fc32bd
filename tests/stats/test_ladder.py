from tests.stats.games import keep, won_by
from ttr_qt.stats.ladder import levels_beaten
from ttr_qt.stats.names import merge


def test_a_win_beats_every_rung_at_the_table_and_a_loss_none():
    keep(won_by(0, "Ada", "Rocket:easy", "Mallard:normal", "Adler:random"), "won")
    keep(won_by(1, "Ada", "Rocket:hard"), "lost")
    assert levels_beaten(" ada") == {"easy", "normal"}
    assert levels_beaten("Rocket") == levels_beaten("Nobody") == frozenset()


def test_a_merged_name_climbs_the_same_ladder():
    keep(won_by(0, "Player", "Rocket:easy"), "won")
    merge("Player", "Ada")
    assert levels_beaten("Ada") == levels_beaten("Player") == {"easy"}
