"""The scorer's unsaved marks, from one visit to the next."""

import json
import shutil
import threading

import pytest

from tests.ui import driving as d
from tests.ui.hands import catch_up
from ttr_qt.storage.home import bundled
from ttr_qt.ui.kit.errands import errand


def visit(window):
    d.click(window, "Score a cardboard game")
    d.until(lambda: d.showing(window) == "ScorerScreen")
    catch_up()
    return window.current.editor


def mark(window, route="roma palermo"):
    d.enter(window, "Find by city", route)


def abandon(window):
    """With no question answered, as in a crash."""
    window.show_home()
    catch_up()


def kept(home):
    catch_up()
    return list(home.glob("scorer/*.json"))


def test_colours_clashing_names_and_a_map_whose_file_has_gone_all_come_back(window, tmp_path):
    shutil.copy(bundled("maps") / "usa.toml", own := tmp_path / "own.toml")
    players = [{"name": "Ann"}, {"name": "Bo"}]
    (tmp_path / "p.json").write_text(json.dumps({"map": str(own), "rules": "rulebook", "players": players}))
    editor = visit(window)
    window.current.open_file(tmp_path / "p.json")
    catch_up()
    d.enter(window, "Name for Blue", "Ann")
    d.find(window, "Add Black").click()
    mark(window, "boston new")
    before = editor.draft
    abandon(window)
    own.unlink()
    assert visit(window).draft == before
    assert before.player("black").holding.routes
    d.click(window, "Map and rules…")
    d.click(window, "OK")
    d.click(window, "Leave the scorer")
    assert "Discard this position?" in d.words(window)


@pytest.mark.parametrize("action", ["Leave the scorer", "Clear"])
def test_discarded_marks_stay_discarded(window, home, action):
    visit(window)
    mark(window)
    assert kept(home)
    d.click(window, action)
    d.click(window, "Discard")
    assert not kept(home)


def test_marks_are_kept_until_they_are_saved_and_again_once_they_change(window, home, tmp_path):
    visit(window)
    mark(window)
    d.click(window, "Save as…")
    d.pick_file(window, tmp_path / "mine.json")
    assert not kept(home)
    mark(window, "roma venezia")
    assert kept(home)


def test_two_windows_keep_their_own_marks(window, windows, home):
    other = windows("Other")
    visit(window)
    mark(window)
    assert visit(other).draft.blank
    mark(other, "roma venezia")
    drafts = {each.current.editor.draft for each in (window, other)}
    for each in window, other:
        abandon(each)
    assert {visit(each).draft for each in (window, other)} == drafts
    assert len(drafts) == len(kept(home)) == 2


def test_a_slow_disk_holds_nothing_up_and_loses_neither_position(window, home):
    visit(window)
    mark(window)
    abandon(window)
    disk = threading.Event()
    errand(disk.wait)
    try:
        d.click(window, "Score a cardboard game")
        mark(window, "roma venezia")
        newer = window.current.editor.draft
    finally:
        disk.set()
    assert len(kept(home)) == 2
    assert window.current.editor.draft == newer


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: '{"more":' + "[" * 100_000,
        lambda text: text.replace('"stations":[]', '"stations":[999]'),
        lambda text: text.replace('"blue"', '"mauve"'),
        lambda text: text.replace('"map_source":"', '"map_source":"AAAA'),
    ],
)
def test_damaged_marks_are_named_once_and_set_aside(window, home, damage):
    visit(window)
    mark(window)
    abandon(window)
    (path,) = kept(home)
    path.write_text(damage(path.read_text()))
    assert visit(window).draft.blank
    assert f"{path.with_suffix('.damaged')} is damaged" in d.words(window)
    assert path.with_suffix(".damaged").exists()
    assert not kept(home)


def test_marks_of_a_later_release_are_left_as_they_are(window, home):
    (home / "scorer").mkdir(parents=True)
    (path := home / "scorer" / "later.json").write_text('{"format": 3}')
    assert visit(window).draft.blank
    assert d.sheet(window) is None
    assert kept(home) == [path]


def test_marks_that_cannot_be_kept_are_said_to_be_at_risk_until_they_can(window, home):
    home.mkdir(exist_ok=True)
    (home / "scorer").touch()
    visit(window)
    mark(window)
    d.until(lambda: "A crash would lose these marks" in d.words(window))
    (home / "scorer").unlink()
    mark(window, "roma venezia")
    assert kept(home)
