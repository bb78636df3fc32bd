import re
from pathlib import Path

import ttr_qt


def test_a_prompt_and_a_refusal_are_announced_in_their_own_words(announced, staged):
    table = staged()
    assert table.screen.turn_bar.accessibleName() in announced
    table.screen.announce("Not now")
    assert announced[-1] == "Not now"


def test_nothing_asks_for_a_sound_of_the_system():
    noisy = re.compile(r"Event\.Alert|QMessageBox|QErrorMessage|\bbeep\(|MessageBeep|winsound")
    sources = Path(ttr_qt.__file__).parent.rglob("*.py")
    assert not [path.name for path in sources if noisy.search(path.read_text(encoding="utf-8"))]
