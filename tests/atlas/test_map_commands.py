import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.atlas.samples import tiny
from ttr_qt.cli import main
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import available_maps, keep_map, load_map
from ttr_qt.workshop.importing import arrive


@pytest.fixture
def saved(tmp_path):
    def save(source, name="tiny.toml"):
        (tmp_path / name).write_bytes(source)
        return tmp_path / name

    return save


def import_map(path):
    name, source, _ = arrive(path, print)
    return keep_map(source, name, replace=False)


def run_without(modules, *arguments):
    code = f"import sys; sys.modules |= dict.fromkeys({modules}); import ttr_qt.cli as c; sys.exit(c.main())"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


@pytest.mark.parametrize("spelling", ["europe", " Europe", "maps/europe", "maps/europe.toml"])
def test_a_map_is_found_by_name_or_by_path_with_or_without_its_suffix(spelling, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_map(spelling).title == "Europe"


@pytest.mark.parametrize("spelling", ["narnia", "", "a\0b", "x" * 5000, "~nobody-at-all/map", "."], ids=len)
def test_an_unknown_map_is_refused_with_the_known_ones(spelling):
    with pytest.raises(BadInput, match="one of: europe, aegean, usa"):
        load_map(spelling)


def test_an_imported_map_is_known_by_name_and_outlives_its_file(saved):
    path = saved(tiny(), "My Map.TOML")
    assert import_map(path) == import_map(path) == "my-map"
    path.unlink()
    assert load_map("my-map").title == "Tiny"
    assert [name for name, _, _ in available_maps()] == ["europe", "aegean", "usa", "my-map"]


def test_importing_never_replaces_another_map(saved):
    assert import_map(saved(tiny(), "europe.toml")) == "europe-2"
    assert import_map(saved(tiny(("Tiny", "Other")), "europe.toml")) == "europe-3"
    assert [load_map(name).title for name in ("europe", "europe-2")] == ["Europe", "Tiny"]


def test_a_broken_map_is_neither_imported_nor_listed(saved, home):
    with pytest.raises(BadInput, match="reed"):
        import_map(saved(tiny(("red", "reed"))))
    assert not home.exists()
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "broken.toml").write_text("=")
    assert len(available_maps()) == 3


def test_check_exits_0_for_a_sound_map_1_for_faults_and_2_for_an_unreadable_file(saved, capsys):
    assert main(["map", "check", str(saved(tiny()))]) == 0
    assert "4 cities, 5 tracks" in capsys.readouterr().out
    assert main(["map", "check", "--json", str(saved(tiny(("red", "reed"))))]) == 1
    assert json.loads(capsys.readouterr().out)["faults"] == [
        {
            "line": 14,
            "place": "route Wien – Zürich",
            "problem": 'unknown color "reed"',
            "suggestion": 'Did you mean "red"?',
        }
    ]
    assert main(["map", "check", str(saved(b"title ="))]) == 2


def test_layout_shows_its_progress_and_may_write_over_the_map(saved, capsys):
    path = str(saved(tiny(("[6, 6]", "[6, 4]"))))
    assert main(["map", "check", path]) == 1
    assert main(["map", "layout", path, path]) == 0
    assert "% Making room" in capsys.readouterr().err
    assert main(["map", "check", path]) == 0


def test_a_file_that_may_be_misread_is_kept_when_layout_writes_over_it(saved):
    source = tiny().decode().replace("København", "Łódź").encode("cp1250")
    path = saved(source)
    main(["map", "layout", str(path), str(path)])
    assert path.read_bytes() != source == path.with_name(f"{path.name}.bak").read_bytes()


def test_checking_a_map_needs_neither_qt_nor_numpy():
    assert run_without(["PySide6", "numpy"], "map", "check", "aegean").returncode == 0


def test_render_writes_a_picture_of_the_width_asked_for(saved, tmp_path, qapp):
    picture = tmp_path / "tiny.png"
    assert main(["map", "render", str(saved(tiny())), str(picture), "--width", "400"]) == 0
    assert QImage(str(picture)).width() == 400


def test_render_names_a_place_that_it_cannot_write_to(saved, tmp_path, qapp, capsys):
    assert main(["map", "render", str(saved(tiny())), str(tmp_path / "no" / "zoë.png"), "--width=200"]) == 1
    assert "zoë.png: No such file" in capsys.readouterr().err


def test_the_example_in_the_manual_is_laid_out_without_faults(saved, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "maps.md").read_text(encoding="utf-8")
    saved("".join(part.split("```")[0] for part in manual.split("```toml")[1:]).encode(), "greece.toml")
    monkeypatch.chdir(tmp_path)
    assert main(["map", "layout", "greece", "greece.toml"]) == 0
    assert main(["map", "import", "greece"]) == 0
    assert load_map("greece").sketch.shores
    assert list(load_map("greece").board.sets) == ["base", "islands"]


def test_a_file_being_edited_goes_before_its_imported_copy(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert import_map(saved(tiny())) == "tiny"
    path = saved(tiny(("Tiny", "Edited")))
    assert main(["map", "layout", "tiny", "tiny.toml"]) == 0
    assert main(["map", "import", "tiny"]) == 0
    assert [load_map(each).title for each in (path, "tiny-2", "tiny")] == ["Edited", "Edited", "Tiny"]


def test_check_tells_of_an_overlap_with_a_double_route_once(saved, capsys):
    path = saved(load_map("europe").source.replace(b"bend = -", b"bend = "))
    assert main(["map", "check", "--json", str(path)]) == 1
    faults = [(fault["place"], fault["problem"]) for fault in json.loads(capsys.readouterr().out)["faults"]]
    assert len(faults) == len(set(faults))
