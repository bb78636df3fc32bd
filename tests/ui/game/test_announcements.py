import re
from pathlib import Path

import ttr_qt
from tests.ui.game.watching import toast


def test_a_prompt_and_a_refusal_are_announced_in_their_own_words(announced, staged):
    table = staged()
    assert table.screen.turn_bar.accessibleName() in announced
    table.screen.announce("Not now")
    assert announced[-1] == "Not now"


def test_a_rivals_claim_is_read_out_and_needs_a_note_only_on_a_zoomed_board(announced, staged):
    for zoom, noted in (1, False), (2, True):
        table = staged()
        table.screen.board.zoom_by(zoom)
        announced.clear()
        while not any(player.routes for player in table.game.players[1:]):
            table.bot_move()
            table.show()
        assert any(" claimed " in words for words in announced)
        assert (" claimed " in toast(table.screen)) == noted


def test_nothing_asks_for_a_sound_of_the_system():
    noisy = re.compile(r"Event\.Alert|QMessageBox|QErrorMessage|\bbeep\(|MessageBeep|winsound")
    sources = Path(ttr_qt.__file__).parent.rglob("*.py")
    assert not [path.name for path in sources if noisy.search(path.read_text(encoding="utf-8"))]
