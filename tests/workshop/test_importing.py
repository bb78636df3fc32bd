import json
import re

import pytest

from tests.atlas.samples import TINY, tiny
from tests.workshop.sheets import SHEETS, save_sheets
from ttr_qt.cli import main
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import keep_map, load_map, own_maps, remove_map, removed_maps


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return run


def titles():
    return {name: title for name, title, _ in own_maps()}


def test_spreadsheets_are_imported_laid_out_and_played(run, tmp_path):
    (save_sheets(tmp_path / "The Alps") / "ideas.txt").touch()
    out, err = run("map", "import", "The Alps/tickets.csv")
    assert out.startswith("Imported as the-alps\n")
    assert "passed over: ideas.txt" in out
    assert "% " in err
    assert load_map("the-alps").sketch.shores
    assert "has no faults. The Alps: 5 cities" in run("map", "check", "the-alps").out
    run("simulate", "--map", "the-alps", "--bots", "easy,easy", "--games", "1", "--seed", "1")


def test_faulty_spreadsheets_are_checked_but_not_imported(run, tmp_path, home):
    save_sheets(tmp_path / "europe", routes=("red", "reed"))
    (fault,) = json.loads(run("map", "check", "europe", "--json", status=1).out)["faults"]
    assert (fault["place"], fault["problem"]) == ("routes.csv, row 3", 'unknown color "reed"')
    assert "routes.csv, row 3" in run("map", "import", "europe", status=2).err
    assert not (home / "maps").exists()


def test_a_layout_is_never_written_over_a_spreadsheet(run, tmp_path):
    file = save_sheets(tmp_path / "alps") / "cities.csv"
    assert "OUT must be a map file" in run("map", "layout", file, file, status=2).err
    assert file.read_text(encoding="utf-8") == SHEETS["cities.csv"]


@pytest.mark.parametrize("given", ["alps", "alps/cities.csv", "alps/routes.csv"])
def test_spreadsheets_in_place_of_a_map_are_sent_to_be_imported(run, tmp_path, given):
    save_sheets(tmp_path / "alps")
    assert "must be imported first" in run("simulate", "--map", given, "--bots", "easy,easy", status=2).err


def test_a_workbook_or_an_empty_folder_is_told_what_to_hold(run, tmp_path):
    (tmp_path / "alps.xlsx").write_bytes(b"PK\3\4")
    (tmp_path / "empty").mkdir()
    for given in "alps.xlsx", "empty":
        assert "Save the sheets as cities.csv" in run("map", "import", given, status=2).err


def test_a_map_of_coordinates_alone_is_laid_out_on_import(run, tmp_path):
    places = iter([(47, 8), (55, 12), (52, 21), (48, 16)])
    text = re.sub(r"at = \[.*?]", lambda _: "lat = {}, lon = {}".format(*next(places)), TINY)
    (tmp_path / "globe.toml").write_bytes(text.replace("size = [12, 9]", "# Ours").encode())
    run("map", "import", "globe")
    game_map = load_map("globe")
    assert game_map.sketch.placed
    assert game_map.sketch.shores
    assert b"# Ours" in game_map.source


@pytest.mark.parametrize("words", [["check"], ["import"], ["layout", "out.toml"]], ids=lambda words: words[0])
def test_notes_are_told_and_change_no_exit_status(run, tmp_path, words):
    (tmp_path / "tiny.toml").write_bytes(tiny(("points = 6", "points = 60")).decode().encode("cp1252"))
    notes = json.loads(run("map", words[0], "tiny", *words[1:], "--json").out)["notes"]
    assert sorted(note["problem"][:14] for note in notes) == ["it is worth 60", "the file is no"]
    assert "line 19, ticket El Paso – Zürich: it is worth 60" in run("map", "check", "tiny").out


@pytest.mark.parametrize(("file", "name"), [("My Map.toml", "my-map"), ("europe.toml", "europe-2")])
def test_an_edited_map_replaces_its_namesake_only_when_asked(run, tmp_path, file, name):
    (tmp_path / file).write_bytes(tiny())
    assert run("map", "import", file).err == ""
    (tmp_path / file).write_bytes(tiny(("Tiny", "Edited")))
    twin = re.search(r"--replace.*map remove ([\w-]+)", run("map", "import", file).err)[1]
    assert titles() == {name: "Tiny", twin: "Edited"}
    assert str(removed_maps()) in run("map", "import", file, "--replace").err
    run("map", "remove", twin)
    assert titles() == {name: "Edited"}
    assert sorted(load_map(path).title for path in removed_maps().glob("*/*")) == ["Edited", "Tiny"]


def test_a_removed_map_comes_back_under_its_name(run):
    for title in "First", "Second":
        keep_map(tiny(("Tiny", title)), "tiny", replace=True)
    file = json.loads(run("map", "remove", "Tiny", "--json").out)["file"]
    assert titles() == {}
    run("map", "import", file)
    assert titles() == {"tiny": "Second"}


@pytest.mark.parametrize("name", ["europe", "narnia", "../settings", ""])
def test_only_a_map_of_ones_own_can_be_removed(name):
    keep_map(b"broken", "ours", replace=False)
    with pytest.raises(BadInput, match="Yours are: ours"):
        remove_map(name)
    assert remove_map("ours").read_bytes() == b"broken"
