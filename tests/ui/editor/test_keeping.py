"""No work is lost: not by a crash, a closed window, a second window or a save."""

import signal
import subprocess
import sys
import threading

import pytest

from tests.ui import driving as d
from tests.ui.editor.making import Key, Maker
from ttr_qt.phrases import NOTHING
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import load_map, own_maps
from ttr_qt.storage.unfinished import unfinished_maps
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.kit.work_sheet import WorkSheet
from ttr_qt.workshop.placing import with_town

CRASH = """
import os, sys
from PySide6.QtWidgets import QApplication
app = QApplication([])
from tests.ui import driving as d
from tests.ui.editor.making import Maker
from ttr_qt.storage.unfinished import unfinished_maps
window = d.open_window()
window.setUpdatesEnabled(False)
assert not [name for name in sys.modules if name.startswith("ttr_qt.ui.editor")]
Maker(window).begin().add_city("Atlantis", (5, 5))
d.until(unfinished_maps)
assert not sys.modules.keys() & {"numpy", "scipy", "shapely"}
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def makers(windows):
    def another():
        window = windows("Host")
        window.setUpdatesEnabled(False)
        return Maker(window)

    return another


@pytest.fixture
def mine(home):
    """One of the user's own maps, written by hand."""
    (path := home / "maps" / "isles.toml").parent.mkdir(parents=True, exist_ok=True)
    source = (bundled("maps") / "aegean.toml").read_text("utf-8")
    path.write_text("# Granny's idea.\n" + source.replace('"Aegean"', '"Isles"'), "utf-8")
    return path


def rename(maker, old, new):
    maker.step("Cities")
    maker.click(old)
    maker.keys(Key.Key_F2, new, Key.Key_Return)


def names(map_name):
    return {city.name for city in load_map(map_name).board.cities}


def test_the_editor_loads_only_when_asked_and_an_unplayable_map_outlives_its_being_killed(makers):
    crashed = subprocess.run([sys.executable, "-c", CRASH], capture_output=True, check=False)
    assert crashed.returncode in (-getattr(signal, "SIGKILL", 9), 9), crashed.stderr
    assert [city.name for city in makers().begin("Go on: My map").board.cities] == ["Atlantis"]


def test_work_is_one_windows_until_that_closes_with_a_name_half_typed(makers):
    first, second = makers().begin(), makers()
    first.window.activateWindow()
    first.add_city("Atlantis", (5, 5))
    d.click(second.window, "Make a map")
    d.click(second.window, "Go on: My map")
    d.until(lambda: "open in another copy" in d.words(second.window))
    d.click(second.window, "OK")
    first.window.activateWindow()
    first.click((10, 5))
    first.keys("Lyon")
    first.window.close()
    assert [city.name for city in second.begin("Go on: My map").board.cities] == ["Atlantis", "Lyon"]
    d.click(second.window, "‹ My maps")
    d.click(second.window, "Remove…: My map")
    d.click(second.window, "Remove")
    d.until(lambda: not unfinished_maps())


def test_long_work_has_ended_by_the_time_that_a_closed_program_does(makers):
    window, begun, ended = makers().window, threading.Event(), threading.Event()

    def endless(progress):
        begun.set()
        try:
            while not ended.wait(0.01):
                progress(NOTHING, 0)
        finally:
            ended.set()

    WorkSheet(window, "Endless", endless, print, print).open()
    d.until(begun.is_set)
    window.close()
    finish_errands()
    assert ended.is_set()


def test_a_town_has_landed_by_the_time_that_a_closed_program_ends(makers, monkeypatch):
    closed, placed = threading.Event(), []

    def slowly(*wanted):
        closed.wait()
        placed.append(with_town(*wanted))
        return placed[0]

    monkeypatch.setattr("ttr_qt.ui.editor.town_search.with_town", slowly)
    maker = makers().begin()
    maker.keys("Lisbon", Key.Key_Return)
    maker.window.close()
    closed.set()
    finish_errands()
    assert placed


def test_a_map_is_one_row_and_only_a_choice_saves_or_drops_its_changes(makers):
    maker = makers().copy("Aegean")
    window = maker.window

    def leave(answer, standing):
        d.click(window, "‹ My maps")
        d.click(window, answer)
        d.until(lambda: standing in d.words(window))
        assert d.words(window).splitlines().count("My Aegean") == 1

    rename(maker, "Athens", "Home")
    assert not window.close()
    d.click(window, "Cancel")
    leave("Not now", "Ready to play, not saved")
    maker.begin("Go on: My Aegean")
    leave("Save and leave", "Saved")
    rename(maker.begin("Open: My Aegean"), "Home", "Away")
    d.click(window, "Play it")
    d.click(window, "Cancel")
    leave("Not now", "Changed since it was saved")
    assert maker.begin("Go on: My Aegean").city("Away") >= 0
    leave("Not now", "Changed since it was saved")
    d.click(window, "Drop changes…: My Aegean")
    d.click(window, "Drop the changes")
    d.find(window, "Open: My Aegean")
    assert "Home" in names("my-aegean") and not unfinished_maps()


