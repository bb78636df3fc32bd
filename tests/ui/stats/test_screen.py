import threading
from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDateEdit, QListWidget, QProgressBar

from tests.stats.games import add_cardboard, game, keep, won_by
from tests.ui import driving as d
from tests.ui.fitting import cut_off, shrink
from tests.ui.games import final_position
from ttr_qt.stats import examining
from ttr_qt.stats.cardboard import RESULTS
from ttr_qt.stats.gathering import gather
from ttr_qt.stats.spreadsheet import spreadsheet
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.scorer.draft import Draft

DAY = datetime(2026, 3, 1)


@pytest.fixture
def window(windows):
    return windows("Ada")


def open_stats(window):
    d.click(window, "Statistics")
    d.until(lambda: d.showing(window) == "StatsScreen" and window.current.stats)


def rows(window, name):
    (found,) = (each for each in window.findChildren(QListWidget) if each.accessibleName() == name)
    return [found.item(row).text() for row in range(found.count())]


def people(window):
    """Each name, with its games and wins."""
    return {text.partition(",")[0]: text.partition(": ")[2] for text in rows(window, "Players")}


def painted(window):
    return "\n".join(each.accessibleName() for each in d.shown(window, Painted))


def type_result(window, *lines):
    d.click(window, "Add a cardboard result…")
    for number, line in enumerate(lines, 1):
        for part, text in zip(("name", "score", "tickets done"), line, strict=False):
            d.write(window, f"Player {number}: {part}", text)


def test_it_opens_on_your_own_figures_and_the_keyboard_goes_through_the_others(window, home, tmp_path):
    keep(won_by(0, "Ada", "Barnaby:easy"), "game")
    for score in 150, 160:
        add_cardboard(DAY, {"Bo": score, "Ada": 90})
    (home / "saves" / "torn.ttr").write_bytes(b"TTRQT")
    open_stats(window)
    assert people(window) == {"Bo": "2 games · 2 wins", "Ada": "3 games · 1 win"}
    assert "Games: 3; Win: 1; Best score: 90" in painted(window) and "Has beaten Barnaby" in painted(window)
    assert "1 of 9 opponents beaten" in d.words(window)
    assert rows(window, "Head to head") == [
        "Bo: finished ahead of them in 0, level in 0 and behind in 2",
        "Barnaby (bot): finished ahead of them in 1, level in 0 and behind in 0",
    ]
    assert "1 file was passed over. torn.ttr is truncated" in d.words(window)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Up)
    assert "Best score: 160; Mean score: 155" in painted(window)
    d.click(window, "Save for a spreadsheet…")
    d.pick_file(window, tmp_path / "ours.csv")
    finish_errands()
    assert (tmp_path / "ours.csv").read_bytes() == spreadsheet(gather())
    d.click(window, "OK")
    QTest.keyClick(window.current.first, Qt.Key.Key_Escape)
    d.until(lambda: d.showing(window) == "HomeScreen")


def test_the_first_reading_shows_progress_can_be_left_and_is_not_done_again(window, monkeypatch):
    def examine(content, path, real=examining.examine):
        examined.append(path)
        if len(examined) == 2:
            go_on.wait(60)
        return real(content, path)

    examined, go_on = [], threading.Event()
    monkeypatch.setattr(examining, "examine", examine)
    for seed in range(3):
        keep(game("Ada", "Bo", seed=seed), f"game-{seed}")
    d.click(window, "Statistics")
    d.until(lambda: "1 of 3 checked" in d.words(window))
    assert [(bar.value(), bar.maximum()) for bar in d.shown(window, QProgressBar)] == [(1, 3)]
    d.click(window, "Back")
    go_on.set()
    finish_errands()
    assert (d.showing(window), len(examined)) == ("HomeScreen", 2)
    open_stats(window)
    assert (window.current.stats.games, len(examined)) == (3, 3)


def test_a_result_is_typed_in_checked_not_added_twice_and_removed(window):
    open_stats(window)
    assert "No games that count yet" in d.words(window)
    type_result(window, ("Anna", "90", "4"), ("Bo", "9o"))
    d.click(window, "Add the result")
    assert "Bo needs a score" in d.words(window)
    d.write(window, "Player 2: score", "90")
    d.choose(window, "The tie went to", "Bo")
    d.find(window, "Played on", QDateEdit).setDate(QDate(2020, 2, 29))
    d.click(window, "Add the result")
    d.until(lambda: people(window) == {"Bo": "1 game · 1 win", "Anna": "1 game · 0 wins"})
    anna = gather().person("Anna")
    assert (anna.tickets, str(anna.appearances[0].when.date())) == (4, "2020-02-29")
    type_result(window, ("bo", "90"), ("anna", "90"))
    d.click(window, "Add the result")
    d.until(lambda: "Is this the same game?" in d.words(window))
    d.click(window, "Cancel")
    type_result(window, ("Ann", "-3"), ("Bo", "7"))
    d.click(window, "Add the result")
    d.until(lambda: set(people(window)) == {"Bo", "Anna", "Ann"})
    d.click(window, "Cardboard results…")
    d.click(window, "Remove…")
    d.click(window, "Remove")
    d.until(lambda: set(people(window)) == {"Bo", "Anna"})
    assert len(rows(window, "Cardboard results")) == len(RESULTS.read()[0]) == 1


