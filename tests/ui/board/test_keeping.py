"""Boards that are kept for next time, and the cache that holds them."""

import errno
import os
import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

from tests.ui.board.positions import lattice
from tests.ui.board.sight import difference, picture
from ttr_qt.engine import Player
from ttr_qt.storage import cache
from ttr_qt.storage.cache import Cache
from ttr_qt.ui.board import album
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.terrain import Terrain
from ttr_qt.ui.kit.errands import finish_errands

COLORS = ("red", "blue")
EARLIER = [Player(42, points=4, routes=(2,)), Player(45, stations=(5,))]
LATER = [Player(39, points=8, routes=(2, 7)), Player(42, points=4, routes=(0,), stations=(5, 6))]


@pytest.fixture
def painted(monkeypatch):
    """The layer of each tile, or strip of one, that has been painted."""
    layers = []
    for layer in ("ground", "railway"):

        def paint(*arguments, layer=layer, real=getattr(Picture, f"paint_{layer}")):  # noqa: B008
            layers.append(layer)
            real(*arguments)

        monkeypatch.setattr(Picture, f"paint_{layer}", paint)
    monkeypatch.setattr("ttr_qt.ui.board.tiles.DISK_MS", 60_000)
    return layers


@pytest.fixture
def unfold(qtbot, show, small, painted):
    def unfold(players=EARLIER, size=(600, 450), game_map=small):
        painted.clear()
        view = show(game_map, *size)
        view.set_pieces(COLORS, players)
        qtbot.waitUntil(lambda: view.unfolded)
        return view

    return unfold


def leave(view):
    """How it looked."""
    look = view.grab().toImage()
    view.close()
    finish_errands()
    return look


def files(home):
    return sorted((home / "cache").iterdir())


def test_a_kept_board_has_the_very_pixels_of_a_fresh_one_and_needs_no_painting(unfold, painted, europe):
    fresh = leave(unfold(game_map=europe))
    assert set(painted) == {"ground", "railway"}
    assert leave(unfold(game_map=europe)) == fresh
    assert painted == []


def test_a_board_is_kept_as_it_stood_when_it_was_left(unfold, painted):
    view = unfold()
    view.set_pieces(COLORS, LATER)
    last = picture(view)
    leave(view)
    assert leave(unfold(LATER)) == last
    assert painted == []


def test_a_board_is_kept_even_if_it_is_never_left(qtbot, unfold):
    view = unfold()
    qtbot.waitUntil(lambda: bool(Cache().names()))
    assert view.isVisible()


@pytest.mark.parametrize(("kept", "now"), [(EARLIER, LATER), (LATER, EARLIER)])
def test_a_kept_board_never_shows_other_pieces_than_those_of_now(unfold, painted, home, kept, now):
    fresh = leave(unfold(now))
    shutil.rmtree(home / "cache")
    leave(unfold(kept))
    assert difference(leave(unfold(now)), fresh) == 0
    assert set(painted) == {"railway"}


def test_a_board_that_is_left_before_a_move_was_painted_has_it_next_time(unfold, home):
    fresh = leave(unfold(LATER))
    shutil.rmtree(home / "cache")
    view = unfold()
    view.set_pieces(COLORS, LATER)
    view.close()
    assert difference(leave(unfold(LATER)), fresh) == 0


def test_a_board_of_another_size_stands_in_with_the_right_pieces_until_it_is_sharp(
    qtbot, unfold, home, monkeypatch
):
    earlier, later = (leave(unfold(players, (640, 480))) for players in (EARLIER, LATER))
    shutil.rmtree(home / "cache")
    leave(unfold())
    with monkeypatch.context() as patch:
        patch.setattr(Terrain, "step", lambda _: True)
        view = unfold(LATER, (640, 480))
        stretched = view.grab().toImage()
    assert 0 < difference(stretched, later) < difference(stretched, earlier)
    qtbot.waitUntil(lambda: difference(view.grab().toImage(), later) == 0)


def test_a_much_smaller_board_does_not_stand_in(unfold, painted):
    leave(unfold(size=(200, 150)))
    view = unfold()
    assert difference(view.grab().toImage(), picture(view)) == 0