def test_comments_are_not_saved_over_unasked(makers, mine):
    written, maker = mine.read_bytes(), makers().begin("Open: Isles")
    maker.save()
    rename(maker, "Athens", "Athina")
    d.click(maker.window, "Save")
    d.until(lambda: "has comments" in d.words(maker.window))
    d.click(maker.window, "Save as a new map")
    d.until(lambda: len(own_maps()) == 2 and not unfinished_maps())
    assert mine.read_bytes() == written and "Athina" in names("isles-2")


def test_a_map_that_another_window_has_saved_is_not_saved_over_unasked(makers, mine):
    mine.write_bytes(load_map(mine).blueprint.toml())
    first, second = makers().begin("Open: Isles"), makers().begin("Open: Isles")
    rename(second, "Athens", "Second")
    second.save()
    first.window.activateWindow()
    rename(first, "Athens", "First")
    d.click(first.window, "Save")
    d.until(lambda: "changed somewhere else" in d.words(first.window))
    assert "Second" in names("isles")
    d.click(first.window, "Replace it")
    d.until(lambda: "First" in names("isles"))


def test_leaving_asks_first_when_the_disk_refuses_the_work(makers, home):
    maker = makers().begin()
    (home / "editor").write_text("in the way")
    maker.add_city("Atlantis", (5, 5))
    d.until(lambda: "could not be kept" in maker.bench.message.text())
    d.click(maker.window, "Save")
    assert "is kept" not in d.words(d.sheet(maker.window))
    d.click(maker.window, "OK")
    assert not maker.window.close()
    d.click(maker.window, "Lose them")
    assert not maker.window.isVisible()


def test_a_copy_is_played_against_bots_and_leaving_the_table_leads_back_to_it(makers):
    maker = makers().copy("Aegean")
    window = maker.window
    rename(maker, "Athens", "Home")
    for button in "Play it", "Play against bots", "All aboard!":
        d.click(window, button)
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).map.source == load_map("my-aegean").source
    d.open_menu(window)
    d.click(window, "Leave the game")
    d.until(lambda: "choose Continue on the first screen" in d.words(window))
    assert maker.city("Home") >= 0
    finish_errands()
    assert not unfinished_maps()
    # The first screen reads the list of games once it is painted.
    window.setUpdatesEnabled(True)
    d.click(window, "To the first screen")
    d.click(window, "Continue")
    d.until(lambda: d.showing(window) == "GameScreen")


def test_leaving_before_a_game_has_begun_speaks_of_no_game(makers):
    maker = makers().copy("Aegean")
    for button in "Play it", "Play against bots":
        d.click(maker.window, button)
    d.find(maker.window, "All aboard!")
    maker.keys(Key.Key_Escape)
    assert "Your game is waiting" not in d.words(maker.wait_for_bench().window)


def test_saving_an_unfinished_map_says_first_that_it_is_kept_and_where(makers):
    maker = makers().begin()
    maker.add_city("Atlantis", (5, 5))
    d.click(maker.window, "Save")
    said = d.words(d.sheet(maker.window))
    assert said.index("Your work is kept") < said.index("My maps") < said.index("Put some cities")
    assert "cannot" not in said
    d.until(unfinished_maps)


def test_spreadsheets_open_laid_out_and_a_fault_in_them_is_told(makers, tmp_path):
    (folder := tmp_path / "Dales").mkdir()
    (folder / "cities.csv").write_text("name\nAsh\nBirch\nCedar\n")
    (folder / "routes.csv").write_text("a,b,length\nAsh,Birch,2\nBirch,Cedars,3\n")
    (folder / "tickets.csv").write_text("a,b,points\nAsh,Cedar,5\n")
    maker = makers()
    d.click(maker.window, "Make a map")
    d.click(maker.window, "Open spreadsheets…")
    d.pick_file(maker.window, folder)
    d.until(lambda: "routes.csv" in d.words(maker.window) and "Cedars" in d.words(maker.window))
    d.click(maker.window, "OK")
    (folder / "routes.csv").write_text("a,b,length\nAsh,Birch,2\nBirch,Cedar,3\n")
    d.click(maker.window, "Open spreadsheets…")
    d.pick_file(maker.window, folder)
    assert maker.wait_for_bench().board.name == "Dales" and maker.blueprint.sketch.placed
    assert maker.problems()[0] == "There are too few tickets to deal to two players. Add more."
