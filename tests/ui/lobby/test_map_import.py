import threading
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog

from tests.atlas.samples import tiny
from tests.ui import driving as d
from tests.workshop.sheets import save_sheets
from ttr_qt.storage.maps import keep_map, load_map, own_maps
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.lobby.maps import MapSection
from ttr_qt.workshop import importing


def titles():
    return {name: title for name, title, _ in own_maps()}


def bring(window, path):
    d.click(window, "Import a map")
    d.pick_file(window, path)


def test_one_spreadsheet_brings_its_folder_laid_out_and_the_notes_on_it(window, tmp_path):
    folder = save_sheets(tmp_path / "Alps", tickets=("nantes,7", "nantes,70"))
    d.click(window, "Share this computer")
    bring(window, folder / "routes.csv")
    d.until(lambda: "tickets.csv, row 2, ticket Nantes, Loire – Zürich: it is worth 70" in d.words(window))
    d.click(window, "OK")
    d.until(lambda: d.state(window).map.title == "Alps")
    assert d.state(window).map.sketch.shores


def test_an_import_that_is_cancelled_keeps_nothing(window, tmp_path, monkeypatch):
    cancelled, land = threading.Event(), importing.world_land()
    monkeypatch.setattr(importing, "world_land", lambda: cancelled.wait(60) and land)
    d.click(window, "Share this computer")
    bring(window, save_sheets(tmp_path / "Alps") / "cities.csv")
    d.until(lambda: "Importing the map" in d.words(window))
    d.click(window, "Cancel")
    cancelled.set()
    finish_errands()
    d.settle()
    assert titles() == {}
    assert d.state(window).map.title == "Europe"


def test_an_edited_map_may_replace_its_namesake_or_stand_beside_it(window, tmp_path):
    keep_map(tiny(), "ours", replace=False)
    d.click(window, "Share this computer")
    for title, answer in ("Second", "Replace"), ("Third", "Keep both"):
        (tmp_path / "ours.toml").write_bytes(tiny(("Tiny", title)))
        bring(window, tmp_path / "ours.toml")
        d.until(lambda: "a map of this name already" in d.words(window))
        d.click(window, answer)
        d.until(lambda title=title: d.state(window).map.title == title)
    assert titles() == {"ours": "Second", "ours-2": "Third"}


def test_a_second_map_of_a_title_is_numbered_and_the_next_import_starts_where_it_lay(window, tmp_path):
    keep_map(tiny(), "ours", replace=False)
    (folder := tmp_path / "boards").mkdir()
    (folder / "ours.toml").write_bytes(tiny() + b"\n")
    d.click(window, "Share this computer")
    importer, box = d.find(window, "Import a map"), d.find(window, "Map", QComboBox)
    d.until(lambda: box.findText("Tiny") >= 0)
    place = importer.pos()
    bring(window, folder / "ours.toml")
    d.click(window, "Keep both")
    d.until(lambda: box.currentText() == "Tiny 2" and d.find(window, "Remove this map").isEnabled())
    assert list(titles().items()) == [("ours", "Tiny"), ("ours-2", "Tiny 2")]
    d.settle()
    assert importer.pos() == place
    d.click(window, "Import a map")
    (dialog,) = (each for each in window.findChildren(QFileDialog) if each.isVisible())
    assert Path(dialog.directory().path()) == folder
    dialog.reject()


def test_a_number_gives_way_to_a_shipped_map_and_to_a_true_title():
    for name, title in ("a", "USA"), ("b", "USA 2"):
        keep_map(tiny(("Tiny", title)), name, replace=False)
    assert titles() == {"a": "USA 3", "b": "USA 2"}


def test_only_a_map_of_ones_own_can_be_removed_and_the_table_goes_back_to_europe(window):
    def removable():
        return d.find(window, "Remove this map").isEnabled()

    keep_map(tiny(), "ours", replace=False)
    d.click(window, "Share this computer")
    d.until(lambda: d.find(window, "Map", QComboBox).findText("Tiny") >= 0)
    assert not removable()
    d.choose(window, "Map", "Tiny")
    d.until(removable)
    d.click(window, "Remove this map")
    d.click(window, "Remove")
    d.until(lambda: d.state(window).map.title == "Europe" and not removable())
    assert titles() == {}
    assert d.find(window, "Map", QComboBox).findText("Tiny") < 0


def test_a_tables_copy_is_told_from_the_map_as_it_has_been_edited_since(qtbot, preferences):
    played = load_map(keep_map(tiny(), "ours", replace=False))
    keep_map(tiny() + b"\n", "ours", replace=True)
    qtbot.addWidget(section := MapSection("ours", preferences, hosting=True))
    section.fill(played)
    box = section.findChild(QComboBox)
    d.until(lambda: box.currentText() == "Tiny (as last played)")
    assert box.itemData(box.findText("Tiny")) == "ours"
