"""The figures, the names that they are kept under, and what players add."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from tests.stats.games import add_cardboard
from ttr_qt.errors import BadInput
from ttr_qt.stats.cardboard import RESULTS, Cardboard, CardboardScore
from ttr_qt.stats.careers import HeadToHead, Who
from ttr_qt.stats.gathering import gather
from ttr_qt.stats.names import MERGES, Merge, merge, unmerge
from ttr_qt.stats.ratings import FIRST_RATING


def day(number):
    return datetime(2026, 3, number, 20)


def games():
    return {each.name: each.games for each in gather().people}


def test_figures_and_head_to_head():
    add_cardboard(day(1), {"Ada": 100, "Bo": 80, "Cy": -5})
    add_cardboard(day(2), {"Ada": 90, "Bo": 90})
    RESULTS.put(Cardboard(day(3), (CardboardScore("Ada", 50, False, 2), CardboardScore("Bo", 50, True, 3))))
    ada, bo, cy = map(gather().person, ["Ada", "Bo", "Cy"])
    assert (ada.games, ada.wins, ada.shared_wins, ada.best_score, ada.mean_score) == (3, 2, 1, 100, 80)
    assert (ada.tickets, bo.tickets, bo.wins, cy.best_score) == (2, 3, 2, -5)
    assert ada.rivalries == [(bo.who, HeadToHead(1, 1, 1)), (cy.who, HeadToHead(1, 0, 0))]
    assert cy.rivals[bo.who] == HeadToHead(0, 0, 1)


def test_a_rating_rises_with_wins_grows_surer_and_follows_the_dates():
    add_cardboard(day(3), {"Ada": 1, "Bo": 2})
    add_cardboard(day(1), {"Ada": 2, "Bo": 1})
    add_cardboard(day(2), {"Ada": 2, "Bo": 1})
    first, second, third = (game.rating for game in gather().person("Ada").appearances)
    assert FIRST_RATING.value < first.value < second.value > third.value
    assert FIRST_RATING.deviation > first.deviation > second.deviation > third.deviation


def test_case_spaces_and_unicode_forms_make_no_new_person_but_accents_do():
    for name in "Zoë Li", "Zoë Li", " zoe\u0308  LI", "Ｚoë\xa0Li\u200b", "Zoe Li":
        add_cardboard(day(1), {name: 1, "Bo": 2})
    assert games() == {"Bo": 5, "Zoë Li": 4, "Zoe Li": 1}


def test_names_are_merged_in_a_chain_and_unmerged():
    for name in "Player", "Mum", "Ada":
        add_cardboard(day(1), {name: 1, "Bo": 2})
    merge("player", "Mum")
    merge("Mum", "Ada")
    assert games() == {"Bo": 3, "Ada": 3}
    assert gather().person("Ada").merged == ("player", "Mum")
    with pytest.raises(BadInput, match="already count as one"):
        merge("Ada", "Player")
    unmerge("MUM")
    assert games() == {"Bo": 3, "Mum": 2, "Ada": 1}
    unmerge("Player")
    assert games() == {"Bo": 3, "Mum": 1, "Ada": 1, "Player": 1}


def test_two_windows_that_merge_two_names_into_each_other_make_no_loop():
    add_cardboard(day(1), {"Mum": 1, "Bo": 2}), add_cardboard(day(2), {"Ada": 1, "Bo": 2})
    MERGES.put(Merge("Mum", "Ada", day(1).replace(tzinfo=UTC)))
    MERGES.put(Merge("Ada", "Mum", day(2).replace(tzinfo=UTC)))
    assert games() == {"Bo": 2, "Ada": 2}
    unmerge("Mum")
    assert games() == {"Bo": 2, "Ada": 1, "Mum": 1}


def test_merged_names_at_one_table_count_once_by_the_main_names_seat():
    add_cardboard(day(1), {"Player": 9, "Ada": 1})
    merge("Player", "Ada")
    (ada,) = gather().people
    assert (ada.who, ada.games, ada.wins, ada.rivalries) == (Who("ada", False), 1, 0, [])


def test_results_that_are_added_at_once_are_all_kept():
    with ThreadPoolExecutor(4) as pool:
        labels = list(pool.map(lambda n: add_cardboard(day(1), {"Ada": n, "Bo": 0}), range(8)))
    RESULTS.remove(labels[7])
    assert sorted(game.finisher.score for game in gather().person("Ada").appearances) == list(range(7))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer version"),
        (lambda text: text.replace("Bo", " ADA"), "Two players are called Ada"),
        (lambda text: text.replace("80", "180"), "highest score"),
        (lambda text: json.dumps(json.loads(text) | {"players": []}), "2 to 5 players"),
    ],
)
def test_a_result_that_cannot_be_read_is_named_and_left_as_it_is(home, spoil, cause):
    path = home / "stats" / "cardboard" / f"{add_cardboard(day(1), {'Ada': 100, 'Bo': 80})}.json"
    path.write_text(spoilt := spoil(path.read_text()))
    add_cardboard(day(2), {"Ada": 1, "Bo": 2})
    stats = gather()
    (fault,) = stats.passed_over
    assert path.name in fault and cause in fault
    assert (stats.games, path.read_text()) == (1, spoilt)