def test_nothing_of_a_hand_or_its_tickets_is_kept(unfold, home):
    leave(unfold())
    (plain,) = (file.read_bytes() for file in files(home))
    shutil.rmtree(home / "cache")
    view = unfold()
    view.glow([3, 4])
    view.highlight("ticket", cities=[0, 11])
    view.set_pieces(COLORS, LATER)
    picture(view)
    view.set_pieces(COLORS, EARLIER)
    picture(view)
    leave(view)
    (marked,) = (file.read_bytes() for file in files(home))
    assert len(marked) == len(plain)
    assert sum(abs(a - b) > 32 for a, b in zip(marked, plain, strict=True)) <= 4, "more than the checksum"


class Shouting(QTranslator):
    def translate(self, context, text, *_):
        return text.upper()


@pytest.mark.parametrize("change", ["map", "language", "version", "painters"])
def test_what_changes_the_picture_is_painted_anew(
    unfold, painted, small, monkeypatch, tmp_path, request, change
):
    (tmp_path / "ui" / "board").mkdir(parents=True)
    (painter := tmp_path / "ui" / "board" / "railway.py").write_text("before")
    monkeypatch.setattr("ttr_qt.__file__", str(tmp_path / "__init__.py"))
    monkeypatch.setattr(album, "_program", album._program.__wrapped__)
    leave(unfold())
    if change == "language":
        QCoreApplication.installTranslator(translator := Shouting())
        request.addfinalizer(lambda: QCoreApplication.removeTranslator(translator))
    elif change == "version":
        monkeypatch.setattr("ttr_qt.__version__", "99")
    elif change == "painters":
        painter.write_text("and after")
    unfold(game_map=lattice(4, 3, name="City {}") if change == "map" else small)
    assert "ground" in painted


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(file.read_bytes()[:-1000]),
        lambda file: file.write_bytes(file.read_bytes()[:5000] + bytes(5000) + file.read_bytes()[10_000:]),
        lambda file: Cache().put(file.stem, b"whole, but no board"),
        lambda file: shutil.rmtree(file.parent),
    ],
    ids=["empty", "cut short", "a hole", "no board", "deleted"],
)
def test_a_damaged_board_is_painted_and_kept_anew(unfold, painted, home, damage):
    fresh = leave(unfold())
    damage(*files(home))
    assert leave(unfold()) == fresh
    assert "ground" in painted
    assert leave(unfold()) == fresh
    assert painted == []


def test_a_cache_that_cannot_be_made_is_done_without(unfold, home):
    home.mkdir(exist_ok=True)
    (home / "cache").write_text("in the way")
    assert leave(unfold()) == leave(unfold())
    assert (home / "cache").read_text() == "in the way"


def test_a_disk_that_does_not_answer_is_not_waited_for(qtbot, show, small, monkeypatch):
    answers = threading.Event()
    monkeypatch.setattr(Cache, "get", lambda *_: answers.wait() and None)
    try:
        view = show(small, 600, 450)
        qtbot.waitUntil(lambda: view.unfolded)
    finally:
        answers.set()


def test_the_windows_thread_never_reads_or_writes_the_cache(unfold, monkeypatch):
    threads = {"get": set(), "put": set(), "names": set()}
    for name, seen in threads.items():
        monkeypatch.setattr(Cache, name, lambda *_, seen=seen: seen.add(threading.current_thread()) or [])
    leave(unfold())
    assert all(seen and threading.main_thread() not in seen for seen in threads.values())


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS])
def test_a_write_that_fails_leaves_nothing_behind_and_harms_no_other(home, monkeypatch, error):
    def fail(path, *_):
        path.touch()
        raise OSError(error, os.strerror(error))

    Cache().put("first", b"1")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", fail)
        Cache().put("second", b"2")
    assert [file.stem for file in files(home)] == ["first"]
    assert Cache().get("first") == b"1"


def test_the_cache_stays_within_its_bound_by_dropping_the_longest_unused(home, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    kept = Cache()
    for name in "abc":
        kept.put(name, bytes(1000))
    (home / "cache" / "crashed.1.draft").write_bytes(bytes(400))
    for age, file in enumerate(files(home)):
        os.utime(file, (age, 0 if file.suffix == ".draft" else age + 1))
    kept.get("a")
    kept.put("d", bytes(1000))
    kept.put("too large", bytes(3500))
    assert [file.stem for file in files(home)] == ["a", "c", "d"]
    assert sum(file.stat().st_size for file in files(home)) <= 3500
