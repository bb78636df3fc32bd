from tests.stats.games import keep, won_by
from ttr_qt.stats.gathering import gather
from ttr_qt.stats.names import merge


def levels_beaten(name):
    return {each.level for each in gather().person(name).beaten}


def test_a_win_beats_every_rung_at_the_table_and_a_loss_none():
    keep(won_by(0, "Ada", "Rocket:easy", "Mallard:normal", "Adler:random"), "won")
    keep(won_by(1, "Ada", "Rocket:hard"), "lost")
    assert levels_beaten(" ada") == {"easy", "normal"}
    assert gather().person("Rocket") is None


def test_a_merged_name_climbs_the_same_ladder():
    keep(won_by(0, "Player", "Rocket:easy"), "won")
    merge("Player", "Ada")
    assert levels_beaten("Ada") == levels_beaten("Player") == {"easy"}
