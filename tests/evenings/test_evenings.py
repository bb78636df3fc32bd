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
    "a_journal_cannot_catch_up": ([("restore_a_backup", "Blue", 0, True)], "went wrong for Blue"),
}


def spend(steps, unmended=None):
    evening = Evening(unmended, None, Counter())
    try:
        evening.meet("wait", 0)
        for name, *arguments in steps:
            if unmended == "a_rematch_forgets_the_last_game" and name == "come_back":
                evening.group.patience = 3  # It would wait for ever.
            getattr(evening, name)(*arguments)
            evening.all_is_well()
    finally:
        evening.teardown()


@pytest.mark.parametrize("seed", range(2))
def test_evenings_in_any_order_keep_every_promise(seed):
    assert live(6, seed)["moves"] > 0


@pytest.mark.parametrize("mend", UNMEND)
def test_an_evening_misses_each_mend_that_is_taken_out(mend):
    steps, complaint = TELLING_EVENINGS[mend]
    spend(steps)
    with pytest.raises(AssertionError, match=complaint):
        spend(steps, mend)