def test_a_result_is_corrected_and_dated_by_typing_and_a_misspelt_name_put_right(window):
    add_cardboard(datetime(2020, 3, 1, 19, 30), {"Olvier": 19, "Ada": 90})
    open_stats(window)
    d.click(window, "Cardboard results…")
    d.click(window, "Change…")
    d.write(window, "Player 1: score", "91")
    (day := d.find(window, "Played on", QDateEdit)).setFocus()
    QTest.keyClick(day, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(day, "26")
    d.click(window, "Change it")
    d.until(lambda: people(window) == {"Olvier": "1 game · 1 win", "Ada": "1 game · 0 wins"})
    assert [each.when for each in RESULTS.read()[0].values()] == [datetime(2020, 3, 26, 19, 30)]
    d.click(window, "Close")
    QTest.keyClick(window.current.first, Qt.Key.Key_Home)
    d.click(window, "Merge names…")
    d.write(window, "Count these games for", "Oliver")
    d.click(window, "Merge")
    d.until(lambda: set(people(window)) == {"Oliver", "Ada"})


def test_a_result_that_cannot_be_written_is_not_lost(window, home):
    home.mkdir(exist_ok=True)
    (home / "stats").write_text("A file is in the folder's way")
    open_stats(window)
    type_result(window, ("Ada", "9"), ("Bo", "7"))
    d.click(window, "Add the result")
    d.until(lambda: "Cannot save to" in d.words(window))
    (home / "stats").unlink()
    d.click(window, "Try again")
    d.until(lambda: set(people(window)) == {"Ada", "Bo"})


def test_games_as_player_go_to_the_name_chosen_since_and_come_back(window):
    add_cardboard(DAY, {"Player": 2, "Bo": 1})
    open_stats(window)
    d.click(window, "Merge names…")
    d.choose(window, "Count these games for", "Bo")
    assert "played against each other in 1 game" in d.words(window)
    d.choose(window, "Count these games for", "Ada")
    d.click(window, "Merge")
    d.until(lambda: set(people(window)) == {"Ada", "Bo"})
    assert "also Player" in d.words(window)
    d.click(window, "Merge names…")
    d.click(window, "Unmerge Player")
    d.until(lambda: set(people(window)) == {"Player", "Bo"})


def test_the_scorer_adds_its_result_and_a_correction_replaces_it(window):
    def add(draft):
        scorer.editor.load(draft)
        scorer.editor.score_wanted.emit()
        d.click(window, "Add to statistics")

    def results():
        d.until(lambda: "Added to the statistics" in d.words(window))
        assert not d.find(window, "Add to statistics").isEnabled()
        return [[(line.name, line.score) for line in each.players] for each in RESULTS.read()[0].values()]

    def scored(draft):
        outcome = draft.outcome
        return [(name, score.total) for name, score in zip(outcome.names, outcome.result.scores, strict=True)]

    d.click(window, "Score a cardboard game")
    scorer, draft = window.current, Draft.of(final_position())
    scorer.editor.setUpdatesEnabled(False)
    add(draft)
    assert "Name the players first?" in d.words(window)
    d.click(window, "Add as it is")
    assert results() == [scored(draft)]
    d.click(window, "‹ Change the position")
    for number, player in enumerate(draft.players):
        draft = draft.changing(player, replace(player, name=f"Guest {number}"))
    first = draft.players[0]
    add(corrected := draft.toggled(first, "tickets", first.holding.tickets[0]))
    d.click(window, "Yes, replace it")
    assert results() == [scored(corrected)] != [scored(draft)]


def test_removing_a_game_from_the_list_says_that_it_leaves_the_statistics(windows):
    for name in "game", "backup":
        keep(game("Ada", "Bo"), name)
    d.click(window := windows("Ada"), "All games…")
    d.click(window, "Remove…")
    said = d.words(window)
    assert all(part in said for part in ("it does not count in the statistics", "all 2 files", "backup.ttr"))


def test_all_of_it_fits_the_smallest_window_in_the_largest_text(window):
    add_cardboard(DAY, {f"{n} Wolfgang Amadeus Schlegelsteinhausen": 100 for n in range(5)})
    window.preferences.change(text_size="larger")
    open_stats(window)
    shrink(window)
    assert not list(cut_off(window))
    for button in "Merge names…", "Cardboard results…", "Add a cardboard result…":
        d.click(window, button)
        shrink(window)
        assert not list(cut_off(window)), button
        d.sheet(window).dismiss()
