import os
from collections import Counter

import pytest

if os.name != "posix":
    pytest.skip(
        "computers are put to sleep by signals, and their disks filled by a limit", allow_module_level=True
    )

from tests.evenings.machine import Evening, live
from tests.evenings.unmended import UNMEND

REMATCH_WITHOUT_GREEN = ("finish_without_someone_and_rematch", "Green", True, False)
TELLING_EVENINGS = {
    "a_copy_moves_the_save": ([("mail_a_copy", "Blue")], "went with its copy"),
    "nobody_is_gathered": ([("stop_for_today_and_meet_again", "Blue", True)], "did not wait"),
    "a_rematch_forgets_the_last_game": (
        [REMATCH_WITHOUT_GREEN, ("come_back", "Green", False)],
        "Green's copy",
    ),
    "a_game_is_known_by_its_table": (
        [REMATCH_WITHOUT_GREEN, ("open_another_game", 0)],
        "went wrong for Blue",
    ),
    "a_guest_is_not_asked": ([("play_on_at_two_tables", "Blue", 4, 3, "sleep", False)], "Green lost moves"),
    "a_journal_cannot_catch_up": ([("restore_a_backup", "Blue", 0, True)], "went wrong for Blue"),
}

STORIES = {
    "the table goes round": (
        [
            ("hand_the_table_over", "Blue", "stay", False),
            ("mind_my_seat", "Blue", True),
            ("hand_the_table_over", "Green", "leave a bot", False),
            ("play", 4),
            ("hand_the_table_over", "Green", "leave", True),
        ],
        ["hand-overs: stay", "hand-overs: leave a bot", "hand-overs: leave", "hosts minded"],
    ),
    "a dead battery, and a rematch at the new table": (
        [
            ("go_on_without_the_host", "Green", "kill", False, True, None),
            ("finish_and_rematch", True),
            ("play", 3),
        ],
        ["take-overs", "former hosts back", "rematches after a change"],
    ),
    "next week without the host, who is back after the end": (
        [
            ("go_on_without_the_host", "Blue", "leave", True, False, "Blue"),
            ("finish_and_rematch", False),
            ("come_back", "Blue", False),
        ],
        ["take-overs next week", "take-overs with someone far behind", "missed ends served"],
    ),
    "two hosts, and the first gives way and is handed the table": (
        [
            ("play_on_at_two_tables", "Blue", 1, 8, "sleep", True),
            ("hand_the_table_over", "Blue", "stay", False),
        ],
        ["their course chosen", "hand-overs: stay"],
    ),
    "two hosts, and the second gives way with its guest": (
        [("play_on_at_two_tables", "Blue", 4, 3, "sleep", False)],
        ["their course chosen", "wind-backs across hosts"],
    ),
    "a hand-over cut short, and a rush to go on": (
        [("watch", False), ("lose_power_in_a_hand_over", "Blue", False, 20), ("all_go_on_at_once", False, 0)],
        ["hand-overs cut short", "take-overs by all at once"],
    ),
    "one of two loses her seat, and the other takes the table": (
        [
            ("two_sit_at_one_computer", "Blue", False),
            ("take_a_seat", "Blue", False),
            ("play", 3),
            ("go_on_without_the_host", "Blue", "kill", True, True, None),
        ],
        ["pairs", "take-overs next week"],
    ),
    "a lone guest, without the spare key and with it": (
        [
            ("start_with_one_guest", "Blue"),
            ("go_on_without_the_host", "Blue", "leave", False, True, None),
            ("give_a_spare_key", "Blue"),
            ("go_on_without_the_host", "Blue", "kill", False, True, None),
        ],
        ["take-overs refused", "spare keys", "take-overs"],
    ),
    "a latecomer, and two at one computer": (
        [
            ("two_sit_at_one_computer", "Blue", True),
            ("a_latecomer_takes_a_bots_seat", False),
            ("leave", "Blue", True),
            ("come_back", "Blue", False),
            ("hand_the_table_over", "Blue", "stay", False),
            ("go_on_without_the_host", "Green", "kill", False, True, None),
        ],
        ["pairs", "latecomers", "hand-overs: stay", "take-overs", "former hosts back"],
    ),
}


def spend(steps, unmended=None, *, bots=0, older=False):
    evening = Evening(unmended, None, counts := Counter())
    try:
        evening.meet("wait", bots, older)
        for name, *arguments in steps:
            if unmended == "a_rematch_forgets_the_last_game" and name == "come_back":
                evening.group.patience = 3  # It would wait for ever.
            getattr(evening, name)(*arguments)
            evening.all_is_well()
    finally:
        evening.teardown()
    return counts


@pytest.mark.sweep(every=9)
@pytest.mark.parametrize("story", STORIES)
def test_a_story_of_changing_hosts_keeps_every_promise(story):
    steps, expected = STORIES[story]
    counts = spend(steps, bots=1)
    assert counts >= Counter([*expected, "ends shared"]), counts


def test_a_game_that_suits_an_older_copy_stays_with_its_host():
    steps = [
        ("hand_the_table_over", "Blue", "stay", False),
        ("go_on_without_the_host", "Blue", "kill", False, True, None),
    ]
    counts = spend(steps, older=True)
    assert counts >= Counter(["games of format 1", "hand-overs refused", "take-overs refused", "ends shared"])


@pytest.mark.long
def test_evenings_in_any_order_keep_every_promise():
    assert live(6, 1, steps=6)["moves"] > 0


@pytest.mark.long
@pytest.mark.parametrize("mend", UNMEND)
def test_an_evening_misses_each_mend_that_is_taken_out(mend):
    steps, complaint = TELLING_EVENINGS[mend]
    spend(steps)
    with pytest.raises(AssertionError, match=complaint):
        spend(steps, mend)
