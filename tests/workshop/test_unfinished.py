from pathlib import Path

import pytest

from ttr_qt.engine import Card, Route
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map, removed_maps
from ttr_qt.storage.unfinished import Handiwork, Origin, WorkFile, unfinished_maps
from ttr_qt.workshop.edits import with_board
from ttr_qt.workshop.saving import save_map
from ttr_qt.workshop.shelf import shelf

FIRST_FORMAT = Path(__file__).with_name("unfinished-1.json")


def test_nothing_of_a_map_is_lost(home):
    europe, file = load_map("europe"), WorkFile()
    file.write(Handiwork(europe.blueprint, Origin("mine", b"\xff")))
    file.release()
    work = file.take_up(unfinished_maps()[0].path)
    assert (work.blueprint.toml(), work.origin) == (europe.blueprint.toml(), Origin("mine", b"\xff"))
    file.write(None)
    assert not unfinished_maps()


def retitled(title):
    return with_board(load_map("aegean").blueprint, name=title)


def test_the_editors_own_saves_set_aside_one_copy_a_day_and_others_files_always(home):
    origin = None
    for title in "One", "Two", "Three", "Four":
        origin = save_map(retitled(title), origin)
    assert [load_map(path).title for path in removed_maps().glob("*/*")] == ["One"]
    (home / "maps" / "one.toml").write_bytes(retitled("Theirs").toml())
    save_map(retitled("Five"), origin, insist=True)
    assert {load_map(path).title for path in removed_maps().glob("*/*")} == {"One", "Theirs"}


def test_changes_to_an_earlier_version_are_not_taken_for_the_saved_maps(home):
    origin, file = save_map(retitled("Isles"), None), WorkFile()
    file.write(Handiwork(retitled("Changed"), origin))
    file.release()
    assert [(each.title, each.name) for each in shelf()] == [("Changed", "isles")]
    save_map(retitled("Later"), origin)
    assert [(each.title, each.name) for each in shelf()] == [("Changed", None), ("Later", "isles")]


def test_the_first_format_still_opens(tmp_path):
    (path := tmp_path / "kept.json").write_bytes(FIRST_FORMAT.read_bytes())
    blueprint = (file := WorkFile()).take_up(path).blueprint
    file.release()
    assert [city.name for city in blueprint.board.cities] == ["Oz", "Ev"]
    assert blueprint.board.routes == (Route(0, 1, 3, Card.PINK),)
    assert blueprint.sketch.cities[1].at == (7, 4)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"format":1', b'"format":2', "later release"),
        (b'"b":1', b'"b":7', "damaged"),
        (b"]", b"", "damaged"),
        pytest.param(b'"format":1', b'"format":1,"more":' + b"[" * 100_000, "damaged", id="nested"),
    ],
)
def test_one_that_cannot_be_used_is_listed_refused_and_left_as_it_is(home, old, new, words):
    content = FIRST_FORMAT.read_bytes().replace(old, new)
    (home / "editor").mkdir(parents=True)
    (home / "editor" / "kept.json").write_bytes(content)
    (listed,) = unfinished_maps()
    with pytest.raises(BadInput, match=words):
        WorkFile().take_up(listed.path)
    assert listed.path.read_bytes() == content
